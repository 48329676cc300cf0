/** Counts the time for which it runs. It starts stopped, at zero. */
export class Stopwatch {
  private readonly now: () => number;
  private counted = 0;
  private startedAt: number | null = null;

  constructor(now: () => number) {
    this.now = now;
  }

  get running(): boolean {
    return this.startedAt !== null;
  }

  get elapsed(): number {
    return this.counted + (this.startedAt === null ? 0 : this.now() - this.startedAt);
  }

  start(): void {
    this.startedAt ??= this.now();
  }

  stop(): void {
    this.counted = this.elapsed;
    this.startedAt = null;
  }
}

const LONGEST_DELAY = 2 ** 31 - 1;

/** `setTimeout`, which would fire at once for a delay past its range. Gives a canceller. */
export function after(milliseconds: number, callback: () => void): () => void {
  const timer = setTimeout(callback, Math.min(Math.ceil(milliseconds), LONGEST_DELAY));
  return () => clearTimeout(timer);
}
