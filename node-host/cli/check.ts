import { statSync } from 'node:fs';
import { graphicsLibrary } from '../../gi-bindings/script/library.ts';
import { Budget } from '../../interpreter/budget.ts';
import { check } from '../../interpreter/checker/check.ts';
import type { Finding } from '../../interpreter/checker/findings.ts';
import { type CheckedScript, type PortingSummary, summarize } from '../../interpreter/checker/summary.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { parser } from '../../lang/parser.ts';
import type { Program } from '../../lang/syntax.ts';
import { limitsForHeap } from '../heap-limits.ts';
import { readScript } from '../project/project.ts';
import type { TestCase } from '../testing/case.ts';
import { findCases } from '../testing/find-cases.ts';
import { UsageError } from '../usage-error.ts';
import type { CheckFlags } from './check-command.ts';
import { countOf, note, print } from './terminal.ts';

type Script = Pick<TestCase, 'scripts' | 'settings' | 'fault'>;

const REPORT_VERSION = 1;
const LONGEST_LINE_IN_JSON = 1000;

const KINDS: Record<string, string> = {
  unsupported: 'not supported',
  'unknown-function': 'unknown function',
  'unknown-constant': 'unknown constant',
  'unknown-member': 'unknown member',
  'unknown-type': 'unknown object',
};

/** A folder is searched as `test` searches it, so a NAME.test.json can join files and supply variables. */
function scriptsIn(folder: string, settings: Script['settings']): Script[] {
  const cases = findCases([folder], settings);
  if (cases.length === 0) throw new UsageError(`There are no .sf files in ${folder}.`);
  return [
    ...new Map(cases.map((found) => [found.scripts.map(({ path }) => path).join('\0') || found.name, found])).values(),
  ];
}

function findScripts(paths: string[], { each, encoding, set, limit }: CheckFlags): Script[] {
  const settings = { encoding, set, limit };
  const missing = paths.find((path) => !statSync(path, { throwIfNoEntry: false }));
  if (missing !== undefined) throw new UsageError(`There is no file or folder ${missing}.`);
  const folders = paths.filter((path) => statSync(path).isDirectory());
  const files = paths.filter((path) => !folders.includes(path));
  const modules = each || files.length === 0 ? files.map((file) => [file]) : [files];
  return [
    ...modules.map((module) => ({ scripts: module.map((path) => ({ path })), settings })),
    ...folders.flatMap((path) => scriptsIn(path, settings)),
  ];
}

function unreadable(message: string): Finding {
  return { severity: 'error', code: 'unreadable', message };
}

function checkScript({ scripts, settings, fault }: Script): CheckedScript {
  const files = scripts.map(({ path }) => path);
  const { limits } = new Budget(limitsForHeap(settings.limit));
  const programs: Program[] = [];
  const failures = fault === undefined ? [] : [unreadable(fault.replace(/^error: /, ''))];
  for (const script of scripts) {
    try {
      programs.push(parser.parse(readScript(script, { ...settings, limit: limits }), limits));
    } catch (error) {
      if (error instanceof ScriptFailure) failures.push(...error.diagnostics);
      else if (error instanceof UsageError) failures.push(unreadable(error.message));
      else throw error;
    }
  }
  // What an unread file declares would seem unknown in the others.
  if (failures.length > 0) return { files, findings: [...failures, ...programs.flatMap((each) => each.diagnostics)] };
  return { files, findings: check(programs, [graphicsLibrary], Object.keys(settings.set ?? {})) };
}

function table(rows: string[][]): string[] {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column].length), 0);
  const widths = rows[0].map((_, column) => widthOf(column));
  return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd());
}

function summaryLines({ scripts, missing, errors, warnings }: PortingSummary): string[] {
  const counts = (found: { errors: number; warnings: number }): string =>
    `${countOf(found.errors, 'error')}, ${countOf(found.warnings, 'warning')}`;
  const scriptRows = scripts.map((script) => [
    script.ready ? 'ready' : 'needs work',
    script.files.join(' + '),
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

export function checkPaths(paths: string[], flags: CheckFlags): void {
  const checked = findScripts(paths, flags).map(checkScript);
  const findings = checked.flatMap((script) => script.findings);
  const summary = summarize(checked);
  if (flags.json) {
    print(JSON.stringify({ version: REPORT_VERSION, diagnostics: findings.map(withShortLine), summary }, null, 2));
  } else {
    for (const finding of findings) note(formatDiagnostic(finding));
    note([...(findings.length > 0 ? [''] : []), ...summaryLines(summary)].join('\n'));
  }
  process.exitCode = summary.errors > 0 ? 1 : 0;
}
