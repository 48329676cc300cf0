import { NUMBER } from './lexicon.generated.ts';

/** Whole numbers are exact up to this size. */
export const LARGEST_EXACT = 2n ** 128n;

/** The same number as JavaScript writes it. The parts are named after the grammar's rules. */
function inJavaScript({ hexadecimal, octal, binary, whole, fraction, exponent }: Record<string, string>): string {
  if (whole !== undefined) return `${whole}.${fraction ?? ''}e${exponent ?? 0}`;
  return hexadecimal ? `0x${hexadecimal}` : octal ? `0o${octal}` : `0b${binary}`;
}

/**
 * The value of an unsigned literal: a bigint when it is whole and from 2^53 to 2^128, and Infinity when it is too
 * large for a real. A number is its value, so `2.25e22` is as exact as its digits written out.
 */
export function readNumber(written: string): number | bigint | undefined {
  NUMBER.lastIndex = 0;
  const parts = NUMBER.exec(written)?.groups;
  if (parts === undefined || NUMBER.lastIndex < written.length) return undefined;
  const text = inJavaScript(parts);
  const real = Number(text);
  if (real <= Number.MAX_SAFE_INTEGER || real > LARGEST_EXACT) return real;
  const whole = parts.whole === undefined ? BigInt(text) : wholeValue(parts);
  return whole === undefined || whole > LARGEST_EXACT ? real : whole;
}

function wholeValue({ whole, fraction = '', exponent = '0' }: Record<string, string>): bigint | undefined {
  const point = whole.length + Number(exponent);
  const digits = (whole + fraction).padEnd(point, '0');
  return /[1-9]/.test(digits.slice(point)) ? undefined : BigInt(digits.slice(0, point));
}
