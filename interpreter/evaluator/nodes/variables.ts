import type { Value } from '../../values/value.ts';
import type { Machine, Step } from '../machine.ts';
import { action, link, Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Reference, Slot, SlotReference } from '../slot.ts';
import { walk } from '../walk.ts';

function loading(from: Operand, target: Slot, site: Site): Step {
  return () => {
    try {
      target.set(from.read());
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
}

/** Copies a value, following a reference if the slot holds one. */
export function load(from: Operand, target: Slot, site: Site): Node {
  return action(loading(from, target, site));
}

/** Like `load`, with a short cut, for a slot that never holds a reference. */
export function copy(from: Operand, target: Slot, site: Site): Node {
  return new Node('copy', loading(from, target, site), from.slot, undefined, target);
}

/** Assigns through the reference that `holder` holds. */
export function store(holder: Slot, from: Operand, site: Site): Node {
  return action(() => {
    try {
      (holder.other as Reference).write(from.read());
    } catch (thrown) {
      throw site.blame(thrown);
    }
  });
}

/** Moves a local to the heap, unless the caller passed a reference. */
export function moveToHeap(local: Slot): Node {
  return action(() => {
    const content = local.get();
    if (!(content instanceof Reference)) local.set(new SlotReference(new Slot(content)));
  });
}

/** What a slot holds or refers to, if anything. */
function peek(slot: Slot): Value | undefined {
  const content = slot.get();
  return content instanceof Reference ? content.read() : content;
}

export function whenUnassigned(
  machine: Machine,
  variable: Slot,
  body: readonly Node[],
  otherwise: readonly Node[],
): Node {
  const [ifUnassigned, ifAssigned] = [link(body), link(otherwise)];
  return action(() => walk(machine, peek(variable) === undefined ? ifUnassigned : ifAssigned));
}

/** Copies a value into a new reference. */
export function lend(value: Slot, holder: Slot): Node {
  return action(() => holder.set(new SlotReference(new Slot(value.get()))));
}

/** Runs `node` when the reference in `holder` no longer has the value that was lent. */
export function whenChanged(machine: Machine, value: Slot, holder: Slot, node: Node): Node {
  return action(() => (peek(holder) === value.get() ? undefined : walk(machine, node)));
}
