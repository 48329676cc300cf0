import { availableParallelism } from 'node:os';
import { describeError } from '../describe-error.ts';
import { ProcessWorker } from '../pool/process-worker.ts';
import { WorkerPool } from '../pool/worker-pool.ts';
import { DEFAULT_TIMEOUT } from './case.ts';
import type { CaseJob, CaseResult } from './run-case.ts';

/** Time for a worker to stop a script by itself, and to compare its picture, before it is killed. */
const GRACE_SECONDS = 5;

export interface SuiteOptions {
  /** The module that calls `serveCases`, and its arguments. */
  command: string[];
  workers?: number;
  browser?: boolean;
  onLog(text: string): void;
}

/** Where tests run, several at a time. */
export interface Suite {
  run(job: CaseJob): Promise<CaseResult>;
  close(): Promise<void>;
}

function inProcesses({ command, workers }: SuiteOptions, tests: number): Suite {
  const cores = availableParallelism();
  const fillsCores = workers === undefined && tests >= 16 * cores;
  const pool = new WorkerPool(() => ProcessWorker.start({ command, fillsCores }), workers ?? cores);
  return {
    run: (job) =>
      pool
        .run<CaseResult>(job, { seconds: (job.testCase.settings.timeout ?? DEFAULT_TIMEOUT) + GRACE_SECONDS })
        .catch((error) => ({ status: 'failed', mismatches: [], error: { text: describeError(error) } })),
    close: () => pool.close(),
  };
}

async function inBrowser({ workers, onLog }: SuiteOptions): Promise<Suite> {
  const [{ BrowserRunner }, { runCase }] = await Promise.all([
    import('../browser/browser-runner.ts'),
    import('./run-case.ts'),
  ]);
  const runner = await BrowserRunner.open({ onLog }, workers ?? Math.min(4, availableParallelism()));
  return { run: (job) => runCase(job, runner), close: () => runner.close() };
}

export async function openSuite(options: SuiteOptions, tests: number): Promise<Suite> {
  return options.browser ? inBrowser(options) : inProcesses(options, tests);
}
