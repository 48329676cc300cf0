// Arithmetic on constants. A value is a flat list of numbers, matrices column by column, booleans as 1 and 0.
import type { Base } from '../types.ts';

/** Rounds a number to what a variable of `base` holds. */
export function roundTo(base: Base | undefined, value: number): number {
  if (base === 'float') return Math.fround(value);
  if (base === 'bool') return Number(value !== 0);
  return base === 'uint' ? value >>> 0 : value | 0;
}

export function foldUnary(operator: string, value: number): number {
  if (operator === '!') return Number(value === 0);
  return operator === '~' ? ~value : operator === '-' ? -value : value;
}

const BINARY: Record<string, (a: number, b: number, base: Base) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b, base) => (base === 'float' ? a * b : Math.imul(a, b)),
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<<': (a, b) => a << b,
  '>>': (a, b, base) => (base === 'uint' ? a >>> b : a >> b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => a !== 0 && b !== 0,
  '||': (a, b) => a !== 0 || b !== 0,
  '^^': (a, b) => a !== b,
};

export function foldBinary(operator: string, base: Base, a: number, b: number): number {
  return Number(BINARY[operator](a, b, base));
}

/** Applies `operation` to each component; a scalar operand serves every component. */
export function eachComponent(operands: number[][], operation: (...components: number[]) => number): number[] {
  const length = Math.max(...operands.map((operand) => operand.length));
  return Array.from({ length }, (_, i) => operation(...operands.map((operand) => operand[i % operand.length])));
}

/** The matrix product. `inner` is the left operand's column count. */
export function multiply(left: number[], right: number[], inner: number): number[] {
  const rows = left.length / inner;
  return Array.from({ length: (rows * right.length) / inner }, (_, i) => {
    let sum = 0;
    for (let k = 0; k < inner; k++) sum += left[k * rows + (i % rows)] * right[Math.floor(i / rows) * inner + k];
    return sum;
  });
}
