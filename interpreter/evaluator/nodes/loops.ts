import { ScriptError } from '../../errors.ts';
import { toNumber } from '../../values/convert.ts';
import { BREAK, CONTINUE, type Machine, PAUSE, RAISED, type Signal, type Step } from '../machine.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import type { Slot } from '../slot.ts';
import { runBlock } from './block.ts';
import type { Condition } from './condition.ts';

function goesOn(signal: Signal): boolean {
  return signal === undefined || signal === CONTINUE;
}

/** Ends a loop whose turn gave `signal`, or pauses it. `nextTurn` carries on after a finished turn. */
function leaveLoop(machine: Machine, signal: Signal, nextTurn: Step, site: Site): ReturnType<Step> {
  if (goesOn(signal)) {
    // A timeout arrives here as an error, and should say which loop was running.
    return machine.pauseWith((ended) => (ended === RAISED ? machine.raise(site.blame(machine.error)) : nextTurn()));
  }
  if (signal !== PAUSE) return signal === BREAK ? undefined : signal;
  return machine.pauseWith((ended) =>
    goesOn(ended) && !machine.mustPause() ? nextTurn() : leaveLoop(machine, ended, nextTurn, site),
  );
}

export function whileLoop(machine: Machine, condition: Condition, body: Step[], site: Site): Step {
  const run: Step = () => {
    while (condition.holds() === true) {
      const signal = runBlock(machine, body, 0);
      if (!goesOn(signal) || machine.mustPause()) return leaveLoop(machine, signal, run, site);
    }
  };
  return run;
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

function current(operand: Operand, site: Site): number {
  const { number } = operand.slot;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : countable(operand, site);
}

function countable(operand: Operand, site: Site): number {
  try {
    const number = Number(toNumber(operand.read()));
    if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
    throw new ScriptError('overflow', 'For counts only within 2^53.');
  } catch (thrown) {
    throw site.blame(thrown);
  }
}

export function forLoop(machine: Machine, counting: Counting, body: Step[]): Step {
  const { counter, from, to, step, downward, site } = counting;
  const variable: Slot = counter.slot;
  const runFrom = (first: number): ReturnType<Step> => {
    const last = to.slot.number;
    const stride = step.slot.number;
    for (let value = first; stride > 0 ? value <= last : value >= last; value = current(counter, site) + stride) {
      variable.number = value;
      const signal = runBlock(machine, body, 0);
      if (!goesOn(signal) || machine.mustPause()) return leaveLoop(machine, signal, nextTurn, site);
    }
  };
  const nextTurn: Step = () => runFrom(current(counter, site) + step.slot.number);
  return () => {
    const first = current(from, site);
    const stride = current(step, site);
    if (stride === 0) throw site.error('argument', 'The Step of a For loop cannot be 0.');
    to.slot.number = current(to, site);
    step.slot.number = downward ? -Math.abs(stride) : stride;
    return runFrom(first);
  };
}
