import type { Engine } from './thread.ts';

const SMALLEST_PORTION = 8;
const LARGEST_PORTION = 4096;
/** Portions are sized to last about this long, in milliseconds. */
const PORTION_TIME = 0.5;

/**
 * Hands a slice's steps to the engine in portions, and looks at the real time between them. The size of the
 * portions never shows in the script: only the slice, counted in steps, decides when another thread runs.
 */
export class Fuel {
  /** When the host must get its event loop back, by `performance.now()`. */
  deadline = 0;
  private readonly engine: Engine;
  private portion = SMALLEST_PORTION;
  private reserve = 0;
  private lastLook = 0;

  constructor(engine: Engine) {
    this.engine = engine;
    engine.refuel = () => this.refuel();
  }

  /** The steps of the slice that have not been used. */
  get left(): number {
    return this.reserve + Math.max(0, this.engine.fuel);
  }

  fill(steps: number): void {
    this.reserve = steps;
    this.pour();
  }

  /** After a long built-in: look at the time at the very next step. */
  lookSoon(): void {
    const withdrawn = Math.max(0, this.engine.fuel - 1);
    this.reserve += withdrawn;
    this.engine.fuel -= withdrawn;
  }

  private refuel(): boolean {
    if (this.reserve === 0) return false;
    const now = performance.now();
    const quick = now - this.lastLook < PORTION_TIME;
    this.portion = quick ? Math.min(2 * this.portion, LARGEST_PORTION) : Math.max(this.portion >> 2, SMALLEST_PORTION);
    this.lastLook = now;
    if (now > this.deadline) return false;
    this.pour();
    return true;
  }

  private pour(): void {
    this.engine.fuel = Math.min(this.portion, this.reserve);
    this.reserve -= this.engine.fuel;
  }
}
