import { ScriptError } from '../../errors.ts';
import { toNumber } from '../../values/convert.ts';
import { BREAK, CONTINUE, type Machine, PAUSE, RAISED, type Signal } from '../machine.ts';
import { action, link, Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { walk } from '../walk.ts';
import { type Condition, ifElse } from './condition.ts';

/**
 * A loop whose turns start at `first`. Its last node, `turnEnd`, starts the next turn itself; only CONTINUE and
 * a pause come back here.
 */
function loop(machine: Machine, first: Node | null, turnEnd: Node, site: Site): Node {
  const carryOn = (ended: Signal): Signal => {
    let signal = ended;
    while (signal === CONTINUE || signal === undefined) signal = walk(machine, signal === CONTINUE ? turnEnd : first);
    if (signal === PAUSE) return machine.pauseWith(carryOn);
    return signal === BREAK ? undefined : signal;
  };
  // A timeout arrives as an error, and should say which loop was running.
  const afterPause = (signal: Signal): Signal =>
    signal === RAISED ? machine.raise(site.blame(machine.error)) : signal;
  turnEnd.body = first;
  turnEnd.otherwise = action(() => (machine.refuel() ? undefined : machine.pauseWith(afterPause)));
  const node = new Node('loop');
  node.body = first;
  node.carryOn = carryOn;
  return node;
}

/** `operands` are the nodes that the condition needs each time. */
export function whileLoop(
  machine: Machine,
  operands: readonly Node[],
  condition: Condition,
  body: readonly Node[],
): Node {
  const turnEnd = new Node('repeat');
  const first = link([...operands, ifElse(condition, [...body, turnEnd], [new Node('break')])]);
  return loop(machine, first, turnEnd, condition.site);
}

export interface Counting {
  /** The loop variable, which the body may assign. */
  counter: Operand;
  /** Each has a slot of its own, filled before the loop starts. */
  from: Operand;
  to: Operand;
  step: Operand;
  downward: boolean;
  site: Site;
}

/** Leaves a plain number in the operand's slot. */
function makeCountable(operand: Operand, site: Site): void {
  if (Math.abs(operand.slot.number) <= Number.MAX_SAFE_INTEGER) return;
  try {
    operand.slot.number = Number(toNumber(operand.read()));
    if (Math.abs(operand.slot.number) > Number.MAX_SAFE_INTEGER)
      throw new ScriptError('overflow', 'For counts only within 2^53.');
  } catch (thrown) {
    throw site.blame(thrown);
  }
}

export function forLoop(
  machine: Machine,
  { counter, from, to, step, downward, site }: Counting,
  body: readonly Node[],
): Node {
  const convertCounter = (): Signal => {
    makeCountable(counter, site);
    return CONTINUE;
  };
  const turnEnd = new Node('count', convertCounter, to.slot, step.slot, counter.slot);
  const node = loop(machine, link([...body, turnEnd]), turnEnd, site);
  const start = action(() => {
    makeCountable(from, site);
    makeCountable(to, site);
    makeCountable(step, site);
    const stride = downward ? -Math.abs(step.slot.number) : step.slot.number;
    if (stride === 0) throw site.error('argument', 'The Step of a For loop cannot be 0.');
    if (stride > 0 ? from.slot.number > to.slot.number : from.slot.number < to.slot.number) return BREAK;
    step.slot.number = stride;
    counter.slot.number = from.slot.number;
    return undefined;
  });
  start.next = node.body;
  node.body = start;
  return node;
}
