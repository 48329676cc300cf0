// What the operators mean for any values. The nodes take short cuts only for plain numbers.
import type { BinaryOperator } from '../../lang/syntax.ts';
import { ScriptError } from '../errors.ts';
import { asNumber, dateAt, describe, fromBigInt, fromReal, toNumber, toWhole } from '../values/convert.ts';
import { DAY, ScriptDate, type Value } from '../values/value.ts';

type Numeric = number | bigint;

function isExact(number: Numeric): boolean {
  return typeof number === 'bigint' || Number.isSafeInteger(number);
}

/** A numerator and a denominator. */
type Ratio = readonly [bigint, bigint];

/** A fraction counts as the decimal digits that a person sees, so that 1e30*1.1 is 1.1e30. */
function ratioOf(number: Numeric): Ratio {
  if (typeof number === 'bigint' || Number.isInteger(number)) return [BigInt(number), 1n];
  const [mantissa, exponent] = number.toExponential().split('e');
  const [whole, fraction = ''] = mantissa.split('.');
  return [BigInt(whole + fraction), 10n ** BigInt(fraction.length - Number(exponent))];
}

/** Halves go away from zero. */
function nearestWhole([top, bottom]: Ratio): bigint {
  return (2n * top + (top < 0n === bottom < 0n ? bottom : -bottom)) / (2n * bottom);
}

type Rule = (left: Value, right: Value) => Numeric;

/** A real of 2^53 or more has no fraction and is written in full, so its last digits are worked out exactly. */
function arithmetic(real: (a: number, b: number) => number, exact: (a: Ratio, b: Ratio) => Ratio): Rule {
  return (left, right) => {
    const a = toNumber(left);
    const b = toNumber(right);
    const result = real(Number(a), Number(b));
    if (!Number.isFinite(result)) throw new ScriptError('overflow', 'The result is too large for a number.');
    const isSmall = Math.abs(result) <= Number.MAX_SAFE_INTEGER;
    if (isSmall && typeof a === 'number' && typeof b === 'number') return result;
    const [top, bottom] = exact(ratioOf(a), ratioOf(b));
    return isSmall && top % bottom !== 0n ? result : fromBigInt(nearestWhole([top, bottom]));
  };
}

const add = arithmetic(
  (a, b) => a + b,
  ([a, p], [b, q]) => [a * q + b * p, p * q],
);
const subtract = arithmetic(
  (a, b) => a - b,
  ([a, p], [b, q]) => [a * q - b * p, p * q],
);
const multiply = arithmetic(
  (a, b) => a * b,
  ([a, p], [b, q]) => [a * b, p * q],
);
const divide = arithmetic(
  (a, b) => a / b,
  ([a, p], [b, q]) => [a * q, p * b],
);

function remainder(a: Numeric, b: Numeric): Numeric {
  if (typeof a === 'number' && typeof b === 'number') return fromReal(a % b);
  return isExact(a) && isExact(b) ? fromBigInt(BigInt(a) % BigInt(b)) : fromReal(Number(a) % Number(b));
}

function nonZero(divisor: Numeric): Numeric {
  if (divisor === 0) throw new ScriptError('division', 'Division error: the divisor is zero.');
  return divisor;
}

function addDays(date: ScriptDate, days: number): ScriptDate {
  return dateAt(date.time + Math.round(days * DAY));
}

function bits(left: Value, right: Value, combine: (a: bigint, b: bigint) => bigint): Numeric {
  return fromBigInt(BigInt.asIntN(64, combine(BigInt(toWhole(left)), BigInt(toWhole(right)))));
}

function shiftCount(count: bigint): bigint {
  if (count < 0n) throw new ScriptError('argument', `A shift cannot be by a negative count (${count}).`);
  return count > 64n ? 64n : count;
}

/** String + anything is not here: it is charged to the budget, so its node joins the text. */
export const OPERATORS: Record<BinaryOperator, (left: Value, right: Value) => Value> = {
  '+': (left, right) => {
    if (left instanceof ScriptDate) return addDays(left, Number(toNumber(right)));
    if (typeof right === 'string' && asNumber(right) === undefined) {
      const message = `A number is needed here, not ${describe(right)}. To join text, start with a string: ""+a+b.`;
      throw new ScriptError('type', message);
    }
    return add(left, right);
  },
  '-': (left, right) => {
    if (!(left instanceof ScriptDate)) return subtract(left, right);
    return right instanceof ScriptDate ? (left.time - right.time) / DAY : addDays(left, -Number(toNumber(right)));
  },
  '*': multiply,
  '/': (left, right) => divide(toNumber(left), nonZero(toNumber(right))),
  div: (left, right) => fromBigInt(BigInt(toWhole(left)) / BigInt(nonZero(toWhole(right)))),
  mod: (left, right) => remainder(toNumber(left), nonZero(toNumber(right))),
  and: (left, right) => bits(left, right, (a, b) => a & b),
  or: (left, right) => bits(left, right, (a, b) => a | b),
  xor: (left, right) => bits(left, right, (a, b) => a ^ b),
  shl: (left, right) => bits(left, right, (a, count) => a << shiftCount(count)),
  shr: (left, right) => bits(left, right, (a, count) => BigInt.asUintN(64, a) >> shiftCount(count)),
};
