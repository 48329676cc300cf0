import type { Runtime, ThreadHandle } from '../runtime.ts';
import { PASS, type Task } from './task.ts';
import { type Contested, WaitQueue } from './wait-queue.ts';

/** A re-entrant lock. A thread that ends gives up those it holds. */
export class Lock implements Contested {
  readonly subject: string;
  /** Undoes what was left half done by an embedder's call that failed while it held the lock. */
  readonly onAbandoned: (() => void) | undefined;
  owner: ThreadHandle | null = null;
  private readonly runtime: Runtime;
  private readonly waiting: WaitQueue;
  private depth = 0;

  /** `subject` completes "waits for ...", such as `a Mutex`. */
  constructor(runtime: Runtime, subject: string, onAbandoned?: () => void) {
    this.runtime = runtime;
    this.subject = subject;
    this.onAbandoned = onAbandoned;
    this.waiting = new WaitQueue(this);
  }

  get heldByOther(): boolean {
    return this.owner !== null && this.owner !== this.runtime.currentThread;
  }

  get heldByCurrent(): boolean {
    return this.owner === this.runtime.currentThread;
  }

  *whenFree(): Task<void> {
    while (this.heldByOther) yield this.waiting.wait();
  }

  *acquire(): Task<void> {
    yield* this.whenFree();
    this.take();
  }

  /** Takes a lock that no other thread holds, as in a member that it guards. */
  take(): void {
    if (this.depth++ > 0) return;
    this.owner = this.runtime.currentThread;
    this.owner.locks.push(this);
  }

  release(): void {
    if (this.depth > 1) this.depth--;
    else this.releaseFully();
  }

  /** Releases, and gives waiting threads their turn before this one can take the lock again. */
  handOver(): Task<void> | undefined {
    const contended = this.depth === 1 && this.waiting.wakers.length > 0;
    this.release();
    return contended ? pass() : undefined;
  }

  releaseFully(): void {
    const held = this.owner?.locks;
    if (held === undefined) return;
    held[held.lastIndexOf(this)] = held[held.length - 1];
    held.pop();
    this.owner = null;
    this.depth = 0;
    if (this.waiting.wakers.length > 0) this.waiting.wakeAll();
  }
}

function* pass(): Task<void> {
  yield PASS;
}
