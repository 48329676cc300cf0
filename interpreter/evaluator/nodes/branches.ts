import { type Machine, PAUSE, type Signal, type Step } from '../machine.ts';
import { runBlock } from './block.ts';
import type { Condition } from './condition.ts';

export interface BranchNode {
  /** The calls lifted out of the condition. */
  prelude: Step[];
  condition: Condition;
  body: Step[];
}

export function ifElse(machine: Machine, condition: Condition, body: Step[], otherwise: Step[]): Step {
  return () => runBlock(machine, condition.holds() === true ? body : otherwise, 0);
}

/** Runs the first branch whose condition holds. Flat, so that any number of `ElseIf` takes no stack. */
export function firstBranch(machine: Machine, branches: readonly BranchNode[], otherwise: Step[]): Step {
  const pauseAt = (index: number): Signal => machine.pauseBefore(() => runFrom(index, index));
  const runFrom = (start: number, prepared: number): Signal => {
    for (let index = start; index < branches.length; index++) {
      const { prelude, condition, body } = branches[index];
      if (prelude.length > 0 && index !== prepared && runBlock(machine, prelude, 0) === PAUSE) return pauseAt(index);
      if (condition.holds() === true) return runBlock(machine, body, 0);
    }
    return runBlock(machine, otherwise, 0);
  };
  return () => runFrom(0, -1);
}
