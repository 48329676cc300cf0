import type { ThreadHandle } from '../../../interpreter/runtime.ts';
import { type Errand, Errands } from '../../../interpreter/threads/errands.ts';
import type { Task } from '../../../interpreter/threads/task.ts';
import { WaitQueue } from '../../../interpreter/threads/wait-queue.ts';
import { Form } from '../form.ts';
import type { Gi } from '../gi.ts';
import { ROUNDING, TICKS_PER_SECOND } from './frame-clock.ts';

const TICK = 1000 / TICKS_PER_SECOND;

/**
 * Runs a window that redraws on request. It schedules nothing while there is no request and no input. A turn is taken
 * by the main thread once it is idle, or by a thread that asked for a frame once it sleeps or asks again.
 */
export class RedrawRequests implements Errand {
  private readonly gi: Gi;
  private readonly form: Form;
  /** The display refresh before the window opened: the one after it is tick 1. */
  private readonly origin: number;
  /** The threads that have asked for the coming frame, each with the way to end its errand. */
  private readonly askers = new Map<ThreadHandle, () => void>();
  private readonly sleepers = new WaitQueue();
  private requested = false;
  private state: 'resting' | 'awaiting refresh' | 'due' = 'resting';
  private posted = false;
  private cancelled = false;
  private cancelWait: (() => void) | undefined;

  constructor(gi: Gi) {
    this.gi = gi;
    this.form = gi.runtime.service(Form);
    this.form.awaitsFrames = true;
    this.origin = Math.floor(gi.runtime.now() / TICK + ROUNDING) * TICK;
  }

  request(): void {
    this.requested = true;
    this.wake();
  }

  /** The script's own request. */
  ask(): Task<void> | undefined {
    const { runtime } = this.gi;
    this.request();
    if (!this.askers.has(runtime.currentThread)) {
      this.askers.set(runtime.currentThread, runtime.service(Errands).assign(this));
      return undefined;
    }
    // A loop that only asks is waiting for the refresh, so the virtual clock must move.
    runtime.pollClock();
    return this.state === 'due' && this.mayInterrupt ? this.turn() : undefined;
  }

  /** Asks for a turn at the next display refresh. */
  wake(): void {
    this.form.noteActivity();
    if (this.state !== 'resting' || this.cancelled) return;
    this.state = 'awaiting refresh';
    this.cancelWait?.();
    this.cancelWait = this.gi.runtime.atNextTick(() => this.becomeDue());
  }

  *runWhileAsleep(until: number): Task<void> {
    const { runtime } = this.gi;
    while (this.mayInterrupt && this.askers.has(runtime.currentThread)) {
      if (this.state === 'due') yield* this.turn();
      else if (runtime.now() < until) {
        const cancelAlarm = runtime.at(until, () => this.sleepers.wakeAll());
        yield this.sleepers.wait();
        cancelAlarm();
      } else return;
    }
  }

  cancel(): void {
    this.cancelled = true;
    this.cancelWait?.();
    this.dismissAskers();
  }

  /** Not from this GI's own handlers, nor inside its glBegin or glNewList. */
  private get mayInterrupt(): boolean {
    return !this.gi.lock.heldByCurrent && this.gi.context.recorder === undefined;
  }

  private becomeDue(): void {
    this.state = 'due';
    if (!this.posted) this.gi.runtime.post(this.postedTurn());
    this.posted = true;
    this.sleepers.wakeAll();
  }

  private dismissAskers(): void {
    for (const endErrand of this.askers.values()) endErrand();
    this.askers.clear();
  }

  private *postedTurn(): Task<void> {
    this.posted = false;
    yield* this.turn();
  }

  private *turn(): Task<void> {
    const { gi } = this;
    yield* gi.lock.acquire();
    try {
      if (this.cancelled || this.state !== 'due') return;
      this.state = 'resting';
      gi.clock.startWork();
      const delivery = gi.input.deliver(Math.max(1, Math.round((gi.runtime.now() - this.origin) / TICK)));
      if (delivery) yield* delivery;
      if (this.requested && gi.clock.tooEarly) this.wake();
      else if (this.requested) {
        this.requested = false;
        this.dismissAskers();
        yield* gi.frames.draw();
      }
      this.awaitRecording();
    } finally {
      gi.lock.release();
    }
  }

  private awaitRecording(): void {
    const frame = this.gi.input.nextRecordedFrame;
    if (this.state !== 'resting' || this.cancelled || frame === Number.POSITIVE_INFINITY) return;
    this.cancelWait = this.gi.runtime.at(this.origin + (frame - 0.5) * TICK, () => this.wake());
  }
}
