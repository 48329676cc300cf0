import { foldCase } from '../../../lang/source.ts';
import type { Expression, Parser, Program } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import type { Scope } from '../../resolver/binding.ts';
import type { ResolvedModule } from '../../resolver/resolve.ts';
import type { Runtime } from '../../runtime.ts';
import type { Builtins } from '../../tables/builtins.ts';
import type { NamedMember, ObjectType } from '../../tables/member.ts';
import { noSuchFunction } from '../../tables/wording.ts';
import { Machine } from '../machine.ts';
import { Routine } from '../routine.ts';
import { Slot } from '../slot.ts';
import { compileFunction, compileModuleBody } from './routines.ts';

/** A module variable and its name. `Eval` and `Exec` can add any number. */
export const VARIABLE_BYTES = 256;

/** A script turned into nodes: its functions, its body and its variables. */
export class Module {
  readonly machine: Machine;
  readonly resolved: ResolvedModule;
  readonly builtins: Builtins;
  readonly routines = new Map<string, Routine>();
  readonly body = new Routine('', []);
  readonly variables = new Map<string, Slot>();
  private readonly parser: Parser | undefined;

  constructor(runtime: Runtime, resolved: ResolvedModule, builtins: Builtins, parser: Parser | undefined) {
    this.machine = new Machine(runtime, (name) => this.requireFunction(name));
    this.resolved = resolved;
    this.builtins = builtins;
    this.parser = parser;
    for (const [key, { declaration }] of resolved.functions) {
      this.routines.set(key, new Routine(declaration.name.text, declaration.parameters));
    }
    for (const [key, declared] of resolved.functions)
      compileFunction(this, this.routines.get(key) as Routine, declared);
    compileModuleBody(this, this.body, resolved.bodies);
  }

  variable(name: string): Slot {
    const key = foldCase(name);
    const slot = this.variables.get(key) ?? new Slot();
    this.variables.set(key, slot);
    return slot;
  }

  functionNames(): string[] {
    return [...this.routines.values()].map((routine) => routine.name);
  }

  requireFunction(name: string): Routine {
    const routine = this.routines.get(foldCase(name));
    if (routine === undefined) throw new ScriptError('name', noSuchFunction(name, this.functionNames()));
    return routine;
  }

  /** A built-in that reads like a variable: a constant, a property, or a type's one object. */
  builtinValue(name: string): NamedMember | undefined {
    return this.resolved.name(this.resolved.bodies[0], name).builtin;
  }

  /** The type that an expression names, when its members are the type's own. */
  staticType(expression: Expression): ObjectType | undefined {
    const type = expression.kind === 'variable' ? this.builtins.findType(expression.text) : undefined;
    return type?.instance ? undefined : type;
  }

  parseDynamic(form: string, text: string): Program {
    if (this.parser === undefined) {
      throw new ScriptError('unsupported', `${form} needs the parser, which this host was not given.`);
    }
    const { budget } = this.machine.runtime;
    budget.work(100 * text.length);
    const source = { name: `<${form}>`, text };
    return form === 'Eval'
      ? this.parser.parseExpression(source, budget.limits)
      : this.parser.parse(source, budget.limits);
  }

  compileDynamic(form: string, program: Program, caller: Scope): Routine {
    const resolved = this.resolved.resolveDynamic(
      form,
      program,
      caller,
      (key) => this.variables.get(key)?.get() !== undefined,
    );
    const routine = new Routine(form, resolved.declaration.parameters);
    const known = this.variables.size;
    compileFunction(this, routine, resolved);
    this.machine.runtime.budget.allocate(VARIABLE_BYTES * (this.variables.size - known));
    return routine;
  }
}
