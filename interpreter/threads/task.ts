// A blocking built-in is a generator that yields requests to the scheduler.
import type { Scope } from '../resolver/binding.ts';
import type { Runtime } from '../runtime.ts';
import type { Value } from '../values/value.ts';
import type { WaitQueue } from './wait-queue.ts';

/** One of the script's functions. Arguments beyond its parameters are dropped. */
export interface ScriptFunction {
  readonly name: string;
  /** Its syntax and its names. */
  readonly scope: Scope;
}

export type Request =
  | { kind: 'call'; callee: ScriptFunction; args: readonly Value[] }
  | { kind: 'sleep'; until: number }
  | { kind: 'runtime' }
  | { kind: 'tick' }
  | { kind: 'pass' }
  | { kind: 'promise'; promise: PromiseLike<unknown> }
  | { kind: 'wait'; queue: WaitQueue };

/** An error in a called function is thrown at the `yield`, so `finally` blocks run. */
// biome-ignore lint/suspicious/noConfusingVoidType: most tasks return nothing
export type Task<T = Value | void> = Generator<Request, T, Value>;

const GENERATOR: object = Object.getPrototypeOf(function* () {}).prototype;

export function isTask(result: unknown): result is Task {
  return Object.prototype.isPrototypeOf.call(GENERATOR, result as object);
}

/** `yield call(...)` gives the function's result. */
export function call(callee: ScriptFunction, args: readonly Value[]): Request {
  return { kind: 'call', callee, args };
}

/** Waits until `runtime.now()` reaches `until`. */
export function sleepUntil(until: number): Request {
  return { kind: 'sleep', until };
}

/** Waits for the next display refresh: the next multiple of 1/60 s on the virtual clock. */
export const NEXT_TICK: Request = { kind: 'tick' };

/** Lets other threads and the host run, and lets a requested pause or stop take effect. No time need pass. */
export const PASS: Request = { kind: 'pass' };

/** Also a promise of another realm or library. */
export function isPromise<T>(answer: T | PromiseLike<T>): answer is PromiseLike<T> {
  return typeof (answer as PromiseLike<T> | undefined)?.then === 'function';
}

/** Waits for a host's answer. The virtual clock and the other threads stand still meanwhile, so runs repeat. */
export function* settled<T>(answer: T | PromiseLike<T>): Task<T> {
  if (!isPromise(answer)) return answer;
  return (yield { kind: 'promise', promise: answer }) as T;
}

/** The running script, for an object that keeps no reference to it. */
export function* ownRuntime(): Task<Runtime> {
  return (yield { kind: 'runtime' }) as unknown as Runtime;
}
