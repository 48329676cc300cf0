import type { ScriptError } from '../errors.ts';
import type { Value } from '../values/value.ts';
import { Reference, type Slot } from './slot.ts';

/** Where a node finds one of its inputs. Variables and constants need no node of their own. */
export class Operand {
  slot: Slot;
  /** Makes the error for a variable that has no value. It has its place, but is not yet blamed on a site. */
  readonly unassigned: (() => ScriptError) | undefined;

  constructor(slot: Slot, unassigned?: () => ScriptError) {
    this.slot = slot;
    this.unassigned = unassigned;
  }

  read(): Value {
    const content = this.slot.get();
    if (typeof content !== 'object' && content !== undefined) return content;
    const value = content instanceof Reference ? content.read() : content;
    if (value === undefined) throw this.unassigned?.();
    return value;
  }
}
