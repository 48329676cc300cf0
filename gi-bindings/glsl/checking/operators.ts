import { fail } from '../errors.ts';
import { eachComponent, foldBinary, foldUnary, multiply } from '../folding/operators.ts';
import type { Token } from '../reading/scanner.ts';
import { type Base, BOOL, isInteger, matrixOf, type Type, vectorOf } from '../types.ts';
import { convert, derived, fits, requireData, requireWritable, type Value } from './value.ts';

function isNumeric({ base }: Type): boolean {
  return base !== undefined && base !== 'bool';
}

export function unary(at: Token, operand: Value): Value {
  const { type } = operand;
  const allowed = at.text === '!' ? type === BOOL : at.text === '~' ? isInteger(type) : isNumeric(type);
  if (!allowed) fail(at, `'${at.text}' does not work on ${type.name}`);
  return derived(type, `(${at.text}${operand.code})`, [operand], ([numbers]) =>
    numbers.map((x) => foldUnary(at.text, x)),
  );
}

/** `++` and `--`. */
export function step(at: Token, operand: Value, postfix: boolean): Value {
  if (!isNumeric(operand.type)) fail(at, `'${at.text}' does not work on ${operand.type.name}`);
  requireWritable(operand, at);
  return { type: operand.type, code: postfix ? `(${operand.code}${at.text})` : `(${at.text}${operand.code})` };
}

/** Two values brought to one type, if they have one. */
export function unify(left: Value, right: Value, at: Token): [Value, Value] | undefined {
  const type = [left.type, right.type].find((wanted) => fits(left.type, wanted) && fits(right.type, wanted));
  return type && [convert(left, type, at, ''), convert(right, type, at, '')];
}

interface Operation {
  type: Type;
  operands: [Value, Value];
  /** A matrix product, where other operations work component by component. */
  product?: boolean;
}

function operation(operator: string, left: Value, right: Value, at: Token): Operation | undefined {
  if (/^(&&|\|\||\^\^)$/.test(operator)) {
    return left.type === BOOL && right.type === BOOL ? { type: BOOL, operands: [left, right] } : undefined;
  }
  if (/^[<>=!]=$|^[<>]$/.test(operator)) {
    requireData(left, at);
    const operands = unify(left, right, at);
    const comparable = operator === '==' || operator === '!=' || (isNumeric(left.type) && left.type.size === 1);
    return operands && comparable ? { type: BOOL, operands } : undefined;
  }
  const accepts = '+-*/'.includes(operator) ? isNumeric : isInteger;
  if (!accepts(left.type) || !accepts(right.type)) return undefined;
  if (operator === '<<' || operator === '>>') {
    return [1, left.type.size].includes(right.type.size) ? { type: left.type, operands: [left, right] } : undefined;
  }
  const base = (['float', 'uint', 'int'] as Base[]).find(
    (widest) => left.type.base === widest || right.type.base === widest,
  );
  const operands = [left, right].map((value) =>
    value.type.base === base ? value : convert(value, vectorOf(base as Base, value.type.rows), at, ''),
  ) as [Value, Value];
  const [a, b] = operands.map(({ type }) => type);
  if (a.size === 1 || b.size === 1) return { type: a.size === 1 ? b : a, operands };
  if (operator !== '*' || (a.kind !== 'matrix' && b.kind !== 'matrix'))
    return a === b ? { type: a, operands } : undefined;
  if (innerSize(a) !== b.rows) return undefined;
  return {
    type: a.kind === 'matrix' ? matrixOf(b.columns, a.rows) : vectorOf('float', b.columns),
    operands,
    product: true,
  };
}

/** A vector on the left of a matrix is a row. */
function innerSize(left: Type): number {
  return left.kind === 'matrix' ? left.columns : left.rows;
}

function mismatch(at: Token, left: Value, right: Value): never {
  return fail(at, `'${at.text}' does not work on ${left.type.name} and ${right.type.name}`);
}

export function binary(at: Token, left: Value, right: Value): Value {
  const operator = at.text;
  const { type, operands, product } = operation(operator, left, right, at) ?? mismatch(at, left, right);
  const [first, second] = operands;
  // Multipass drawing counts on this giving the fixed function's very depths, as it does on a desktop.
  if (product && first.code === 'sf_ModelViewProjectionMatrix' && second.code === 'sf_Vertex')
    return { type, code: 'sf_ftransform()' };
  return derived(type, `(${first.code} ${operator} ${second.code})`, operands, ([a, b]) => {
    if (product) return multiply(a, b, innerSize(first.type));
    if (operator === '==' || operator === '!=') return [Number(a.every((x, i) => x === b[i]) === (operator === '=='))];
    return eachComponent([a, b], (x, y) => foldBinary(operator, first.type.base as Base, x, y));
  });
}

export function assignment(at: Token, left: Value, right: Value): Value {
  requireWritable(left, at);
  requireData(left, at);
  const { type } = left;
  if (at.text === '=') return { type, code: `(${left.code} = ${convert(right, type, at, 'the assigned value').code})` };
  const combined = operation(at.text.slice(0, -1), left, right, at);
  if (combined?.type !== type) mismatch(at, left, right);
  return { type, code: `(${left.code} ${at.text} ${combined.operands[1].code})` };
}
