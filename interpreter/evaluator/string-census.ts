const STRING_BYTES = 32;
/** Shorter strings are counted wherever they occur; telling that two are the same would cost more than it saves. */
const SHORTEST_SHARED = 64;
/** V8 hashes only the length of a longer string, so those are told apart by their ends. */
const LONGEST_HASHED = 16_000;
const END_LENGTH = 100;

/**
 * Counts the bytes of strings. An engine hides both how a string is stored and whether two equal ones are one, so
 * this makes the count true: reading a string joins its pieces, and using it as a key merges it with its equals.
 */
export class StringCensus {
  private readonly counted = new Map<string, string>();
  private readonly merged: Record<string, boolean> = Object.create(null);

  /** The bytes that `text` adds to those counted before. */
  add(text: string): number {
    const { length } = text;
    if (Number.isNaN(text.charCodeAt(0))) return 0;
    if (length >= SHORTEST_SHARED) {
      const key = length > LONGEST_HASHED ? length + text.slice(0, END_LENGTH) + text.slice(-END_LENGTH) : text;
      const earlier = this.counted.get(key);
      if (earlier === text) {
        this.merged[earlier] = true;
        this.merged[text] = true;
        return 0;
      }
      this.counted.set(key, text);
    }
    return STRING_BYTES + 2 * length;
  }
}
