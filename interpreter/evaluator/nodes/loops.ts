import { ScriptError } from '../../errors.ts';
import { toNumber } from '../../values/convert.ts';
import { BREAK, CONTINUE, type Continuation, type Machine, PAUSE, RAISED, type Signal } from '../machine.ts';
import { action, link, Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { walk } from '../walk.ts';
import { type Condition, conditionNode } from './condition.ts';

/**
 * `turn` is the node that starts each further turn of `body`, and `again` the first one that leads to it. Only
 * CONTINUE and a pause come back here.
 */
function loop(machine: Machine, start: Node, body: readonly Node[], again: Node, turn: Node, site: Site): Node {
  // A timeout arrives as an error, and should say which loop was running.
  const afterPause: Continuation = (signal) => (signal === RAISED ? machine.raise(site.blame(machine.error)) : signal);
  turn.body = link([...body, again]);
  turn.otherwise = action(() => (machine.refuel() ? undefined : machine.pauseWith(afterPause)));
  turn.otherwise.next = turn.body;
  const carryOn: Continuation = (ended) => {
    let signal = ended;
    while (signal === CONTINUE) signal = walk(machine, again);
    if (signal === PAUSE) return machine.pauseWith(carryOn);
    return signal === BREAK ? undefined : signal;
  };
  const node = new Node('loop');
  node.body = start;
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
  const test = conditionNode('while', condition);
  const first = link([...operands, test]) ?? test;
  return loop(machine, first, body, first, test, condition.site);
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
  const turn = new Node('count', convertCounter, to.slot, step.slot, counter.slot);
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
  const node = loop(machine, start, body, turn, turn, site);
  start.next = turn.body;
  return node;
}
