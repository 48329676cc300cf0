import type { Scope } from '../../../interpreter/resolver/binding.ts';
import { eachExpressionOf } from '../../../interpreter/resolver/traverse.ts';
import { foldCase } from '../../../lang/source.ts';
import type { Expression } from '../../../lang/syntax.ts';

/** The numbers that a parameter is compared with, unless the function does anything else with it. */
function numbersComparedWith(scope: Scope, position: number): number[] | undefined {
  const parameter = scope.declaration?.parameters[position];
  if (parameter === undefined || scope.dynamicForms.size > 0) return undefined;
  const name = foldCase(parameter.name.text);
  const isParameter = (it: Expression): boolean => it.kind === 'variable' && foldCase(it.text) === name;
  const numbers: number[] = [];
  let uses = 0;
  eachExpressionOf(scope, (expression) => {
    if (isParameter(expression)) uses++;
    if (expression.kind !== 'comparison' || !['=', '<>'].includes(expression.operator)) return;
    const { left, right } = expression;
    if (isParameter(left) && right.kind === 'number') numbers.push(right.value);
    if (isParameter(right) && left.kind === 'number') numbers.push(left.value);
  });
  return uses > 0 && uses === numbers.length ? numbers : undefined;
}

/** Whether an input handler, which gets the event's type at `position`, may act on one of `types`. */
export function mayHandle(handler: Scope, position: number, types: readonly number[]): boolean {
  return numbersComparedWith(handler, position)?.some((type) => types.includes(type)) ?? true;
}
