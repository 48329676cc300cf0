import { foldCase } from '../../../lang/source.ts';
import type { Call, Expression, MemberAccess, Name, Parser, Program } from '../../../lang/syntax.ts';
import { ScriptError } from '../../errors.ts';
import { type ResolvedModule, resolveFunction } from '../../resolver/resolve.ts';
import { walkExpressions } from '../../resolver/walk.ts';
import type { Runtime } from '../../runtime.ts';
import type { Builtins } from '../../tables/builtins.ts';
import type { NamedMember, ObjectType } from '../../tables/member.ts';
import { specialForms } from '../../tables/special-forms.ts';
import { noSuchFunction } from '../../tables/wording.ts';
import type { Value } from '../../values/value.ts';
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
    compileModuleBody(this, this.body, resolved.programs);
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
    const type = this.builtins.findType(name);
    if (!type?.instance) return this.builtins.values.find(name);
    const get = (runtime: Runtime): Value => type.instance?.(runtime) as Value;
    return { name: type.name, member: { doc: type.doc, origin: type.origin, get } };
  }

  /** The type that an expression names, when its members are the type's own. */
  staticType(expression: Expression): ObjectType | undefined {
    const type = expression.kind === 'variable' ? this.builtins.findType(expression.text) : undefined;
    return type?.instance ? undefined : type;
  }

  /** How the callee takes an argument. For a member this goes by its name, since the type is not known yet. */
  passing(call: Call | MemberAccess, position: number): 'value' | 'output' | 'reference' {
    const name = call.name.text;
    if (call.kind === 'member') return this.builtins.mayWrite(name, position) ? 'output' : 'value';
    const routine = this.routines.get(foldCase(name));
    if (routine) return routine.parameters[position]?.byRef ? 'reference' : 'value';
    return this.builtins.functions.find(name)?.member.params?.[position]?.kind === 'output' ? 'output' : 'value';
  }

  isDynamicCode(name: string): boolean {
    const member = this.routines.has(foldCase(name)) ? undefined : this.builtins.functions.find(name)?.member;
    return member === specialForms.Eval || member === specialForms.Exec;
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

  /** Also one that only an output or the host's `set` has given a value. */
  private hasVariable(key: string): boolean {
    return this.resolved.variables.has(key) || this.variables.get(key)?.get() !== undefined;
  }

  compileDynamic(form: string, { source, body }: Program, callerLocals: Map<string, Name>): Routine {
    const span = { start: 0, end: source.text.length };
    const parameters = [...callerLocals.values()].map((name) => ({ name, byRef: true }));
    const declaration = { ...span, name: { ...span, text: form }, parameters, body };
    const routine = new Routine(form, parameters);
    const resolved = resolveFunction(declaration, source, (key) => this.hasVariable(key));
    // A variable that an output or a ByRef argument creates stays inside too.
    walkExpressions(body, (call) => {
      if (call.kind !== 'call' && call.kind !== 'member') return;
      for (const [position, argument] of (call.args ?? []).entries()) {
        if (argument?.kind !== 'variable' || this.passing(call, position) === 'value') continue;
        const key = foldCase(argument.text);
        if (!this.variables.has(key) && !this.hasVariable(key) && !this.builtinValue(key))
          resolved.locals.set(key, argument);
      }
    });
    const known = this.variables.size;
    compileFunction(this, routine, resolved);
    this.machine.runtime.budget.allocate(VARIABLE_BYTES * (this.variables.size - known));
    return routine;
  }
}
