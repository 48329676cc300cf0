import { insertInto, removeFrom } from './block-list.ts';
import { HashedNames } from './hashed-names.ts';

/** A record's few names are quicker to scan than to hash. */
const MOST_SCANNED = 16;

/** The names of a List's entries. An empty string means no name. */
export class ListNames {
  /** Empty once the names are hashed. */
  private few: string[] = [];
  private hashed: HashedNames | undefined = undefined;

  constructor(names: string[]) {
    if (names.length > MOST_SCANNED) this.hashed = new HashedNames(names);
    else this.few = names;
  }

  at(position: number): string {
    return this.hashed ? this.hashed.at(position) : this.few[position];
  }

  toArray(): string[] {
    return this.hashed ? this.hashed.toArray() : this.few.slice();
  }

  /** The strings that are kept alive, for a count of memory. */
  held(): Iterable<string> {
    return this.hashed ? this.hashed.distinct() : this.few;
  }

  /** The position of the first entry with this name, or -1. */
  find(name: string): number {
    if (this.hashed) return this.hashed.find(name);
    return name === '' ? -1 : this.few.indexOf(name);
  }

  insert(position: number, name: string): void {
    if (this.few.length === MOST_SCANNED) this.hashed = new HashedNames(this.few.splice(0));
    if (this.hashed) this.hashed.insert(position, name);
    else insertInto(this.few, position, name);
  }

  remove(position: number): void {
    if (this.hashed) this.hashed.remove(position);
    else removeFrom(this.few, position);
  }

  rename(position: number, name: string): void {
    if (this.hashed) this.hashed.rename(position, name);
    else this.few[position] = name;
  }
}
