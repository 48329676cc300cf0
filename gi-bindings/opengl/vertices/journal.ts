import { sameValue } from '../same-value.ts';

/** A member of `holder`, or with a Set whether it has `key`. */
interface Entry {
  holder: object;
  key: PropertyKey;
  value: unknown;
}

export function readState(holder: object, key: PropertyKey): unknown {
  return holder instanceof Set ? holder.has(key) : (holder as Record<PropertyKey, unknown>)[key];
}

export function writeState(holder: object, key: PropertyKey, value: unknown): void {
  if (!(holder instanceof Set)) (holder as Record<PropertyKey, unknown>)[key] = value;
  else if (value) holder.add(key);
  else holder.delete(key);
}

/**
 * The state that pending blocks were given under, where it has changed since. Scripts often switch something on
 * before each object and off after it; if all is as it was by the next block, that block can still join them.
 */
export class Journal {
  private readonly entries: Entry[] = [];

  /** Call before changing the value. */
  note(holder: object, key: PropertyKey): void {
    for (const entry of this.entries) if (entry.holder === holder && entry.key === key) return;
    this.entries.push({ holder, key, value: readState(holder, key) });
  }

  get cancelsOut(): boolean {
    for (const { holder, key, value } of this.entries) if (!sameValue(readState(holder, key), value)) return false;
    return true;
  }

  /** Exchanges the present values with the noted ones. */
  swap(): void {
    for (const entry of this.entries) {
      const present = readState(entry.holder, entry.key);
      writeState(entry.holder, entry.key, entry.value);
      entry.value = present;
    }
  }

  clear(): void {
    if (this.entries.length > 0) this.entries.length = 0;
  }
}
