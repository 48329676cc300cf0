// What the operators mean for any values. The nodes take short cuts only for plain numbers.
import type { BinaryOperator } from '../../lang/syntax.ts';
import { ScriptError } from '../errors.ts';
import { asNumber, dateAt, describe, fromBigInt, toNumber, toWhole } from '../values/convert.ts';
import { DAY, ScriptDate, type Value } from '../values/value.ts';

type Numeric = number | bigint;

function isExact(number: Numeric): boolean {
  return typeof number === 'bigint' || Number.isSafeInteger(number);
}

function finite(real: number): number {
  if (Number.isFinite(real)) return real;
  throw new ScriptError('overflow', 'The result is too large for a number.');
}

function arithmetic(
  left: Value,
  right: Value,
  exact: (a: bigint, b: bigint) => bigint,
  real: (a: number, b: number) => number,
): Numeric {
  const a = toNumber(left);
  const b = toNumber(right);
  return isExact(a) && isExact(b) ? fromBigInt(exact(BigInt(a), BigInt(b))) : finite(real(Number(a), Number(b)));
}

function nonZero(divisor: Numeric): Numeric {
  if (divisor === 0) throw new ScriptError('division', 'Division error: the divisor is zero.');
  return divisor;
}

/** A quotient that is whole stays exact, as it does below 2^53. */
function divide(a: Numeric, b: Numeric): Numeric {
  const isWhole = typeof a === 'bigint' && isExact(b) && a % BigInt(b) === 0n;
  return isWhole ? fromBigInt(a / BigInt(b)) : finite(Number(a) / Number(b));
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
    return arithmetic(
      left,
      right,
      (a, b) => a + b,
      (a, b) => a + b,
    );
  },
  '-': (left, right) => {
    if (!(left instanceof ScriptDate))
      return arithmetic(
        left,
        right,
        (a, b) => a - b,
        (a, b) => a - b,
      );
    return right instanceof ScriptDate ? (left.time - right.time) / DAY : addDays(left, -Number(toNumber(right)));
  },
  '*': (left, right) =>
    arithmetic(
      left,
      right,
      (a, b) => a * b,
      (a, b) => a * b,
    ),
  '/': (left, right) => divide(toNumber(left), nonZero(toNumber(right))),
  div: (left, right) => fromBigInt(BigInt(toWhole(left)) / BigInt(nonZero(toWhole(right)))),
  mod: (left, right) =>
    arithmetic(
      left,
      nonZero(toNumber(right)),
      (a, b) => a % b,
      (a, b) => a % b,
    ),
  and: (left, right) => bits(left, right, (a, b) => a & b),
  or: (left, right) => bits(left, right, (a, b) => a | b),
  xor: (left, right) => bits(left, right, (a, b) => a ^ b),
  shl: (left, right) => bits(left, right, (a, count) => a << shiftCount(count)),
  shr: (left, right) => bits(left, right, (a, count) => BigInt.asUintN(64, a) >> shiftCount(count)),
};
