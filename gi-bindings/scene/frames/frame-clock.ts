import { ScriptError } from '../../../interpreter/errors.ts';
import type { Runtime } from '../../../interpreter/runtime.ts';
import { NEXT_TICK, PASS, type Request, sleepUntil } from '../../../interpreter/threads/task.ts';
import type { Gi } from '../gi.ts';

export const LIMITERS = { 0: 'none', 1: 'the display', 2: 'a fixed rate' };
const NONE = 0;
const DISPLAY = 1;
const FIXED = 2;

export const TICKS_PER_SECOND = 60;
/** Absorbs rounding when a time is turned into a count of periods. */
export const ROUNDING = 1e-6;
const MILLISECONDS_PER_RATE = 500;

/** A GI's time: WorldTime, the frame limiter and the statistics. */
export class FrameClock {
  worldTime = 0;
  framesPerSecond = 0;
  cpuMilliseconds = 0;
  private readonly gi: Gi;
  private readonly runtime: Runtime;
  private limiter: number;
  private rate = TICKS_PER_SECOND;
  private firstFrameAt: number | undefined;
  private frameBeganAt = 0;
  private elapsed = 0;
  private timeShift = 0;
  private nextDue = Number.NEGATIVE_INFINITY;
  private countedSince = 0;
  private counted = 0;
  private waitsSeen: number;
  private owesWait = false;

  constructor(gi: Gi) {
    this.gi = gi;
    this.runtime = gi.runtime;
    this.waitsSeen = this.threadWaits;
    this.limiter = gi.hasWindow ? DISPLAY : NONE;
  }

  private get threadWaits(): number {
    return this.gi.graphics.displayWaits.get(this.runtime.currentThread) ?? 0;
  }

  /** Whether a fixed rate forbids a frame at this display refresh. */
  get tooEarly(): boolean {
    return this.limiter === FIXED && this.runtime.now() < this.nextDue - 500 / TICKS_PER_SECOND;
  }

  setLimiter(limiter: number, rate: number | undefined): void {
    if (limiter === FIXED && !(rate !== undefined && rate > 0)) {
      throw new ScriptError('argument', 'FrameLimiter(2, rate) needs a rate above 0, in frames per second.');
    }
    const newRate = limiter === FIXED ? (rate as number) : TICKS_PER_SECOND;
    if (limiter === this.limiter && newRate === this.rate) return;
    this.limiter = limiter;
    this.rate = newRate;
    if (this.firstFrameAt !== undefined) this.nextDue = this.frameBeganAt + 1000 / newRate;
  }

  setWorldTime(seconds: number): void {
    this.timeShift = seconds - this.elapsed;
    this.worldTime = seconds;
  }

  /** The frame's work begins, events included. */
  startWork(): void {
    this.frameBeganAt = this.runtime.now();
  }

  /** Updates WorldTime and the frame rate. */
  advance(): void {
    const now = this.runtime.now();
    if (this.firstFrameAt === undefined) {
      this.firstFrameAt = now;
      this.countedSince = now;
    } else this.counted++;
    const periods = ((now - this.firstFrameAt) * this.rate) / 1000;
    this.elapsed = (Math.abs(periods - Math.round(periods)) < ROUNDING ? Math.round(periods) : periods) / this.rate;
    this.worldTime = this.elapsed + this.timeShift;
    // A late frame keeps its place in the rhythm, unless it is a whole period late.
    const period = 1000 / this.rate;
    this.nextDue = (now < this.nextDue + period ? this.nextDue : now) + period;
    this.countRate(now);
  }

  endWork(): void {
    if (!this.runtime.hasVirtualClock) this.cpuMilliseconds = this.runtime.now() - this.frameBeganAt;
  }

  /** What the drawing thread does after a frame of a dedicated loop. */
  waitAfterFrame(): Request {
    const { graphics } = this.gi;
    // Virtual time must pass in a loop with no limiter too, but not for a picture drawn in aid of another GI.
    const isAid = !this.gi.hasWindow && (graphics.main?.hasWindow || graphics.openFrames > 0);
    if (this.limiter === NONE && (isAid || !this.runtime.hasVirtualClock)) return PASS;
    if (this.limiter === FIXED) return this.nextPeriod();
    this.owesWait = this.waitsSeen !== this.threadWaits;
    if (!this.owesWait) return this.waitForDisplay();
    this.waitsSeen = this.threadWaits;
    return PASS;
  }

  /** The wait that the last frame left to another GI, when that one has stopped drawing. */
  waitBeforeFrame(): Request | undefined {
    const owed = this.owesWait && this.waitsSeen === this.threadWaits;
    this.owesWait = false;
    return owed ? this.waitForDisplay() : undefined;
  }

  private waitForDisplay(): Request {
    this.waitsSeen = this.threadWaits + 1;
    this.gi.graphics.displayWaits.set(this.runtime.currentThread, this.waitsSeen);
    return this.runtime.hasVirtualClock ? this.nextPeriod() : NEXT_TICK;
  }

  /** Virtual periods count from the first frame, so WorldTime is a whole number of them whenever the loop began. */
  private nextPeriod(): Request {
    if (!this.runtime.hasVirtualClock) return sleepUntil(this.nextDue);
    const first = this.firstFrameAt ?? 0;
    const passed = Math.floor(((this.runtime.now() - first) * this.rate) / 1000 + ROUNDING);
    return sleepUntil(first + ((passed + 1) * 1000) / this.rate);
  }

  private countRate(now: number): void {
    const span = now - this.countedSince;
    if (this.runtime.hasVirtualClock) this.framesPerSecond = Math.round(this.rate);
    else if (span > 0 && (span >= MILLISECONDS_PER_RATE || this.countedSince === this.firstFrameAt)) {
      this.framesPerSecond = Math.round((1000 * this.counted) / span);
    }
    if (span < MILLISECONDS_PER_RATE) return;
    this.countedSince = now;
    this.counted = 0;
  }
}
