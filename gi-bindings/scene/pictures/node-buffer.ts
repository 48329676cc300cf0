import { viewOf } from './pixels.ts';

/** The little of Node's Buffer that bmp-ts and jpeg-js use, at a fraction of the size of a full polyfill. */
class PageBuffer extends Uint8Array {
  private readonly view = viewOf(this);

  static alloc(size: number, fill = 0): PageBuffer {
    return new PageBuffer(size).fill(fill);
  }

  readUInt8(offset: number): number {
    return this.view.getUint8(offset);
  }

  readUInt16LE(offset: number): number {
    return this.view.getUint16(offset, true);
  }

  readUInt32LE(offset: number): number {
    return this.view.getUint32(offset, true);
  }

  writeUInt16LE(value: number, offset: number): void {
    this.view.setUint16(offset, value, true);
  }

  writeUInt32LE(value: number, offset: number): void {
    this.view.setUint32(offset, value, true);
  }

  write(text: string, offset: number): void {
    this.set(new TextEncoder().encode(text), offset);
  }

  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

/** Runs a library that expects Node's global `Buffer`. A page has the global only during the call. */
export function withNodeBuffer<T>(run: (buffer: typeof Buffer) => T): T {
  if ('Buffer' in globalThis) return run(Buffer);
  Reflect.set(globalThis, 'Buffer', PageBuffer);
  try {
    return run(Buffer);
  } finally {
    Reflect.deleteProperty(globalThis, 'Buffer');
  }
}
