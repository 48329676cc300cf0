import type { ScriptError } from '../errors.ts';
import type { InterpreterOptions } from '../options.ts';
import { toScriptError } from '../to-script-error.ts';
import { Scheduler } from './scheduler.ts';
import type { Engine } from './thread.ts';
import { RealTimeline, type Timeline, VirtualTimeline } from './timeline.ts';
import { Watchdog } from './watchdog.ts';

/** Milliseconds that a script keeps the host's event loop for. */
const TURN_TIME = 12;

/** Unlike a timer, a message is neither delayed nor throttled. */
function inNextTask(callback: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(null);
}

/** Stops a script between two pieces of its work, in a way that the script cannot notice. */
interface Brake {
  /** Asked before each piece. While it is on, nothing runs and no time passes; `wake` the driver once it is off. */
  isOn(): boolean;
  /** Everything has come to rest. */
  onStandstill(): void;
}

/** Runs the scheduler on the host's event loop, in turns short enough to keep a page responsive. */
export class Driver {
  readonly scheduler: Scheduler;
  readonly timeline: Timeline;
  readonly watchdog: Watchdog;
  ended = false;
  /** A debugger, while one is attached. */
  brake: Brake | undefined;
  private paused = true;
  /** What remains of the turn, in milliseconds. */
  private timeLeft = TURN_TIME;
  private state: 'resting' | 'due' | 'turning' = 'resting';
  private readonly onFailure: (error: ScriptError) => void;
  private readonly whenAtRest: (() => void)[] = [];

  constructor(engine: Engine, options: InterpreterOptions, onFailure: (error: ScriptError) => void) {
    const { clock = 'virtual' } = options;
    this.onFailure = onFailure;
    this.timeline = clock === 'virtual' ? new VirtualTimeline() : new RealTimeline(clock, () => this.wakeFresh());
    this.scheduler = new Scheduler(engine, this.timeline, () => this.wake());
    this.watchdog = new Watchdog(options.timeout, options.signal, () => this.wake());
  }

  /** Resolves when the script is paused, has ended, or has nothing left to do. */
  run(): Promise<void> {
    if (this.ended) return Promise.resolve();
    this.resume();
    return new Promise((resolve) => this.whenAtRest.push(resolve));
  }

  resume(): void {
    this.paused = false;
    this.wake();
  }

  pause(): void {
    this.paused = true;
    this.wake();
  }

  /** Ends all threads and timers. Calls that the embedder is waiting for are rejected with `reason`. */
  end(reason: ScriptError): void {
    if (this.ended) return;
    this.ended = true;
    for (const call of this.scheduler.hostCalls.values()) call.reject(reason);
    this.scheduler.clear();
    this.timeline.clear();
    this.watchdog.dispose();
    this.settle();
  }

  /** Has the scheduler look for work, as soon as the caller has returned. */
  wake(): void {
    if (this.state !== 'resting' || this.ended) return;
    this.state = 'due';
    queueMicrotask(() => this.turn());
  }

  /** For a wake-up in a new task of the host. Microtasks share one turn, or they could starve the page. */
  private wakeFresh(): void {
    this.timeLeft = TURN_TIME;
    this.wake();
  }

  private get active(): boolean {
    return !this.paused || this.scheduler.hostCalls.size > 0;
  }

  private turn(): void {
    if (this.ended) return;
    this.state = 'turning';
    try {
      const outcome = this.work();
      if (this.ended) return;
      if (outcome === 'braked') {
        this.standStill();
        return;
      }
      this.state = outcome === 'worked' ? 'due' : 'resting';
      if (this.active) this.timeline.arm();
      else this.timeline.stop();
      if (outcome === 'idle' || !this.active) this.watchdog.stop();
      if (outcome === 'idle' || this.paused) this.settle();
      if (outcome === 'worked') this.goOnInNextTask();
    } catch (thrown) {
      if (!this.ended) this.onFailure(toScriptError(thrown));
    }
  }

  private goOnInNextTask(): void {
    this.state = 'due';
    inNextTask(() => {
      this.state = 'resting';
      this.wakeFresh();
    });
  }

  private standStill(): void {
    this.state = 'resting';
    // A debugger that goes on at once from each stop must not starve the host either.
    if (this.timeLeft <= 0) this.goOnInNextTask();
    this.timeline.stop();
    this.watchdog.stop();
    this.brake?.onStandstill();
  }

  private work(): ReturnType<Scheduler['turn']> | 'braked' {
    const { scheduler, watchdog } = this;
    const wasBraked = this.brake?.isOn();
    if (this.active && !wasBraked) {
      this.timeline.start();
      watchdog.start();
    }
    const interruption = watchdog.interruption();
    if (interruption) throw scheduler.unwind(interruption);
    if (wasBraked) return 'braked';
    let outcome: ReturnType<Scheduler['turn']> | 'braked';
    scheduler.fuel.deadline = performance.now() + this.timeLeft;
    do {
      outcome = scheduler.turn(this.paused);
      if (!this.ended && this.brake?.isOn()) outcome = 'braked';
    } while (outcome === 'worked' && !this.ended && performance.now() <= scheduler.fuel.deadline);
    this.timeLeft = scheduler.fuel.deadline - performance.now();
    return outcome;
  }

  private settle(): void {
    for (const resolve of this.whenAtRest.splice(0)) resolve();
  }
}
