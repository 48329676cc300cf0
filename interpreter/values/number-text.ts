import { LARGEST_EXACT, readNumber } from '../../lang/number.ts';

const LONGEST_NUMBER = 1000;
const DIGITS = 15;
const RUN = /0{7}|9{7}/;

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
  const plain = numberToPlainText(number);
  if (typeof number === 'bigint' || Number.isInteger(number) || !RUN.test(plain) || !plain.includes('.')) return plain;
  const searchFrom = Math.max(plain.search(/[1-9]/), plain.indexOf('.')) + 1;
  const run = plain.slice(searchFrom).search(RUN);
  return run < 0 ? plain : withDigits(number, plain.slice(0, searchFrom + run).replace(/^[-0.]+|\./g, '').length);
}

/** Whole numbers in full, and others to 15 digits with no further rounding. */
export function numberToPlainText(number: number | bigint): string {
  if (typeof number === 'bigint' || Number.isSafeInteger(number) || !Number.isFinite(number)) return String(number);
  const isExact = Number.isInteger(number) && Math.abs(number) <= LARGEST_EXACT;
  return isExact ? String(BigInt(number)) : withDigits(number, DIGITS);
}

/** At most `count` significant digits, with no exponent and no zeros at the end of a fraction. */
function withDigits(number: number, count: number): string {
  const written = number.toPrecision(count);
  if (written.includes('e')) return withoutExponent(written);
  if (!written.includes('.')) return written;
  let end = written.length;
  while (written[end - 1] === '0') end--;
  return written.slice(0, written[end - 1] === '.' ? end - 1 : end);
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
