import { type StructuredPatch, structuredPatch } from 'diff';

const MOST_EDITS = 1000;
const MOST_LINES_SHOWN = 200;
const LONGEST_LINE_SHOWN = 500;

/** A long line is cut so that `column` stays in sight. */
export function clipLine(line: string, column = 0): string {
  const from = line.length > LONGEST_LINE_SHOWN ? Math.max(0, column - LONGEST_LINE_SHOWN / 2) : 0;
  const to = from + LONGEST_LINE_SHOWN;
  return `${from > 0 ? '…' : ''}${line.slice(from, to)}${to < line.length ? '…' : ''}`;
}

/** The first position at which two lists or strings differ. */
export function firstDifference(one: ArrayLike<string>, other: ArrayLike<string>): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return at;
}

/** The lines of a unified diff, from `expected` to `actual`. Spaces at the end of a changed line show as `·`. */
export function diffLines(expected: readonly string[], actual: readonly string[]): string[] {
  const first = firstDifference(expected, actual);
  const column = firstDifference(expected[first] ?? '', actual[first] ?? '');
  const patch = (length?: number): StructuredPatch | undefined => {
    const [from, to] = [expected, actual].map((lines) =>
      lines
        .slice(0, length)
        .map((line) => `${line}\n`)
        .join(''),
    );
    return structuredPatch('', '', from, to, '', '', { context: 3, maxEditLength: MOST_EDITS });
  };
  // Texts with little in common would take quadratic time, so only the start of their difference is compared.
  const whole = patch();
  const lines = ((whole ?? patch(first + MOST_LINES_SHOWN / 4))?.hunks ?? []).flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines.map((line) => {
      const text = line.slice(1);
      if (line[0] === ' ') return ` ${clipLine(text)}`;
      const shown = clipLine(text, text === expected[first] || text === actual[first] ? column : 0);
      return line[0] + shown.replace(/[ \t]+$/, (spaces) => '·'.repeat(spaces.length));
    }),
  ]);
  return whole && lines.length <= MOST_LINES_SHOWN ? lines : [...lines.slice(0, MOST_LINES_SHOWN), '… and more'];
}
