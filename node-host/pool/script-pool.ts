/// <reference lib="esnext.disposable" preserve="true" />
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import * as v from 'valibot';
import type { RunResult } from '../../gi-bindings/script/run-once.ts';
import { INTERPRETER_OPTIONS } from '../../interpreter/embedding/option-schemas.ts';
import { ScriptFailure } from '../../interpreter/errors.ts';
import type { ScriptInput } from '../../interpreter/options.ts';
import { checkOptions, type OptionSchemas } from '../../interpreter/schema/options.ts';
import { numberThat, wholeNumber } from '../../interpreter/schema/values.ts';
import { type RunOptions, splitRunOptions } from '../create-script.ts';
import { packagePath } from '../package-root.ts';
import { type FilePath, pathOf } from '../sources.ts';
import { ProcessWorker } from './process-worker.ts';
import { runRemotely } from './remote-runner.ts';
import { WorkerPool } from './worker-pool.ts';

/** Time for a script to stop by itself, which tells where it was. */
const GRACE_SECONDS = 1;
const DEFAULT_TIMEOUT = 30;

export interface PoolOptions {
  /** How many processes. Default: one a core. */
  workers?: number;
  /** How many runs may wait for a process. Default 1,000. */
  queue?: number;
  /** Seconds, for runs that give no `timeout` of their own. Default 30. */
  timeout?: number;
  /** A host module, which each process loads once. */
  host?: FilePath;
}

const POOL_OPTIONS = {
  workers: wholeNumber(1),
  queue: numberThat((count) => count >= 0, 'a number from 0'),
  timeout: INTERPRETER_OPTIONS.timeout,
  host: v.union([v.string(), v.instance(URL)], 'the path of a module'),
} satisfies OptionSchemas<PoolOptions>;

/** What cannot pass to another process is left out. A host module can give `libraries`. */
export interface PoolRunOptions extends Omit<RunOptions, 'clock' | 'libraries' | 'parser'> {
  clock?: 'virtual' | 'real';
}

export interface Pool extends AsyncDisposable {
  /** How many runs are under way or waiting. */
  readonly pending: number;
  /** Like `runScript`, in one of the processes. When the queue is full, it fails at once with the code `busy`. */
  runScript(input: ScriptInput, options?: PoolRunOptions): Promise<RunResult>;
  /** Lets the pending runs finish, refuses new ones, and ends the processes. */
  close(): Promise<void>;
}

function refusal(code: string, message: string): ScriptFailure {
  return new ScriptFailure([{ severity: 'error', code, message }]);
}

/** Processes that run scripts for this one. They start when they are needed, and idle ones do not keep it alive. */
export function createPool(options: PoolOptions = {}): Pool {
  checkOptions(POOL_OPTIONS, options);
  const { workers = availableParallelism(), queue = 1000, timeout = DEFAULT_TIMEOUT, host } = options;
  const settings = {
    command: [packagePath('dist', 'node', 'pool-worker.js'), ...(host ? [resolve(pathOf(host))] : [])],
    // The others are about the program that made the pool, such as -e and --inspect.
    execArgv: process.execArgv.filter((flag) => /^--max[-_].*=/.test(flag)),
    fillsCores: workers >= availableParallelism(),
  };
  const pool = new WorkerPool(() => ProcessWorker.start(settings), workers);
  let closed = false;

  function close(): Promise<void> {
    closed = true;
    return pool.close();
  }

  return {
    get pending(): number {
      return pool.jobs;
    },
    async runScript(input: ScriptInput, run: PoolRunOptions = {}): Promise<RunResult> {
      if (closed) throw refusal('abort', 'The pool is closed.');
      if (pool.jobs >= workers + queue) {
        const message = `The pool is full: ${pool.jobs} runs are pending. Try again later, or raise its queue.`;
        throw refusal('busy', message);
      }
      const [given, keeping] = splitRunOptions(run);
      return runRemotely(
        pool,
        { graceSeconds: GRACE_SECONDS },
        input,
        { ...given, timeout: given.timeout ?? timeout },
        keeping,
      );
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}
