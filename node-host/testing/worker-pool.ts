import { type ChildProcess, fork, spawn } from 'node:child_process';

const ERROR_TEXT_KEPT = 2000;

// A worker that is stuck in a native call cannot notice that its parent was killed. This shell does: each line
// that it reads lists the live workers, and its input closes however the parent ends.
const REAPER = 'while read line; do workers=$line; done; [ -z "$workers" ] || kill -KILL $workers';

export interface PoolOptions<Job, Result> {
  /** The module that calls `serveJobs`, and its arguments. */
  command: string[];
  workers: number;
  /** How long a job may take before its worker is killed. */
  seconds(job: Job): number;
  /** The result of a job whose worker died or was killed. */
  lost(job: Job, cause: string): Result;
  onResult(result: Result): void;
}

/** One process, which does one job at a time. */
class Worker {
  readonly child: ChildProcess;
  private errorText = '';
  private settle: (answer: { result: unknown } | { cause: string }) => void = () => {};
  alive = true;

  constructor([module, ...args]: string[]) {
    this.child = fork(module, args, { stdio: ['ignore', 'ignore', 'pipe', 'ipc'], serialization: 'advanced' });
    this.child.stderr?.on('data', (text) => {
      this.errorText = (this.errorText + text).slice(0, ERROR_TEXT_KEPT);
    });
    this.child.on('message', (result) => this.settle({ result }));
    this.child.on('error', (error) => this.end(`Its worker process failed: ${error.message}`));
    this.child.on('close', (code, signal) => {
      const fatal = /^FATAL ERROR: .*/m.exec(this.errorText)?.[0] ?? this.errorText.trim();
      this.end(`Its worker process died (${signal ?? `exit code ${code}`}). ${fatal}`.trim());
    });
  }

  ask(job: object, seconds: number): Promise<{ result: unknown } | { cause: string }> {
    this.errorText = '';
    const cause = `It ran past its timeout, and its worker process was killed after ${seconds} s.`;
    const timer = setTimeout(() => this.end(cause), 1000 * seconds);
    return new Promise((resolve) => {
      this.settle = (answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
      this.child.send(job);
    });
  }

  /** A worker keeps nothing between jobs, so there is nothing for it to finish. */
  end(cause = ''): void {
    this.alive = false;
    this.child.kill('SIGKILL');
    this.settle({ cause });
  }
}

/** Does jobs in worker processes, and gives the results in the jobs' order. A worker that dies loses one job. */
export async function runJobs<Job extends object, Result>(
  jobs: readonly Job[],
  options: PoolOptions<Job, Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const live = new Set<number | undefined>();
  const reaper =
    process.platform === 'win32'
      ? undefined
      : spawn('/bin/sh', ['-c', REAPER], { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  reaper?.on('error', () => {}).stdin.on('error', () => {});
  const tellReaper = (): unknown => reaper?.stdin.write(`${[...live].join(' ')}\n`);
  let next = 0;

  function startWorker(): Worker {
    const worker = new Worker(options.command);
    const { pid } = worker.child;
    live.add(pid);
    tellReaper();
    worker.child.on('exit', () => live.delete(pid) && tellReaper());
    return worker;
  }

  async function work(): Promise<void> {
    let worker: Worker | undefined;
    while (next < jobs.length) {
      const index = next++;
      if (!worker?.alive) worker = startWorker();
      const answer = await worker.ask(jobs[index], options.seconds(jobs[index]));
      results[index] = 'result' in answer ? (answer.result as Result) : options.lost(jobs[index], answer.cause);
      options.onResult(results[index]);
    }
    worker?.end();
  }

  await Promise.all(Array.from({ length: options.workers }, work));
  live.clear();
  tellReaper();
  reaper?.stdin.end();
  return results;
}

/** The body of a worker process. */
export function serveJobs<Job, Result extends object>(doJob: (job: Job) => Promise<Result>): void {
  process.on('message', async (job) => process.send?.(await doJob(job as Job)));
  process.on('disconnect', () => process.exit());
}
