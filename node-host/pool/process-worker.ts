// Both ends of a worker that is a Node process.
import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { placesOf } from '../../gi-bindings/script/message-places.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { endWithThisProcess, watchForCrash } from '../child-processes.ts';
import { hasLostDisplay } from '../gl/contexts.ts';
import type { Serve, Worker } from './worker-pool.ts';

/** A process does not give back what one large job made it take, so it makes way for a fresh one. */
const LARGEST_RESTING_SIZE = 512 * 2 ** 20;

type ToWorker = { job: object } | { id: number; answer: unknown };
type FromWorker = { result: unknown; spent: boolean } | { id: number; request: unknown };

/** Node gives a message's byte arrays as views of one buffer, so a saved file's `buffer` would hold the others too. */
function separateBytes(message: object): void {
  for (const { item, replace } of placesOf<Uint8Array>(message, (found) => found instanceof Uint8Array)) {
    replace(new Uint8Array(item));
  }
}

export interface ProcessSettings {
  /** The module that calls `serveJobs`, and its arguments. */
  command: string[];
  execArgv?: string[];
  /** Whether there will be a busy process on every core. */
  fillsCores?: boolean;
}

export class ProcessWorker implements Worker {
  usable = true;
  private readonly child: ChildProcess;
  private waiting: { resolve(result: unknown): void; reject(error: Error): void; serve?: Serve } | undefined;

  private constructor({ command: [module, ...args], execArgv, fillsCores }: ProcessSettings) {
    // Threads in Mesa's rasteriser would then only add handovers.
    const env = fillsCores ? { LP_NUM_THREADS: '0', ...process.env } : process.env;
    this.child = fork(module, args, {
      env,
      execArgv,
      stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    endWithThisProcess(this.child);
    this.child.on('message', (message) => this.receive(message as FromWorker));
    this.child.on('error', (error) => this.lose(`failed: ${error.message}`));
    watchForCrash(this.child, (line) => process.stderr.write(`${line}\n`)).then((crash) =>
      this.lose(crash ?? `exited with code ${this.child.exitCode}.`),
    );
  }

  /** Resolves when the process is ready, so that its start does not count against a job's time. */
  static async start(settings: ProcessSettings): Promise<ProcessWorker> {
    const worker = new ProcessWorker(settings);
    await worker.nextResult();
    return worker;
  }

  async ask(job: object, serve?: Serve): Promise<unknown> {
    this.child.send({ job } satisfies ToWorker);
    return this.nextResult(serve);
  }

  end(): void {
    this.usable = false;
    this.waiting = undefined;
    this.child.kill('SIGKILL');
  }

  /** Only a worker that is waited for keeps this process alive. */
  private async nextResult(serve?: Serve): Promise<unknown> {
    const handles = [this.child, this.child.channel, this.child.stderr as Socket | null];
    for (const handle of handles) handle?.ref();
    const result = await new Promise((resolve, reject) => {
      this.waiting = { resolve, reject, serve };
    });
    this.waiting = undefined;
    for (const handle of handles) handle?.unref();
    return result;
  }

  private async receive(message: FromWorker): Promise<void> {
    separateBytes(message);
    if ('spent' in message) {
      if (message.spent) this.usable = false;
      this.waiting?.resolve(message.result);
      return;
    }
    const answer = await this.waiting?.serve?.(message.request as never);
    if (this.usable) this.child.send({ id: message.id, answer } satisfies ToWorker);
  }

  private lose(how: string): void {
    this.usable = false;
    this.waiting?.reject(new ScriptError('host', `The worker process ${how}`));
  }
}

/** The body of a worker process. `ask` reaches the `serve` of the job. */
export function serveJobs<Job>(
  doJob: (job: Job, ask: <Answer>(request: unknown) => Promise<Answer>) => Promise<unknown>,
): void {
  // Pictures are large beside a worker's small heap, and would bring on a full collection every few jobs.
  // Fourfold is the most that V8 would let the heap grow by itself.
  setFlagsFromString('--heap-growing-percent=300');
  const send = (message: FromWorker): unknown => process.send?.(message);
  const unanswered = new Map<number, (answer: never) => void>();
  let lastId = 0;
  const ask = <Answer>(request: unknown): Promise<Answer> =>
    new Promise((resolve) => {
      send({ id: ++lastId, request });
      unanswered.set(lastId, resolve);
    });
  process.on('message', async (message: ToWorker) => {
    if ('job' in message) {
      const result = await doJob(message.job as Job, ask);
      unanswered.clear();
      send({ result, spent: hasLostDisplay() || process.memoryUsage.rss() > LARGEST_RESTING_SIZE });
    } else {
      unanswered.get(message.id)?.(message.answer as never);
      unanswered.delete(message.id);
    }
  });
  process.on('disconnect', () => process.exit());
  // Ctrl-C reaches the whole group. The parent decides whether the jobs may finish.
  process.on('SIGINT', () => {});
  send({ result: undefined, spent: false });
}
