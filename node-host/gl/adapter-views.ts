import type { Native, NativeMethod } from './native.ts';

export type Methods = Record<string, NativeMethod>;

/** What each part of the adapter works with. */
export interface Adapting {
  /** For its constants. */
  gl: WebGL2RenderingContext;
  native: Native;
  /** Records an error for `getError`. */
  fail(error: number): void;
}

type NumberArray = Float32Array | Int32Array | Uint32Array;
type NumberArrayType = { new (source: number | ArrayLike<number>): NumberArray };

/** Applies WebGL 2's `srcOffset` and `length` arguments, which the addon ignores. */
export function viewOf(data: ArrayBufferView | ArrayBuffer | null, offset = 0, length = 0): ArrayBufferView {
  if (!ArrayBuffer.isView(data)) return new Uint8Array(data ?? new ArrayBuffer(0));
  if (offset === 0 && length === 0) return data;
  const array = data instanceof DataView ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : data;
  return (array as Uint8Array).subarray(offset, length === 0 ? undefined : offset + length);
}

/** The addon takes a plain array for a typed one, and crashes. */
export function toTyped(type: NumberArrayType, values: ArrayLike<number>, offset = 0, length = 0): NumberArray {
  return viewOf(values instanceof type ? values : new type(values), offset, length) as NumberArray;
}

/** For the addon's WebGL 2 calls, which read from the start of a view's buffer whatever its offset. */
export function atBufferStart(view: ArrayBufferView): ArrayBufferView {
  return view.byteOffset === 0 ? view : new Uint8Array(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
}

export function refuse(what: string): never {
  throw Object.assign(new Error(`Headless OpenGL does not support ${what}.`), { reason: 'unsupported' });
}
