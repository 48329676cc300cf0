const JOINT_BYTES = 32;
/** A shorter string is cheap to copy and to charge for in full. */
const LONG = 256;
const END_LENGTH = 64;
const MOST_FOLLOWED = 4096;

interface Ends {
  text: string;
  start: string;
  end: string;
}

/**
 * Keeps a loop that adds to a long string linear. An engine joins two strings without copying them, and copies the
 * whole at the first look inside. It gives strings no identity, so they are followed here by their lengths.
 */
export class GrowingStrings {
  /** The lengths of the joined strings that were charged for in full: the latest, and a count for each other. */
  private latestPaid = 0;
  private readonly paid = new Map<number, number>();
  private readonly ends = new Map<number, Ends>();
  private hasGrown = false;

  /** The bytes to charge for joining strings of these lengths. One that grows takes over its older self's payment. */
  cost(head: number, tail: number): number {
    const length = head + tail;
    if (length < LONG) return JOINT_BYTES + 2 * length;
    const older = Math.max(head, tail);
    const isPaid = older === this.latestPaid || this.switchTo(older);
    this.latestPaid = length;
    // The small extra brings on a count of memory, which frees the joints.
    return JOINT_BYTES + 2 * (isPaid ? length - older + Math.min(length >> 9, 64) : length);
  }

  join(head: string, tail: string): string {
    const text = head + tail;
    if (text.length < LONG) return text;
    this.hasGrown = true;
    const isAppended = head.length >= tail.length;
    const ends = this.ends.size > 0 && this.endsOf(isAppended ? head : tail);
    if (!ends) return text;
    this.ends.delete(ends.text.length);
    ends.text = text;
    if (isAppended) ends.end = (ends.end + tail).slice(-END_LENGTH);
    else ends.start = (head + ends.start).slice(0, END_LENGTH);
    this.ends.set(text.length, ends);
    return text;
  }

  /** Like `text.substring`, where the piece lies at an end that is known. Otherwise the ends are noted for next time. */
  peek(text: string, from: number, to: number): string | undefined {
    const endAt = text.length - END_LENGTH;
    if (text.length < LONG || (to > END_LENGTH && from < endAt)) return undefined;
    const ends = this.endsOf(text);
    if (ends) return from < endAt ? ends.start.substring(from, to) : ends.end.substring(from - endAt, to - endAt);
    if (!this.hasGrown) return undefined;
    this.hasGrown = false;
    if (this.ends.size >= MOST_FOLLOWED) this.ends.clear();
    this.ends.set(text.length, { text, start: text.slice(0, END_LENGTH), end: text.slice(endAt) });
    return undefined;
  }

  /** Lets go of every string, when memory is counted anew. */
  forget(): void {
    this.latestPaid = 0;
    this.paid.clear();
    this.ends.clear();
  }

  private endsOf(text: string): Ends | undefined {
    const ends = this.ends.get(text.length);
    if (ends === undefined || ends.text === text) return ends;
    this.ends.delete(text.length);
    return undefined;
  }

  /** Sets the latest payment aside, and takes one for this length if there is any. */
  private switchTo(length: number): boolean {
    const { paid } = this;
    if (paid.size >= MOST_FOLLOWED) paid.clear();
    paid.set(this.latestPaid, (paid.get(this.latestPaid) ?? 0) + 1);
    const count = paid.get(length) ?? 0;
    if (count > 1) paid.set(length, count - 1);
    else paid.delete(length);
    return count > 0;
  }
}
