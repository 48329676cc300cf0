/// <reference lib="esnext.disposable" preserve="true" />
import type { Diagnostic } from '../lang/diagnostic.ts';
import { foldCase } from '../lang/source.ts';
import { Budget } from './budget.ts';
import { hostFunctions } from './embedding/host-functions.ts';
import { fromHost, toHost } from './embedding/host-values.ts';
import { callListener, logFault } from './embedding/listeners.ts';
import { INTERPRETER_OPTIONS } from './embedding/option-schemas.ts';
import { toPrograms } from './embedding/programs.ts';
import { asFailure, ScriptError, ScriptFailure } from './errors.ts';
import { standardLibrary } from './library/standard-library.ts';
import type { HostInput, HostValue, InterpreterOptions, ScriptInput } from './options.ts';
import { ResolvedModule } from './resolver/resolve.ts';
import type { Runtime } from './runtime.ts';
import { checkOptions } from './schema/options.ts';
import { ScriptRuntime } from './script-runtime.ts';
import { Builtins } from './tables/builtins.ts';
import { call, type Task } from './threads/task.ts';
import type { Value } from './values/value.ts';

const isError = (diagnostic: Diagnostic): boolean => diagnostic.severity === 'error';

/** A script without graphics. It starts at the first `run` or `call`, and lives until `dispose`. */
export class Interpreter {
  private readonly script: ScriptRuntime;
  private started = false;
  /** The run that the first `call` started, while it lasts. */
  private opening: Promise<void> | undefined;

  /** Throws a `ScriptFailure` when the script has syntax errors. */
  constructor(input: ScriptInput, options: InterpreterOptions = {}) {
    checkOptions(INTERPRETER_OPTIONS, options);
    const { globals = {}, functions = {}, libraries = [] } = options;
    const budget = new Budget(options.limits);
    const programs = toPrograms(input, options.parser, budget.limits);
    const builtins = new Builtins([standardLibrary, ...libraries, hostFunctions(functions)]);
    const resolved = new ResolvedModule(programs, builtins, Object.keys(globals));
    const diagnostics = [...programs.flatMap((program) => program.diagnostics), ...resolved.diagnostics];
    try {
      for (const diagnostic of diagnostics)
        callListener('onDiagnostic', () => options.onDiagnostic?.(diagnostic), logFault);
    } catch (error) {
      throw asFailure(error);
    }
    if (diagnostics.some(isError)) throw new ScriptFailure(diagnostics.filter(isError));
    this.script = new ScriptRuntime(resolved, budget, options);
    for (const [name, value] of Object.entries(globals)) this.set(name, value);
  }

  /** The script as built-ins see it. */
  get runtime(): Runtime {
    return this.script;
  }

  /** Whether it has stopped, failed or been disposed. */
  get ended(): boolean {
    return this.script.driver.ended;
  }

  /** Starts or resumes. Resolves when nothing is left to do, or on a pause; rejects with a `ScriptFailure`. */
  async run(): Promise<void> {
    this.started = true;
    await this.script.driver.run();
    if (this.script.failure) throw this.script.failure;
  }

  /** Stops threads and time at the next chance, until `run` or `resume`. */
  pause(): void {
    this.script.driver.pause();
  }

  /** Like `run`, without waiting. Errors reach `onDiagnostic`. */
  resume(): void {
    this.started = true;
    this.script.driver.resume();
  }

  /** Calls a script function in a thread of its own, even during a pause. Its errors do not end the script. */
  async call(name: string, ...args: HostInput[]): Promise<HostValue> {
    const { driver, budget } = this.script;
    try {
      // Copied before any wait, since the caller may reuse them.
      const values = args.map((argument) => fromHost(budget, argument));
      if (!this.started) this.opening = this.open();
      // A host function that calls back cannot wait for the run that is waiting for it.
      if (this.opening && !driver.scheduler.isInHost) await this.opening;
      if (this.ended) throw new ScriptError('abort', 'The script has ended.');
      return toHost(
        await new Promise<Value>((resolve, reject) =>
          driver.scheduler.spawn(`the call of ${name}`, this.calling(name, values), { resolve, reject }),
        ),
      );
    } catch (error) {
      throw asFailure(error);
    }
  }

  /** A copy of a module variable's value; `undefined` when it has none. */
  get(name: string): HostValue {
    const value = this.script.module.variables.get(foldCase(name))?.get() as Value | undefined;
    return value === undefined ? undefined : toHost(value);
  }

  set(name: string, value: HostInput): void {
    this.script.module.variable(name).set(fromHost(this.script.budget, value));
  }

  /** Ends the script and frees all that it holds. */
  dispose(): void {
    this.script.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** Calls one of the embedder's listeners. A fault in it ends the script. */
  protected notify(name: string, listen: () => unknown): void {
    this.script.notify(name, listen);
  }

  /** Ends the wait of calls that started the script, although it has more to do. */
  protected admitWaitingCalls(): void {
    if (!this.opening) return;
    this.pause();
    // On the virtual clock it stays paused, or what a call finds would depend on real time.
    if (!this.script.hasVirtualClock)
      this.opening.then(
        () => this.resume(),
        () => {},
      );
  }

  private async open(): Promise<void> {
    try {
      await this.run();
    } finally {
      this.opening = undefined;
    }
  }

  private *calling(name: string, args: Value[]): Task {
    try {
      return yield call(this.script.module.requireFunction(name), args);
    } catch (error) {
      for (const lock of this.script.currentThread.locks) lock.onAbandoned?.();
      throw error;
    }
  }
}
