import type { ScriptFunction } from '../threads/task.ts';
import type { Machine } from './machine.ts';
import type { Node } from './node.ts';
import { Slot } from './slot.ts';

export interface RoutineParameter {
  slot: Slot;
  byRef: boolean;
  /** What a blank argument leaves in the slot: `Nothing`, or no value so that the body works out the default. */
  whenBlank: null | undefined;
}

/**
 * A compiled function. It has one set of slots, which its nodes hold directly. A recursive call sets the
 * slots' contents aside and puts them back; a pause moves them to a frame on the heap.
 */
export class Routine implements ScriptFunction {
  readonly name: string;
  readonly parameters: RoutineParameter[];
  /** Ends with the call's value in `machine.result`. */
  body: Node | null = null;
  /** The slots whose contents must outlast a call or a pause. */
  kept: Slot[] = [];
  /** Every slot that is not a constant. */
  owned: Slot[] = [];
  /** Locals that the body might read before assigning. */
  cleared: Slot[] = [];
  /** The JavaScript stack that one call takes, in levels of blocks. */
  weight = 1;
  /** Calls of it that are on the JavaScript stack. */
  active = 0;

  constructor(name: string, parameters: readonly { byRef: boolean; default?: unknown }[]) {
    this.name = name;
    this.parameters = parameters.map((parameter) => ({
      slot: new Slot(),
      byRef: parameter.byRef,
      whenBlank: parameter.default ? undefined : null,
    }));
  }

  enter(machine: Machine): void {
    machine.stackRoom -= this.weight;
    if (this.active++ === 0) return;
    const { kept } = this;
    const base = machine.savedCount;
    machine.savedCount = base + kept.length;
    if (machine.savedCount > machine.savedOthers.length) machine.reserveSaved(machine.savedCount);
    const { savedNumbers, savedOthers } = machine;
    for (let index = 0; index < kept.length; index++) {
      const slot = kept[index];
      savedNumbers[base + index] = slot.number;
      if (Number.isNaN(slot.number)) savedOthers[base + index] = slot.other;
    }
  }

  clearLocals(): void {
    const { cleared } = this;
    for (let index = 0; index < cleared.length; index++) cleared[index].set(undefined);
  }

  leave(machine: Machine): void {
    machine.stackRoom += this.weight;
    if (--this.active === 0) return;
    const { kept } = this;
    const base = machine.savedCount - kept.length;
    machine.savedCount = base;
    const { savedNumbers, savedOthers } = machine;
    for (let index = 0; index < kept.length; index++) {
      const slot = kept[index];
      slot.number = savedNumbers[base + index];
      if (Number.isNaN(slot.number)) slot.other = savedOthers[base + index];
    }
  }
}
