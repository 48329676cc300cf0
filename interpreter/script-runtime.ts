import type { Diagnostic } from '../lang/diagnostic.ts';
import { foldCase, type Place } from '../lang/source.ts';
import type { Budget } from './budget.ts';
import { callListener, logFault } from './embedding/listeners.ts';
import { ScriptError, ScriptFailure } from './errors.ts';
import { measureMemory } from './evaluator/census.ts';
import { Module } from './evaluator/module.ts';
import type { Files, MessageKind } from './host.ts';
import { LazyInstances } from './lazy-instances.ts';
import type { InterpreterOptions } from './options.ts';
import type { ResolvedModule } from './resolver/resolve.ts';
import type { Runtime, Service, Site, ThreadHandle } from './runtime.ts';
import { Driver } from './threads/driver.ts';
import { call, PASS, type ScriptFunction, settled, type Task } from './threads/task.ts';
import { WaitQueue } from './threads/wait-queue.ts';

const MOST_WARNINGS = 100;
/** Even an empty file takes room. */
const SMALLEST_FILE = 512;

/** Wires one script's evaluator, threads and host together. */
export class ScriptRuntime implements Runtime {
  readonly budget: Budget;
  readonly module: Module;
  readonly driver: Driver;
  readonly hasVirtualClock: boolean;
  readonly seed: number;
  readonly encoding: string;
  opened = false;
  failure: ScriptFailure | undefined;
  private readonly options: InterpreterOptions;
  private readonly services = new LazyInstances<Runtime, Service>(this);
  private readonly warned = new Set<string>();
  private readonly posted: Task[] = [];
  private readonly idleMain = new WaitQueue();
  /** Stands for the embedder when it uses an object between turns. */
  private readonly outsider: ThreadHandle = { name: 'the host', locks: [], lastError: null };
  private readonly failOrLog = (error: ScriptError): void => (this.driver.ended ? logFault(error) : this.fail(error));
  private bytesWritten = 0;

  constructor(resolved: ResolvedModule, budget: Budget, options: InterpreterOptions) {
    this.options = options;
    this.budget = budget;
    this.hasVirtualClock = (options.clock ?? 'virtual') === 'virtual';
    this.seed = options.seed ?? (this.hasVirtualClock ? 1 : Math.floor(Math.random() * 2 ** 32));
    this.encoding = options.encoding ?? 'utf-8';
    this.module = new Module(this, resolved, options.parser);
    this.driver = new Driver(this.module.machine, options, (error) => this.fail(error));
    const { scheduler, watchdog } = this.driver;
    budget.measureMemory = () =>
      measureMemory(this.module, scheduler.threads, this.services.all(), budget.limits.memory);
    budget.checkInterrupt = () => {
      const interruption = scheduler.current && watchdog.interruption();
      if (interruption) throw interruption;
      scheduler.fuel.lookSoon();
    };
    scheduler.spawn('the main thread', this.main());
  }

  get currentThread(): ThreadHandle {
    return this.driver.scheduler.current ?? this.outsider;
  }

  get ended(): boolean {
    return this.driver.ended;
  }

  get site(): Site | undefined {
    return this.module.machine.site;
  }

  get startTime(): number {
    return this.driver.timeline.startTime;
  }

  now(): number {
    return this.driver.timeline.now();
  }

  pollClock(): number {
    this.driver.scheduler.poll();
    return this.now();
  }

  message(text: string, kind: MessageKind): void {
    if (!this.driver.ended) this.notify('onMessage', () => this.options.onMessage?.(text, kind));
  }

  warn(message: string, code = 'run-time', place: Place | undefined = this.site?.place): void {
    const key = `${place?.file}:${place?.line}:${place?.column} ${message}`;
    if (this.warned.has(key) || this.warned.size >= MOST_WARNINGS) return;
    this.warned.add(key);
    this.report({ severity: 'warning', code, message, place });
  }

  *readFile(path: string): Task<Uint8Array> {
    const bytes = yield* settled(this.files(path).read(path, this.budget.limits.bufferSize));
    this.budget.check('bufferSize', bytes.length);
    return bytes;
  }

  /** Asks for the file with room for no bytes, so that a host refuses one that is there without reading it. */
  *fileExists(path: string): Task<number> {
    try {
      yield* settled(this.files(path).read(path, 0));
      return 1;
    } catch (error) {
      if (!(error instanceof ScriptError) || !['file', 'limit'].includes(error.code)) throw error;
      return Number(error.code === 'limit');
    }
  }

  *writeFile(path: string, bytes: Uint8Array): Task<void> {
    const total = this.bytesWritten + Math.max(bytes.length, SMALLEST_FILE);
    this.budget.check('bytesWritten', total);
    this.bytesWritten = total;
    yield* settled(this.files(path).write(path, bytes));
  }

  findFunction(name: string): ScriptFunction | undefined {
    return this.module.routines.get(foldCase(name));
  }

  spawn(name: string, task: Task): void {
    this.driver.scheduler.spawn(`thread ${name}`, task);
  }

  post(task: Task): void {
    if (this.driver.ended) return;
    this.posted.push(task);
    this.idleMain.wakeAll();
  }

  at(time: number, callback: () => void): () => void {
    this.driver.wake();
    return this.driver.timeline.at(time, callback);
  }

  atNextTick(callback: () => void): () => void {
    this.driver.wake();
    return this.driver.timeline.atNextTick(callback);
  }

  stop(): void {
    this.driver.end(new ScriptError('abort', 'The script has ended.'));
    this.posted.length = 0;
  }

  service<T extends object>(kind: new (runtime: Runtime) => T): T {
    return this.services.get(kind);
  }

  dispose(): void {
    this.stop();
    this.services.dispose();
    this.module.forgetValues();
  }

  /** Calls one of the embedder's listeners. A fault in it ends the script, and never reaches the event loop. */
  notify(name: string, listen: () => unknown): void {
    try {
      callListener(name, listen, this.failOrLog);
    } catch (error) {
      if (this.driver.scheduler.current && !this.driver.ended) throw error;
      this.failOrLog(error as ScriptError);
    }
  }

  private files(path: string): Files {
    if (this.options.files) return this.options.files;
    throw new ScriptError('file', `Cannot use the file "${path}": the host gave this script no files.`);
  }

  private report(diagnostic: Diagnostic): void {
    this.notify('onDiagnostic', () => this.options.onDiagnostic?.(diagnostic));
  }

  private fail(error: ScriptError): void {
    const diagnostic = error.toDiagnostic();
    this.failure = new ScriptFailure([diagnostic], { cause: error.cause });
    this.driver.end(error);
    this.report(diagnostic);
  }

  private *main(): Task {
    yield call(this.module.body, []);
    const onOpen = this.findFunction('OnOpen');
    if (onOpen && (yield call(onOpen, [])) === 0) this.stop();
    this.opened = true;
    for (;;) {
      const task = this.posted.shift();
      if (task) yield* task;
      yield this.posted.length > 0 ? PASS : this.idleMain.wait();
    }
  }
}
