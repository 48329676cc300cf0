import { availableParallelism } from 'node:os';
import { DEFAULT_TIMEOUT } from '../testing/case.ts';
import { findCases } from '../testing/find-cases.ts';
import { reportFolder, writeReport } from '../testing/report.ts';
import type { CaseJob, CaseResult } from '../testing/run-case.ts';
import { runJobs } from '../testing/worker-pool.ts';
import { UsageError } from '../usage-error.ts';
import type { Inputs } from '../watching.ts';
import { countOf, note } from './terminal.ts';
import { type TestFlags, WORKER_COMMAND } from './test-command.ts';

/** Time for a worker to start, and to stop a script by itself, before it is killed. */
const GRACE_SECONDS = 5;
const LABELS = { passed: 'ok     ', updated: 'updated', failed: 'FAILED ' };

function showProgress(result: CaseResult, done: number, total: number): void {
  const line = `[${String(done).padStart(String(total).length)}/${total}] ${LABELS[result.status]} ${result.name}`;
  // On a terminal, one line stands for all the tests that pass.
  const { isTTY } = process.stderr;
  if (isTTY) process.stderr.write('\r\x1b[K');
  if (!isTTY || result.status !== 'passed') note(line);
  if (isTTY && done < total) process.stderr.write(`[${done}/${total}]`);
}

function summary(results: CaseResult[], seconds: number): string {
  const counts = (['passed', 'updated', 'failed'] as const).flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  return `${countOf(results.length, 'test')}: ${counts.join(', ') || 'none to run'} (${seconds.toFixed(1)} s)`;
}

export async function test(paths: string[], flags: TestFlags, inputs?: Inputs): Promise<void> {
  // A later round of --watch is timed from its own start, and the first from that of the process.
  const start = inputs ? process.uptime() : 0;
  const { update = false, outDir, channelTolerance, pixelTolerance, workers, shard, watch: _, ...defaults } = flags;
  inputs?.addSearch(() => findCases(paths, {}));
  const found = findCases(paths, { ...defaults, tolerance: { channel: channelTolerance, pixels: pixelTolerance } });
  const all = found.filter(({ settings }) => !settings.skip);
  if (found.length === 0) throw new UsageError(`There are no .sf scripts or projects to test in ${paths.join(', ')}.`);
  const cases = all.filter((_, index) => !shard || index % shard.count === shard.index - 1);
  for (const { scripts, settings, stem } of cases) {
    const recording = typeof settings.input === 'string' ? settings.input : undefined;
    inputs?.add(...scripts.map(({ path }) => path), recording, settings.host);
    if (!update) inputs?.add(`${stem}.expected.png`, `${stem}.expected.txt`);
  }
  const folder = reportFolder(outDir, shard ? [...paths, `${shard.index}-of-${shard.count}`] : paths);
  // With a process busy on every core, threads in Mesa's rasteriser only add handovers.
  if (workers === undefined && cases.length >= 16 * availableParallelism()) process.env.LP_NUM_THREADS ??= '0';
  let done = 0;
  const results = await runJobs<CaseJob, CaseResult>(
    cases.map((testCase, index) => ({ testCase, update, folder, index })),
    {
      command: [process.argv[1], WORKER_COMMAND],
      workers: workers ?? availableParallelism(),
      seconds: ({ testCase }) => (testCase.settings.timeout ?? DEFAULT_TIMEOUT) + GRACE_SECONDS,
      lost: ({ testCase }, cause) => ({ name: testCase.name, status: 'failed', problems: [cause] }),
      onResult: (result) => {
        for (const file of result.reads ?? []) inputs?.add(file);
        showProgress(result, ++done, cases.length);
      },
    },
  );
  const failures = results.filter((result) => result.status === 'failed');
  for (const { name, problems } of failures) note(`\nFAILED ${name}\n${problems.join('\n').replace(/^/gm, '  ')}`);
  const total = summary(results, process.uptime() - start);
  note(`\n${total}`);
  if (failures.length > 0) process.exitCode = 1;
  const report = writeReport(folder, failures, total);
  if (report !== undefined) note(`Report: ${report}`);
}
