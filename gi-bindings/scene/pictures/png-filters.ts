// A PNG row is a filter's number, then each byte's difference from what that filter predicts.
const [NONE, LEFT, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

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

/** Differences from the row above pack far smaller than the pixels, and faster. */
export function filterRows(data: Uint8Array, stride: number): Uint8Array {
  const rows = new Uint8Array(data.length + data.length / stride);
  for (let from = 0, to = 0; from < data.length; ) {
    rows[to++] = UP;
    for (const end = from + stride; from < end; from++)
      rows[to++] = data[from] - (from < stride ? 0 : data[from - stride]);
  }
  return rows;
}
