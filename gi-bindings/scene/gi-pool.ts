import type { Budget, LimitName } from '../../interpreter/budget.ts';
import type { Value } from '../../interpreter/values/value.ts';
import type { Allowance } from '../opengl/allowance.ts';
import { Device } from '../opengl/device.ts';
import type { Gi } from './gi.ts';

const MEBI = 1024 * 1024;
/** What a GI weighs besides its graphics memory, so that small ones do not pile up either. */
const GI_WEIGHT = MEBI / 2;
const LEAST_GROWTH = 32 * MEBI;

/** A script's GIs and their device. JavaScript cannot free graphics memory, so this frees the GIs that were dropped. */
export class GiPool implements Allowance {
  readonly device: Device;
  readonly gis = new Set<Gi>();
  private readonly budget: Budget;
  private collectAt = LEAST_GROWTH;

  constructor(gl: WebGL2RenderingContext, budget: Budget) {
    this.budget = budget;
    this.device = new Device(gl, this);
  }

  private get weight(): number {
    return this.device.bytes + GI_WEIGHT * this.gis.size;
  }

  add(gi: Gi): void {
    if (this.weight >= this.collectAt) this.collect();
    this.gis.add(gi);
  }

  /** Before a limit on graphics is declared exceeded, dropped GIs make room. */
  check(limit: LimitName, amount: number): void {
    let freed = 0;
    if (amount > this.budget.limits[limit] && (limit === 'glMemory' || limit === 'glResources')) {
      const inUse = (): number => (limit === 'glMemory' ? this.device.bytes : this.device.liveResources);
      freed = inUse();
      this.collect();
      freed -= inUse();
    }
    this.budget.check(limit, amount - freed);
  }

  work(units: number): void {
    this.budget.work(units);
  }

  /** Visits the GIs that are in use though no variable may hold them. */
  measure(visit: (value: Value) => void): void {
    for (const gi of this.gis) if (gi.isInUse) visit(gi);
  }

  dispose(): void {
    for (const gi of this.gis) gi.dispose();
    this.gis.clear();
    this.device.dispose();
  }

  private collect(): void {
    for (const gi of this.gis) gi.reached = false;
    const scriptBytes = this.budget.measureMemory();
    // Past the limit the count stops early, and has not seen everything.
    for (const gi of scriptBytes > this.budget.limits.memory ? [] : this.gis) {
      if (gi.reached) continue;
      this.gis.delete(gi);
      gi.dispose();
    }
    // A count takes time in proportion to the script's memory, so a large script is counted less often.
    this.collectAt = this.weight + Math.max(LEAST_GROWTH, this.weight, 4 * scriptBytes);
  }
}
