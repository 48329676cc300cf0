// String operations that check the limits before they take memory.
import type { Budget } from '../budget.ts';
import { toText } from '../values/convert.ts';
import type { Value } from '../values/value.ts';
import { List } from './list.ts';

export const NEWLINE = '\r\n';

const PIECE_BYTES = 32;
const LONG_STRING = 1024;

/** Charges for reading this many characters. */
export function chargeScan(budget: Budget, length: number): void {
  budget.work(1 + (length >>> 4));
}

/** Charges for making a string of this length. */
export function chargeString(budget: Budget, length: number): void {
  budget.allocateString(length);
  chargeScan(budget, length);
}

/** The characters between two positions from 0, either of which may lie outside the string. */
export function cut(budget: Budget, whole: string, start: number, end: number): string {
  if (end <= start) return '';
  const piece = whole.substring(start, end);
  if (piece.length === 1) return piece;
  chargeString(budget, piece.length);
  // An engine's substring keeps the whole string alive, unseen by the memory limit; joining makes a real copy.
  return whole.length > LONG_STRING && 2 * piece.length < whole.length ? ` ${piece}`.slice(1) : piece;
}

function countOf(budget: Budget, whole: string, part: string): number {
  chargeScan(budget, whole.length);
  let count = 0;
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + part.length)) {
    budget.work(1);
    count++;
  }
  return count;
}

/** An empty separator gives the characters. */
export function split(budget: Budget, whole: string, separator: string): string[] {
  const count = separator === '' ? whole.length : countOf(budget, whole, separator) + 1;
  List.reserve(budget, count);
  budget.allocate(PIECE_BYTES * count + 2 * whole.length);
  return separator === '' ? [...whole] : whole.split(separator);
}

export function join(budget: Budget, values: readonly Value[], separator: string): string {
  let length = separator.length * Math.max(0, values.length - 1);
  const pieces = values.map((value) => {
    const piece = toText(value);
    length += piece.length;
    budget.check('stringLength', length);
    budget.work(1);
    return piece;
  });
  chargeString(budget, length);
  return pieces.join(separator);
}

export function replaceAll(budget: Budget, whole: string, old: string, replacement: string): string {
  const count = old === '' ? 0 : countOf(budget, whole, old);
  if (count === 0) return whole;
  chargeString(budget, whole.length + count * (replacement.length - old.length));
  budget.allocate(PIECE_BYTES * count);
  return whole.split(old).join(replacement);
}
