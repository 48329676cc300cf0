import { ScriptError } from '../errors.ts';
import { after, Stopwatch } from './stopwatch.ts';

/** Knows when a script is out of time or aborted. */
export class Watchdog {
  private readonly seconds: number | undefined;
  private readonly signal: AbortSignal | undefined;
  private readonly wake: () => void;
  private readonly stopwatch = new Stopwatch(() => performance.now());
  private cancelAlarm: (() => void) | undefined;

  /** `wake` is called when there may be news, in case the script is only waiting. */
  constructor(seconds: number | undefined, signal: AbortSignal | undefined, wake: () => void) {
    this.seconds = seconds;
    this.signal = signal;
    this.wake = wake;
    signal?.addEventListener('abort', wake);
  }

  /** The error that must end the script, if any. */
  interruption(): ScriptError | undefined {
    if (this.signal?.aborted) return new ScriptError('abort', 'The script was aborted.', { cause: this.signal.reason });
    if (this.seconds === undefined || this.stopwatch.elapsed < this.seconds * 1000) return undefined;
    return new ScriptError('timeout', `The limit timeout (${this.seconds} s of run time) is exceeded.`);
  }

  start(): void {
    if (this.seconds === undefined || this.stopwatch.running) return;
    this.stopwatch.start();
    // A timer may ring a little early by the stopwatch.
    this.cancelAlarm = after(this.seconds * 1000 - this.stopwatch.elapsed + 5, this.wake);
  }

  stop(): void {
    this.stopwatch.stop();
    this.cancelAlarm?.();
  }

  dispose(): void {
    this.stop();
    this.signal?.removeEventListener('abort', this.wake);
  }
}
