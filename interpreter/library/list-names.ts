/**
 * The names of a List's entries, with a hash of the first entry for each name.
 * The hash holds ranks, which rise along the list but are not positions, so inserting or removing an entry
 * leaves the other entries' ranks as they are.
 */
export class ListNames {
  /** One for each entry; an empty string means no name. */
  readonly names: string[];
  private ranks: number[] = [];
  /** Built at the first lookup. */
  private firstRanks: Map<string, number> | undefined;
  private hasDuplicates = false;

  constructor(names: string[]) {
    this.names = names;
  }

  /** The position of the first entry with this name, or -1. */
  find(name: string): number {
    const rank = (this.firstRanks ?? this.buildHash()).get(name);
    if (rank === undefined) return -1;
    const { ranks } = this;
    if (ranks[rank] === rank) return rank;
    let low = 0;
    let high = ranks.length - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (ranks[middle] < rank) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  insert(position: number, name: string): void {
    insertInto(this.names, position, name);
    if (this.firstRanks === undefined) return;
    const rank = this.rankBefore(position);
    if (rank === undefined) {
      this.firstRanks = undefined;
      return;
    }
    insertInto(this.ranks, position, rank);
    this.hash(this.firstRanks, position);
  }

  remove(position: number): void {
    if (this.firstRanks !== undefined) {
      this.unhash(this.firstRanks, position);
      removeFrom(this.ranks, position);
    }
    removeFrom(this.names, position);
  }

  rename(position: number, name: string): void {
    if (this.firstRanks !== undefined) this.unhash(this.firstRanks, position);
    this.names[position] = name;
    if (this.firstRanks !== undefined) this.hash(this.firstRanks, position);
  }

  /** A free rank for a new entry at this position, unless the neighbours' ranks leave no room. */
  private rankBefore(position: number): number | undefined {
    const { ranks } = this;
    if (position === ranks.length) return position === 0 ? 0 : ranks[position - 1] + 1;
    if (position === 0) return ranks[0] - 1;
    const rank = (ranks[position - 1] + ranks[position]) / 2;
    return rank > ranks[position - 1] && rank < ranks[position] ? rank : undefined;
  }

  private buildHash(): Map<string, number> {
    const firstRanks = new Map<string, number>();
    this.ranks = this.names.map((_name, position) => position);
    this.hasDuplicates = false;
    for (let position = 0; position < this.names.length; position++) this.hash(firstRanks, position);
    this.firstRanks = firstRanks;
    return firstRanks;
  }

  private hash(firstRanks: Map<string, number>, position: number): void {
    const name = this.names[position];
    if (name === '') return;
    const first = firstRanks.get(name);
    if (first !== undefined) this.hasDuplicates = true;
    if (first === undefined || this.ranks[position] < first) firstRanks.set(name, this.ranks[position]);
  }

  private unhash(firstRanks: Map<string, number>, position: number): void {
    const name = this.names[position];
    if (firstRanks.get(name) !== this.ranks[position]) return;
    const next = this.hasDuplicates ? this.names.indexOf(name, position + 1) : -1;
    if (next < 0) firstRanks.delete(name);
    else firstRanks.set(name, this.ranks[next]);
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
