// The values that options, settings files and the command line have in common.
import * as v from 'valibot';
import { type Schema, valueThat } from './validate.ts';

export function numberThat(fits: (value: number) => boolean, expects: string): Schema<number> {
  return valueThat((value) => typeof value === 'number' && fits(value), expects);
}

export function wholeNumber(least: number, most?: number): Schema<number> {
  const fits = (value: number): boolean => Number.isSafeInteger(value) && value >= least && value <= (most ?? value);
  return numberThat(fits, `a whole number from ${least}${most === undefined ? '' : ` to ${most}`}`);
}

export function textLike(pattern: RegExp, expects: string): Schema<string> {
  return valueThat((value) => typeof value === 'string' && pattern.test(value), expects);
}

export const yesOrNo = v.boolean('true or false');

function isEncoding(label: unknown): boolean {
  try {
    return typeof label === 'string' && new TextDecoder(label) !== undefined;
  } catch {
    return false;
  }
}

export const encodingLabel: Schema<string> = valueThat(
  isEncoding,
  ({ received }) => `the name of an encoding, such as windows-1251, koi8-r or cp866, not ${received}`,
);
