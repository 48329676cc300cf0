import { fail, type Place } from '../errors.ts';
import { literal } from '../folding/literal.ts';
import { roundTo } from '../folding/operators.ts';
import type { Variable } from '../shader.ts';
import { BOOL, isUnsized, type Type, widens } from '../types.ts';

/** A checked expression. */
export interface Value {
  type: Type;
  /** GLSL ES, bracketed where an operator next to it could split it. */
  code: string;
  constant?: number[];
  /** The variable that it is, or is a part of, when it can stand on the left of an assignment. */
  variable?: Variable;
}

export function constant(type: Type, numbers: number[]): Value {
  const fitted = type.base ? numbers.map((number) => roundTo(type.base, number)) : numbers;
  return { type, code: literal(type, fitted), constant: fitted };
}

/** A constant when every operand is one, and otherwise `code`. */
export function derived(type: Type, code: string, operands: Value[], fold?: (operands: number[][]) => number[]): Value {
  if (!fold || !operands.every((operand) => operand.constant)) return { type, code };
  const numbers = fold(operands.map((operand) => operand.constant as number[]));
  return type.base ? constant(type, numbers) : { type, code, constant: numbers };
}

export function fits(from: Type, to: Type): boolean {
  return from.key === to.key || widens(from, to);
}

/** Spells out the conversion that desktop GLSL makes by itself. `role` starts the error message. */
export function convert(value: Value, type: Type, at: Place, role: string): Value {
  if (!fits(value.type, type)) fail(at, `${role} must be ${type.name}, not ${value.type.name}`);
  return value.type.key === type.key
    ? value
    : derived(type, `${type.code}(${value.code})`, [value], ([numbers]) => numbers);
}

export function condition(value: Value, at: Place): Value {
  return convert(value, BOOL, at, 'a condition');
}

export function requireWritable({ variable }: Value, at: Place): void {
  if (!variable) fail(at, 'only a variable or a part of one can be assigned to');
  if (variable.readOnly) fail(at, `'${variable.name}' is read-only`);
}

/** For places that copy or compare a whole value. */
export function requireData({ type }: Value, at: Place): void {
  if (type.kind === 'void' || type.holdsSampler) fail(at, `a value of type ${type.name} cannot be used here`);
  if (isUnsized(type)) fail(at, 'an array without a size cannot be used as a whole');
}
