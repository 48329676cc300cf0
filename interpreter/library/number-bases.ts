import type { Budget } from '../budget.ts';
import { ScriptError } from '../errors.ts';
import { describe, fromBigInt, toWhole } from '../values/convert.ts';

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const LAST_CASELESS_BASE = 36;
const LARGEST_WRITTEN = 2n ** 64n - 1n;
const LARGEST_READ = 2n ** 63n - 1n;

function digitsOf(base: number, alphabet: string): string {
  const all = alphabet || DIGITS;
  if (base >= 2 && base <= all.length) return all.slice(0, base);
  throw new ScriptError('argument', `The base must be from 2 to the alphabet's length, ${all.length}, not ${base}.`);
}

export function toBase(number: number | bigint, base: number, alphabet: string): string {
  const digits = digitsOf(base, alphabet);
  const whole = BigInt(toWhole(number));
  let size = whole < 0n ? -whole : whole;
  if (size > LARGEST_WRITTEN) throw new ScriptError('overflow', `DecToBase takes sizes up to 2^64-1, not ${whole}.`);
  const divisor = BigInt(base);
  let written = '';
  do {
    written = digits[Number(size % divisor)] + written;
    size /= divisor;
  } while (size > 0n);
  return whole < 0n ? `-${written}` : written;
}

export function fromBase(budget: Budget, written: string, base: number, alphabet: string): number | bigint {
  const digits = digitsOf(base, alphabet);
  const spelled = alphabet === '' && base <= LAST_CASELESS_BASE ? written.toUpperCase() : written;
  const signed = digits.includes(' ') ? spelled : spelled.trim();
  const hasSign = /^[-+]/.test(signed) && !digits.includes(signed[0]);
  const body = hasSign ? signed.slice(1) : signed;
  const refusal = (): ScriptError =>
    new ScriptError('argument', `BaseToDec cannot read ${describe(written)} in base ${base}.`);
  if (body === '') throw refusal();
  let size = 0n;
  for (let position = 0; position < body.length; position++) {
    budget.work(base);
    const digit = digits.indexOf(body[position]);
    if (digit < 0) throw refusal();
    size = size * BigInt(base) + BigInt(digit);
    if (size > LARGEST_READ) {
      throw new ScriptError('overflow', `BaseToDec gives sizes up to 2^63-1, and ${describe(written)} is larger.`);
    }
  }
  return fromBigInt(hasSign && signed[0] === '-' ? -size : size);
}
