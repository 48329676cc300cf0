import type { Expression, If, Statement } from '../../../lang/syntax.ts';
import type { Node } from '../node.ts';
import { type Condition, ifElse } from '../nodes/condition.ts';
import { compileCondition } from './expressions.ts';
import type { Scope } from './scope.ts';

export interface BranchPlan {
  condition: Expression;
  negated?: boolean;
  /** Emits the branch's nodes. */
  body(): void;
}

/** A condition, and the nodes that work out its operands. */
export function compileTest(scope: Scope, expression: Expression): { operands: Node[]; condition: Condition } {
  const mark = scope.emitter.inUse;
  let condition!: Condition;
  const operands = scope.block(() => {
    condition = compileCondition(scope, expression);
  });
  scope.emitter.inUse = mark;
  return { operands, condition };
}

/** `If` and the lazy forms. Each `ElseIf` is the whole `Else` of the branch before it. */
export function compileBranches(scope: Scope, plans: readonly BranchPlan[], fillOtherwise: () => void): void {
  const branches = plans.map((plan) => {
    const { operands, condition } = compileTest(scope, plan.condition);
    if (plan.negated) condition.negated = !condition.negated;
    return { operands, condition, body: scope.block(plan.body) };
  });
  const nodes = branches.reduceRight(
    (otherwise, { operands, condition, body }) => [...operands, ifElse(condition, body, otherwise)],
    scope.block(fillOtherwise),
  );
  for (const node of nodes) scope.emitter.emit(node);
}

export function compileIf(
  scope: Scope,
  statement: If,
  compileBody: (scope: Scope, body: readonly Statement[]) => void,
): void {
  const plans = statement.branches.map(({ condition, body }) => ({ condition, body: () => compileBody(scope, body) }));
  compileBranches(scope, plans, () => compileBody(scope, statement.otherwise ?? []));
}
