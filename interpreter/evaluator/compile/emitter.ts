import type { Step } from '../machine.ts';
import { copy } from '../nodes/variables.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Slot } from '../slot.ts';

interface Held {
  operand: Operand;
  /** For a variable that a call could change: where its present value goes before that call. */
  spill: { slot: Slot; site: Site } | undefined;
}

/**
 * Gathers the statements of one function. Only statements can pause, so calls that might are lifted out of their
 * expressions; the operands to their left are then lifted first, which keeps the order of evaluation.
 */
export class Emitter {
  readonly temporaries: Slot[] = [];
  /** How many temporaries are in use. They are taken and given back like a stack. */
  inUse = 0;
  /** The most that were in use across a call or a pause. */
  mostKept = 0;
  deepestBlock = 0;
  private steps: Step[] = [];
  private depth = 0;
  private readonly held: Held[] = [];
  private firstUnlifted = 0;

  temporary(): Slot {
    this.temporaries[this.inUse] ??= new Slot();
    return this.temporaries[this.inUse++];
  }

  /** Notes that the temporaries now in use must survive a call or a pause. */
  keepTemporaries(): void {
    this.mostKept = Math.max(this.mostKept, this.inUse);
  }

  /** Keeps an operand waiting while those to its right are compiled. `site` marks a variable that calls may change. */
  hold(operand: Operand, site?: Site): void {
    this.held.push({ operand, spill: site && { slot: this.temporary(), site } });
  }

  release(count: number): void {
    this.held.length -= count;
    this.firstUnlifted = Math.min(this.firstUnlifted, this.held.length);
  }

  emit(step: Step): void {
    this.liftHeld();
    this.steps.push(step);
  }

  /** Makes an operand's subtree a statement. */
  lift(operand: Operand): void {
    const { node } = operand;
    operand.node = null;
    if (node !== null) this.emit(node);
  }

  /** The statements that `fill` emits, as a nested block. */
  block(fill: () => void): Step[] {
    this.liftHeld();
    const outer = this.steps;
    const inner: Step[] = [];
    this.steps = inner;
    this.deepestBlock = Math.max(this.deepestBlock, ++this.depth);
    fill();
    this.depth--;
    this.steps = outer;
    return inner;
  }

  private liftHeld(): void {
    for (; this.firstUnlifted < this.held.length; this.firstUnlifted++) {
      const { operand, spill } = this.held[this.firstUnlifted];
      if (spill) {
        this.steps.push(copy(operand.clone(), spill.slot, spill.site));
        operand.slot = spill.slot;
      } else if (operand.node !== null) {
        this.steps.push(operand.node);
      }
      operand.node = null;
    }
  }
}
