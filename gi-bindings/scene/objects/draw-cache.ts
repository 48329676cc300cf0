/** Something that holds graphics memory and can make it anew. */
export interface Cached {
  /** The one GI that it serves, unless it can serve any. */
  readonly gi?: object;
  /** Set by each use, and cleared by the cache. */
  used: boolean;
  /** Frees the memory, and tells the cache to forget it. */
  release(): void;
}

const BYTES_PER_ENTRY = 16_384;
const FIRST_SWEEP_BYTES = 256 * BYTES_PER_ENTRY;

/** Frees what was kept for models and objects that a script has dropped, which it never says. */
export class DrawCache {
  private readonly entries = new Map<Cached, number>();
  private bytes = 0;
  private sweepAt = FIRST_SWEEP_BYTES;

  keep(entry: Cached, bytes: number): void {
    this.forget(entry);
    this.entries.set(entry, BYTES_PER_ENTRY + bytes);
    this.bytes += BYTES_PER_ENTRY + bytes;
  }

  forget(entry: Cached): void {
    this.bytes -= this.entries.get(entry) ?? 0;
    this.entries.delete(entry);
  }

  /** Call between frames. When the cache has grown enough, what was not used since the last sweep goes. */
  sweep(): void {
    if (this.bytes < this.sweepAt) return;
    for (const entry of this.entries.keys()) {
      if (entry.used) entry.used = false;
      else entry.release();
    }
    this.sweepAt = 1.5 * this.bytes + FIRST_SWEEP_BYTES;
  }

  /** Frees what was kept for one GI, or everything. */
  release(gi?: object): void {
    for (const entry of this.entries.keys()) if (gi === undefined || entry.gi === gi) entry.release();
  }
}
