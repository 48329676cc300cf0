// What text an expression may give, told without running the script.
import type { Scope, Variable } from '../../interpreter/resolver/binding.ts';
import type { ResolvedModule } from '../../interpreter/resolver/resolve.ts';
import {
  blocksOf,
  eachExpressionOf,
  eachStatement,
  expressionsOf,
  operandsOf,
} from '../../interpreter/resolver/traverse.ts';
import { foldCase } from '../../lang/source.ts';
import type { Chain, Expression, Statement } from '../../lang/syntax.ts';

/** Stands in a text for a part that only the run knows. No script's string can hold it. */
export const GAP = '\0';

const UNKNOWN: readonly string[] = [GAP];
const MOST_TEXTS = 10_000;
/** Text that is built up all over a module can combine without end. Past this many, only short lists are handed on. */
const MOST_TEXTS_IN_ALL = 200_000;
const FEW_TEXTS = 100;
const LONGEST_TEXT = 1024;
const DEEPEST_SEARCH = 300;

/** Built-ins whose result names the same file as their first argument. */
const NAME_KEEPERS = new Set(['trim', 'uppercase', 'lowercase', 'str']);
/** The members of a List that take a value, with its position, and those that give one. */
const STORING: Record<string, number> = { add: 0, set: 1, insert: 1, setbyname: 1 };
const FETCHING = new Set(['get', 'getbyname']);

/** An expression in its scope; `null` is a value that the script's text does not show. */
type Origin = { scope: Scope; value: Expression } | null;

/** In folded case. The fields of one name are not told apart by their objects. */
type FieldName = string;

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key | undefined, item: Item): void {
  if (key === undefined) return;
  if (lists.has(key)) lists.get(key)?.push(item);
  else lists.set(key, [item]);
}

function isJoin(value: Expression): value is Chain {
  return value.kind === 'chain' && value.links.every(({ operator }) => operator === '+');
}

/** The arguments of `List.Create`. */
function firstEntries(value: Expression): Expression[] {
  if (value.kind !== 'member' || value.object.kind !== 'variable' || foldCase(value.object.text) !== 'list') return [];
  return foldCase(value.name.text) === 'create' ? (value.args ?? []).flatMap((entry) => entry ?? []) : [];
}

/** The name and the arguments of a function that is called, here or in a new thread. */
function invocationIn(value: Expression): { name: string; args: readonly (Expression | null)[] } | undefined {
  if (value.kind === 'call') return { name: value.name.text, args: value.args };
  if (value.kind !== 'member' || foldCase(value.name.text) !== 'executefunctioninseparatethread') return undefined;
  const [name, _depth, ...args] = value.args ?? [];
  return name?.kind === 'string' ? { name: name.value, args } : undefined;
}

function joined(left: string, right: string): string {
  const text = left.endsWith(GAP) && right.startsWith(GAP) ? left + right.slice(1) : left + right;
  return text.length > LONGEST_TEXT ? GAP : text;
}

/** Follows strings through joins, variables, fields, Lists, and the arguments and results of the script's functions. */
export class TextFlow {
  /** The expressions whose value is handed on to somewhere that this class follows. */
  readonly carried = new Map<Expression, Scope>();
  private readonly module: ResolvedModule;
  private readonly stores = new Map<Variable | Scope | FieldName, Origin[]>();
  private readonly entries = new Map<Variable, Origin[]>();
  /** The `ByRef` parameters that a variable is passed to. */
  private readonly standIns = new Map<Variable, Variable[]>();
  private readonly contents = new Map<Variable | Expression, Origin[]>();
  /** For a variable that is read where only one assignment can have been the last. */
  private readonly lastStores = new Map<Expression, Origin>();
  private readonly texts = new Map<Expression, readonly string[]>();
  private readonly setters = new Map<Variable, Set<Scope>>();
  private readonly targets = new Set<Expression>();
  private depth = 0;
  private textsMade = 0;

  constructor(module: ResolvedModule) {
    this.module = module;
    for (const scope of module.scopes) this.noteStores(scope);
    for (const scope of module.scopes) this.noteLastStores(scope, scope.body, new Map());
  }

  /** Whether the expression is no use of a value: it hands one on, or is assigned to. */
  isCarriedOrSet(value: Expression): boolean {
    return this.carried.has(value) || this.targets.has(value);
  }

  /** Whether a call of `textsOf` has come through this expression. */
  wasReached(value: Expression): boolean {
    return this.texts.has(value);
  }

  /** Each text that the expression may give, with a `GAP` for each part that cannot be told. */
  textsOf(origin: Origin): readonly string[] {
    if (origin === null || this.depth > DEEPEST_SEARCH) return UNKNOWN;
    const { scope, value } = origin;
    let texts = this.texts.get(value);
    if (texts) return texts;
    // A value that is made from itself, as in a loop, finds this.
    this.texts.set(value, UNKNOWN);
    this.depth++;
    if (value.kind === 'string') texts = [value.value];
    else if (isJoin(value)) texts = this.join(scope, value);
    else texts = this.union(this.originsOf(scope, value));
    this.depth--;
    this.texts.set(value, texts);
    return texts;
  }

  private get mostTexts(): number {
    return this.textsMade > MOST_TEXTS_IN_ALL ? FEW_TEXTS : MOST_TEXTS;
  }

  private union(origins: readonly Origin[]): string[] {
    const texts = new Set<string>();
    for (const origin of origins) {
      const told = this.textsOf(origin);
      const fits = told.length + texts.size <= this.mostTexts;
      this.textsMade += fits ? told.length : 1;
      for (const text of fits ? told : UNKNOWN) texts.add(text);
    }
    return [...texts];
  }

  private join(scope: Scope, chain: Chain): string[] {
    let texts = [''];
    let asWritten = '';
    for (const value of operandsOf(chain)) {
      const told = this.textsOf({ scope, value });
      const parts = told.length * texts.length > this.mostTexts ? UNKNOWN : told;
      this.textsMade += parts.length * texts.length;
      texts = [...new Set(texts.flatMap((text) => parts.map((part) => joined(text, part))))];
      asWritten = joined(asWritten, value.kind === 'string' ? value.value : GAP);
    }
    // A variable may also be given values that are not seen here, so a join that is a pattern by itself counts as one.
    return asWritten.includes(GAP) && isPattern(asWritten) ? [...new Set([...texts, asWritten])] : texts;
  }

  private originsOf(scope: Scope, value: Expression): Origin[] {
    const inScope = (each: Expression | null | undefined): Origin => (each ? { scope, value: each } : null);
    if (value.kind === 'variable') {
      const variable = this.variableOf(scope, value);
      if (variable === undefined) return [null];
      const last = this.lastStores.get(value);
      const stores = last ? [last] : (this.stores.get(variable) ?? [null]);
      if (!variable.writtenByCalls) return variable.declaredBy === 'host' && !last ? [...stores, null] : stores;
      const written = (this.standIns.get(variable) ?? []).flatMap((standIn) => this.stores.get(standIn) ?? []);
      return [...stores, ...written, null];
    }
    if (value.kind === 'index' || (value.kind === 'member' && FETCHING.has(foldCase(value.name.text)))) {
      const entries = this.entriesOf({ scope, value: value.object });
      return entries.length > 0 ? entries : [null];
    }
    const field = this.fieldOf(value);
    if (field !== undefined) return this.stores.get(field) ?? [null];
    if (value.kind !== 'call') return [null];
    const callee = this.module.callee(value.name.text);
    if (callee.kind === 'function') return this.stores.get(callee.scope) ?? [null];
    const passed = this.passedThrough(value);
    return passed.length > 0 ? passed.map(inScope) : [null];
  }

  /** What has been put in the Lists that an expression may give. */
  private entriesOf(origin: Origin): Origin[] {
    if (origin === null || this.depth > DEEPEST_SEARCH) return [];
    const { scope, value } = origin;
    const variable = this.variableOf(scope, value);
    let entries = this.contents.get(variable ?? value);
    if (entries) return entries;
    const own = variable ? (this.entries.get(variable) ?? []) : firstEntries(value).map((value) => ({ scope, value }));
    this.contents.set(variable ?? value, own);
    this.depth++;
    const earlier = variable ? (this.stores.get(variable) ?? []) : this.originsOf(scope, value);
    entries = [...new Set([...own, ...earlier.flatMap((each) => this.entriesOf(each))])];
    this.depth--;
    this.contents.set(variable ?? value, entries);
    return entries;
  }

  /** The operands whose text becomes this expression's own, or a part of it. */
  private passedThrough(value: Expression): (Expression | null)[] {
    if (isJoin(value)) return operandsOf(value);
    if (value.kind !== 'call' || this.module.callee(value.name.text).kind === 'function') return [];
    if (value.name.text === '?') return value.args.slice(1);
    return NAME_KEEPERS.has(foldCase(value.name.text)) ? value.args.slice(0, 1) : [];
  }

  private variableOf(scope: Scope, value: Expression): Variable | undefined {
    return value.kind === 'variable' ? this.module.variable(scope, value.text) : undefined;
  }

  private fieldOf(value: Expression): FieldName | undefined {
    const isField = value.kind === 'member' && !value.args && this.module.builtinsFor(value).length === 0;
    return isField ? foldCase(value.name.text) : undefined;
  }

  private noteStores(scope: Scope): void {
    const store = <Key>(
      lists: Map<Key, Origin[]>,
      key: Key | undefined,
      value: Expression | null | undefined,
    ): void => {
      if (!value || key === undefined) return;
      append(lists, key, { scope, value });
      this.carried.set(value, scope);
    };
    for (const { name, default: value } of scope.declaration?.parameters ?? []) {
      store(this.stores, scope.locals.get(foldCase(name.text)), value);
    }
    eachStatement(scope.body, (statement) => {
      if (statement.kind === 'exit') store(this.stores, scope, statement.value);
      else if (statement.kind === 'for') append(this.stores, this.variableOf(scope, statement.variable), null);
      if (statement.kind !== 'assign') return;
      const { target, value } = statement;
      if (target.kind === 'index') return store(this.entries, this.variableOf(scope, target.object), value);
      const variable = this.variableOf(scope, target);
      store(this.stores, variable ?? this.fieldOf(target), value);
      this.targets.add(target);
      if (variable) this.setters.set(variable, (this.setters.get(variable) ?? new Set<Scope>()).add(scope));
    });
    eachExpressionOf(scope, (value) => {
      for (const operand of [...this.passedThrough(value), ...firstEntries(value)])
        if (operand) this.carried.set(operand, scope);
      if (value.kind === 'member' && Object.hasOwn(STORING, foldCase(value.name.text))) {
        store(this.entries, this.variableOf(scope, value.object), value.args?.[STORING[foldCase(value.name.text)]]);
      }
      const invocation = invocationIn(value);
      const callee = invocation && this.module.functions.get(foldCase(invocation.name));
      if (invocation === undefined || callee === undefined) return;
      for (const [position, { name, byRef }] of callee.declaration.parameters.entries()) {
        const [parameter, argument] = [callee.locals.get(foldCase(name.text)), invocation.args[position]];
        store(this.stores, parameter, argument);
        if (byRef && argument && parameter) append(this.standIns, this.variableOf(scope, argument), parameter);
      }
    });
  }

  /** `last` has the variables whose latest assignment is certain when `block` starts. */
  private noteLastStores(scope: Scope, block: readonly Statement[], last: Map<Variable, Origin>): void {
    const assigned: Variable[] = [];
    const noteReads = (value: Expression): void => {
      const store = last.get(this.variableOf(scope, value) as Variable);
      if (store) this.lastStores.set(value, store);
      for (const operand of operandsOf(value)) noteReads(operand);
    };
    for (const statement of block) {
      const blocks = blocksOf(statement);
      eachStatement(blocks.length > 0 ? [statement] : [], (inner) => {
        const target = inner.kind === 'assign' ? inner.target : inner.kind === 'for' ? inner.variable : undefined;
        if (target) last.delete(this.variableOf(scope, target) as Variable);
      });
      for (const value of expressionsOf(statement)) noteReads(value);
      for (const inner of blocks) this.noteLastStores(scope, inner, last);
      const variable = statement.kind === 'assign' ? this.variableOf(scope, statement.target) : undefined;
      if (statement.kind !== 'assign' || variable === undefined || !this.hasOneSetter(variable)) continue;
      last.set(variable, { scope, value: statement.value });
      assigned.push(variable);
    }
    for (const variable of assigned) last.delete(variable);
  }

  /** Otherwise a call or another thread could assign it between two statements. */
  private hasOneSetter(variable: Variable): boolean {
    return this.setters.get(variable)?.size === 1;
  }
}

/** Whether a text with gaps starts with a part of a name, past any drive or `.\`, and ends in an extension. */
export function isPattern(text: string): boolean {
  return /^[^\0]/.test(text.replace(/^([a-z]:)?([\\/]|\.[\\/])*/i, '')) && /\.[\p{L}\p{N}_]+$/u.test(text);
}
