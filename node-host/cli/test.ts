import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { countOf } from '../../interpreter/count-of.ts';
import { didYouMean } from '../../interpreter/tables/near-name.ts';
import { ownCommand } from '../command-text.ts';
import { thisMachine } from '../machine.ts';
import { hostReminder, requireHost } from '../project/project.ts';
import type { TestCase } from '../testing/case.ts';
import { type Failure, failureText } from '../testing/failure.ts';
import { findCases } from '../testing/find-cases.ts';
import { reportFolder, writeReport } from '../testing/report.ts';
import type { CaseResult } from '../testing/run-case.ts';
import { openSuite } from '../testing/run-suite.ts';
import { UsageError } from '../usage-error.ts';
import type { Inputs } from '../watching.ts';
import { note } from './terminal.ts';
import { type TestFlags, WORKER_COMMAND } from './test-command.ts';

export interface TestRequest {
  paths: string[];
  flags: TestFlags;
  /** The options that a command for one of the tests has to repeat, as they were typed. */
  repeated: string[];
}

const LABELS = { passed: 'ok     ', updated: 'updated', failed: 'FAILED ' };

function showProgress(name: string, result: CaseResult, done: number, total: number): void {
  const line = `[${String(done).padStart(String(total).length)}/${total}] ${LABELS[result.status]} ${name}`;
  // On a terminal, one line stands for all the tests that pass.
  const { isTTY } = process.stderr;
  if (isTTY) process.stderr.write('\r\x1b[K');
  const { warnings = [] } = result;
  if (!isTTY || result.status !== 'passed' || warnings.length > 0) note([line, ...warnings].join('\n'));
  if (isTTY && done < total) process.stderr.write(`[${done}/${total}]`);
}

function summary(results: CaseResult[], seconds: number): string {
  const counts = (['passed', 'updated', 'failed'] as const).flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  return `${countOf(results.length, 'test')}: ${counts.join(', ') || 'none to run'} (${seconds.toFixed(1)} s)`;
}

function chooseCases(found: TestCase[], { paths, flags: { only, shard, host } }: TestRequest): TestCase[] {
  if (found.length === 0) throw new UsageError(`There are no .sf scripts or projects to test in ${paths.join(', ')}.`);
  const runnable = found.filter((testCase) => !hostReminder(testCase, host));
  if (runnable.length === 0) requireHost(found[0], host);
  for (const reminder of new Set(found.flatMap((testCase) => hostReminder(testCase, host) ?? [])))
    note(`Skipped: ${reminder}`);
  const all = runnable.filter(({ settings }) => !settings.skip);
  if (only === undefined) return all.filter((_, index) => !shard || index % shard.count === shard.index - 1);
  const chosen = all.filter(({ stem }) => resolve(stem) === resolve(only));
  if (chosen.length > 0) return chosen;
  throw new UsageError(
    `There is no test ${only} in ${paths.join(', ')}.${didYouMean(
      only,
      all.map(({ stem }) => stem),
    )}`,
  );
}

function expectedFiles({ stem }: TestCase): string[] {
  return [`${stem}.expected.png`, `${stem}.expected.txt`];
}

function failureOf(testCase: TestCase, result: CaseResult, { paths, repeated }: TestRequest): Failure {
  const { name, stem } = testCase;
  const holds = (path: string): boolean =>
    resolve(path) === resolve(name) || resolve(stem).startsWith(resolve(path) + sep);
  const holder = paths.find(holds);
  const args = [
    'test',
    ...(holder ? [holder] : paths),
    ...repeated,
    '--only',
    stem,
    ...(result.error ? [] : ['--update']),
  ];
  return {
    ...result,
    name,
    files: expectedFiles(testCase).filter(existsSync),
    command: ownCommand(args, thisMachine()),
  };
}

export async function test(request: TestRequest, inputs?: Inputs): Promise<void> {
  // A later round of --watch is timed from its own start, and the first from that of the process.
  const start = inputs ? process.uptime() : 0;
  const { paths, flags } = request;
  const {
    update = false,
    outDir,
    channelTolerance,
    pixelTolerance,
    workers,
    shard,
    only,
    browser,
    watch: _,
    ...defaults
  } = flags;
  inputs?.addSearch(() => findCases(paths, {}));
  const tolerance = { channel: channelTolerance, pixels: pixelTolerance };
  const cases = chooseCases(findCases(paths, { ...defaults, tolerance }), request);
  for (const testCase of cases) {
    const { scripts, settings } = testCase;
    const recording = typeof settings.input === 'string' ? settings.input : undefined;
    inputs?.add(...scripts.map(({ path }) => path), recording, settings.host);
    if (!update) inputs?.add(...expectedFiles(testCase));
  }
  // The suite's report outlives the accepting of its tests one by one.
  const folder = reportFolder(
    outDir,
    only ? ['only', only] : shard ? [...paths, `${shard.index}-of-${shard.count}`] : paths,
  );
  const suite = await openSuite(
    { command: [process.argv[1], WORKER_COMMAND], workers, browser, onLog: note },
    cases.length,
  );
  let done = 0;
  const results = await Promise.all(
    cases.map(async (testCase, index) => {
      const result = await suite.run({ testCase, update, folder, index });
      for (const file of result.reads ?? []) inputs?.add(file);
      showProgress(testCase.name, result, ++done, cases.length);
      return result;
    }),
  ).finally(() => suite.close());
  const failures = results.flatMap((result, index) =>
    result.status === 'failed' ? failureOf(cases[index], result, request) : [],
  );
  for (const failure of failures) note(`\n${failureText(failure)}`);
  const total = summary(results, process.uptime() - start);
  note(`\n${total}`);
  if (failures.length > 0) process.exitCode = 1;
  const report = writeReport(folder, failures, total);
  if (report !== undefined) note(`Report: ${report}`);
}
