// Reads the values of settings from text, for options and for settings files alike. A RangeError says what is wrong.
import { LIMITS, type Limits } from '../../interpreter/budget.ts';
import { didYouMean } from '../../interpreter/tables/near-name.ts';
import { readNumber } from '../../lang/number.ts';

export interface Size {
  width: number;
  height: number;
}

export type Variables = Record<string, number | bigint | string>;

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
    throw new RangeError(`It must be a whole number ${range}.`);
  };
}

export function parseSize(text: string): Size {
  const sides = /^([1-9]\d{0,8})[xх×]([1-9]\d{0,8})$/i.exec(text);
  if (!sides) throw new RangeError('It must be a width and a height, such as 640x480.');
  return { width: Number(sides[1]), height: Number(sides[2]) };
}

export function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new RangeError('It must be a number of seconds above 0, up to 1000000.');
}

export function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new RangeError('It must name an encoding, such as windows-1251, koi8-r or cp866.');
  }
}

function splitPair(text: string): [name: string, value: string] {
  const pair = /^([\p{L}_][\p{L}\p{N}_]*)=(.*)$/su.exec(text);
  if (!pair) throw new RangeError('It must be NAME=VALUE.');
  return [pair[1], pair[2]];
}

/** A value is a number when it is written as one, and otherwise a string. Double quotes force a string. */
export function parseVariable(text: string, before: Variables = {}): Variables {
  const [name, written] = splitPair(text);
  // A leading zero marks a code, such as 007, which a number would change.
  const size = /^-?0\d/.test(written) ? undefined : readNumber(written.replace(/^-/, ''));
  if (size === undefined || size === Number.POSITIVE_INFINITY) {
    return { ...before, [name]: written.replace(/^"(.*)"$/s, '$1') };
  }
  return { ...before, [name]: written.startsWith('-') ? -size : size };
}

export function parseLimit(text: string, before: Partial<Limits> = {}): Partial<Limits> {
  const [name, value] = splitPair(text);
  const names = Object.keys(LIMITS);
  if (!names.includes(name)) {
    throw new RangeError(`The limits are ${names.join(', ')}.${didYouMean(name, names)}`);
  }
  return { ...before, [name]: wholeNumber(0)(value) };
}

export const parseFrames = wholeNumber(1);
export const parseSeed = wholeNumber(0);
