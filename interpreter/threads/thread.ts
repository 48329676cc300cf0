import type { Place } from '../../lang/source.ts';
import type { ScriptError } from '../errors.ts';
import type { Runtime, ThreadHandle } from '../runtime.ts';
import type { Value } from '../values/value.ts';
import type { Lock } from './lock.ts';
import type { Request, Task } from './task.ts';
import type { WaitQueue } from './wait-queue.ts';

/** Why a thread stopped running. */
export type Stop = Exclude<Request, { kind: 'call' | 'runtime' }> | 'preempted' | 'ended' | 'failed';

/** The calls that one thread has under way. */
export interface Calls {
  /** Runs until it has to stop. What it waited for ended with `answer`, or else with `failure`. */
  resume(answer: unknown, failure: ScriptError | null): Stop;
  /** Where it is in the script, if it is in it. */
  readonly place: Place | undefined;
  /** After `ended`. */
  readonly result: Value;
  /** After `failed`. */
  readonly error: ScriptError | null;
}

/** All that threads know of the evaluator. */
export interface Engine {
  readonly runtime: Runtime;
  /** Steps left until `refuel` is asked whether to go on. */
  fuel: number;
  /** Adds fuel, or gives false for the thread to stop as `preempted`. */
  refuel: () => boolean;
  /** Whether any thread but the running one holds a lock, so that guards need a look. */
  contended: boolean;
  startCalls(task: Task): Calls;
}

/** A thread as the scheduler sees it. */
export class Thread implements ThreadHandle {
  readonly name: string;
  readonly calls: Calls;
  readonly locks: Lock[] = [];
  lastError: ScriptError | null = null;
  /** What its wait ended with. */
  answer: unknown = null;
  failure: ScriptError | null = null;
  waitingIn: WaitQueue | null = null;
  /** Steps left in its slice, and reads of the clock, since it last slept. */
  stepsLeft = 0;
  polls = 0;

  constructor(name: string, calls: Calls) {
    this.name = name;
    this.calls = calls;
  }

  run(): Stop {
    const { answer, failure } = this;
    this.answer = null;
    this.failure = null;
    return this.calls.resume(answer, failure);
  }
}
