// Notices changed files by polling, which sees every way in which editors save, on every kind of disk.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE = 150;
/** Looking at thousands of files then takes a tenth of a core at most. */
const PAUSE_PER_WORK = 10;

/** Differs once the file is changed, made or removed. */
function stampOf(file: string): string {
  try {
    const { mtimeMs, size, ino } = statSync(file);
    return `${mtimeMs} ${size} ${ino}`;
  } catch {
    return 'missing';
  }
}

/** Resolves once `hasChanged` says so, with true; or on `signal`, with false. */
export async function untilChanged(hasChanged: () => boolean, signal?: AbortSignal): Promise<boolean> {
  for (let pause = SHORTEST_PAUSE; ; ) {
    await sleep(pause, undefined, { signal }).catch(() => {});
    if (signal?.aborted) return false;
    const start = performance.now();
    if (hasChanged()) return true;
    pause = Math.max(SHORTEST_PAUSE, PAUSE_PER_WORK * (performance.now() - start));
  }
}

/** What some work depends on, as it was when the work saw it. */
export class Inputs {
  private readonly stamps = new Map<string, string>();
  private readonly searches: { search: () => unknown; found: string }[] = [];

  add(...files: (string | undefined)[]): void {
    for (const file of files) if (file !== undefined && !this.stamps.has(file)) this.stamps.set(file, stampOf(file));
  }

  /** For a file that the work itself has changed. */
  refresh(file: string): void {
    if (this.stamps.has(file)) this.stamps.set(file, stampOf(file));
  }

  /** Adds a search, such as the expansion of a glob: another result or error is a change. */
  addSearch(search: () => unknown): void {
    this.searches.push({ search, found: outcomeOf(search) });
  }

  haveChanged(): boolean {
    return (
      [...this.stamps].some(([file, stamp]) => stampOf(file) !== stamp) ||
      this.searches.some(({ search, found }) => outcomeOf(search) !== found)
    );
  }
}

function outcomeOf(search: () => unknown): string {
  try {
    return JSON.stringify(search(), (_, value) => (typeof value === 'bigint' ? `${value}` : value));
  } catch (error) {
    return String(error);
  }
}
