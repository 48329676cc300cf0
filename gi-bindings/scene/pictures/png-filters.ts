import { viewOf } from './bytes.ts';

// A PNG row is a filter's number, then each byte's difference from what that filter predicts.
const [NONE, LEFT, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];
const TOP_BITS = 0x80808080 | 0;

/** The neighbour that is nearest to left + up - corner. It has no branches, which photographs would mispredict. */
function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  const other = up ^ ((up ^ corner) & ((fromCorner - fromUp) >> 31));
  return left ^ ((left ^ other) & (((fromUp - fromLeft) | (fromCorner - fromLeft)) >> 31));
}

/** Restores `row` in place. `above` is restored already, and `step` is the bytes in a pixel, at least 1. */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === LEFT) {
    for (let at = step; at < length; at++) row[at] += row[at - step];
  } else if (filter === UP) {
    for (let at = 0; at < length; at++) row[at] += above[at];
  } else if (filter === AVERAGE) {
    for (let at = 0; at < length; at++) row[at] += ((at < step ? 0 : row[at - step]) + above[at]) >> 1;
  } else if (filter === PAETH) {
    for (let at = 0; at < step; at++) row[at] += above[at];
    for (let at = step; at < length; at++) row[at] += paeth(row[at - step], above[at], above[at - step]);
  } else if (filter !== NONE) {
    throw new Error('a row has an unknown filter');
  }
}

/** Four subtractions of bytes at once. With their top bits set aside, no byte borrows from the next. */
function subtractBytes(from: number, taken: number): number {
  return ((from | TOP_BITS) - (taken & ~TOP_BITS)) ^ (~(from ^ taken) & TOP_BITS);
}

/** Differences from the row above pack far smaller than the pixels, and faster. A pixel is four bytes. */
export function filterRows(data: Uint8Array, stride: number): Uint8Array {
  const rows = new Uint8Array(data.length + data.length / stride);
  const [source, target] = [viewOf(data), viewOf(rows)];
  for (let from = 0, to = 0; from < data.length; ) {
    rows[to++] = UP;
    for (const end = from + stride; from < end; from += 4, to += 4) {
      const above = from < stride ? 0 : source.getInt32(from - stride, true);
      target.setInt32(to, subtractBytes(source.getInt32(from, true), above), true);
    }
  }
  return rows;
}
