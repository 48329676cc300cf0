// The options that several commands share, and the parsers of their values.
import { InvalidArgumentError, Option } from 'commander';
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
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function parseSize(text: string): Size {
  const sides = /^([1-9]\d{0,8})[xх×]([1-9]\d{0,8})$/i.exec(text);
  if (!sides) throw new InvalidArgumentError('It must be a width and a height, such as 640x480.');
  return { width: Number(sides[1]), height: Number(sides[2]) };
}

export function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0, up to 1000000.');
}

export function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('It must name an encoding, such as windows-1251, koi8-r or cp866.');
  }
}

function splitPair(text: string): [name: string, value: string] {
  const pair = /^([\p{L}_][\p{L}\p{N}_]*)=(.*)$/su.exec(text);
  if (!pair) throw new InvalidArgumentError('It must be NAME=VALUE.');
  return [pair[1], pair[2]];
}

/** A value is a number when it is written as one, and otherwise a string. Double quotes force a string. */
function parseVariable(text: string, before: Variables = {}): Variables {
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
    throw new InvalidArgumentError(`The limits are ${names.join(', ')}.${didYouMean(name, names)}`);
  }
  return { ...before, [name]: wholeNumber(0)(value) };
}

export const parseFrames = wholeNumber(1);
export const parseSeed = wholeNumber(0);

export function framesOption(): Option {
  return new Option('--frames <count>', 'stop after this many frames').argParser(parseFrames);
}

export function sizeOption(): Option {
  return new Option('--size <WxH>', "the size of the script's window").argParser(parseSize);
}

export function seedOption(): Option {
  return new Option('--seed <number>', 'seed Random').argParser(parseSeed);
}

export function setOption(): Option {
  return new Option('--set <NAME=VALUE>', 'give the script a variable; repeatable').argParser(parseVariable);
}

export function limitOption(): Option {
  return new Option('--limit <NAME=VALUE>', 'change a limit, such as memory; repeatable').argParser(parseLimit);
}

export function encodingOption(): Option {
  const description = 'the encoding of files with no byte-order mark, such as windows-1251';
  return new Option('--encoding <label>', description).argParser(parseEncoding);
}

export function timeoutOption(): Option {
  return new Option('--timeout <seconds>', 'fail a script that runs longer').argParser(parseSeconds);
}
