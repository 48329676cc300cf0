const DECIMAL = /^(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i;
const BASED = /^(?:0x[\da-f]+|0o[0-7]+|0b[01]+)$/i;

/** Whole numbers are exact up to this size. */
export const LARGEST_EXACT = 2n ** 128n;

/**
 * The value of an unsigned literal: a bigint when it is whole and from 2^53 to 2^128, and Infinity when it is too
 * large for a real. A number is its value, so `2.25e22` is as exact as its digits written out.
 */
export function readNumber(written: string): number | bigint | undefined {
  const text = written[0] === '$' ? `0x${written.slice(1)}` : written;
  if (!DECIMAL.test(text) && !BASED.test(text)) return undefined;
  const real = Number(text);
  if (real <= Number.MAX_SAFE_INTEGER || real > LARGEST_EXACT) return real;
  const whole = wholeValue(text);
  return whole === undefined || whole > LARGEST_EXACT ? real : whole;
}

function wholeValue(text: string): bigint | undefined {
  const [, whole, fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return BigInt(text);
  const point = whole.length + Number(exponent);
  const digits = (whole + fraction).padEnd(point, '0');
  return /[1-9]/.test(digits.slice(point)) ? undefined : BigInt(digits.slice(0, point));
}
