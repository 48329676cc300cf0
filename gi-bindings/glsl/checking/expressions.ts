import { fail, type Place } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Token } from '../reading/scanner.ts';
import type { Brackets, Expression } from '../reading/syntax.ts';
import { arrayOf, isInteger, isUnsized, type Type, vectorOf } from '../types.ts';
import { call } from './calls.ts';
import type { Compilation } from './compilation.ts';
import { construct } from './constructors.ts';
import { assignment, binary, step, unary } from './operators.ts';
import { element, field, length } from './selection.ts';
import { conditional, holder, sequence } from './sequencing.ts';
import { constant, type Value } from './value.ts';

const CHAIN_PART = 100;

export function expression(c: Compilation, node: Expression): Value {
  c.meter.enter(node.at);
  return c.meter.leave(translate(c, node));
}

function translate(c: Compilation, node: Expression): Value {
  const { at } = node;
  const of = (child: Expression): Value => {
    const value = expression(c, child);
    // Folding may read all of a constant, unless it takes one element.
    if (value.constant && node.kind !== 'index') c.meter.spend(value.constant.length >> 4, at);
    return value;
  };
  switch (node.kind) {
    case 'literal':
      return constant(vectorOf(node.base, 1), [node.value]);
    case 'name':
      return named(c, at);
    case 'unary':
      return unary(at, of(node.operand));
    case 'step':
      return step(at, of(node.operand), node.postfix);
    case 'binary':
      return chain(c, node, of);
    case 'assignment':
      return assignment(at, of(node.left), of(node.right));
    case 'conditional':
      return conditional(c, at, of(node.condition), of(node.whenTrue), of(node.whenFalse));
    case 'sequence':
      return sequence(c, at, node.items.map(of));
    case 'index':
      return element(c, at, of(node.operand), of(node.index));
    case 'field':
      return field(c, at, of(node.operand));
    case 'length':
      return length(at, of(node.operand));
    case 'call': {
      const given = node.arguments.map(of);
      const type = c.findType(at.text);
      if (!type) return node.brackets ? fail(at, `'${at.text}' is not a type`) : call(c, at, given);
      const made = withBrackets(c, type, node.brackets);
      return construct(c, at, isUnsized(made) ? sizedArray(type, given.length, at) : made, given);
    }
  }
}

/** A long sum leans left, so it is walked with a loop and cut into parts that WebGL finds shallow enough. */
function chain(c: Compilation, node: Expression, of: (child: Expression) => Value): Value {
  const steps: { at: Token; right: Expression }[] = [];
  let first = node;
  for (; first.kind === 'binary'; first = first.left) steps.push(first);
  const parts: Value[] = [];
  let value = of(first);
  steps.reverse().forEach(({ at, right }, i) => {
    value = binary(at, value, of(right));
    if (value.constant || i % CHAIN_PART !== CHAIN_PART - 1) return;
    const held = holder(c, at, value.type, value.code);
    parts.push({ type: value.type, code: `(${held} = ${value.code})` });
    value = { type: value.type, code: held };
  });
  return parts.length === 0 ? value : sequence(c, node.at, [...parts, value]);
}

function named(c: Compilation, at: Token): Value {
  const variable = c.variable(at);
  const { type, code, storage, value } = variable;
  if (storage === 'const' && value && type.base) return { ...constant(type, value), variable };
  if (storage !== 'local') c.body.variables.add(variable);
  return { type, code, variable, constant: storage === 'const' ? value : undefined };
}

export function constantInteger(c: Compilation, node: Expression, role: string): number {
  const value = expression(c, node);
  if (!value.constant || !isInteger(value.type) || value.type.size > 1)
    fail(node.at, `${role} must be a constant integer`);
  return value.constant[0];
}

export function sizedArray(type: Type, size: number, at: Place): Type {
  if (size <= 0) fail(at, 'an array needs at least one element');
  return bounded(arrayOf(type, size), at);
}

export function bounded(type: Type, at: Place): Type {
  return type.size <= LIMITS.components ? type : fail(at, `${type.name} holds more than ${LIMITS.components} numbers`);
}

export function withBrackets(c: Compilation, type: Type, brackets: Brackets | undefined): Type {
  if (!brackets) return type;
  const { at, size } = brackets;
  if (type.kind === 'array' || type.kind === 'void') fail(at, `there are no arrays of ${type.name}`);
  return size ? sizedArray(type, constantInteger(c, size, 'the size of an array'), at) : arrayOf(type, 0);
}
