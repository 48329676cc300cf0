import { existsSync, rmSync } from 'node:fs';
import type { Picture } from '../../gi-bindings/host.ts';
import { loadPicture, savePicture } from '../picture-files.ts';
import { readDataText } from '../sources.ts';
import { writeWhole } from '../write-whole.ts';
import { comparePictures, type Tolerance } from './compare-pictures.ts';
import { diffLines, firstDifference } from './text-diff.ts';

/** A saved picture that shows a failed comparison. */
export interface Evidence {
  kind: string;
  path: string;
  width: number;
  height: number;
}

/** How a result differs from its expected file. */
export interface Mismatch {
  file: string;
  problem: string;
  pictures?: Evidence[];
  /** The lines of a unified diff. */
  diff?: string[];
}

/** A result held against its expected file. */
export interface Verdict {
  status: 'passed' | 'updated' | 'failed';
  mismatch?: Mismatch;
}

export interface Baseline {
  path: string;
  /** Makes the file agree with the result, instead of failing. */
  update: boolean;
}

const PASSED: Verdict = { status: 'passed' };
const UPDATED: Verdict = { status: 'updated' };

const MISSING = 'The expected file is missing.';

function failed({ path }: Baseline, mismatch: Omit<Mismatch, 'file'>): Verdict {
  return { status: 'failed', mismatch: { file: path, ...mismatch } };
}

/** For a script that has no result of this kind. */
function expectNothing(baseline: Baseline, problem: string): Verdict {
  if (!existsSync(baseline.path)) return PASSED;
  if (!baseline.update) return failed(baseline, { problem });
  rmSync(baseline.path);
  return UPDATED;
}

/** On a failure, the pictures that show it are saved under names that start with `evidenceStem`, if there is one. */
export async function judgePicture(
  actual: Picture | undefined,
  baseline: Baseline,
  tolerance: Tolerance | undefined,
  evidenceStem: string | undefined,
): Promise<Verdict> {
  const { path, update } = baseline;
  if (actual === undefined) return expectNothing(baseline, 'The script made no picture, but one is expected.');
  let problem = MISSING;
  let expected: Picture | undefined;
  try {
    if (existsSync(path)) expected = await loadPicture(path);
  } catch (error) {
    problem = (error as Error).message;
  }
  const comparison = expected && comparePictures(expected, actual, tolerance);
  if (comparison?.matches) return PASSED;
  if (update) {
    await savePicture(actual, path);
    return UPDATED;
  }
  const pictures: Evidence[] = [];
  for (const [kind, picture] of Object.entries({ expected, actual, difference: comparison?.difference })) {
    if (picture === undefined || evidenceStem === undefined) continue;
    const evidence = { kind, path: `${evidenceStem}.${kind}.png`, width: picture.width, height: picture.height };
    await savePicture(picture, evidence.path);
    pictures.push(evidence);
  }
  return failed(baseline, { problem: comparison?.summary ?? problem, pictures });
}

/** Editors and version control change line endings, and add or drop the last. */
function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r\n?|\n/);
}

/** Marks the characters that a text file would not give back: NUL, half a surrogate pair, a leading byte-order mark. */
function storable(text: string): string {
  return text.replace(/^\uFEFF|[\0\p{Cs}]/gu, '\uFFFD');
}

/** A script that prints nothing needs no file, unless it is `required` because there is nothing else to compare. */
export function judgeOutput(messages: string[], baseline: Baseline, required: boolean): Verdict {
  const { path, update } = baseline;
  const actual = storable(messages.map((message) => `${message}\n`).join(''));
  let problem = MISSING;
  let expected: string | undefined;
  try {
    if (existsSync(path)) expected = readDataText(path);
  } catch (error) {
    problem = (error as Error).message;
  }
  const [wanted, got] = [linesOf(expected ?? ''), linesOf(actual)];
  if (expected !== undefined) {
    const line = firstDifference(wanted, got);
    if (wanted[line] === got[line]) return PASSED;
    problem = `The output differs from line ${line + 1} (- expected, + actual).`;
  }
  if (actual === '' && !required && (update || !existsSync(path))) return expectNothing(baseline, problem);
  if (!update) return failed(baseline, { problem, diff: diffLines(wanted, got) });
  writeWhole(path, actual);
  return UPDATED;
}
