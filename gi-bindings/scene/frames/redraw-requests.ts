import type { Task } from '../../../interpreter/threads/task.ts';
import { Form } from '../form.ts';
import type { Gi } from '../gi.ts';
import { ROUNDING, TICKS_PER_SECOND } from './frame-clock.ts';

const TICK = 1000 / TICKS_PER_SECOND;

/** Runs a window that redraws on request. It schedules nothing while there is no request and no input. */
export class RedrawRequests {
  private readonly gi: Gi;
  private readonly form: Form;
  /** The display refresh before the window opened: the one after it is tick 1. */
  private readonly origin: number;
  private requested = false;
  private awake = false;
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

  /** Takes a turn on the main thread at the next display refresh. */
  wake(): void {
    this.form.noteActivity();
    if (this.awake || this.cancelled) return;
    const { runtime } = this.gi;
    this.awake = true;
    this.cancelWait?.();
    this.cancelWait = runtime.atNextTick(() => runtime.post(this.turn()));
  }

  cancel(): void {
    this.cancelled = true;
    this.cancelWait?.();
  }

  private *turn(): Task<void> {
    const { gi } = this;
    yield* gi.lock.acquire();
    try {
      if (this.cancelled) return;
      this.awake = false;
      gi.clock.startWork();
      const delivery = gi.input.deliver(Math.max(1, Math.round((gi.runtime.now() - this.origin) / TICK)));
      if (delivery) yield* delivery;
      if (this.requested && gi.clock.tooEarly) this.wake();
      else if (this.requested) {
        this.requested = false;
        yield* gi.frames.draw();
      }
      this.awaitRecording();
    } finally {
      gi.lock.release();
    }
  }

  private awaitRecording(): void {
    const frame = this.gi.input.nextRecordedFrame;
    if (this.awake || this.cancelled || frame === Number.POSITIVE_INFINITY) return;
    this.cancelWait = this.gi.runtime.at(this.origin + (frame - 0.5) * TICK, () => this.wake());
  }
}
