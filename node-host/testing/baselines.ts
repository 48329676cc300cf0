import { existsSync, rmSync } from 'node:fs';
import type { Picture } from '../../gi-bindings/host.ts';
import { loadPicture, savePicture } from '../picture-files.ts';
import { readDataText } from '../sources.ts';
import { writeWhole } from '../write-whole.ts';
import { comparePictures, type Tolerance } from './compare-pictures.ts';

const LONGEST_LINE_SHOWN = 200;

/** The files that show a failed comparison. */
export type Evidence = Partial<Record<'expected' | 'actual' | 'difference', string>>;

/** A result held against its expected file. */
export interface Verdict {
  status: 'passed' | 'updated' | 'failed';
  problem?: string;
  pictures?: Evidence;
  output?: { expected: string; actual: string };
}

export interface Baseline {
  path: string;
  /** Makes the file agree with the result, instead of failing. */
  update: boolean;
}

const PASSED: Verdict = { status: 'passed' };
const UPDATED: Verdict = { status: 'updated' };

function missing(path: string): string {
  return `${path} is missing. Check the result, then accept it with --update.`;
}

/** For a script that has no result of this kind. */
function expectNothing({ path, update }: Baseline, problem: string): Verdict {
  if (!existsSync(path)) return PASSED;
  if (!update) return { status: 'failed', problem };
  rmSync(path);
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
  if (actual === undefined) return expectNothing(baseline, `The script made no picture, but ${path} expects one.`);
  let problem = missing(path);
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
  const pictures: Evidence = {};
  for (const [kind, picture] of Object.entries({ expected, actual, difference: comparison?.difference })) {
    if (picture === undefined || evidenceStem === undefined) continue;
    const file = `${evidenceStem}.${kind}.png`;
    await savePicture(picture, file);
    pictures[kind as keyof Evidence] = file;
  }
  return { status: 'failed', problem: comparison?.summary ?? problem, pictures };
}

/** Editors and version control change line endings, and add or drop the last. */
function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r\n?|\n/);
}

/** Marks the characters that a text file would not give back: NUL, half a surrogate pair, a leading byte-order mark. */
function storable(text: string): string {
  return text.replace(/^\uFEFF|[\0\p{Cs}]/gu, '\uFFFD');
}

function quote(line: string | undefined): string {
  if (line === undefined) return 'nothing more';
  return JSON.stringify(line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, LONGEST_LINE_SHOWN)}…` : line);
}

/** A script that prints nothing needs no file, unless it is `required` because there is nothing else to compare. */
export function judgeOutput(messages: string[], baseline: Baseline, required: boolean): Verdict {
  const { path, update } = baseline;
  const actual = storable(messages.map((message) => `${message}\n`).join(''));
  let problem = missing(path);
  let expected: string | undefined;
  try {
    if (existsSync(path)) expected = readDataText(path);
  } catch (error) {
    if (!update) throw error;
  }
  if (expected !== undefined) {
    const [wanted, got] = [linesOf(expected), linesOf(actual)];
    let line = 0;
    while (line < wanted.length && wanted[line] === got[line]) line++;
    if (wanted[line] === got[line]) return PASSED;
    problem = `The output differs at line ${line + 1}.\n  expected ${quote(wanted[line])}\n  got      ${quote(got[line])}`;
  }
  if (actual === '' && !required) return expectNothing(baseline, problem);
  if (!update) return { status: 'failed', problem, output: { expected: expected ?? '', actual } };
  writeWhole(path, actual);
  return UPDATED;
}
