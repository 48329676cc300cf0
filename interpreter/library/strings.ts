// String operations that check the limits before they take memory.
import type { Budget } from '../budget.ts';
import { toText } from '../values/convert.ts';
import type { Value } from '../values/value.ts';
import { List } from './list.ts';

export const NEWLINE = '\r\n';

const PIECE_BYTES = 32;
/** V8 copies a shorter substring by itself. */
const SHORTEST_VIEW = 13;
const LONGEST_QUICK_PART = 128;

/** Charges for reading this many characters. */
export function chargeScan(budget: Budget, length: number): void {
  budget.work(1 + (length >>> 4));
}

/** Charges for making a string of this length. */
export function chargeString(budget: Budget, length: number): void {
  budget.allocateString(length);
  chargeScan(budget, length);
}

/**
 * An engine's substring keeps the whole string alive, unseen by the memory limit; joining makes a real copy.
 * Copying whenever the length falls below a power of two keeps even a piece of a piece within twice its size.
 */
function detached(piece: string, whole: string): string {
  const wastes = piece.length >= SHORTEST_VIEW && Math.clz32(piece.length) > Math.clz32(whole.length);
  return wastes ? ` ${piece}`.slice(1) : piece;
}

/** `head + tail`. */
export function joinStrings(budget: Budget, head: string, tail: string): string {
  if (head.length + tail.length > budget.limits.stringLength) throw budget.exceeded('stringLength');
  budget.allocate(budget.growingStrings.cost(head.length, tail.length));
  return budget.growingStrings.join(head, tail);
}

/** The characters between two positions from 0, either of which may lie outside the string. */
export function cut(budget: Budget, whole: string, start: number, end: number): string {
  if (end <= start) return '';
  let piece = budget.growingStrings.peek(whole, start, end);
  if (piece === undefined) {
    budget.readString(whole);
    piece = whole.substring(start, end);
  }
  if (piece.length === 1) return piece;
  chargeString(budget, piece.length);
  return detached(piece, whole);
}

/** Like `indexOf`. A long part is found by its head, since the engine's search for one may be quadratic and cannot be stopped. */
export function find(budget: Budget, whole: string, part: string, from: number): number {
  budget.readString(whole);
  const head = part.slice(0, LONGEST_QUICK_PART);
  for (let start = Math.max(0, from); ; start++) {
    const at = whole.indexOf(head, start);
    chargeScan(budget, part.length + Math.max(0, (at < 0 ? whole.length : at) - start));
    if (at < 0 || head.length === part.length || whole.startsWith(part, at)) return at;
    start = at;
  }
}

function countOf(budget: Budget, whole: string, part: string): number {
  let count = 0;
  for (let at = find(budget, whole, part, 0); at >= 0; at = find(budget, whole, part, at + part.length)) count++;
  return count;
}

/** An empty separator gives the characters. */
export function split(budget: Budget, whole: string, separator: string): string[] {
  const count = separator === '' ? whole.length : countOf(budget, whole, separator) + 1;
  List.reserve(budget, count);
  budget.allocate(PIECE_BYTES * count + 2 * whole.length);
  return separator === '' ? [...whole] : whole.split(separator).map((piece) => detached(piece, whole));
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
