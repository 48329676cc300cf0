import type { Device } from '../device.ts';
import { withRoom } from '../growth.ts';
import { completeCount, isIndependent } from './primitives.ts';
import { POSITION } from './slots.ts';

/** The numbers that describe a block: mode, first vertex, vertex count, and the matrix that it is under. */
export const BLOCK_SIZE = 4;

/** Copies `length` floats, which make whole slots. For so few, this is quicker than `set` with a subarray. */
export function copySlots(from: Float32Array, start: number, to: Float32Array, at: number, length: number): void {
  for (let i = 0; i < length; i += 4) {
    to[at + i] = from[start + i];
    to[at + i + 1] = from[start + i + 1];
    to[at + i + 2] = from[start + i + 2];
    to[at + i + 3] = from[start + i + 3];
  }
}

/** Interleaved vertices, four floats a slot with the position first, and the blocks that they form. */
export class Geometry {
  slots: readonly number[] = [POSITION];
  /** Floats in a vertex. */
  stride = 4;
  data = new Float32Array(0);
  count = 0;
  blocks = new Uint32Array(0);
  blockCount = 0;
  /** A bit for each mode that a block has. */
  modes = 0;
  private readonly device: Device;

  constructor(device: Device) {
    this.device = device;
  }

  reset(slots: readonly number[]): void {
    this.slots = slots;
    this.stride = 4 * slots.length;
    this.count = 0;
    this.blockCount = 0;
    this.modes = 0;
  }

  /** Makes room for `count` vertices in all. */
  reserve(count: number): void {
    this.data = withRoom(this.device, this.data, count * this.stride);
  }

  /** Adds `count` vertices, and gives the place in `data` where the caller writes the first. */
  extend(count: number): number {
    const at = this.count * this.stride;
    if (at + count * this.stride > this.data.length) this.reserve(this.count + count);
    this.count += count;
    return at;
  }

  /** Adds a vertex that takes its other attributes from `values`. */
  addVertex(x: number, y: number, z: number, w: number, values: Float32Array): void {
    let at = this.extend(1);
    const { data, slots } = this;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = w;
    for (let column = 1; column < slots.length; column++) {
      const from = slots[column] << 2;
      at += 4;
      data[at] = values[from];
      data[at + 1] = values[from + 1];
      data[at + 2] = values[from + 2];
      data[at + 3] = values[from + 3];
    }
  }

  /** Adds a copy of a vertex whose slots begin this geometry's. Gives the place in `data` of the slots after them. */
  copyVertex(source: Geometry, index: number): number {
    const at = this.extend(1);
    const { data: from, stride } = source;
    copySlots(from, index * stride, this.data, at, stride);
    return at + stride;
  }

  /** Makes a block of the vertices from `first` on, dropping those that complete no primitive. */
  closeBlock(mode: number, first: number, matrix: number): void {
    const count = completeCount(mode, this.count - first);
    this.count = first + count;
    if (count > 0) this.addBlock(mode, first, count, matrix);
  }

  addBlock(mode: number, first: number, count: number, matrix: number): void {
    const at = this.blockCount * BLOCK_SIZE;
    let blocks = this.blocks;
    if (at > 0 && blocks[at - 4] === mode && blocks[at - 1] === matrix && isIndependent(mode)) {
      blocks[at - 2] += count;
      return;
    }
    blocks = this.blocks = withRoom(this.device, blocks, at + BLOCK_SIZE);
    blocks[at] = mode;
    blocks[at + 1] = first;
    blocks[at + 2] = count;
    blocks[at + 3] = matrix;
    this.blockCount++;
    this.modes |= 1 << mode;
  }

  forEachBlock(visit: (mode: number, first: number, count: number, matrix: number) => void): void {
    const blocks = this.blocks;
    for (let at = 0; at < this.blockCount * BLOCK_SIZE; at += BLOCK_SIZE) {
      visit(blocks[at], blocks[at + 1], blocks[at + 2], blocks[at + 3]);
    }
  }

  /** Gives the vertices from `first` up to `end` the value that `values` has for the slot in `column`. */
  fill(column: number, first: number, end: number, values: Float32Array): void {
    const { data, stride } = this;
    const from = this.slots[column] << 2;
    for (let at = first * stride + 4 * column; at < end * stride; at += stride) {
      data[at] = values[from];
      data[at + 1] = values[from + 1];
      data[at + 2] = values[from + 2];
      data[at + 3] = values[from + 3];
    }
  }

  /**
   * Adds the vertices and blocks of `source` under one matrix. `values` supplies the slots that it lacks, and for
   * each of its columns the first `inherited[column]` vertices.
   */
  append(source: Geometry, values: Float32Array, matrix: number, inherited?: readonly number[]): void {
    const first = this.count;
    this.extend(source.count);
    const { data, stride, slots } = this;
    const sourceData = source.data;
    for (let column = 0; column < slots.length; column++) {
      const sourceColumn = source.slots.indexOf(slots[column]);
      const skipped = sourceColumn < 0 ? source.count : (inherited?.[sourceColumn] ?? 0);
      if (skipped > 0) this.fill(column, first, first + skipped, values);
      let at = (first + skipped) * stride + 4 * column;
      let from = skipped * source.stride + 4 * sourceColumn;
      for (let i = skipped; i < source.count; i++, at += stride, from += source.stride) {
        data[at] = sourceData[from];
        data[at + 1] = sourceData[from + 1];
        data[at + 2] = sourceData[from + 2];
        data[at + 3] = sourceData[from + 3];
      }
    }
    const blocks = source.blocks;
    for (let at = 0; at < source.blockCount * BLOCK_SIZE; at += BLOCK_SIZE) {
      this.addBlock(blocks[at], first + blocks[at + 1], blocks[at + 2], matrix);
    }
  }
}
