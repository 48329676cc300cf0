/** How long the driver should need for what is queued, in milliseconds. */
const QUEUED_TIME = 40;
const FEWEST_PIXELS = 1 << 20;
const MOST_PIXELS = 1 << 27;
/** However slow the driver, a script may be this many frames ahead of it, of up to this many pixels. */
const [FRAMES_AHEAD, MOST_FRAME_PIXELS] = [2, 1 << 22];
/** What a call costs the driver however little it draws, in pixels. */
const PIXELS_PER_CALL = 8192;
/** A driver may work while it is being called, so this share of all the time that passed is put down to it too. */
const DRIVER_SHARE = 1 / 8;

/**
 * A driver takes calls far faster than it draws them, and what it has taken can be neither interrupted nor dropped. So
 * the work is estimated in pixels, and waited for whenever enough is queued. Time decides only when to wait.
 */
export class DriverQueue {
  /** The pixels that may be queued. It follows the speed that the driver has shown. */
  room = FEWEST_PIXELS;
  private readonly wait: () => void;
  private readonly afterWait: () => void;
  private queued = 0;
  /** All that was added since the last frame was shown, and what that frame took. */
  private inFrame = 0;
  private lastFrame = 0;
  /** The part of `queued` that lies before the driver's mark. */
  private beforeMark = 0;
  private emptiedAt = performance.now();

  /** `wait` returns once the driver is idle. */
  constructor(wait: () => void, afterWait: () => void) {
    this.wait = wait;
    this.afterWait = afterWait;
  }

  /** Call after giving the driver work. */
  add(pixels: number): void {
    this.queued += PIXELS_PER_CALL + pixels;
    this.inFrame += PIXELS_PER_CALL + pixels;
    if (this.queued >= this.room + FRAMES_AHEAD * this.lastFrame) this.drain();
  }

  /** Something else has waited for the driver, as reading pixels does. */
  waited(): void {
    this.empty();
    this.afterWait();
  }

  /** A frame went to a display. `passedMark` tells that the driver has done all that came before the last true call. */
  handOver(passedMark: boolean): void {
    this.lastFrame = Math.min(this.inFrame, MOST_FRAME_PIXELS);
    this.inFrame = 0;
    if (!passedMark) return;
    this.queued -= this.beforeMark;
    this.beforeMark = this.queued;
    this.emptiedAt = performance.now();
  }

  /** A new shader may be of any cost. */
  distrust(): void {
    this.room = FEWEST_PIXELS;
  }

  private drain(): void {
    const before = performance.now();
    this.wait();
    const now = performance.now();
    const speed = this.queued / Math.max(now - before, DRIVER_SHARE * (now - this.emptiedAt));
    this.room = Math.max(FEWEST_PIXELS, Math.min(speed * QUEUED_TIME, 4 * this.room, MOST_PIXELS));
    this.waited();
  }

  private empty(): void {
    this.queued = this.beforeMark = 0;
    this.emptiedAt = performance.now();
  }
}
