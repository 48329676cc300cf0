// Reads vertex arrays into floats. Every read is checked here, so WebGL never sees a caller's memory.

import { pointedBytes, requireBytes } from '../pointer.ts';
import type { Geometry } from '../vertices/geometry.ts';
import { GENERIC, POSITION, TEX_COORD } from '../vertices/slots.ts';
import type { ArrayContext } from './buffer-objects.ts';
import type { ClientArray } from './client-arrays.ts';
import { elementSize, largestElement, readElements } from './elements.ts';

/** The elements to read: `count` of them from `first` on, or else those in `indices`, which all lie in that range. */
export interface ElementRange {
  first: number;
  count: number;
  indices?: ArrayLike<number>;
}

const NAMES = ['vertex', 'normal', 'colour', 'secondary colour', 'fog coordinate', 'edge flag'];

function nameOf({ slot }: ClientArray): string {
  if (slot >= GENERIC) return `The array of attribute ${slot - GENERIC}`;
  return slot >= TEX_COORD ? `The texture coordinate array of unit ${slot - TEX_COORD}` : `The ${NAMES[slot]} array`;
}

/** Packs elements whose stride is no multiple of their components' size. */
function packed(bytes: Uint8Array, stride: number, length: number, count: number): Uint8Array {
  const tight = new Uint8Array(count * length);
  for (let i = 0; i < tight.length; i++) tight[i] = bytes[Math.floor(i / length) * stride + (i % length)];
  return tight;
}

/** Writes the elements to one column of `geometry`, whose vertices exist already. */
function fetchArray(
  array: ClientArray,
  memory: Uint8Array,
  { first, count, indices }: ElementRange,
  geometry: Geometry,
  column: number,
): void {
  const { size, type } = array;
  const componentBytes = elementSize(type) ?? 1;
  const length = size * componentBytes;
  const byteStride = array.stride || length;
  const bytes = memory.subarray(array.skip + first * byteStride);
  const even = byteStride % componentBytes === 0;
  const step = even ? byteStride / componentBytes : size;
  const source = readElements(even ? bytes : packed(bytes, byteStride, length, count), type, (count - 1) * step + size);
  const scale = array.normalized ? 1 / largestElement(type) : 1;
  const { data, stride } = geometry;
  for (let i = 0, at = 4 * column; i < geometry.count; i++, at += stride) {
    const from = (indices ? indices[i] - first : i) * step;
    data[at] = source[from] * scale;
    data[at + 1] = size > 1 ? source[from + 1] * scale : 0;
    data[at + 2] = size > 2 ? source[from + 2] * scale : 0;
    data[at + 3] = size > 3 ? source[from + 3] * scale : 1;
  }
}

/** Refuses a range that an array does not hold. */
function checkedMemory(array: ClientArray, { first, count }: ElementRange): Uint8Array {
  const length = array.size * (elementSize(array.type) ?? 1);
  const stride = array.stride || length;
  const start = array.skip + first * stride;
  const needed = start + (count - 1) * stride + length;
  return requireBytes(pointedBytes(array.pointer, array.buffer, start, needed), needed, nameOf(array));
}

/** Fills `out` with vertices, and no blocks, from the enabled arrays that feed `slots`. The position is always there. */
export function fetchVertices(
  context: ArrayContext,
  slots: readonly number[],
  range: ElementRange,
  out: Geometry,
): Geometry {
  const fed = slots.filter((slot) => slot === POSITION || context.arrays.feeding(slot));
  const arrays = fed.map((slot) => context.arrays.feeding(slot));
  const memories = arrays.map((array) => array && checkedMemory(array, range));
  out.reset(fed);
  out.extend(range.indices?.length ?? range.count);
  for (const [column, array] of arrays.entries()) {
    if (array) fetchArray(array, memories[column] as Uint8Array, range, out, column);
    else out.fill(column, 0, out.count, context.current);
  }
  context.device.allowance.work(out.count);
  return out;
}
