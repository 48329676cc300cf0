import { ScriptError } from '../../interpreter/errors.ts';

/** Answers what a worker asks in the middle of a job. */
export type Serve = (request: never) => Promise<unknown>;

/** A process or a page that does one job at a time. */
export interface Worker {
  /** False once it has died, or should make way for a fresh one. */
  readonly usable: boolean;
  /** Rejects with a `ScriptError` when the worker dies. */
  ask(job: object, serve?: Serve): Promise<unknown>;
  /** At once, whatever it is doing. */
  end(): void;
}

export interface JobOptions {
  /** How long the job may take, its wait in the queue left out, before its worker is killed. */
  seconds?: number;
  /** Takes the job out of the queue, or kills its worker. The job rejects with the signal's reason. */
  signal?: AbortSignal;
  serve?: Serve;
}

const LONGEST_TIMER = 2 ** 31 - 1;

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

/** Hands jobs, in order, to workers that start when they are needed. A worker that dies or hangs loses one job. */
export class WorkerPool {
  private readonly start: () => Promise<Worker>;
  private readonly idle: Worker[] = [];
  private readonly queue = new Set<() => void>();
  private readonly unfinished = new Set<Promise<unknown>>();
  private freePlaces: number;

  constructor(start: () => Promise<Worker>, workers: number) {
    this.start = start;
    this.freePlaces = workers;
  }

  /** How many jobs are running or waiting. */
  get jobs(): number {
    return this.unfinished.size;
  }

  run<Result>(job: object, options: JobOptions = {}): Promise<Result> {
    const running = this.runInTurn(job, options).finally(() => this.unfinished.delete(running));
    this.unfinished.add(running);
    return running as Promise<Result>;
  }

  /** Lets the jobs finish, then ends the workers. */
  async close(): Promise<void> {
    await Promise.allSettled(this.unfinished);
    for (const worker of this.idle.splice(0)) worker.end();
  }

  private async runInTurn(job: object, options: JobOptions): Promise<unknown> {
    const { signal = new AbortController().signal } = options;
    await this.takePlace(signal);
    try {
      return await this.runOn(await this.takeWorker(), job, { ...options, signal });
    } finally {
      const [next] = this.queue;
      if (next) next();
      else this.freePlaces++;
    }
  }

  private takePlace(signal: AbortSignal): Promise<void> | undefined {
    signal.throwIfAborted();
    if (this.freePlaces > 0) return void this.freePlaces--;
    return new Promise((resolve, reject) => {
      const leaveQueue = (): void => {
        this.queue.delete(leaveQueue);
        signal.removeEventListener('abort', leaveQueue);
        if (signal.aborted) reject(signal.reason);
        else resolve();
      };
      this.queue.add(leaveQueue);
      signal.addEventListener('abort', leaveQueue);
    });
  }

  private takeWorker(): Worker | Promise<Worker> {
    for (let worker = this.idle.pop(); worker; worker = this.idle.pop()) {
      if (worker.usable) return worker;
      worker.end();
    }
    return this.start();
  }

  private async runOn(
    worker: Worker,
    job: object,
    { seconds, signal, serve }: JobOptions & { signal: AbortSignal },
  ): Promise<unknown> {
    const late = new AbortController();
    const kill = (): void =>
      late.abort(new ScriptError('timeout', `The run was past its timeout, and was killed after ${seconds} s.`));
    const timer = seconds === undefined ? undefined : setTimeout(kill, Math.min(1000 * seconds, LONGEST_TIMER));
    try {
      const result = await unlessAborted(unlessAborted(worker.ask(job, serve), signal), late.signal);
      if (worker.usable) this.idle.push(worker);
      else worker.end();
      return result;
    } catch (error) {
      worker.end();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
