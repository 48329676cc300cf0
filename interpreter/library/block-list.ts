import { bisect } from './bisect.ts';

const BLOCK_SIZE = 256;

/** A sequence cut into short arrays, so that inserting or removing anywhere moves only a few items. */
export class BlockList<T> {
  size: number;
  private readonly blocks: T[][];
  /** A Fenwick tree of the blocks' sizes: entry `n` sums the `n & -n` blocks that end with block `n - 1`. */
  private sums = [0, 0];
  /** Where the position last given to `blockAt` lies within its block. */
  private offset = 0;

  constructor(items: readonly T[] = []) {
    this.size = items.length;
    this.blocks = [items.slice(0, BLOCK_SIZE)];
    for (let start = BLOCK_SIZE; start < items.length; start += BLOCK_SIZE) {
      this.blocks.push(items.slice(start, start + BLOCK_SIZE));
    }
    if (items.length > 0) this.sumBlocks();
  }

  at(position: number): T {
    return this.blocks[this.blockAt(position)][this.offset];
  }

  set(position: number, item: T): void {
    this.blocks[this.blockAt(position)][this.offset] = item;
  }

  insert(position: number, item: T): void {
    const index = this.blockAt(position);
    const block = this.blocks[index];
    insertInto(block, this.offset, item);
    this.resize(index, 1);
    if (block.length < 2 * BLOCK_SIZE) return;
    this.blocks.splice(index + 1, 0, block.splice(BLOCK_SIZE));
    this.sumBlocks();
  }

  remove(position: number): void {
    const index = this.blockAt(position);
    removeFrom(this.blocks[index], this.offset);
    this.resize(index, -1);
    if (this.blocks[index].length > 0 || this.size === 0) return;
    this.blocks.splice(index, 1);
    this.sumBlocks();
  }

  /** How many items come before the first for which `isBefore` fails. It must fail for all later ones too. */
  countBefore(isBefore: (item: T) => boolean): number {
    const { blocks, sums } = this;
    const index = Math.max(0, bisect(0, blocks.length, (at) => blocks[at].length > 0 && isBefore(blocks[at][0])) - 1);
    const block = blocks[index];
    let count = bisect(0, block.length, (at) => isBefore(block[at]));
    for (let entry = index; entry > 0; entry -= entry & -entry) count += sums[entry];
    return count;
  }

  toArray(): T[] {
    const items: T[] = [];
    for (const block of this.blocks) for (const item of block) items.push(item);
    return items;
  }

  /** The position one past the end lies in the last block. */
  private blockAt(position: number): number {
    const { sums, blocks } = this;
    let index = 0;
    let offset = position;
    for (let step = 1 << (31 - Math.clz32(blocks.length)); step > 0; step >>= 1) {
      if (index + step >= blocks.length || sums[index + step] > offset) continue;
      index += step;
      offset -= sums[index];
    }
    this.offset = offset;
    return index;
  }

  private resize(index: number, change: number): void {
    this.size += change;
    for (let entry = index + 1; entry < this.sums.length; entry += entry & -entry) this.sums[entry] += change;
  }

  private sumBlocks(): void {
    const sums = [0, ...this.blocks.map((block) => block.length)];
    for (let entry = 1; entry < sums.length; entry++) {
      const parent = entry + (entry & -entry);
      if (parent < sums.length) sums[parent] += sums[entry];
    }
    this.sums = sums;
  }
}

export function insertInto<T>(items: T[], position: number, item: T): void {
  if (position === items.length) items.push(item);
  else items.splice(position, 0, item);
}

/** Stacks and queues get the engine's quick paths. */
export function removeFrom(items: unknown[], position: number): void {
  if (position === items.length - 1) items.pop();
  else if (position === 0) items.shift();
  else items.splice(position, 1);
}
