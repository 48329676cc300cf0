import { LARGEST_EXACT } from '../../lang/number.ts';
import { ScriptError } from '../errors.ts';
import { dateToText } from './date-text.ts';
import { numberToText, parseNumber } from './number-text.ts';
import { ScriptDate, typeName, type Value } from './value.ts';

const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const LONGEST_QUOTE = 40;
const LONGEST_ABBREVIATION = 20;
const FIRST_TIME = Date.parse('0001-01-01T00:00:00Z');
const LAST_TIME = Date.parse('9999-12-31T23:59:59.999Z');

/** Gives a whole number the one form that scripts hold it in. */
export function fromBigInt(whole: bigint): number | bigint {
  const size = whole < 0n ? -whole : whole;
  return size <= LARGEST_SAFE || size > LARGEST_EXACT ? Number(whole) : whole;
}

/** A real from 2^53 to 2^128 in size is a whole number, and as exact as any other. */
export function fromReal(real: number): number | bigint {
  return Math.abs(real) <= Number.MAX_SAFE_INTEGER || !Number.isFinite(real) ? real : fromBigInt(BigInt(real));
}

export function dateAt(time: number): ScriptDate {
  if (time >= FIRST_TIME && time <= LAST_TIME) return new ScriptDate(time);
  throw new ScriptError('overflow', 'The date falls outside the years 1 to 9999.');
}

export function toText(value: Value): string {
  if (typeof value === 'string') return value;
  if (value === null) return '';
  if (typeof value !== 'object') return numberToText(value);
  return value instanceof ScriptDate ? dateToText(value.time) : value.toText();
}

/** A value as an error message mentions it: `the string "abc"`, `a List`. */
export function describe(value: Value): string {
  if (value === null) return 'Nothing';
  if (typeof value === 'string') {
    return `the string "${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}...` : value}"`;
  }
  return typeof value === 'object' ? `a ${typeName(value)}` : `the number ${numberToText(value)}`;
}

/** A value in a few characters, as a call's argument in a stack: `"abc"`, `2.5`, `List`. */
export function abbreviate(value: Value): string {
  if (typeof value === 'object' && !(value instanceof ScriptDate)) return typeName(value);
  const text = toText(value);
  const start =
    text.length > LONGEST_ABBREVIATION ? `${text.slice(0, LONGEST_ABBREVIATION).replace(/\p{Cs}$/u, '')}...` : text;
  if (typeof value === 'object') return `'${text}'`;
  return typeof value === 'string' ? `"${start.replace(/\s/g, ' ')}"` : start;
}

/** The number that a value is or spells, if any. */
export function asNumber(value: Value): number | bigint | undefined {
  const number = typeof value === 'string' ? parseNumber(value) : value;
  if (typeof number === 'number') return fromReal(number);
  return typeof number === 'bigint' ? number : undefined;
}

export function toNumber(value: Value): number | bigint {
  const number = asNumber(value);
  if (number === undefined) throw new ScriptError('type', `A number is needed here, not ${describe(value)}.`);
  return number;
}

/** Truncates a fraction; a real too large to be exact raises. */
export function toWhole(value: Value): number | bigint {
  const number = toNumber(value);
  if (typeof number === 'bigint') return number;
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return Math.trunc(number) + 0;
  throw new ScriptError('overflow', `${numberToText(number)} is too large to be used as an exact integer.`);
}
