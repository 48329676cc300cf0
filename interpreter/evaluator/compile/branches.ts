import type { Expression } from '../../../lang/syntax.ts';
import type { Step } from '../machine.ts';
import { type BranchNode, firstBranch, ifElse } from '../nodes/branches.ts';
import type { Condition } from '../nodes/condition.ts';
import { compileCondition } from './expressions.ts';
import type { Scope } from './scope.ts';

export interface BranchPlan {
  condition: Expression;
  negated?: boolean;
  /** Emits the branch's statements. */
  body(): void;
}

/** A condition, apart from the statements that must run each time before it is tested. */
export function compileTest(scope: Scope, expression: Expression): { prelude: Step[]; condition: Condition } {
  const mark = scope.emitter.inUse;
  let condition!: Condition;
  const prelude = scope.block(() => {
    condition = compileCondition(scope, expression);
  });
  scope.emitter.inUse = mark;
  return { prelude, condition };
}

/** `If`, and the lazy forms. */
export function compileBranches(scope: Scope, plans: readonly BranchPlan[], fillOtherwise: () => void): void {
  const { emitter, machine } = scope;
  const branches = plans.map((plan): BranchNode => {
    const { prelude, condition } = compileTest(scope, plan.condition);
    return { prelude, condition: plan.negated ? condition.negate() : condition, body: scope.block(plan.body) };
  });
  const otherwise = scope.block(fillOtherwise);
  if (branches.length === 1) {
    const [{ prelude, condition, body }] = branches;
    for (const step of prelude) emitter.emit(step);
    emitter.emit(ifElse(machine, condition, body, otherwise));
  } else {
    emitter.emit(firstBranch(machine, branches, otherwise));
  }
}
