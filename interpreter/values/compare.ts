import { ScriptError } from '../errors.ts';
import { describe } from './convert.ts';
import { ScriptDate, type Value } from './value.ts';

function isNumber(value: Value): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** The operator `=`: values of different types are never equal, and objects are equal only to themselves. */
export function equals(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (isNumber(left)) return isNumber(right) && left <= right && left >= right;
  return left instanceof ScriptDate && right instanceof ScriptDate && left.time === right.time;
}

/** Negative, zero or positive. Only two numbers, two strings or two dates have an order. */
export function compare(left: Value, right: Value): number {
  if ((isNumber(left) && isNumber(right)) || (typeof left === 'string' && typeof right === 'string')) {
    return left < right ? -1 : left > right ? 1 : 0;
  }
  if (left instanceof ScriptDate && right instanceof ScriptDate) return left.time - right.time;
  throw new ScriptError('type', `There is no order between ${describe(left)} and ${describe(right)}.`);
}
