import type { Place } from '../lang/source.ts';
import type { Budget } from './budget.ts';
import type { ScriptError } from './errors.ts';
import type { MessageKind } from './host.ts';
import type { Lock } from './threads/lock.ts';
import type { ScriptFunction, Task } from './threads/task.ts';
import type { Value } from './values/value.ts';

export interface ThreadHandle {
  /** As a message calls it: `the main thread`, `thread Worker`. */
  readonly name: string;
  readonly locks: Lock[];
  /** The error that this thread caught last, for `PopError`. */
  lastError: ScriptError | null;
}

/** A piece of the script's text. It is the same object each time that the piece runs. */
export interface Site {
  readonly place: Place;
  /** For a call: the name of the function or member, as it is written there. */
  readonly text: string;
  /** While the call runs: its arguments, with `Nothing` for a blank. */
  args(): Value[];
}

/** State that a library keeps for one script. */
export interface Service {
  /** Passes the script values that it keeps alive to `visit`, for the memory limit. */
  measure?(visit: (value: Value) => void): number;
  dispose?(): void;
}

/** One running script, as built-ins see it. */
export interface Runtime {
  readonly budget: Budget;
  readonly currentThread: ThreadHandle;
  /** The call of a built-in that is running, if the script made it. It costs nothing to read or to keep. */
  readonly site: Site | undefined;
  readonly hasVirtualClock: boolean;
  /** Seeds `Random`. */
  readonly seed: number;
  /** The text encoding of files that have no byte-order mark. */
  readonly encoding: string;
  /** Whether the module body and `OnOpen` have run. */
  readonly opened: boolean;
  /** Whether it has stopped, failed or been disposed. */
  readonly ended: boolean;

  /** Milliseconds since the script started. */
  now(): number;
  /** Like `now`, for a clock that the script itself reads: polling the virtual clock lets time pass. */
  pollClock(): number;
  /** The local date and time at `now() = 0`, as a `ScriptDate` counts it. */
  readonly startTime: number;

  message(text: string, kind: MessageKind): void;
  /** Reports a warning, once for each text and place. By default that is the place of the current call. */
  warn(message: string, code?: string, place?: Place): void;
  readFile(path: string): Task<Uint8Array>;
  fileExists(path: string): Task<number>;
  writeFile(path: string, bytes: Uint8Array): Task<void>;

  findFunction(name: string): ScriptFunction | undefined;
  /** Starts a thread. An error that ends it is reported, and fails the run. */
  spawn(name: string, task: Task): void;
  /** Queues work for the main thread, where it runs after what was queued before and never nests. */
  post(task: Task): void;
  /** Calls back, outside any thread, when `now()` reaches `time`. Keeps the script alive. Gives a canceller. */
  at(time: number, callback: () => void): () => void;
  /** Like `at`, for the next display refresh. */
  atNextTick(callback: () => void): () => void;
  /** Ends all threads and timers; the current one stops at its next wait. The run counts as a success. */
  stop(): void;

  /** This script's one instance of a service, made on first use and disposed with the script. */
  service<T extends object>(kind: new (runtime: Runtime) => T): T;
}
