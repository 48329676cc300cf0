import type { CaseResult } from './run-case.ts';
import { clipLine } from './text-diff.ts';

const DIFF_LINES_IN_TERMINAL = 40;

/** A failed test, as the terminal and the report show it. */
export interface Failure extends CaseResult {
  name: string;
  /** The expected files that it has. */
  files: string[];
  /** Accepts its result; after an error, which cannot be accepted, runs it again. */
  command: string;
}

export function commandLabel({ error }: Failure): string {
  return error ? 'To run it alone' : 'To accept it';
}

/** What the script printed before its error, under a heading. */
export function earlierMessages({ error }: Failure): { heading: string; lines: string[] } | undefined {
  if (!error?.messages?.count) return undefined;
  const { last, count } = error.messages;
  const heading =
    count > last.length ? `The last ${last.length} of ${count} messages before the error` : 'Messages before the error';
  return { heading, lines: last.map((line) => clipLine(line)) };
}

export function failureText(failure: Failure): string {
  const { name, error, mismatches, files, command } = failure;
  const indent = (lines: string[]): string[] => lines.map((line) => line.replace(/^/gm, '  '));
  const printed = earlierMessages(failure);
  const lines = [
    ...(printed ? [`${printed.heading}:`, ...indent(printed.lines)] : []),
    ...(error ? [error.text, ...files.map((file) => `Expected file: ${file}`)] : []),
    ...mismatches.flatMap(({ file, problem, diff = [] }) => [
      `${file}: ${problem}`,
      ...indent(diff.slice(0, DIFF_LINES_IN_TERMINAL)),
      ...(diff.length > DIFF_LINES_IN_TERMINAL ? ['  … more in the report'] : []),
    ]),
    `${commandLabel(failure)}: ${command}`,
  ];
  return [`FAILED ${name}`, ...indent(lines)].join('\n');
}
