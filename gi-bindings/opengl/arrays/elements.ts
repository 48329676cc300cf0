// The element types of vertex arrays, indices and list names.
import * as GL from '../constants.generated.ts';

export type Elements =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

interface ElementsKind {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Elements;
  readonly BYTES_PER_ELEMENT: number;
}

/** With the value that normalises to 1. */
const TYPES: Record<number, [ElementsKind, largest: number] | undefined> = {
  [GL.BYTE]: [Int8Array, 0x7f],
  [GL.UNSIGNED_BYTE]: [Uint8Array, 0xff],
  [GL.SHORT]: [Int16Array, 0x7fff],
  [GL.UNSIGNED_SHORT]: [Uint16Array, 0xffff],
  [GL.INT]: [Int32Array, 0x7fffffff],
  [GL.UNSIGNED_INT]: [Uint32Array, 0xffffffff],
  [GL.FLOAT]: [Float32Array, 1],
  [GL.DOUBLE]: [Float64Array, 1],
};

/** `undefined` for what is not an element type. */
export function elementSize(type: number): number | undefined {
  return TYPES[type]?.[0].BYTES_PER_ELEMENT;
}

export function largestElement(type: number): number {
  return TYPES[type]?.[1] ?? 1;
}

/** The first `count` elements in `bytes`: a view where they are aligned, and otherwise a copy. */
export function readElements(bytes: Uint8Array, type: number, count: number): Elements {
  const Kind = TYPES[type]?.[0] ?? (Uint8Array as ElementsKind);
  const aligned =
    bytes.byteOffset % Kind.BYTES_PER_ELEMENT === 0
      ? bytes
      : new Uint8Array(bytes.subarray(0, count * Kind.BYTES_PER_ELEMENT));
  return new Kind(aligned.buffer, aligned.byteOffset, count);
}
