import { foldCase } from '../../../lang/source.ts';

/** Folded names from `from` to `to`, both included. */
export interface NameRange {
  from: string;
  to: string;
}

/** The range that a script's two optional names give. One name alone means that name, and none means no range. */
export function nameRange(from: string | undefined, to: string | undefined): NameRange | undefined {
  if (from === undefined && to === undefined) return undefined;
  return { from: foldCase(from ?? ''), to: foldCase(to ?? from ?? '') };
}

export function inRange(key: string, { from, to }: NameRange): boolean {
  return key >= from && key <= to;
}

const LONGEST_BLOCK = 512;

/** The first position from 0 to `count` that is not `before`. */
function firstNot(count: number, before: (position: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (before(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Things by their folded names. The names are sorted in short blocks, so a change costs little at any size. */
export class NameIndex<T extends { readonly key: string }> {
  private readonly byKey = new Map<string, Set<T>>();
  private readonly blocks: string[][] = [[]];

  add(item: T): void {
    const namesakes = this.byKey.get(item.key);
    if (namesakes) {
      namesakes.add(item);
      return;
    }
    this.byKey.set(item.key, new Set([item]));
    const [blockAt, keyAt] = this.locate(item.key);
    const block = this.blocks[blockAt];
    block.splice(keyAt, 0, item.key);
    if (block.length > LONGEST_BLOCK) this.blocks.splice(blockAt + 1, 0, block.splice(LONGEST_BLOCK / 2));
  }

  delete(item: T): void {
    const namesakes = this.byKey.get(item.key);
    if (!namesakes?.delete(item) || namesakes.size > 0) return;
    this.byKey.delete(item.key);
    const [blockAt, keyAt] = this.locate(item.key);
    this.blocks[blockAt].splice(keyAt, 1);
    if (this.blocks[blockAt].length === 0 && this.blocks.length > 1) this.blocks.splice(blockAt, 1);
  }

  /** One set for each name in the range. */
  *groups(range: NameRange): Generator<ReadonlySet<T>, void> {
    let [blockAt, keyAt] = this.locate(range.from);
    for (; blockAt < this.blocks.length; blockAt++, keyAt = 0) {
      for (const block = this.blocks[blockAt]; keyAt < block.length; keyAt++) {
        if (!inRange(block[keyAt], range)) return;
        yield this.byKey.get(block[keyAt]) as Set<T>;
      }
    }
  }

  /** Stops counting once the count is past `enough`. */
  count(range: NameRange, enough = Number.POSITIVE_INFINITY): number {
    let count = 0;
    for (const group of this.groups(range)) {
      count += group.size;
      if (count > enough) break;
    }
    return count;
  }

  find(range: NameRange): T[] {
    const found: T[] = [];
    for (const group of this.groups(range)) for (const item of group) found.push(item);
    return found;
  }

  private locate(key: string): [block: number, position: number] {
    const { blocks } = this;
    const blockAt = firstNot(blocks.length - 1, (at) => (blocks[at].at(-1) as string) < key);
    return [blockAt, firstNot(blocks[blockAt].length, (at) => blocks[blockAt][at] < key)];
  }
}
