import type { Chain, Expression, Index, Variable } from '../../../lang/syntax.ts';
import { ScriptDate, type Value } from '../../values/value.ts';
import { binary } from '../nodes/arithmetic.ts';
import { Condition, conditionValue } from '../nodes/condition.ts';
import { type Element, readElement } from '../nodes/indexing.ts';
import { globalUse } from '../nodes/member-use.ts';
import { copy, whenUnassigned } from '../nodes/variables.ts';
import { Operand } from '../operand.ts';
import { Slot } from '../slot.ts';
import { compileCall } from './calls.ts';
import { compileMember } from './members.ts';
import type { Scope } from './scope.ts';

/** A long sum is cut into statements of this many operators, so that it does not nest. */
const LONGEST_SUBTREE = 12;

export function constant(value: Value | undefined): Operand {
  return new Operand(new Slot(value));
}

/** Gives back the temporaries taken since `mark`, and picks the slot for a result. */
export function resultSlot(scope: Scope, mark: number, wanted: Slot | undefined): Slot {
  scope.emitter.inUse = mark;
  return wanted ?? scope.emitter.temporary();
}

/** The result goes to `wanted` where that saves a copy. At most one temporary stays in use. */
export function compileExpression(scope: Scope, expression: Expression, wanted?: Slot): Operand {
  const mark = scope.emitter.inUse;
  switch (expression.kind) {
    case 'number':
      return constant(expression.exact === undefined ? expression.value : BigInt(expression.exact));
    case 'string':
      return constant(expression.value);
    case 'date':
      return constant(new ScriptDate(expression.value));
    case 'variable':
      return compileVariable(scope, expression);
    case 'chain':
      return compileChain(scope, expression, wanted);
    case 'call':
      return compileCall(scope, expression, wanted);
    case 'member':
      return compileMember(scope, expression, wanted);
    case 'index': {
      const element = compileElement(scope, expression).element;
      const target = resultSlot(scope, mark, wanted);
      return new Operand(target, readElement(element, target));
    }
    default: {
      if (expression.operator === '-') return compileNegation(scope, expression, expression.operand, wanted);
      const condition = compileCondition(scope, expression);
      const target = resultSlot(scope, mark, wanted);
      return new Operand(target, conditionValue(condition, target));
    }
  }
}

/** Emits the statements that leave an expression's value in `target`. */
export function compileInto(scope: Scope, expression: Expression | null | undefined, target: Slot): void {
  const mark = scope.emitter.inUse;
  const operand = expression ? compileExpression(scope, expression, target) : constant(null);
  if (operand.slot === target && expression?.kind !== 'variable') scope.emitter.lift(operand);
  else scope.emitter.emit(copy(operand, target, scope.site(expression ?? { start: 0, end: 0 })));
  scope.emitter.inUse = mark;
}

export function compileCondition(scope: Scope, expression: Expression): Condition {
  if (expression.kind === 'unary' && expression.operator === 'not')
    return compileCondition(scope, expression.operand).negate();
  if (expression.kind !== 'comparison')
    return Condition.truthOf(compileExpression(scope, expression), scope.site(expression));
  const [left, right] = compileOperands(scope, [expression.left, expression.right]);
  return Condition.comparing(left, expression.operator, right, scope.site(expression));
}

/** Compiles an operand, and keeps its value safe from calls to its right until the emitter releases it. */
export function compileHeld(scope: Scope, expression: Expression): Operand {
  const operand = compileExpression(scope, expression);
  const volatile = expression.kind === 'variable' && operand.unassigned && scope.binding(expression).volatile;
  scope.emitter.hold(operand, volatile ? scope.site(expression) : undefined);
  return operand;
}

export function compileOperands(scope: Scope, expressions: readonly Expression[]): Operand[] {
  const operands = expressions.map((expression) => compileHeld(scope, expression));
  scope.emitter.release(operands.length);
  return operands;
}

/** The parts of `object[...]`, and then the value to assign, if any. */
export function compileElement(
  scope: Scope,
  place: Index,
  assigned?: Expression,
): { element: Element; value: Operand } {
  const operands = compileOperands(scope, [place.object, ...place.indexes, ...(assigned ? [assigned] : [])]);
  const [object, index, ...others] = operands.slice(0, 1 + place.indexes.length);
  return { element: { object, index, others, site: scope.site(place) }, value: operands[operands.length - 1] };
}

function compileNegation(scope: Scope, whole: Expression, operand: Expression, wanted: Slot | undefined): Operand {
  if (operand.kind === 'number' && operand.exact === undefined) return constant(0 - operand.value);
  const { start, end } = whole;
  const first: Expression = { kind: 'number', value: 0, start, end };
  return compileChain(
    scope,
    { kind: 'chain', first, links: [{ operator: '-', operand, start, end }], start, end },
    wanted,
  );
}

function compileChain(scope: Scope, { first, links }: Chain, wanted: Slot | undefined): Operand {
  const { emitter, machine } = scope;
  const mark = emitter.inUse;
  const isTarget = (part: Expression): boolean => part.kind === 'variable' && scope.binding(part).slot === wanted;
  const replaces = wanted !== undefined && (isTarget(first) || isTarget(links[links.length - 1].operand));
  let left = compileHeld(scope, first);
  for (const [position, link] of links.entries()) {
    if (position > 0) emitter.hold(left);
    const right = compileExpression(scope, link.operand);
    emitter.release(1);
    const target = resultSlot(scope, mark, position === links.length - 1 ? wanted : undefined);
    const operation = { operator: link.operator, left, right, target, replaces, site: scope.site(link) };
    left = new Operand(target, binary(machine.runtime.budget, operation));
    if ((position + 1) % LONGEST_SUBTREE === 0) emitter.lift(left);
  }
  return left;
}

/** A name means a built-in value for as long as no variable of that name is assigned. */
function compileVariable(scope: Scope, name: Variable): Operand {
  const { emitter, machine, module } = scope;
  const builtin = module.builtinValue(name.text);
  if (builtin === undefined) return readVariable(scope, name);
  if (builtin.member.constant !== undefined && !scope.isVariable(name)) return constant(builtin.member.constant);
  const site = scope.site(name);
  emitter.keepTemporaries();
  const target = emitter.temporary();
  const readBuiltin = globalUse(machine, () => builtin, { kind: 'read', args: [], target, site }, null);
  const variable = scope.operand(name);
  emitter.emit(whenUnassigned(machine, variable.slot, [readBuiltin], [copy(variable, target, site)]));
  return new Operand(target);
}

function readVariable(scope: Scope, name: Variable): Operand {
  const variable = scope.operand(name);
  if (!scope.binding(name).onHeap) return variable;
  const target = scope.emitter.temporary();
  return new Operand(target, copy(variable, target, scope.site(name)));
}
