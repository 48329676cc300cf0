// Checks calls, members and indexes against the tables and the script's own functions.
import { foldCase } from '../../lang/source.ts';
import type { Argument, Call, Expression, Index, MemberAccess, Name, Unary } from '../../lang/syntax.ts';
import { ScriptError } from '../errors.ts';
import type { Scope } from '../resolver/binding.ts';
import { contentsOf, eachExpressionOf } from '../resolver/traverse.ts';
import type { Builtins } from '../tables/builtins.ts';
import type { NamedMember, ObjectType } from '../tables/member.ts';
import type { Param } from '../tables/params.ts';
import { type Misuse, resolveUse } from '../tables/uses.ts';
import { namesIn, needsObject, notOnConstant, qualified, tooManyArguments, wrongArgument } from '../tables/wording.ts';
import type { Value } from '../values/value.ts';
import type { Findings } from './findings.ts';
import { lackingName, type Model, memberOf } from './model.ts';

interface Use {
  name: Name;
  args?: Argument[];
  assigned: boolean;
}

function typeConstant({ types }: Builtins, name: string): NamedMember | undefined {
  return types.map((type) => type.statics.find(name)).find((found) => found?.member.constant !== undefined);
}

function problemWith(found: NamedMember, { args, assigned }: Use): Misuse | undefined {
  const resolved = resolveUse(found, assigned ? 'assign' : args ? 'call' : 'read', args ?? []);
  return 'problem' in resolved ? resolved : undefined;
}

/** Whether a parameter takes a value, or else the words in which it refuses one that is not supported. */
function accepts(param: Param, value: Value): boolean | string {
  try {
    return param.convert(value) !== undefined;
  } catch (error) {
    // Anything else that a conversion raises is left for the run to word.
    return error instanceof ScriptError && error.code === 'unsupported' ? error.message : true;
  }
}

/** A use of a function, or of a member of the type `owner`, that no table has or supports. */
export interface MissingUse extends Use {
  owner?: string;
  isStatic?: boolean;
}

/** The owner of a missing member whose object cannot be told. */
export const UNTOLD_OWNER = 'UntoldObject';

export class UseChecker {
  readonly missing: MissingUse[] = [];
  private readonly model: Model;
  private readonly findings: Findings;
  /** The script hands on an object, such as Form, on which any name can be read. */
  private passesOpenObject = false;
  /** A type that we lack, whose objects may turn up wherever the type is not known. */
  private hiddenType: string | undefined;
  private scope!: Scope;

  constructor(model: Model, findings: Findings) {
    this.model = model;
    this.findings = findings;
  }

  checkAll(): void {
    for (const scope of this.model.resolved.scopes) {
      this.noteHidden(scope);
      contentsOf(scope).calls.forEach((call) => {
        this.passesOpenObject ||= call.args?.some((argument) => this.isOpenObject(scope, argument)) ?? false;
      });
    }
    for (const scope of this.model.resolved.scopes) {
      this.scope = scope;
      const targets = new Set<Expression>();
      contentsOf(scope).statements.forEach((statement) => {
        if (statement.kind === 'assign' && statement.target.kind !== 'variable') targets.add(statement.target);
      });
      eachExpressionOf(scope, (expression) => {
        if (expression.kind === 'call') this.call(expression);
        else if (expression.kind === 'member') this.member(expression, targets.has(expression));
        else if (expression.kind === 'index') this.index(expression, targets.has(expression));
        else if (expression.kind === 'unary') this.negation(expression);
      });
    }
  }

  private isOpenObject(scope: Scope, argument: Argument): boolean {
    const type = argument ? this.model.typeOf(scope, argument) : 'none';
    return typeof type !== 'string' && type.fallback !== undefined && !type.fallback('').set;
  }

  private call({ name, args }: Call): void {
    const { resolved, builtins } = this.model;
    const callee = resolved.callee(name.text);
    if (callee.kind === 'function') {
      const { declaration } = callee.scope;
      const most = declaration.parameters.length;
      if (args.slice(most).every((argument) => argument === null)) return;
      this.findings.error(
        this.scope,
        name,
        'argument-count',
        tooManyArguments(declaration.name.text, most, args.length),
      );
      return;
    }
    if (callee.kind === 'unknown' || callee.builtin.member.unsupported)
      this.missing.push({ name, args, assigned: false });
    if (callee.kind !== 'unknown') this.builtin(callee.builtin, { name, args, assigned: false });
    else this.noSuchFunction(name, name.text, 'unknown-function', () => namesIn(builtins.functions));
  }

  private noSuchFunction(at: Name | Expression, name: string, code: string, others: () => string[]): void {
    const hint = this.findings.hint(name, code, () => [...this.model.resolved.functionNames(), ...others()]);
    this.findings.error(this.scope, at, code, `There is no function ${name}.${hint}`, name);
  }

  private member(access: MemberAccess, assigned: boolean): void {
    const { model, scope } = this;
    const { object } = access;
    const use: Use = { name: access.name, args: access.args, assigned };
    const type = model.receiverType(scope, object, access.name.text);
    const lacking = lackingName(type);
    // One finding, at the name that we lack, is enough for all that is done with its objects.
    if (lacking) this.missing.push({ ...use, owner: lacking, isStatic: model.isUnbound(scope, object) });
    else if (typeof type === 'string') this.memberOfAny(model.builtins.types, use);
    else this.memberOfType(type, use, model.staticType(scope, object) !== undefined);
  }

  /** Notes an object that we lack where it goes out of sight: into a List, a field or a lazy form. */
  private noteHidden(scope: Scope): void {
    const note = (value: Argument): void => {
      this.hiddenType ??= value ? lackingName(this.model.typeOf(scope, value)) : undefined;
    };
    const { statements, calls } = contentsOf(scope);
    for (const statement of statements) {
      if (statement.kind === 'assign' && statement.target.kind !== 'variable' && this.keeps(scope, statement.target))
        note(statement.value);
    }
    for (const call of calls) {
      const builtins = this.model.resolved.builtinsFor(call).filter(({ name }) => name !== 'Message');
      call.args?.forEach((argument, position) => {
        if (
          builtins.some(
            ({ member: { params = [] } }) => params[Math.min(position, params.length - 1)]?.expects === 'any value',
          )
        )
          note(argument);
      });
    }
  }

  private keeps(scope: Scope, { object }: MemberAccess | Index): boolean {
    return lackingName(this.model.typeOf(scope, object)) === undefined;
  }

  private memberOfType(type: ObjectType, use: Use, isStatic: boolean): void {
    const { text } = use.name;
    const found = memberOf(type, text);
    if (found?.member.unsupported) this.missing.push({ ...use, owner: type.name, isStatic });
    if (found && isStatic && !type.statics.find(text)) {
      this.findings.error(this.scope, use.name, 'needs-object', needsObject(type, found.name));
    } else if (found) {
      this.builtin(qualified(type, found), use);
    } else {
      this.unlistedMember(type, use, isStatic);
    }
  }

  private unlistedMember(type: ObjectType, use: Use, isStatic: boolean): void {
    const { text } = use.name;
    // What the type makes of any name: a field, which the script must assign, or a form's element.
    const madeUp = isStatic ? undefined : type.fallback?.(text);
    if (madeUp?.set && this.isDeclared(text)) return;
    const fields = madeUp?.set ? [...this.model.fields.values()] : [];
    const hint = this.findings.hint(text, type.name, () => [...namesIn(type.members, type.statics), ...fields]);
    const message = `${type.name} has no member ${text}`;
    if (madeUp === undefined || madeUp.set || use.assigned || use.args) {
      this.missing.push({ ...use, owner: type.name, isStatic });
      this.findings.error(this.scope, use.name, 'unknown-member', `${message}.${hint}`, `${type.name}.${text}`);
    } else if (hint !== '') {
      this.findings.warning(this.scope, use.name, 'unknown-member', `${message}, so this names an element.${hint}`);
    }
  }

  private isDeclared(member: string): boolean {
    return this.model.addsUnnamedMembers || this.model.fields.has(foldCase(member));
  }

  private memberOfAny(types: ObjectType[], use: Use): void {
    const { text } = use.name;
    const { fields } = this.model;
    if (fields.has(foldCase(text))) return;
    const candidates = types.flatMap((type) => {
      const found = memberOf(type, text);
      return found ? qualified(type, found) : [];
    });
    const fitting = candidates.filter((candidate) => !problemWith(candidate, use));
    if (this.hiddenType) {
      if (fitting.length === 0) this.missing.push({ ...use, owner: this.hiddenType });
    } else if (fitting.length > 1) this.handlers(fitting[0], use.args ?? []);
    else if (candidates.length > 0) this.builtin(fitting[0] ?? candidates[0], use);
    else if (!this.model.addsUnnamedMembers) {
      const names = (): string[] => [...types.flatMap((type) => namesIn(type.members)), ...fields.values()];
      const hint = this.findings.hint(text, 'any', names);
      if (this.passesOpenObject && use.args === undefined && hint === '') return;
      this.missing.push({ ...use, owner: UNTOLD_OWNER });
      this.findings.error(this.scope, use.name, 'unknown-member', `No object has a member ${text}.${hint}`, `.${text}`);
    }
  }

  private builtin(found: NamedMember, use: Use): void {
    const misuse = problemWith(found, use);
    if (misuse) {
      const { problem, message } = misuse;
      this.findings.error(this.scope, use.name, problem, message, problem === 'unsupported' ? found.name : undefined);
      return;
    }
    const { params = [] } = found.member;
    const { args = [] } = use;
    for (const [position, argument] of args.entries()) {
      if (argument) this.argument(found.name, params[Math.min(position, params.length - 1)], argument);
    }
    this.handlers(found, args);
  }

  private argument(callee: string, param: Param, argument: Expression): void {
    if (param.kind === 'output') {
      if (argument.kind !== 'variable') return;
      if (this.model.resolved.variable(this.scope, argument.text)?.parameter?.byRef !== false) return;
      const message = `${callee} writes to ${argument.text}, but the caller will not see it: the parameter is passed by value. Declare it as ByRef ${argument.text}.`;
      this.findings.warning(this.scope, argument, 'by-value-output', message);
      return;
    }
    const isLiteral = argument.kind === 'string' || argument.kind === 'number';
    const constant = argument.kind === 'member' ? typeConstant(this.model.builtins, argument.name.text) : undefined;
    const value = isLiteral ? argument.value : constant?.member.constant;
    const verdict = value === undefined || accepts(param, value);
    if (typeof verdict === 'string') {
      this.findings.error(this.scope, argument, 'unsupported', verdict, constant?.name ?? callee);
    } else if (!verdict && isLiteral) {
      this.findings.error(this.scope, argument, 'argument-value', wrongArgument(callee, param, argument.value));
    }
  }

  private handlers({ member }: NamedMember, args: Argument[]): void {
    for (const [position, param] of (member.params ?? []).entries()) {
      const argument = args[position];
      if (param.kind !== 'handler' || argument?.kind !== 'string') continue;
      // An empty name unlinks, where the parameter allows that.
      if (this.model.resolved.callee(argument.value).kind === 'function' || (argument.value === '' && !param.required))
        continue;
      this.noSuchFunction(argument, argument.value, 'unknown-handler', () => []);
    }
  }

  private index(access: Index, assigned: boolean): void {
    const type = this.model.typeOf(this.scope, access.object);
    // A variable may hold a string at one time and an object at another.
    if (typeof type === 'string' || type.indexer === undefined) return;
    const { maxIndexes, set } = type.indexer;
    if (access.indexes.length > maxIndexes) {
      const message = `A ${type.name} takes ${maxIndexes === 1 ? 'one index' : 'at most two indexes'}, but got ${access.indexes.length}.`;
      this.findings.error(this.scope, access, 'argument-count', message);
    } else if (assigned && !set) {
      this.findings.error(this.scope, access, 'read-only', `The elements of a ${type.name} cannot be assigned.`);
    }
  }

  private negation(unary: Unary): void {
    const refusal = unary.operator === 'not' && notOnConstant(this.model.resolved, this.scope, unary.operand);
    if (refusal) this.findings.error(this.scope, unary, 'not-on-constant', refusal);
  }
}
