import { foldCase } from '../../lang/source.ts';

/** Edits between two names, a swap of neighbours counting as one. */
function editDistance(one: string, other: string): number {
  let beforeLast: number[] = [];
  let last = Array.from({ length: other.length + 1 }, (_, column) => column);
  for (let row = 1; row <= one.length; row++) {
    const current = [row];
    for (let column = 1; column <= other.length; column++) {
      const change = one[row - 1] === other[column - 1] ? 0 : 1;
      current[column] = Math.min(last[column] + 1, current[column - 1] + 1, last[column - 1] + change);
      if (row > 1 && column > 1 && one[row - 1] === other[column - 2] && one[row - 2] === other[column - 1]) {
        current[column] = Math.min(current[column], beforeLast[column - 2] + 1);
      }
    }
    [beforeLast, last] = [last, current];
  }
  return last[other.length];
}

const LONGEST_COMPARED = 100;

/** The candidate that `name` is most likely a misspelling of. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const key = foldCase(name);
  let best: string | undefined;
  let bound = Math.min(3, Math.floor(key.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - key.length) >= bound) continue;
    const distance = editDistance(key, foldCase(candidate));
    if (distance > 0 && distance < bound) [best, bound] = [candidate, distance];
  }
  return best;
}

/** ` Did you mean X?`, or nothing. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const near = nearest(name, candidates);
  return near === undefined ? '' : ` Did you mean ${near}?`;
}
