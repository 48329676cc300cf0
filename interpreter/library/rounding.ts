// Rounding with halves away from zero, going by the decimal digits that a person sees: 1.005 rounds to 1.01.
import { clamp } from '../clamp.ts';
import { fromBigInt } from '../values/convert.ts';
import { numberToPlainText } from '../values/number-text.ts';

/** Past this many digits either way, rounding any number changes nothing or gives 0. */
const MOST_DIGITS = 400;
const POWERS_OF_TEN = Array.from({ length: 23 }, (_unused, exponent) => Number(`1e${exponent}`));
/** Below this, a scaled real is near enough to its decimal value to show which side of a half it is on. */
const QUICK_RANGE = 1e12;

/** The size of a number times 10^`digits`, rounded to a whole number. */
export function scaledSize(number: number | bigint, digits: number): number | bigint {
  if (typeof number === 'number' && digits >= 0 && digits < POWERS_OF_TEN.length) {
    const scaled = Math.abs(number) * POWERS_OF_TEN[digits];
    const nearest = Math.round(scaled);
    if (scaled < QUICK_RANGE && Math.abs(scaled - nearest) < 0.49) return nearest;
  }
  const [whole, fraction = ''] = numberToPlainText(number).replace('-', '').split('.');
  const shift = digits - fraction.length;
  const size = BigInt(whole + fraction);
  if (shift >= 0) return size * 10n ** BigInt(shift);
  const divisor = 10n ** BigInt(-shift);
  return (size + divisor / 2n) / divisor;
}

export function round(number: number | bigint, digits: number): number | bigint {
  if (digits === 0 && typeof number === 'number') return number < 0 ? 0 - Math.round(-number) : Math.round(number);
  if (digits >= 0 && (typeof number === 'bigint' || Number.isInteger(number))) return number;
  const places = clamp(digits, -MOST_DIGITS, MOST_DIGITS);
  const size = scaledSize(number, places);
  if (typeof size === 'number') return (number < 0 ? 0 - size : size) / POWERS_OF_TEN[places];
  const scaled = number < 0 ? -size : size;
  return places < 0 ? fromBigInt(scaled * 10n ** BigInt(-places)) : Number(`${scaled}e-${places}`);
}
