import type { ScriptError } from '../errors.ts';
import type { Value } from '../values/value.ts';
import type { Step } from './machine.ts';
import { Reference, type Slot } from './slot.ts';

/** Where a node finds one of its inputs. Variables and constants need no node of their own. */
export class Operand {
  slot: Slot;
  /** The subtree that fills the slot, unless it has run already. It never pauses. */
  node: Step | null;
  /** Makes the error for a variable that has no value. It has its place, but is not yet blamed on a site. */
  readonly unassigned: (() => ScriptError) | undefined;

  constructor(slot: Slot, node: Step | null = null, unassigned?: () => ScriptError) {
    this.slot = slot;
    this.node = node;
    this.unassigned = unassigned;
  }

  clone(): Operand {
    return new Operand(this.slot, this.node, this.unassigned);
  }

  read(): Value {
    const content = this.slot.get();
    if (typeof content !== 'object' && content !== undefined) return content;
    const value = content instanceof Reference ? content.read() : content;
    if (value === undefined) throw this.unassigned?.();
    return value;
  }
}
