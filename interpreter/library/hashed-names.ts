import { BlockList } from './block-list.ts';

interface Label {
  name: string;
  /** Rises along the list, but is not a position: inserting or removing an entry leaves the others' ranks alone. */
  rank: number;
}

/** Finer gaps would be lost in rounding. */
const SMALLEST_GAP = 2 ** -20;

/** How many of `labels` rank below `label`. */
function positionAmong(labels: BlockList<Label>, { rank }: Label): number {
  return labels.countBefore((label) => label.rank < rank);
}

/** The many names of a List that serves as a map. Every operation takes logarithmic time at most. */
export class HashedNames {
  private readonly labels = new BlockList<Label>();
  /** A name that is gone stays, as `null`, until most are: V8's Map slows down when one key comes and goes. */
  private byName = new Map<string, Label | BlockList<Label> | null>();
  private ranksArePositions = true;

  constructor(names: readonly string[]) {
    for (const name of names) this.insert(this.labels.size, name);
  }

  at(position: number): string {
    return this.labels.at(position).name;
  }

  toArray(): string[] {
    return this.labels.toArray().map(({ name }) => name);
  }

  distinct(): Iterable<string> {
    this.dropGoneNames();
    return this.byName.keys();
  }

  /** The position of the first entry with this name, or -1. */
  find(name: string): number {
    const found = this.byName.get(name);
    if (!found) return -1;
    const label = found instanceof BlockList ? found.at(0) : found;
    return this.ranksArePositions ? label.rank : positionAmong(this.labels, label);
  }

  insert(position: number, name: string): void {
    const label = { name, rank: this.freeRank(position) };
    this.labels.insert(position, label);
    this.hash(label);
  }

  remove(position: number): void {
    this.unhash(this.labels.at(position));
    this.labels.remove(position);
    this.ranksArePositions &&= position === this.labels.size;
  }

  rename(position: number, name: string): void {
    const label = this.labels.at(position);
    this.unhash(label);
    label.name = name;
    this.hash(label);
  }

  /** A rank for a new entry at this position. */
  private freeRank(position: number): number {
    const { labels } = this;
    this.ranksArePositions &&= position === labels.size;
    if (this.ranksArePositions) return position;
    if (position === 0) return this.rankAt(0) - 1;
    if (position === labels.size) return this.rankAt(position - 1) + 1;
    if (this.rankAt(position) - this.rankAt(position - 1) < SMALLEST_GAP) this.spreadAround(position);
    return (this.rankAt(position - 1) + this.rankAt(position)) / 2;
  }

  private rankAt(position: number): number {
    return position < this.labels.size ? this.labels.at(position).rank : 0;
  }

  /** Evens out the ranks of the shortest stretch that has room. A longer one must leave more, so that it is seldom needed. */
  private spreadAround(position: number): void {
    const { labels } = this;
    for (let reach = 2; ; reach *= 2) {
      const first = Math.max(0, position - reach);
      const last = Math.min(labels.size - 1, position + reach);
      const start = this.rankAt(first);
      const gap = last === labels.size - 1 ? 1 : (this.rankAt(last) - start) / (last - first);
      if (gap < Math.min(1, SMALLEST_GAP * reach)) continue;
      const end = last === labels.size - 1 ? last : last - 1;
      for (let at = first + 1; at <= end; at++) labels.at(at).rank = start + gap * (at - first);
      return;
    }
  }

  private hash(label: Label): void {
    if (label.name === '') return;
    const found = this.byName.get(label.name);
    if (!found) {
      this.byName.set(label.name, label);
      return;
    }
    const namesakes = found instanceof BlockList ? found : new BlockList([found]);
    namesakes.insert(positionAmong(namesakes, label), label);
    this.byName.set(label.name, namesakes);
  }

  private unhash(label: Label): void {
    const found = this.byName.get(label.name);
    if (found instanceof BlockList && found.size > 1) found.remove(positionAmong(found, label));
    else if (found) this.byName.set(label.name, null);
    if (this.byName.size > 2 * this.labels.size) this.dropGoneNames();
  }

  private dropGoneNames(): void {
    const kept: typeof this.byName = new Map();
    for (const [name, labels] of this.byName) if (labels) kept.set(name, labels);
    this.byName = kept;
  }
}
