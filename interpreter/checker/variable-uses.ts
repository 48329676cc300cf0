// Follows each scope in the order that it runs, to find variables that have no value or are not the one meant.
import { foldCase } from '../../lang/source.ts';
import type { Expression, Name, Statement } from '../../lang/syntax.ts';
import type { Scope, Variable } from '../resolver/binding.ts';
import { isShared } from '../resolver/resolve.ts';
import { blocksOf, defaultsOf, expressionsOf, operandsOf } from '../resolver/traverse.ts';
import { namesIn, notAVariable } from '../tables/wording.ts';
import type { Findings } from './findings.ts';
import type { Model } from './model.ts';

/** Where a read stands: `repeats` when a later line may already have run by the time it is first reached. */
type Repetition = 'once' | 'firstTurn' | 'repeats';

interface History {
  /** The first `:=` to it. */
  assignedAt?: Name;
  hasValue?: boolean;
  isDeclared?: boolean;
  isRead?: boolean;
  isReadEarly?: boolean;
  readInFunction?: boolean;
  isReported?: boolean;
  /** How many calls the module body had made at its latest assignment or read. */
  callsSeen?: number;
  /** Functions that the module body calls between assigning it and reading it. */
  heldAcross?: Set<Scope>;
}

export class VariableChecker {
  private readonly model: Model;
  private readonly findings: Findings;
  private readonly histories = new Map<Variable, History>();
  private readonly unknownReported = new Set<string>();
  /** The module body's calls of functions, counted in the order of the text, and each function's latest. */
  private bodyCalls = 0;
  private readonly latestCall = new Map<Scope, number>();
  /** The functions that have a local of each name. */
  private readonly owners = new Map<string, Scope[]>();
  private scope!: Scope;

  constructor(model: Model, findings: Findings) {
    this.model = model;
    this.findings = findings;
    for (const scope of model.resolved.scopes) {
      for (const key of scope.locals.keys()) {
        const owners = this.owners.get(key) ?? [];
        owners.push(scope);
        this.owners.set(key, owners);
      }
    }
  }

  checkAll(): void {
    for (const scope of this.model.resolved.scopes) {
      this.scope = scope;
      this.unknownReported.clear();
      for (const { name } of scope.declaration?.parameters ?? []) this.historyOf(name).hasValue = true;
      for (const value of defaultsOf(scope)) this.expression(value, 'once');
      this.block(scope.body, 'once');
    }
    for (const scope of this.model.resolved.scopes) this.shadows(scope);
  }

  private history(variable: Variable): History {
    const history = this.histories.get(variable) ?? {};
    this.histories.set(variable, history);
    return history;
  }

  private historyOf(name: Name): History {
    return this.history(this.model.resolved.variable(this.scope, name.text) as Variable);
  }

  private block(statements: Statement[], repetition: Repetition): void {
    for (const statement of statements) this.statement(statement, repetition);
  }

  private statement(statement: Statement, repetition: Repetition): void {
    const sometimes = repetition === 'once' ? 'once' : 'repeats';
    const looping = repetition === 'once' ? 'firstTurn' : 'repeats';
    if (statement.kind === 'assign' && statement.target.kind === 'variable') {
      this.expression(statement.value, repetition);
      const history = this.historyOf(statement.target);
      if (!history.hasValue) history.assignedAt = statement.target;
      this.assign(history);
    } else if (statement.kind === 'var') {
      // A declared local hides the module's variable on purpose.
      if (this.scope.declaration) for (const name of statement.names) this.historyOf(name).isDeclared = true;
    } else if (statement.kind === 'if') {
      for (const [index, { condition, body }] of statement.branches.entries()) {
        this.expression(condition, index === 0 ? repetition : sometimes);
        this.block(body, sometimes);
      }
      this.block(statement.otherwise ?? [], sometimes);
    } else {
      const isFor = statement.kind === 'for';
      for (const expression of expressionsOf(statement).slice(isFor ? 1 : 0)) this.expression(expression, repetition);
      if (isFor) this.assign(this.historyOf(statement.variable));
      // A read inside Try may be a test for a value.
      for (const body of blocksOf(statement)) this.block(body, statement.kind === 'try' ? 'repeats' : looping);
    }
  }

  private assign(history: History): void {
    history.hasValue = true;
    if (!this.scope.declaration) history.callsSeen = this.bodyCalls;
  }

  private expression(expression: Expression, repetition: Repetition): void {
    if (expression.kind === 'variable') {
      this.read(expression, repetition, false);
      return;
    }
    const callee = expression.kind === 'call' ? this.model.resolved.callee(expression.name.text) : undefined;
    const isLazy = callee?.kind === 'lazy';
    for (const [index, operand] of operandsOf(expression).entries()) {
      const isReceiver = expression.kind === 'member' && index === 0;
      if (isReceiver && operand.kind === 'variable') this.read(operand, repetition, true);
      else if (operand.kind === 'variable' && this.isWritten(expression, operand)) this.write(operand, repetition);
      else this.expression(operand, isLazy && index > 0 && repetition !== 'once' ? 'repeats' : repetition);
    }
    if (callee?.kind === 'function' && !this.scope.declaration) this.latestCall.set(callee.scope, ++this.bodyCalls);
  }

  private isWritten(call: Expression, argument: Expression): boolean {
    if (call.kind !== 'call' && call.kind !== 'member') return false;
    const position = call.args?.indexOf(argument) ?? -1;
    return this.model.resolved.param(call, position, 'output') !== undefined;
  }

  /** An output that makes a local hides the module's variable, as `:=` does. */
  private write(name: Name, repetition: Repetition): void {
    const variable = this.model.resolved.variable(this.scope, name.text);
    if (variable?.owner && variable.declaredAt?.name === name) this.history(variable).assignedAt = name;
    else this.read(name, repetition, false);
  }

  private read(name: Name, repetition: Repetition, isReceiver: boolean): void {
    const { model, scope } = this;
    const { variable, type, builtin } = model.resolved.name(scope, name.text);
    const isBuiltin = builtin || (type && isReceiver);
    if (variable === undefined) {
      if (!isBuiltin) this.unknown(name, isReceiver);
      return;
    }
    const history = this.history(variable);
    const isLocal = variable.owner !== undefined;
    const getsValue = model.getsValue(variable);
    history.isRead = true;
    if (!isLocal && scope.declaration) history.readInFunction = true;
    if (!scope.declaration) this.readInBody(name, history);
    if (history.hasValue || history.isReported || variable.writtenByCalls || isBuiltin || model.usesExec) return;
    const orderIsKnown = isLocal || (!scope.declaration && !isShared(variable));
    if (getsValue && !orderIsKnown) return;
    history.isReadEarly = true;
    if (getsValue && repetition === 'repeats') return;
    history.isReported = true;
    if (!getsValue) {
      this.findings.error(
        scope,
        name,
        'unassigned-variable',
        `The variable ${name.text} is never assigned.`,
        name.text,
      );
    } else if (isLocal && model.resolved.variables.has(foldCase(name.text))) {
      this.findings.error(
        scope,
        name,
        'shadowed-variable',
        `The variable ${name.text} has no value here. ${shadowAdvice(name)}`,
      );
    } else {
      this.findings.error(
        scope,
        name,
        'unassigned-variable',
        `The variable ${name.text} is read before it is assigned.`,
      );
    }
  }

  private readInBody({ text }: Name, history: History): void {
    const { callsSeen = 0 } = history;
    if (callsSeen === this.bodyCalls) return;
    for (const owner of this.owners.get(foldCase(text)) ?? []) {
      if ((this.latestCall.get(owner) ?? 0) > callsSeen)
        history.heldAcross = (history.heldAcross ?? new Set()).add(owner);
    }
    history.callsSeen = this.bodyCalls;
  }

  private unknown(name: Name, isReceiver: boolean): void {
    const { model, scope, findings } = this;
    const { resolved, builtins } = model;
    const { text } = name;
    const key = foldCase(text);
    const isCapitalised = /^\p{Lu}/u.test(text);
    const hint = findings.hint(text, `variables of ${scope.declaration?.name.text ?? ''}`, () => [
      ...resolved.visibleVariables(scope).map((variable) => variable.name),
      ...(isCapitalised ? builtins.types.map((type) => type.name) : []),
      ...namesIn(builtins.values),
    ]);
    if (text[0] === '_' && !builtins.functions.find(key)) {
      findings.error(scope, name, 'unknown-constant', `There is no constant ${text}.${hint}`, text);
    } else if (isReceiver && !this.owners.has(key) && isCapitalised) {
      const advice = hint || " If it is one of SunFlurry's objects, we lack it, and a host module can supply it.";
      findings.error(scope, name, 'unknown-type', `There is no object type or variable ${text}.${advice}`, text);
    } else if (!this.unknownReported.has(key)) {
      this.unknownReported.add(key);
      const sharing = ` Another function has its own ${text}. To share one, write "Var ${text};" in the module.`;
      const advice =
        notAVariable(builtins, text, resolved.functions.has(key)) ??
        (this.owners.has(key) && !hint.includes('look alike') ? sharing : hint);
      findings.error(scope, name, 'unassigned-variable', `The variable ${text} is never assigned.${advice}`, text);
    }
  }

  /** Scripts reuse names such as `x` freely, so this warns only where the module's variable may have been meant. */
  private shadows(scope: Scope): void {
    for (const [key, local] of scope.locals) {
      const hidden = this.model.resolved.variables.get(key);
      const { assignedAt, isRead, isReadEarly, isReported, isDeclared } = this.history(local);
      if (hidden === undefined || assignedAt === undefined || isReported || isDeclared) continue;
      const { readInFunction, heldAcross, assignedAt: moduleAssigns, isRead: isUsed } = this.history(hidden);
      const isMeant = readInFunction || heldAcross?.has(scope) || (moduleAssigns && !isUsed);
      if (isRead && !isReadEarly && !isMeant) continue;
      const message = `This does not change the module's variable ${hidden.name}. ${shadowAdvice(assignedAt)}`;
      this.findings.warning(scope, assignedAt, 'shadowed-variable', message);
    }
  }
}

function shadowAdvice({ text }: Name): string {
  return `A name that a function assigns is local to it, and shadows the module's. To share it, write "Var ${text};" in the module.`;
}
