import type { Request } from './task.ts';

/** Threads that wait for another thread or the host to wake them. */
export class WaitQueue {
  /** Completes "waits for ..." in a deadlock report. Without it the wait is mere idling, and the script may end. */
  readonly awaited: (() => string) | undefined;
  /** The scheduler adds one callback for each waiting thread. */
  readonly wakers: (() => void)[] = [];

  constructor(awaited?: () => string) {
    this.awaited = awaited;
  }

  /** `yield queue.wait()` */
  wait(): Request {
    return { kind: 'wait', queue: this };
  }

  wakeOne(): void {
    this.wakers.shift()?.();
  }

  wakeAll(): void {
    for (const wake of this.wakers.splice(0)) wake();
  }
}
