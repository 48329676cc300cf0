import type { Budget } from '../budget.ts';
import { ScriptError } from '../errors.ts';
import { constant, type Library, method } from '../tables/member.ts';
import { any, flag, int, mode, numeric, text } from '../tables/params.ts';
import { toText } from '../values/convert.ts';
import { numberToPlainText, numberToText } from '../values/number-text.ts';
import { EMPTY_DATE_TIME, ScriptDate, typeName, type Value } from '../values/value.ts';
import { fromBase, toBase } from './number-bases.ts';
import { scaledSize } from './rounding.ts';
import { chargeScan, chargeString, cut } from './strings.ts';

const OTHER_EMPTY_DATE_TIME = Date.UTC(1900, 0, 1);
const MOST_DECIMALS = 400;
const NOT_BLANK = /[^ \t\r\n]/;

function formatNumber(budget: Budget, number: number | bigint, thousands: string, decimals: number): string {
  if (decimals < 0 || decimals > MOST_DECIMALS) {
    throw new ScriptError('argument', `FormatNumber needs from 0 to ${MOST_DECIMALS} decimals, not ${decimals}.`);
  }
  const size = scaledSize(number, decimals);
  const digits = String(size).padStart(decimals + 1, '0');
  const point = digits.length - decimals;
  chargeString(budget, digits.length + Math.floor((point - 1) / 3) * thousands.length);
  let end = ((point - 1) % 3) + 1;
  let written = (number < 0 && size > 0 ? '-' : '') + digits.slice(0, end);
  for (; end < point; end += 3) written += thousands + digits.slice(end, end + 3);
  return decimals === 0 ? written : `${written}.${digits.slice(point)}`;
}

function isEmpty(budget: Budget, value: Value): boolean {
  if (value instanceof ScriptDate) return value.time === EMPTY_DATE_TIME || value.time === OTHER_EMPTY_DATE_TIME;
  if (typeof value !== 'string') return value === null || value === 0;
  // The start nearly always tells, and spares a growing string its copy.
  if (NOT_BLANK.test(cut(budget, value, 0, 12))) return false;
  chargeScan(budget, value.length);
  return !NOT_BLANK.test(value);
}

function charged(budget: Budget, written: string): string {
  budget.allocateString(written.length);
  return written;
}

export const conversionFunctions: Library = {
  values: { Nothing: constant(null, 'example', 'The empty value.') },
  functions: {
    Str: method({
      doc: 'A value as text, as `Message` shows it. A real is rounded at a run of seven 0s or 9s in its fraction.',
      origin: 'documented',
      params: [any('value')],
      run: ({ budget }, value) => charged(budget, toText(value)),
    }),
    NumberToStr: method({
      doc: 'A number as text: mode 0 as `Str` writes it, mode 1 to 15 digits with no further rounding.',
      origin: 'documented',
      params: [numeric('number'), mode('mode', { 0: 'rounded', 1: 'plain' }, 0)],
      run: ({ budget }, number, plain) => charged(budget, plain ? numberToPlainText(number) : numberToText(number)),
    }),
    FormatNumber: method({
      doc: 'A number with grouped thousands and exactly `decimals` digits after the point. Zero is `""` by default.',
      origin: 'documented',
      params: [numeric('number'), flag('zeroAsEmpty', true), text('thousands', "'"), int('decimals', 2)],
      run: ({ budget }, number, zeroAsEmpty, thousands, decimals) =>
        number === 0 && zeroAsEmpty ? '' : formatNumber(budget, number, thousands, decimals),
    }),
    Number: method({
      doc: 'The number that a string spells, in any form that a literal may have. Other text raises.',
      origin: 'ours',
      params: [numeric('value')],
      run: (_runtime, value) => value,
    }),
    DecToBase: method({
      doc: 'A whole number up to 2^64-1 in size, written in another base. The default digits are 0-9, A-Z and a-z.',
      origin: 'documented',
      params: [numeric('number'), int('base'), text('alphabet', '')],
      run: ({ budget }, number, base, alphabet) => charged(budget, toBase(number, base, alphabet)),
    }),
    BaseToDec: method({
      doc: 'Reads a whole number up to 2^63-1 in size from another base.',
      origin: 'documented',
      params: [text('text'), int('base'), text('alphabet', '')],
      run: ({ budget }, written, base, alphabet) => fromBase(budget, written, base, alphabet),
    }),
    TypeStr: method({
      doc: "`Number`, `String`, `Date`, `Nothing` or the name of an object's type.",
      origin: 'ours',
      params: [any('value')],
      run: (_runtime, value) => typeName(value),
    }),
    IsEmpty: method({
      doc: '1 for `Nothing`, 0, a string of only spaces, tabs and line breaks, and the dates 01.01.1601 and 01.01.1900.',
      origin: 'documented',
      params: [any('value', null)],
      run: ({ budget }, value) => isEmpty(budget, value),
    }),
  },
};
