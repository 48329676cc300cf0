import type { ThreadHandle } from '../runtime.ts';
import type { Request } from './task.ts';

/** Something that one thread holds and others wait for. */
export interface Contested {
  /** Completes "waits for ..." in a deadlock report. */
  readonly subject: string;
  readonly owner: ThreadHandle | null;
}

/** Threads that wait for another thread or the host to wake them. */
export class WaitQueue {
  /** Without it the wait is mere idling, and the script may end meanwhile. */
  readonly awaited: Contested | undefined;
  /** The scheduler adds one callback for each waiting thread. */
  readonly wakers: (() => void)[] = [];

  constructor(awaited?: Contested) {
    this.awaited = awaited;
  }

  /** `yield queue.wait()` */
  wait(): Request {
    return { kind: 'wait', queue: this };
  }

  wakeAll(): void {
    for (const wake of this.wakers.splice(0)) wake();
  }
}
