import { foldCase } from '../../lang/source.ts';
import type { Argument, Call, Expression, MemberAccess, Program } from '../../lang/syntax.ts';
import { standardLibrary } from '../library/standard-library.ts';
import { walkStatements } from '../resolver/walk.ts';
import { Builtins } from '../tables/builtins.ts';
import type { Library, NamedMember, ObjectType } from '../tables/member.ts';
import { type Inferred, type Scope, Scopes, type Variable, walkScope } from './scopes.ts';

/** A way for a value to reach a variable. */
interface Flow {
  target: Variable;
  typeNow(): Inferred;
}

function join(one: Inferred, other: Inferred): Inferred {
  if (one === 'none' || one === other) return other;
  return other === 'none' ? one : 'any';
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
  readonly scopes: Scopes;
  /** The member names that the script assigns or adds, by their folded form. */
  readonly fields = new Map<string, string>();
  /** `Exec` may assign any variable that it can see. */
  usesExec = false;
  /** The script adds a member whose name is worked out at run time. */
  addsUnnamedMembers = false;
  private readonly flows: Flow[] = [];
  private readonly linkedParameters = new Set<Variable>();
  private onRead: ((variable: Variable) => void) | undefined;

  constructor(programs: readonly Program[], libraries: readonly Library[], hostNames: readonly string[]) {
    this.builtins = new Builtins([standardLibrary, ...libraries]);
    this.scopes = new Scopes(programs, hostNames);
    for (const name of hostNames) this.writeUnseen(this.scopes.findOrAdd(this.scopes.all[0], name));
    for (const scope of this.scopes.all) this.collect(scope);
    for (const scope of this.scopes.all) {
      for (const parameter of this.parametersOf(scope)) {
        parameter.hasValue = true;
        if (!this.linkedParameters.has(parameter)) parameter.type = 'any';
      }
    }
    this.propagate();
  }

  /** The type whose own members `Name.Member` uses, unless a variable of that name may hold another object. */
  staticType(scope: Scope, object: Expression): ObjectType | undefined {
    if (object.kind !== 'variable' || this.scopes.find(scope, object.text)) return undefined;
    const type = this.builtins.findType(object.text);
    return type?.instance ? undefined : type;
  }

  /** The types that may answer for `object.name`: one when it is known, else all. */
  receiversOf(scope: Scope, { object, name }: MemberAccess): ObjectType[] | ObjectType {
    const type = this.receiverType(scope, object, name.text);
    return typeof type === 'string' ? this.builtins.types : type;
  }

  typeOf(scope: Scope, expression: Expression): Inferred {
    switch (expression.kind) {
      case 'variable': {
        const variable = this.scopes.find(scope, expression.text);
        if (variable) return this.read(variable);
        return this.builtins.findType(expression.text) ?? this.resultOf(this.builtins.values.find(expression.text));
      }
      case 'call': {
        const callee = this.scopes.findFunction(expression.name.text);
        return callee ? this.read(callee.result) : this.resultOf(this.builtins.functions.find(expression.name.text));
      }
      case 'member': {
        const type = this.receiverType(scope, expression.object, expression.name.text);
        return typeof type === 'string' ? type : this.resultOf(memberOf(type, expression.name.text));
      }
      case 'index':
        return 'any';
      default:
        return 'none';
    }
  }

  /** Whether the callee may write to this argument. */
  writes(call: Call | MemberAccess, position: number): boolean {
    const { text } = call.name;
    if (call.kind === 'member') return this.builtins.mayWrite(text, position);
    const callee = this.scopes.findFunction(text);
    if (callee) return callee.declaration?.parameters[position]?.byRef ?? false;
    return this.builtins.functions.find(text)?.member.params?.[position]?.kind === 'output';
  }

  private receiverType(scope: Scope, object: Expression, member: string): Inferred {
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

  private read(variable: Variable): Inferred {
    this.onRead?.(variable);
    return variable.type;
  }

  private parametersOf(scope: Scope): Variable[] {
    return scope.declaration?.parameters.map(({ name }) => this.scopes.findOrAdd(scope, name.text)) ?? [];
  }

  private collect(scope: Scope): void {
    const flow = (target: Variable, value: Expression): void => {
      target.hasValue = true;
      this.flows.push({ target, typeNow: () => this.typeOf(scope, value) });
    };
    walkStatements(scope.body, (statement) => {
      if (statement.kind === 'exit' && statement.value) flow(scope.result, statement.value);
      if (statement.kind === 'for') this.scopes.findOrAdd(scope, statement.variable.text).hasValue = true;
      if (statement.kind !== 'assign') return;
      const { target, value } = statement;
      if (target.kind === 'variable') flow(this.scopes.findOrAdd(scope, target.text), value);
      if (target.kind === 'member') this.fields.set(foldCase(target.name.text), target.name.text);
    });
    walkScope(scope, (call) => {
      if (call.kind !== 'call' && call.kind !== 'member') return;
      this.usesExec ||= call.kind === 'call' && foldCase(call.name.text) === 'exec';
      for (const [position, argument] of (call.args ?? []).entries())
        this.collectWrite(scope, call, position, argument);
      if (call.kind !== 'member') return;
      this.collectLink(scope, call);
      this.collectMethod(call);
    });
  }

  private collectWrite(scope: Scope, call: Call | MemberAccess, position: number, argument: Argument): void {
    if ((argument?.kind !== 'variable' && argument?.kind !== 'member') || !this.writes(call, position)) return;
    if (argument.kind === 'member') {
      if (!argument.args) this.fields.set(foldCase(argument.name.text), argument.name.text);
    } else if (this.scopes.find(scope, argument.text) || !this.builtins.values.find(argument.text)) {
      const variable = this.scopes.findOrAdd(scope, argument.text);
      // Built-ins write plain values, or fill the object that they are given.
      if (call.kind === 'call') variable.type = 'any';
      variable.hasValue = variable.writtenByCalls = true;
    }
  }

  private writeUnseen(variable: Variable): void {
    variable.hasValue = variable.writtenByCalls = true;
    variable.type = 'any';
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
    const handler = this.scopes.findFunction(handlerName.value);
    if (handler === undefined || !this.builtins.types.some(links)) return;
    for (const [position, target] of this.parametersOf(handler).entries()) {
      this.linkedParameters.add(target);
      const typeNow = (): Inferred => {
        const receiver = this.typeOf(scope, call.object);
        if (receiver === 'none') return receiver;
        const events = (receiver === 'any' ? this.builtins.types : [receiver]).map((type) =>
          eventOf(type, event.value),
        );
        return events.reduce<Inferred>((all, each) => (each ? join(all, this.typeNamed(each[position])) : all), 'none');
      };
      this.flows.push({ target, typeNow });
    }
  }

  /** A variable's type changes at most twice, and then only the flows that read it run again. */
  private propagate(): void {
    const readers = new Map<Variable, Set<Flow>>();
    const pending = this.flows;
    for (const flow of pending) {
      this.onRead = (variable) => readers.set(variable, (readers.get(variable) ?? new Set()).add(flow));
      const type = join(flow.target.type, flow.typeNow());
      if (type === flow.target.type) continue;
      flow.target.type = type;
      for (const reader of readers.get(flow.target) ?? []) pending.push(reader);
    }
    this.onRead = undefined;
  }
}
