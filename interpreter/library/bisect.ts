/** The first position from `start` up to `end` at which `isBefore` fails, or `end`. It must fail at all later ones too. */
export function bisect(start: number, end: number, isBefore: (position: number) => boolean): number {
  let low = start;
  let high = end;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
