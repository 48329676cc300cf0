import type { Chain, Expression, Index, Variable } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import { notOnConstant } from '../../tables/wording.ts';
import { ScriptDate, type Value } from '../../values/value.ts';
import type { Node } from '../node.ts';
import { binary } from '../nodes/arithmetic.ts';
import { type Condition, conditionNode } from '../nodes/condition.ts';
import { failure } from '../nodes/exceptions.ts';
import { type Element, readElement } from '../nodes/indexing.ts';
import { globalUse } from '../nodes/member-use.ts';
import { copy, load, whenUnassigned } from '../nodes/variables.ts';
import { Operand } from '../operand.ts';
import { Slot } from '../slot.ts';
import { compileCall } from './calls.ts';
import { compileMember } from './members.ts';
import type { Scope } from './scope.ts';

export function constant(value: Value | undefined): Operand {
  return new Operand(new Slot(value));
}

/** Gives back the temporaries taken since `mark`, and picks the slot for a result. */
export function resultSlot(scope: Scope, mark: number, wanted: Slot | undefined): Slot {
  scope.emitter.inUse = mark;
  return wanted ?? scope.emitter.temporary();
}

/** Emits the node that `make` gives for a result's slot. */
export function emitResult(
  scope: Scope,
  mark: number,
  wanted: Slot | undefined,
  make: (target: Slot) => Node,
): Operand {
  const target = resultSlot(scope, mark, wanted);
  scope.emitter.emit(make(target));
  return new Operand(target);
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
      return emitResult(scope, mark, wanted, (target) => readElement(element, target));
    }
    case 'broken':
      return constant(0);
    default: {
      if (expression.operator === '-') return compileNegation(scope, expression, expression.operand, wanted);
      const condition = compileCondition(scope, expression);
      return emitResult(scope, mark, wanted, (target) => conditionNode('truth', condition, target));
    }
  }
}

/** Emits the nodes that leave an expression's value in `target`. */
export function compileInto(scope: Scope, expression: Expression | null | undefined, target: Slot): void {
  const mark = scope.emitter.inUse;
  const operand = expression ? compileExpression(scope, expression, target) : constant(null);
  if (operand.slot !== target || expression?.kind === 'variable') {
    scope.emitter.emit(copy(operand, target, scope.site(expression ?? { start: 0, end: 0 })));
  }
  scope.emitter.inUse = mark;
}

export function compileCondition(scope: Scope, expression: Expression): Condition {
  const site = scope.site(expression);
  if (expression.kind === 'comparison') {
    const [left, right] = compileOperands(scope, [expression.left, expression.right]);
    return { left, operator: expression.operator, right, negated: false, site };
  }
  if (expression.kind !== 'unary' || expression.operator !== 'not') {
    return { left: compileExpression(scope, expression), operator: '<>', negated: false, site };
  }
  const refusal = notOnConstant(scope.module.resolved, scope.names, expression.operand);
  if (refusal !== undefined) scope.emitter.emit(failure(site, () => new ScriptError('type', refusal)));
  const condition = compileCondition(scope, expression.operand);
  return { ...condition, negated: !condition.negated };
}

/** Compiles an operand, and keeps its value safe from calls to its right until the emitter is told of its use. */
export function compileHeld(scope: Scope, expression: Expression): Operand {
  const operand = compileExpression(scope, expression);
  const volatile = expression.kind === 'variable' && operand.unassigned && scope.binding(expression).volatile;
  if (volatile) scope.emitter.protect(operand, scope.site(expression));
  return operand;
}

export function compileOperands(scope: Scope, expressions: readonly Expression[]): Operand[] {
  const operands = expressions.map((expression) => compileHeld(scope, expression));
  scope.emitter.use(operands);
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
  let left = compileHeld(scope, first);
  for (const [position, link] of links.entries()) {
    const right = compileExpression(scope, link.operand);
    emitter.use([left]);
    const operation = { operator: link.operator, left, right, site: scope.site(link) };
    const make = (target: Slot): Node => binary(machine.runtime.budget, { ...operation, target });
    left = emitResult(scope, mark, position === links.length - 1 ? wanted : undefined, make);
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
  const readBuiltin = globalUse(machine, () => builtin, { kind: 'read', args: [], target, site });
  const variable = scope.operand(name);
  emitter.emitCall(whenUnassigned(machine, variable.slot, [readBuiltin], [load(variable, target, site)]));
  return new Operand(target);
}

function readVariable(scope: Scope, name: Variable): Operand {
  const variable = scope.operand(name);
  if (!scope.binding(name).onHeap) return variable;
  return emitResult(scope, scope.emitter.inUse, undefined, (target) => load(variable, target, scope.site(name)));
}
