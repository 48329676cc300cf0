import type { Clock } from '../host.ts';
import { after, Stopwatch } from './stopwatch.ts';

interface Timer {
  time: number;
  callback: () => void;
}

const TICKS_PER_SECOND = 60;
const VIRTUAL_START = Date.UTC(2025, 0, 1, 12);

/** A script's time, and what is due when. */
export abstract class Timeline {
  /** Latest first, so that the next one is popped; those of one time fire in the order they were set. */
  protected readonly timers: Timer[] = [];

  abstract now(): number;
  abstract get startTime(): number;
  abstract atNextTick(callback: () => void): () => void;

  get hasPending(): boolean {
    return this.timers.length > 0;
  }

  at(time: number, callback: () => void): () => void {
    const timer = { time, callback };
    this.timers.splice(this.timers.findLastIndex((other) => other.time > time) + 1, 0, timer);
    return () => {
      const position = this.timers.indexOf(timer);
      if (position >= 0) this.timers.splice(position, 1);
    };
  }

  fireDue(): void {
    const { timers } = this;
    // Counted first, so that a callback that sets a timer for now cannot keep this loop going.
    for (
      let left = timers.length;
      left > 0 && timers.length > 0 && timers[timers.length - 1].time <= this.now();
      left--
    ) {
      timers.pop()?.callback();
    }
  }

  /** Time runs only between these two. */
  start(): void {}
  stop(): void {}
  /** Asks the host to wake the scheduler when the next thing is due. */
  arm(): void {}

  clear(): void {
    this.timers.length = 0;
    this.stop();
  }
}

/** Time that moves only when the scheduler moves it, so that runs repeat. */
export class VirtualTimeline extends Timeline {
  private time = 0;

  now(): number {
    return this.time;
  }

  get startTime(): number {
    return VIRTUAL_START;
  }

  atNextTick(callback: () => void): () => void {
    const tick = Math.floor((this.time * TICKS_PER_SECOND) / 1000 + 1e-6) + 1;
    return this.at((tick * 1000) / TICKS_PER_SECOND, callback);
  }

  passMillisecond(): void {
    this.time += 1;
  }

  skipToNext(): void {
    this.time = Math.max(this.time, this.timers[this.timers.length - 1].time);
  }
}

export class RealTimeline extends Timeline {
  private readonly clock: Clock;
  private readonly wake: () => void;
  private readonly stopwatch: Stopwatch;
  private readonly tickCallbacks = new Set<() => void>();
  private cancelTick: (() => void) | null = null;
  private cancelAlarm: (() => void) | null = null;
  private alarmTime: number | undefined;

  constructor(clock: Clock, wake: () => void) {
    super();
    this.clock = clock;
    this.wake = wake;
    this.stopwatch = new Stopwatch(() => clock.now());
  }

  now(): number {
    return this.stopwatch.elapsed;
  }

  get startTime(): number {
    return this.clock.localTime() - this.now();
  }

  override get hasPending(): boolean {
    return super.hasPending || this.tickCallbacks.size > 0;
  }

  atNextTick(callback: () => void): () => void {
    let cancelTimer: (() => void) | undefined;
    const onTick = (): void => {
      cancelTimer = this.at(0, callback);
    };
    this.tickCallbacks.add(onTick);
    return () => {
      this.tickCallbacks.delete(onTick);
      cancelTimer?.();
    };
  }

  override start(): void {
    this.stopwatch.start();
  }

  override stop(): void {
    this.stopwatch.stop();
    this.cancelTick?.();
    this.cancelTick = null;
    this.setAlarm(undefined);
  }

  override arm(): void {
    if (this.tickCallbacks.size > 0) this.cancelTick ??= this.clock.requestTick(() => this.tick());
    const next = this.timers.at(-1)?.time;
    if (next !== this.alarmTime) this.setAlarm(next);
  }

  override clear(): void {
    this.tickCallbacks.clear();
    super.clear();
  }

  private setAlarm(time: number | undefined): void {
    this.cancelAlarm?.();
    this.alarmTime = time;
    const ring = (): void => {
      this.alarmTime = undefined;
      this.wake();
    };
    this.cancelAlarm = time === undefined ? null : after(Math.max(0, time - this.now()), ring);
  }

  private tick(): void {
    this.cancelTick = null;
    for (const callback of this.tickCallbacks) callback();
    this.tickCallbacks.clear();
    this.wake();
  }
}
