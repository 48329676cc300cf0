import { ScriptError } from '../../interpreter/errors.ts';
import type { Runtime, Service } from '../../interpreter/runtime.ts';
import { call, PASS, type ScriptFunction, type Task } from '../../interpreter/threads/task.ts';

/** On the virtual clock, this many timer calls in a row with no frame mean that the window is at rest. */
const CALLS_UNTIL_REST = 10_000;
const SHORTEST_INTERVAL = 1;

/** The form that a script stands for: its timer and its closing. */
export class Form implements Service {
  /** Whether a window that redraws on request is open, so that a run may be waiting for its frames. */
  awaitsFrames = false;
  private readonly runtime: Runtime;
  private timer: { callee: ScriptFunction; interval: number; due: number } | undefined;
  private cancelTimer: (() => void) | undefined;
  private callsSinceActivity = 0;
  private resting = false;
  private closing = false;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** An interval of 0 stops the timer. */
  setTimer(interval: number): void {
    if (!(interval >= 0)) throw new ScriptError('argument', 'The interval of a timer cannot be negative.');
    const callee = this.runtime.findFunction('OnTimer');
    if (callee === undefined && interval > 0) {
      throw new ScriptError('name', 'SetTimer calls the function OnTimer, and the script has none.');
    }
    this.cancelTimer?.();
    this.resting = false;
    this.timer =
      callee && interval > 0
        ? { callee, interval: Math.max(interval, SHORTEST_INTERVAL), due: this.runtime.now() }
        : undefined;
    this.schedule();
  }

  /** A frame was asked for, or input came. */
  noteActivity(): void {
    this.callsSinceActivity = 0;
    if (!this.resting) return;
    this.resting = false;
    this.schedule();
  }

  *close(): Task<void> {
    if (this.closing) return;
    this.closing = true;
    try {
      const onClose = this.runtime.findFunction('OnClose');
      if (onClose) yield call(onClose, []);
    } finally {
      this.closing = false;
    }
    this.runtime.stop();
    yield PASS;
  }

  dispose(): void {
    this.cancelTimer?.();
  }

  private schedule(): void {
    const { timer, runtime } = this;
    if (timer === undefined) return;
    // Calls that were missed are not made up for, as with a Windows timer.
    timer.due += timer.interval;
    if (timer.due < runtime.now()) timer.due = runtime.now() + timer.interval;
    this.cancelTimer = runtime.at(timer.due, () => runtime.post(this.fire(timer)));
  }

  private *fire(timer: NonNullable<Form['timer']>): Task<void> {
    if (this.timer !== timer) return;
    this.callsSinceActivity++;
    yield call(timer.callee, []);
    // Without this, a run that waits for a frame would spin for ever on a paused game.
    if (this.awaitsFrames && this.runtime.hasVirtualClock && this.callsSinceActivity >= CALLS_UNTIL_REST) {
      this.runtime.warn(`OnTimer ran ${CALLS_UNTIL_REST} times with no redraw, so the timer rests until input comes.`);
      this.cancelTimer?.();
      this.resting = true;
    } else if (this.timer === timer) this.schedule();
  }
}
