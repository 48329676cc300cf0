// Lists of triangles name each vertex up to six times. Stored once and indexed, it is shaded once.
import type { Device } from '../device.ts';
import { Geometry } from './geometry.ts';
import type { Elements } from './sample.ts';

/** Indices cost the driver something too, so more than this share of distinct vertices is not worth them. */
const MOST_DISTINCT = 0.75;

/** The distinct vertices of `source`, with its blocks as ranges of `elements`. Nothing when too few repeat. */
export function weld(device: Device, source: Geometry): { geometry: Geometry; elements: Elements } | undefined {
  const { count, stride } = source;
  const words = new Int32Array(source.data.buffer, source.data.byteOffset, count * stride);
  const mask = 2 ** Math.ceil(Math.log2(2 * count)) - 1;
  device.checkRoom(4 * (mask + count));
  device.allowance.work(count);
  /** By hash, one more than the first vertex that had those values. */
  const table = new Uint32Array(mask + 1);
  const indices = new Uint32Array(count);
  const geometry = new Geometry(device);
  geometry.reset(source.slots);

  const areEqual = (a: number, b: number): boolean => {
    for (let i = 0; i < stride; i++) if (words[a * stride + i] !== words[b * stride + i]) return false;
    return true;
  };

  for (let vertex = 0; vertex < count; vertex++) {
    let hash = 0;
    for (let at = vertex * stride, end = at + stride; at < end; at++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ words[at], 0x9e3779b1);
    let place = (hash ^ (hash >>> 16)) & mask;
    while (table[place] !== 0 && !areEqual(table[place] - 1, vertex)) place = (place + 1) & mask;
    if (table[place] !== 0) indices[vertex] = indices[table[place] - 1];
    else if (geometry.count >= MOST_DISTINCT * count) return undefined;
    else {
      table[place] = vertex + 1;
      indices[vertex] = geometry.count;
      geometry.copyVertex(source, vertex);
    }
  }
  source.forEachBlock((mode, first, length, matrix) => geometry.addBlock(mode, first, length, matrix));
  return { geometry, elements: { indices, first: 0 } };
}
