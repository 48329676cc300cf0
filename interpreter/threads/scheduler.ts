import type { ScriptError } from '../errors.ts';
import { toScriptError } from '../to-script-error.ts';
import type { Value } from '../values/value.ts';
import { deadlockError, ringThrough } from './deadlock.ts';
import { Fuel } from './fuel.ts';
import type { Task } from './task.ts';
import { type Engine, type Stop, Thread } from './thread.ts';
import { type Timeline, VirtualTimeline } from './timeline.ts';

/** Steps that a thread runs before the next gets its turn. Changing it changes what stored runs draw. */
const SLICE_STEPS = 50_000;
const POLLS_PER_MILLISECOND = 1000;

/** How the embedder hears of the end of a call that it made. */
export interface HostCall {
  resolve(result: Value): void;
  reject(error: ScriptError): void;
}

/** Decides which thread runs, and carries out what threads wait for. It throws the error that ends the script. */
export class Scheduler {
  readonly threads = new Set<Thread>();
  readonly hostCalls = new Map<Thread, HostCall>();
  readonly fuel: Fuel;
  current: Thread | null = null;
  sliceSteps = SLICE_STEPS;
  private readonly engine: Engine;
  private readonly timeline: Timeline;
  private readonly virtual: VirtualTimeline | null;
  private readonly onReady: () => void;
  private ready: Thread[] = [];
  private readonly awaitingHost = new Set<Thread>();
  private lockHolders = 0;
  /** A slice was cut to make way for the host. Timers wait for its end, or real time would decide their order. */
  private midSlice = false;

  constructor(engine: Engine, timeline: Timeline, onReady: () => void) {
    this.engine = engine;
    this.timeline = timeline;
    this.virtual = timeline instanceof VirtualTimeline ? timeline : null;
    this.onReady = onReady;
    this.fuel = new Fuel(engine);
  }

  /** Whether the script is in a call to its host, or waits for the answer to one. */
  get isInHost(): boolean {
    return this.current !== null || this.awaitingHost.size > 0;
  }

  spawn(name: string, task: Task, hostCall?: HostCall): void {
    this.engine.runtime.budget.check('threads', this.threads.size + 1);
    const thread = new Thread(name, this.engine.startCalls(task));
    this.threads.add(thread);
    if (hostCall) this.hostCalls.set(thread, hostCall);
    this.makeReady(thread);
  }

  /** Counts a look at the virtual clock, so that a thread that waits by polling sees it move. */
  poll(): void {
    if (this.current !== null && ++this.current.polls % POLLS_PER_MILLISECOND === 0) this.virtual?.passMillisecond();
  }

  /** Does the next piece of work. Otherwise says why there is none: something will come, or nothing will. */
  turn(paused: boolean): 'worked' | 'waiting' | 'idle' {
    // Runs repeat only if nothing else moves while the host answers. The embedder's own calls still go through.
    if (paused || (this.virtual !== null && this.awaitingHost.size > 0)) {
      const position = this.ready.findIndex((thread) => this.hostCalls.has(thread));
      if (position >= 0) return this.runSlice(this.ready.splice(position, 1)[0]);
      if ([...this.hostCalls.keys()].every((thread) => this.awaitingHost.has(thread))) return 'waiting';
    }
    if (!this.midSlice) this.timeline.fireDue();
    const thread = this.ready.shift();
    if (thread !== undefined) return this.runSlice(thread);
    if (this.virtual?.hasPending) {
      this.virtual.skipToNext();
      return 'worked';
    }
    if (this.timeline.hasPending || this.awaitingHost.size > 0) return 'waiting';
    const stuck = [...this.threads].filter((waiting) => waiting.waitingIn?.awaited);
    if (stuck.length > 0) throw this.unwind(deadlockError(stuck), stuck[0]);
    return 'idle';
  }

  /** Passes an error that cannot be caught through a thread's calls, so that it gains a place and a stack. */
  unwind(error: ScriptError, thread = this.busiestThread()): ScriptError {
    if (thread === undefined) return error;
    thread.failure = error;
    this.current = thread;
    thread.run();
    this.current = null;
    return error;
  }

  clear(): void {
    this.threads.clear();
    this.hostCalls.clear();
    this.awaitingHost.clear();
    this.ready = [];
  }

  private busiestThread(): Thread | undefined {
    return [...this.ready, ...this.threads].find((thread) => thread.calls.place);
  }

  private makeReady(thread: Thread, first = false): void {
    if (!this.threads.has(thread)) return;
    thread.waitingIn = null;
    if (first) this.ready.unshift(thread);
    else this.ready.push(thread);
    this.onReady();
  }

  private runSlice(thread: Thread): 'worked' {
    this.lockHolders -= Math.sign(thread.locks.length);
    this.engine.contended = this.lockHolders > 0;
    this.current = thread;
    this.fuel.fill(thread.stepsLeft || this.sliceSteps);
    try {
      const stop = thread.run();
      thread.stepsLeft = this.fuel.left;
      this.midSlice = this.virtual !== null && stop === 'preempted' && thread.stepsLeft > 0;
      if (stop === 'ended' || stop === 'failed') this.retire(thread, stop);
      else if (this.threads.has(thread)) this.setAside(thread, stop);
    } finally {
      this.lockHolders += Math.sign(thread.locks.length);
      this.current = null;
    }
    return 'worked';
  }

  private retire(thread: Thread, how: 'ended' | 'failed'): void {
    const hostCall = this.hostCalls.get(thread);
    const error = how === 'failed' ? thread.calls.error : null;
    if (error !== null && !(hostCall && error.catchable)) throw error;
    this.threads.delete(thread);
    this.hostCalls.delete(thread);
    for (const lock of [...thread.locks]) lock.releaseFully();
    if (error === null) hostCall?.resolve(thread.calls.result);
    else hostCall?.reject(error);
  }

  private setAside(thread: Thread, stop: Exclude<Stop, 'ended' | 'failed'>): void {
    const wake = (): void => this.makeReady(thread);
    if (stop === 'preempted') {
      // With steps left it only made way for the host, and carries on before any other thread.
      if (thread.stepsLeft === 0 && this.timeline.hasPending) this.virtual?.passMillisecond();
      this.makeReady(thread, thread.stepsLeft > 0);
    } else if (stop.kind === 'promise') {
      this.awaitHost(thread, stop.promise);
    } else if (stop.kind === 'wait') {
      thread.waitingIn = stop.queue;
      stop.queue.wakers.push(wake);
      const ring = stop.queue.awaited && ringThrough(thread);
      if (ring) throw this.unwind(deadlockError(ring), thread);
    } else if (stop.kind === 'pass' || (stop.kind === 'sleep' && !(stop.until > this.timeline.now()))) {
      if (this.timeline.hasPending) this.poll();
      wake();
    } else {
      thread.stepsLeft = 0;
      thread.polls = 0;
      if (stop.kind === 'sleep') this.timeline.at(stop.until, wake);
      else this.timeline.atNextTick(wake);
    }
  }

  private awaitHost(thread: Thread, promise: PromiseLike<unknown>): void {
    this.awaitingHost.add(thread);
    const resume = (answer: unknown, failure: ScriptError | null): void => {
      thread.answer = answer;
      thread.failure = failure;
      this.awaitingHost.delete(thread);
      this.makeReady(thread, true);
    };
    promise.then(
      (answer) => resume(answer, null),
      (thrown) => resume(null, toScriptError(thrown)),
    );
  }
}
