import { existsSync } from 'node:fs';
import { modelOf } from '../../gi-bindings/project/check-module.ts';
import type { Finding } from '../../interpreter/checker/findings.ts';
import { Stubs } from '../../interpreter/checker/stubs.ts';
import { type PortingSummary, summarize } from '../../interpreter/checker/summary.ts';
import { countOf } from '../../interpreter/count-of.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { quote } from '../command-text.ts';
import { type CheckedModule, checkPaths } from '../project/check-paths.ts';
import { UsageError } from '../usage-error.ts';
import { writeWhole } from '../write-whole.ts';
import type { CheckFlags } from './check-command.ts';
import { note, print } from './terminal.ts';

const REPORT_VERSION = 1;
const LONGEST_LINE_IN_JSON = 1000;

const KINDS: Record<string, string> = {
  unsupported: 'not supported',
  'unknown-function': 'unknown function',
  'unknown-constant': 'unknown constant',
  'unknown-member': 'unknown member',
  'unknown-type': 'unknown object',
};

function table(rows: string[][]): string[] {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
}

const MOST_FILES_NAMED = 6;

function titleOf({ project, files }: CheckedModule): string {
  if (project) return `${project} (${countOf(files.length, 'file')})`;
  return files.length > MOST_FILES_NAMED ? `${files.length - 1} files + ${files[files.length - 1]}` : files.join(' + ');
}

function summaryLines(
  { scripts, missing, errors, warnings }: PortingSummary,
  checked: readonly CheckedModule[],
): string[] {
  const counts = (found: { errors: number; warnings: number }): string =>
    `${countOf(found.errors, 'error')}, ${countOf(found.warnings, 'warning')}`;
  const scriptRows = scripts.map((script, index) => [
    script.ready ? 'ready' : 'needs work',
    titleOf(checked[index]),
    script.errors + script.warnings > 0 ? counts(script) : '',
  ]);
  const missingRows = missing.map(({ name, code, uses, scripts }) => [
    name,
    KINDS[code],
    `${countOf(uses, 'use')} in ${countOf(scripts, 'script')}`,
  ]);
  const ready = scripts.filter((script) => script.ready).length;
  return [
    'Porting summary',
    ...table(scriptRows),
    ...(missing.length > 0 ? ['Used by the scripts and missing here', ...table(missingRows)] : []),
    `${ready} of ${countOf(scripts.length, 'script')} ready; ${counts({ errors, warnings })}.`,
  ];
}

/** A file on one line must not be repeated for each of its problems. */
function withShortLine(finding: Finding): Finding {
  const { place } = finding;
  return place ? { ...finding, place: { ...place, lineText: place.lineText.slice(0, LONGEST_LINE_IN_JSON) } } : finding;
}

function proposalLines({ file, content }: NonNullable<CheckedModule['proposal']>): string[] {
  const text = JSON.stringify(content, (_, value) => (typeof value === 'bigint' ? `${value}` : value), 2);
  return ['', `These files need each other, and were checked as one module. To join them, save this as ${file}:`, text];
}

function writeStubs(file: string, checked: readonly CheckedModule[]): void {
  const stubs = new Stubs();
  for (const { programs, additions } of checked) stubs.addModule(modelOf(programs, additions));
  if (stubs.count === 0) {
    note(`Nothing is missing, so ${file} was not written.`);
    return;
  }
  writeWhole(file, stubs.toModule(/\.m?ts$/i.test(file)));
  note(`Saved ${file} with ${countOf(stubs.count, 'stub')}. Fill them in, and add: --host ${quote(file)}`);
}

export async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const { stubs, host } = flags;
  if (stubs !== undefined && existsSync(stubs))
    throw new UsageError(`${stubs} exists, and --stubs overwrites nothing. Name a new file.`);
  const checked = checkPaths(
    paths,
    { ...flags, onNote: note },
    host === undefined ? {} : await (await import('../project/host-module.ts')).loadHost(host),
  );
  const findings = checked.flatMap((script) => script.findings);
  const summary = summarize(checked);
  const proposals = checked.flatMap(({ proposal }) => proposal ?? []);
  if (flags.json) {
    const projects =
      proposals.length > 0
        ? proposals.map(({ file, content: { scripts, encoding } }) => ({ file, scripts, encoding }))
        : undefined;
    print(
      JSON.stringify({ version: REPORT_VERSION, diagnostics: findings.map(withShortLine), summary, projects }, null, 2),
    );
  } else {
    for (const finding of findings) note(formatDiagnostic(finding));
    note(
      [
        ...(findings.length > 0 ? [''] : []),
        ...summaryLines(summary, checked),
        ...proposals.flatMap(proposalLines),
      ].join('\n'),
    );
  }
  if (stubs !== undefined) writeStubs(stubs, checked);
  process.exitCode = summary.errors > 0 ? 1 : 0;
}
