// Buffer objects are plain memory. What is drawn from them reaches WebGL through the cache in kept-draws.ts.

import { unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Device } from '../device.ts';
import { generator, ObjectNames } from '../object-names.ts';
import { type ClientMemory, type Pointer, pointedBytes, requireBytes } from '../pointer.ts';
import { BufferObject, rebound } from './buffer-object.ts';
import type { ClientArrays } from './client-arrays.ts';
import { KeptDraws } from './kept-draws.ts';

const TARGETS = [GL.ARRAY_BUFFER, GL.ELEMENT_ARRAY_BUFFER, GL.PIXEL_PACK_BUFFER, GL.PIXEL_UNPACK_BUFFER];
const ACCESSES = [GL.READ_ONLY, GL.WRITE_ONLY, GL.READ_WRITE];
const BYTES_PER_WORK = 16;

function isUsage(usage: number): boolean {
  return usage >= GL.STREAM_DRAW && usage <= GL.DYNAMIC_COPY && (usage - GL.STREAM_DRAW) % 4 !== 3;
}

export interface ArrayContext extends GlCore {
  readonly arrays: ClientArrays;
  readonly buffers: BufferObjects;
}

export class BufferObjects extends ObjectNames<BufferObject> {
  readonly keptDraws: KeptDraws;
  private readonly arrays: ClientArrays;
  private readonly pixelBuffers = new Map<number, BufferObject | undefined>();

  constructor(device: Device, arrays: ClientArrays) {
    super(device);
    this.arrays = arrays;
    this.keptDraws = new KeptDraws(device);
  }

  override dispose(): void {
    this.keptDraws.dispose();
    super.dispose();
  }

  bound(target: number): BufferObject | undefined {
    const { arrays } = this;
    if (target === GL.ARRAY_BUFFER) return arrays.arrayBuffer;
    return target === GL.ELEMENT_ARRAY_BUFFER ? arrays.bound.elementBuffer : this.pixelBuffers.get(target);
  }

  bind(target: number, buffer: BufferObject | undefined): void {
    const { arrays } = this;
    if (target === GL.ARRAY_BUFFER) arrays.arrayBuffer = rebound(arrays.arrayBuffer, buffer);
    else if (target === GL.ELEMENT_ARRAY_BUFFER)
      arrays.bound.elementBuffer = rebound(arrays.bound.elementBuffer, buffer);
    else this.pixelBuffers.set(target, buffer);
  }
}

/** The bytes from `pointer` on, with offsets taken in the buffer bound to `target`. */
export function resolvePointer(context: ArrayContext, target: number, pointer: Pointer): Uint8Array | undefined {
  return pointedBytes(pointer, context.buffers.bound(target));
}

/** Like `resolvePointer`, for a call that writes there. */
export function writablePointer(context: ArrayContext, target: number, pointer: Pointer): Uint8Array | undefined {
  if (typeof pointer === 'number') context.buffers.bound(target)?.touch();
  return resolvePointer(context, target, pointer);
}

function boundTo(context: ArrayContext, target: number): BufferObject | undefined {
  if (!TARGETS.includes(target)) return context.fail(GL.INVALID_ENUM);
  return context.buffers.bound(target) ?? context.fail(GL.INVALID_OPERATION);
}

/** Part of the buffer that is bound to `target`. */
function range(context: ArrayContext, target: number, offset: number, size: number): Uint8Array | undefined {
  const buffer = boundTo(context, target);
  if (!buffer) return undefined;
  if (offset < 0 || size < 0 || offset + size > buffer.bytes.length) return context.fail(GL.INVALID_VALUE);
  context.device.allowance.work(size / BYTES_PER_WORK);
  return buffer.mapped ? context.fail(GL.INVALID_OPERATION) : buffer.bytes.subarray(offset, offset + size);
}

function firstBytes(data: Pointer, size: number): Uint8Array {
  return requireBytes(pointedBytes(data), size, 'The data').subarray(0, size);
}

export const genBuffers = generator((context: ArrayContext) => context.buffers);
export const isBuffer = unlisted(
  (context: ArrayContext, name: number) => context.buffers.get(name) !== undefined,
  false,
);

export const bindBuffer = unlisted((context: ArrayContext, target: number, name: number) => {
  if (!TARGETS.includes(target)) return context.fail(GL.INVALID_ENUM);
  const { buffers } = context;
  const make = (): BufferObject => new BufferObject(context.device, name, (freed) => buffers.keptDraws.forget(freed));
  buffers.bind(target, name === 0 ? undefined : buffers.ensure(name, make));
});

export const deleteBuffers = unlisted((context: ArrayContext, names: ArrayLike<number>) => {
  const { buffers } = context;
  for (const name of Array.from(names)) {
    const buffer = buffers.get(name);
    buffers.delete(name);
    if (!buffer) continue;
    for (const target of TARGETS) if (buffers.bound(target) === buffer) buffers.bind(target, undefined);
    for (const array of context.arrays.bound.arrays) if (array.buffer === buffer) array.buffer = rebound(buffer);
  }
});

export const bufferData = unlisted(
  (context: ArrayContext, target: number, size: number, data: Pointer, usage: number) => {
    if (!isUsage(usage)) return context.fail(GL.INVALID_ENUM);
    const buffer = size < 0 ? context.fail(GL.INVALID_VALUE) : boundTo(context, target);
    if (!buffer) return;
    const content = data === 0 ? undefined : firstBytes(data, size);
    context.device.resize(buffer, size);
    if (buffer.bytes.length !== size) buffer.bytes = new Uint8Array(size);
    if (content) buffer.bytes.set(content);
    Object.assign(buffer, { usage, access: GL.READ_WRITE, mapped: undefined });
    buffer.touch();
    context.device.allowance.work(size / BYTES_PER_WORK);
  },
);

export const bufferSubData = unlisted(
  (context: ArrayContext, target: number, offset: number, size: number, data: Pointer) => {
    const part = range(context, target, offset, size);
    if (!part || size === 0) return;
    part.set(firstBytes(data, size));
    context.buffers.bound(target)?.touch();
  },
);

export const getBufferSubData = unlisted(
  (context: ArrayContext, target: number, offset: number, size: number, data: Pointer) => {
    const part = range(context, target, offset, size);
    if (part && size > 0) firstBytes(data, size).set(part);
  },
);

/** `copy` makes the caller's memory from the buffer's bytes. Unmapping copies it back. */
export const mapBuffer = unlisted(
  (
    context: ArrayContext,
    target: number,
    access: number,
    copy: (bytes: Uint8Array) => ClientMemory,
  ): ClientMemory | undefined => {
    const buffer = ACCESSES.includes(access) ? boundTo(context, target) : context.fail(GL.INVALID_ENUM);
    if (!buffer) return undefined;
    if (buffer.mapped) return context.fail(GL.INVALID_OPERATION);
    context.device.allowance.work(buffer.bytes.length / BYTES_PER_WORK);
    buffer.mapped = copy(buffer.bytes);
    buffer.access = access;
    return buffer.mapped;
  },
);

export const unmapBuffer = unlisted((context: ArrayContext, target: number): boolean => {
  const buffer = boundTo(context, target);
  if (!buffer) return false;
  if (!buffer.mapped) return context.fail(GL.INVALID_OPERATION) ?? false;
  if (buffer.access !== GL.READ_ONLY) {
    buffer.bytes.set(buffer.mapped.bytes.subarray(0, buffer.bytes.length));
    buffer.touch();
  }
  buffer.mapped = undefined;
  return true;
}, false);

export const getBufferParameter = unlisted(
  (context: ArrayContext, target: number, name: number): number[] | undefined => {
    const buffer = boundTo(context, target);
    if (!buffer) return undefined;
    const values: Record<number, number> = {
      [GL.BUFFER_SIZE]: buffer.bytes.length,
      [GL.BUFFER_USAGE]: buffer.usage,
      [GL.BUFFER_ACCESS]: buffer.access,
      [GL.BUFFER_MAPPED]: Number(buffer.mapped !== undefined),
    };
    return name in values ? [values[name]] : context.fail(GL.INVALID_ENUM);
  },
);
