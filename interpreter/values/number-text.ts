import { readNumber } from '../../lang/number.ts';

const LONGEST_NUMBER = 1000;
const TOO_SHORT_FOR_A_RUN = 8;

/** Reads a signed number in any form that a literal may have. */
export function parseNumber(text: string): number | bigint | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_NUMBER) return undefined;
  const size = readNumber(trimmed.replace(/^[-+]/, ''));
  if (size === undefined || size === Number.POSITIVE_INFINITY) return undefined;
  return size !== 0 && trimmed[0] === '-' ? -size : size;
}

/** Whole numbers in full; others to 15 digits, rounded at the first run of seven 0s or 9s in the fraction. */
export function numberToText(number: number | bigint): string {
  if (typeof number === 'bigint' || Number.isSafeInteger(number) || !Number.isFinite(number)) return String(number);
  const shortest = String(number);
  if (shortest.length <= TOO_SHORT_FOR_A_RUN && !shortest.includes('e')) return shortest;
  const [mantissa, exponent] = Math.abs(number).toExponential(14).split('e');
  const digits = mantissa.replace('.', '');
  const searchFrom = Math.max(1, Number(exponent) + 1);
  const run = digits.slice(searchFrom).search(/0{7}|9{7}/);
  return withoutExponent(number.toExponential(run < 0 ? 14 : searchFrom + run - 1));
}

/** Whole numbers in full, and others to 15 digits with no further rounding. */
export function numberToPlainText(number: number | bigint): string {
  if (typeof number === 'bigint' || Number.isSafeInteger(number)) return String(number);
  return withoutExponent(number.toExponential(14));
}

function withoutExponent(scientific: string): string {
  const [mantissa, exponent] = scientific.split('e');
  const sign = mantissa[0] === '-' ? '-' : '';
  const digits = mantissa.replace(/\D/g, '').replace(/0+$/, '');
  const point = Number(exponent) + 1;
  if (point <= 0) return `${sign}0.${'0'.repeat(-point)}${digits}`;
  return (
    sign + (point >= digits.length ? digits.padEnd(point, '0') : `${digits.slice(0, point)}.${digits.slice(point)}`)
  );
}
