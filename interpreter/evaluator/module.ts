import { foldCase } from '../../lang/source.ts';
import type { Parser } from '../../lang/syntax.ts';
import { ScriptError } from '../errors.ts';
import type { Scope } from '../resolver/binding.ts';
import type { ResolvedModule } from '../resolver/resolve.ts';
import type { Runtime } from '../runtime.ts';
import { noSuchFunction } from '../tables/wording.ts';
import { Builder } from './builder.ts';
import { Cell } from './cell.ts';
import { Machine, type Watcher } from './machine.ts';
import { Routine } from './routine.ts';

/** A module variable and its name. `Eval` and `Exec` can add any number. */
export const VARIABLE_BYTES = 256;
const WORK_OF_A_MATCH = 5000;

/** A script as trees: its functions and its body, with its variables. Maps are keyed by names in folded case. */
export class Module {
  readonly machine: Machine;
  readonly resolved: ResolvedModule;
  readonly routines = new Map<string, Routine>();
  readonly body: Routine;
  readonly variables = new Map<string, Cell>();
  private readonly parser: Parser | undefined;

  constructor(runtime: Runtime, resolved: ResolvedModule, parser: Parser | undefined) {
    this.machine = new Machine(runtime);
    this.resolved = resolved;
    this.parser = parser;
    this.body = new Routine(resolved.bodies[0] ?? this.machine.outside.scope);
    for (const [key, scope] of resolved.functions) this.routines.set(key, new Routine(scope));
    for (const routine of this.routines.values()) this.build(routine);
    this.build(this.body, resolved.bodies);
  }

  /** Any name has one, since the host may give it a value later. */
  variable(name: string): Cell {
    const key = foldCase(name);
    const cell = this.variables.get(key) ?? new Cell();
    this.variables.set(key, cell);
    return cell;
  }

  requireFunction(name: string): Routine {
    const routine = this.routines.get(foldCase(name));
    if (routine === undefined) throw new ScriptError('name', noSuchFunction(name, this.resolved.functionNames()));
    return routine;
  }

  /** Links every routine anew, with a probe before each statement that tells the watcher, or with none. */
  watch(watcher: Watcher | null): void {
    if (watcher && this.machine.watcher) throw new TypeError('The script has a debugger or a profiler already.');
    this.machine.watcher = watcher;
    for (const routine of [this.body, ...this.routines.values()]) routine.link(watcher !== null);
  }

  /** For a script that has ended. */
  forgetValues(): void {
    for (const cell of this.variables.values()) cell.set(undefined);
    for (const routine of [this.body, ...this.routines.values()]) {
      // A call that ends the script still has its own locals until it stops.
      if (routine !== this.machine.frame.routine) routine.occupant?.setAside();
      routine.forgetSpentValues();
    }
  }

  /** The text of an `Eval` or an `Exec` as a routine, whose `ByRef` parameters are the locals of `caller`. */
  buildDynamic(form: string, text: string, caller: Scope): Routine {
    const { parser, variables } = this;
    if (parser === undefined)
      throw new ScriptError('unsupported', `${form} needs the parser, which this host was not given.`);
    const { budget } = this.machine.runtime;
    budget.work(100 * text.length);
    const source = { name: `<${form}>`, text };
    const limits = { ...budget.limits, interrupt: () => budget.work(WORK_OF_A_MATCH) };
    const program = form === 'Eval' ? parser.parseExpression(source, limits) : parser.parse(source, limits);
    const problem = program.diagnostics.find(({ severity }) => severity === 'error');
    if (problem)
      throw new ScriptError(problem.code === 'limit' ? 'limit' : 'syntax', problem.message, { place: problem.place });
    if (program.functions.length > 0) throw new ScriptError('syntax', 'A function cannot be defined inside Exec.');
    const known = variables.size;
    const wasSet = (key: string): boolean => variables.get(key)?.get() !== undefined;
    const routine = this.build(new Routine(this.resolved.resolveDynamic(form, program, caller, wasSet)));
    budget.allocate(VARIABLE_BYTES * (variables.size - known));
    return routine;
  }

  private build(routine: Routine, parts = [routine.scope]): Routine {
    routine.root = new Builder(this, routine).root(parts);
    routine.link();
    return routine;
  }
}
