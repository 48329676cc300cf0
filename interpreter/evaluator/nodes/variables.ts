import type { Value } from '../../values/value.ts';
import type { Machine, Signal, Step } from '../machine.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Reference, Slot, SlotReference } from '../slot.ts';
import { runBlock } from './block.ts';

function readAt(operand: Operand, site: Site): Value {
  try {
    return operand.read();
  } catch (thrown) {
    throw site.blame(thrown);
  }
}

/** Copies a value, following a reference, and ends with `signal`. */
export function copy(from: Operand, target: Slot, site: Site, signal?: Signal): Step {
  const { node, slot } = from;
  return () => {
    if (node !== null) node();
    const { number } = slot;
    if (Number.isNaN(number)) target.set(readAt(from, site));
    else target.number = number;
    return signal;
  };
}

/** Assigns through the reference that `holder` holds. */
export function store(holder: Slot, from: Operand, site: Site): Step {
  return () => {
    if (from.node !== null) from.node();
    try {
      (holder.other as Reference).write(from.read());
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
}

/** Moves a local to the heap, unless the caller passed a reference. */
export function moveToHeap(local: Slot): Step {
  return () => {
    const content = local.get();
    if (!(content instanceof Reference)) local.set(new SlotReference(new Slot(content)));
  };
}

/** What a slot holds or refers to, if anything. */
function peek(slot: Slot): Value | undefined {
  const content = slot.get();
  return content instanceof Reference ? content.read() : content;
}

export function whenUnassigned(machine: Machine, variable: Slot, body: Step[], otherwise: Step[]): Step {
  return () => runBlock(machine, peek(variable) === undefined ? body : otherwise, 0);
}

/** Copies a value that may be absent into a new reference. */
export function lend(value: Slot, holder: Slot): Step {
  return () => holder.set(new SlotReference(new Slot(value.get())));
}

/** Runs `body` when the reference in `holder` no longer has the value that was lent. */
export function whenChanged(machine: Machine, value: Slot, holder: Slot, body: Step[]): Step {
  return () => (peek(holder) === value.get() ? undefined : runBlock(machine, body, 0));
}
