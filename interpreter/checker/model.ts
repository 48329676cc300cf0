import { foldCase } from '../../lang/source.ts';
import type { Argument, Call, Expression, MemberAccess, Name, Program } from '../../lang/syntax.ts';
import { standardLibrary } from '../library/standard-library.ts';
import type { Scope, Variable } from '../resolver/binding.ts';
import { ResolvedModule } from '../resolver/resolve.ts';
import { contentsOf } from '../resolver/traverse.ts';
import { Builtins } from '../tables/builtins.ts';
import type { Library, NamedMember, ObjectType } from '../tables/member.ts';

/**
 * `none`: no object is known to reach it. `any`: it may hold objects of several types, or of one that is not known.
 * `lacking NAME`: it may hold what something that we lack gives, and so may have any member.
 */
export type Inferred = ObjectType | 'none' | 'any' | `lacking ${string}`;

/** The name that stubs give a type that we lack. */
export function lackingName(type: Inferred): string | undefined {
  return typeof type === 'string' && type.startsWith('lacking ') ? type.slice('lacking '.length) : undefined;
}

/** A variable, or a function for what it gives. */
type Holder = Variable | Scope;

/** A way for a value to reach a variable. */
interface Flow {
  target: Holder;
  typeNow(): Inferred;
}

function join(one: Inferred, other: Inferred): Inferred {
  if (lackingName(one)) return one;
  if (one === 'none' || one === other || lackingName(other)) return other;
  return other === 'none' ? one : 'any';
}

function parametersOf({ locals }: Scope): Variable[] {
  return [...locals.values()].filter((local) => local.parameter);
}

/** An object answers for its type's members too. */
export function memberOf(type: ObjectType, name: string): NamedMember | undefined {
  return type.members.find(name) ?? type.statics.find(name);
}

/** The event that a call such as `LinkEvent("OnDraw",..)` names, as the types of its handler's parameters. */
function eventOf(type: ObjectType, event: string): (string | null)[] | undefined {
  return Object.entries(type.events ?? {}).find(([name]) => foldCase(name) === foldCase(event))?.[1];
}

/** What `check` and completion know of a module: its names, and the object types that constructors and events give. */
export class Model {
  readonly builtins: Builtins;
  readonly resolved: ResolvedModule;
  /** The member names that the script assigns or adds, by their folded form. */
  readonly fields = new Map<string, string>();
  /** `Exec` may assign any variable that it can see. */
  readonly usesExec: boolean;
  /** The script adds a member whose name is worked out at run time. */
  addsUnnamedMembers = false;
  private readonly types = new Map<Holder, Inferred>();
  private readonly assigned = new Set<Holder>();
  private readonly flows: Flow[] = [];
  private readonly linkedParameters = new Set<Variable>();
  private onRead: ((holder: Holder) => void) | undefined;

  constructor(programs: readonly Program[], libraries: readonly Library[], hostNames: readonly string[]) {
    this.builtins = new Builtins([standardLibrary, ...libraries]);
    this.resolved = new ResolvedModule(programs, this.builtins, hostNames);
    const { scopes, variables } = this.resolved;
    this.usesExec = scopes.some(({ dynamicForms }) => dynamicForms.has('Exec'));
    for (const scope of scopes) this.collect(scope);
    for (const variable of variables.values()) if (variable.declaredBy === 'host') this.types.set(variable, 'any');
    for (const parameter of scopes.flatMap(parametersOf)) {
      if (!this.linkedParameters.has(parameter)) this.types.set(parameter, 'any');
    }
    this.propagate();
  }

  /** Whether anything gives it a value: an assignment, a caller, the host, or a call that writes to it. */
  getsValue(variable: Variable): boolean {
    return variable.declaredBy !== 'var' || variable.writtenByCalls || this.assigned.has(variable);
  }

  /** The type whose own members `Name.Member` uses, unless a variable of that name may hold another object. */
  staticType(scope: Scope, object: Expression): ObjectType | undefined {
    if (object.kind !== 'variable') return undefined;
    const { variable, type } = this.resolved.name(scope, object.text);
    return variable ? undefined : type;
  }

  /** The types that may answer for `object.name`: one when it is known, else all. */
  receiversOf(scope: Scope, { object, name }: MemberAccess): ObjectType[] | ObjectType {
    const type = this.receiverType(scope, object, name.text);
    return typeof type === 'string' ? this.builtins.types : type;
  }

  typeOf(scope: Scope, expression: Expression): Inferred {
    switch (expression.kind) {
      case 'variable': {
        const { variable, type, builtin } = this.resolved.name(scope, expression.text);
        return variable ? this.read(variable) : (type ?? this.resultOf(builtin));
      }
      case 'call': {
        const callee = this.resolved.callee(expression.name.text);
        if (callee.kind === 'function') return this.read(callee.scope);
        return callee.kind === 'unknown' ? `lacking ${expression.name.text}Result` : this.resultOf(callee.builtin);
      }
      case 'member': {
        const type = this.receiverType(scope, expression.object, expression.name.text);
        if (typeof type === 'string') return type;
        const { text } = expression.name;
        const member = memberOf(type, text)?.member ?? type.fallback?.(text);
        return member ? this.resultOf({ name: text, member }) : `lacking ${text}Result`;
      }
      case 'index': {
        const type = this.typeOf(scope, expression.object);
        return lackingName(type) ? type : 'any';
      }
      default:
        return 'none';
    }
  }

  /** Whether the expression is a name that means nothing here. */
  isUnbound(scope: Scope, expression: Expression): boolean {
    if (expression.kind !== 'variable') return false;
    const { variable, type, builtin } = this.resolved.name(scope, expression.text);
    return !variable && !type && !builtin;
  }

  /** The type of `object` in `object.member`. */
  receiverType(scope: Scope, object: Expression, member: string): Inferred {
    if (object.kind === 'variable' && this.isUnbound(scope, object)) return `lacking ${object.text}`;
    // `list:=List.Create()` means the type, since the variable has no value yet.
    const named = object.kind === 'variable' ? this.builtins.findType(object.text) : undefined;
    return named?.statics.find(member) ? named : this.typeOf(scope, object);
  }

  private resultOf(found: NamedMember | undefined): Inferred {
    return found?.member.constant === undefined ? this.typeNamed(found?.member.returns) : 'none';
  }

  private typeNamed(name: string | null | undefined): Inferred {
    return (name && this.builtins.findType(name)) || 'any';
  }

  private read(holder: Holder): Inferred {
    this.onRead?.(holder);
    return this.types.get(holder) ?? 'none';
  }

  private collect(scope: Scope): void {
    const assign = ({ text }: Name): Variable => {
      const variable = this.resolved.variable(scope, text) as Variable;
      this.assigned.add(variable);
      return variable;
    };
    const flow = (target: Holder, value: Expression): void => {
      this.flows.push({ target, typeNow: () => this.typeOf(scope, value) });
    };
    contentsOf(scope).statements.forEach((statement) => {
      if (statement.kind === 'exit' && statement.value) flow(scope, statement.value);
      if (statement.kind === 'for') assign(statement.variable);
      if (statement.kind !== 'assign') return;
      const { target, value } = statement;
      if (target.kind === 'variable') flow(assign(target), value);
      if (target.kind === 'member') this.fields.set(foldCase(target.name.text), target.name.text);
    });
    contentsOf(scope).calls.forEach((call) => {
      for (const [position, argument] of (call.args ?? []).entries())
        this.collectWrite(scope, call, position, argument);
      if (call.kind === 'call') this.collectArguments(scope, call);
      if (call.kind !== 'member') return;
      this.collectLink(scope, call);
      this.collectMethod(call);
    });
  }

  /** A function may be called in ways that do not show, so only an object that we lack tells of its parameter. */
  private collectArguments(scope: Scope, { name, args }: Call): void {
    const callee = this.resolved.functions.get(foldCase(name.text));
    for (const [position, target] of callee ? parametersOf(callee).entries() : []) {
      const argument = args[position];
      if (!argument || argument.kind === 'number' || argument.kind === 'string') continue;
      const typeNow = (): Inferred => {
        const type = this.typeOf(scope, argument);
        return lackingName(type) ? type : 'none';
      };
      this.flows.push({ target, typeNow });
    }
  }

  private collectWrite(scope: Scope, call: Call | MemberAccess, position: number, argument: Argument): void {
    if (argument === null || this.resolved.passing(call, position) === 'value') return;
    if (argument.kind === 'member' && !argument.args) this.fields.set(foldCase(argument.name.text), argument.name.text);
    const variable = argument.kind === 'variable' && this.resolved.variable(scope, argument.text);
    // Members write plain values, or fill the object that they are given.
    if (variable && call.kind === 'call') this.types.set(variable, 'any');
  }

  /** `object.AddMethod("Name","F")` declares a member: a call that pairs a name with a function, on an open type. */
  private collectMethod({ name, args = [] }: MemberAccess): void {
    const declares = ({ fallback, members }: ObjectType): boolean => {
      const params = fallback && members.find(name.text)?.member.params;
      return params?.[0]?.name === 'name' && params[1]?.kind === 'handler';
    };
    if (args.length < 2 || !this.builtins.types.some(declares)) return;
    if (args[0]?.kind === 'string') this.fields.set(foldCase(args[0].value), args[0].value);
    else this.addsUnnamedMembers = true;
  }

  /** Gives a handler's parameters the types that its event passes. */
  private collectLink(scope: Scope, call: MemberAccess): void {
    const [event, handlerName] = call.args ?? [];
    if (event?.kind !== 'string' || handlerName?.kind !== 'string') return;
    const links = (type: ObjectType): boolean =>
      type.events !== undefined && type.members.find(call.name.text)?.member.params?.[1]?.kind === 'handler';
    const handler = this.resolved.callee(handlerName.value);
    if (handler.kind !== 'function' || !this.builtins.types.some(links)) return;
    for (const [position, target] of parametersOf(handler.scope).entries()) {
      this.linkedParameters.add(target);
      const typeNow = (): Inferred => {
        const receiver = this.typeOf(scope, call.object);
        if (receiver === 'none') return receiver;
        const events = (typeof receiver === 'string' ? this.builtins.types : [receiver]).map((type) =>
          eventOf(type, event.value),
        );
        return events.reduce<Inferred>((all, each) => (each ? join(all, this.typeNamed(each[position])) : all), 'none');
      };
      this.flows.push({ target, typeNow });
    }
  }

  /** A variable's type changes at most three times, and then only the flows that read it run again. */
  private propagate(): void {
    const readers = new Map<Holder, Set<Flow>>();
    const pending = this.flows;
    for (const flow of pending) {
      this.onRead = (variable) => readers.set(variable, (readers.get(variable) ?? new Set()).add(flow));
      const before = this.types.get(flow.target) ?? 'none';
      const type = join(before, flow.typeNow());
      if (type === before) continue;
      this.types.set(flow.target, type);
      for (const reader of readers.get(flow.target) ?? []) pending.push(reader);
    }
    this.onRead = undefined;
  }
}
