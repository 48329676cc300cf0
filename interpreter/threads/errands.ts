import type { Runtime, ThreadHandle } from '../runtime.ts';
import { sleepUntil, type Task } from './task.ts';

/** Work for a sleeping thread. It waits no longer than `until`. */
export interface Errand {
  runWhileAsleep(until: number): Task<void>;
}

/** What each thread has to attend to when it sleeps, such as a frame that it asked for. */
export class Errands {
  private readonly runtime: Runtime;
  private readonly byThread = new WeakMap<ThreadHandle, Set<Errand>>();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Gives the current thread an errand, until the function that is returned takes it back. */
  assign(errand: Errand): () => void {
    const errands = this.byThread.get(this.runtime.currentThread) ?? new Set();
    this.byThread.set(this.runtime.currentThread, errands.add(errand));
    return () => errands.delete(errand);
  }

  *sleep(until: number): Task<void> {
    for (const errand of [...(this.byThread.get(this.runtime.currentThread) ?? [])]) {
      yield* errand.runWhileAsleep(until);
    }
    yield sleepUntil(until);
  }
}
