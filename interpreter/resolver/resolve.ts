import type { Diagnostic } from '../../lang/diagnostic.ts';
import { foldCase, locate, type Source } from '../../lang/source.ts';
import type { Call, FunctionDeclaration, MemberAccess, Name, Program } from '../../lang/syntax.ts';
import type { Runtime } from '../runtime.ts';
import type { Builtins } from '../tables/builtins.ts';
import type { NamedMember, ObjectType } from '../tables/member.ts';
import type { Param } from '../tables/params.ts';
import { specialForms } from '../tables/special-forms.ts';
import type { Value } from '../values/value.ts';
import type { Callee, FunctionScope, NameBinding, Passing, Scope, Variable } from './binding.ts';
import { Containers } from './containers.ts';
import { contentsOf } from './traverse.ts';

/** A place where a scope's text may make a name a variable. */
interface Claim {
  name: Name;
  by: Variable['declaredBy'];
  /** For an argument: what the callee does with it. */
  use?: Param['use'];
}

/** What is the same for a name in every scope. Folding the case of Cyrillic is slow, so it is looked up by its spelling. */
interface Word {
  key: string;
  type?: ObjectType;
  value?: NamedMember;
  called?: NamedMember;
}

const MOST_WORDS_KEPT = 20_000;

/** The binding of every name in a module. Maps are keyed by names in folded case. */
export class ResolvedModule {
  readonly builtins: Builtins;
  /** The module body, file by file. */
  readonly bodies: Scope[];
  /** The bodies, and then every function, also one whose name an earlier function has taken. */
  readonly scopes: Scope[];
  readonly functions = new Map<string, FunctionScope>();
  readonly variables = new Map<string, Variable>();
  /** Functions that two files both define. */
  readonly diagnostics: Diagnostic[] = [];
  private readonly containers: Containers = new Containers(this);
  private readonly words = new Map<string, Word>();
  private readonly membersByName = new Map<string, NamedMember[]>();

  /** `hostNames` are the variables that the host supplies. */
  constructor(programs: readonly Program[], builtins: Builtins, hostNames: readonly string[] = []) {
    this.builtins = builtins;
    this.bodies = programs.map(({ source, body }) => ({ source, body, locals: new Map(), dynamicForms: new Set() }));
    const functions = programs.flatMap(({ source, functions }) => functions.map((each) => functionScope(source, each)));
    this.scopes = [...this.bodies, ...functions];
    for (const scope of functions) this.declareFunction(scope);
    for (const name of hostNames)
      this.variables.set(foldCase(name), { name, declaredBy: 'host', writtenByCalls: false });
    this.declareModuleVariables();
    for (const scope of functions) this.declareLocals(scope, (key, claim) => this.reachesModule(key, claim));
  }

  /** What a name outside call brackets means in a scope. */
  name(scope: Scope, text: string): NameBinding {
    const { type, value } = this.word(text);
    return { variable: this.variable(scope, text), type, builtin: value };
  }

  variable(scope: Scope, text: string): Variable | undefined {
    const { key } = this.word(text);
    return scope.locals.get(key) ?? this.variables.get(key);
  }

  /** What a name before call brackets means. A script's function overrides a built-in. */
  callee(text: string): Callee {
    const { key, called: builtin } = this.word(text);
    const scope = this.functions.get(key);
    if (scope) return { kind: 'function', scope };
    if (builtin === undefined) return { kind: 'unknown' };
    if (builtin.member !== specialForms[builtin.name]) return { kind: 'builtin', builtin };
    return { kind: builtin.name === 'Eval' || builtin.name === 'Exec' ? 'dynamic' : 'lazy', builtin };
  }

  /** The built-ins that a call may run. For a member these are all of its name, since only the run knows the type. */
  builtinsFor({ kind, name }: Call | MemberAccess): NamedMember[] {
    if (kind === 'call') {
      const callee = this.callee(name.text);
      return 'builtin' in callee ? [callee.builtin] : [];
    }
    const found = this.membersByName.get(name.text) ?? this.builtins.membersNamed(name.text);
    this.membersByName.set(name.text, found);
    return found;
  }

  /** The parameter of the given kind, among those that may take the argument at a position. */
  param(call: Call | MemberAccess, position: number, kind: Param['kind']): Param | undefined {
    for (const { member } of this.builtinsFor(call)) {
      if (member.params?.[position]?.kind === kind) return member.params[position];
    }
    return undefined;
  }

  passing(call: Call | MemberAccess, position: number): Passing {
    const callee = call.kind === 'call' ? this.functions.get(this.word(call.name.text).key) : undefined;
    if (callee) return callee.declaration.parameters[position]?.byRef ? 'reference' : 'value';
    return this.param(call, position, 'output') ? 'output' : 'value';
  }

  functionNames(): string[] {
    return [...this.functions.values()].map(({ declaration }) => declaration.name.text);
  }

  visibleVariables(scope: Scope): Variable[] {
    return [...new Map([...this.variables, ...scope.locals]).values()];
  }

  /**
   * Text that is run from inside `caller`, as a function whose `ByRef` parameters are the caller's locals. What it
   * creates stays inside. `wasSet` tells the names that the host has given a value since the script was resolved.
   */
  resolveDynamic(
    title: string,
    { source, body }: Program,
    caller: Scope,
    wasSet: (key: string) => boolean,
  ): FunctionScope {
    const span = { start: 0, end: 0 };
    const parameters = [...caller.locals.values()].map(({ name }) => ({ name: { ...span, text: name }, byRef: true }));
    const scope = functionScope(source, { ...span, name: { ...span, text: title }, parameters, body });
    this.declareLocals(scope, (key) => this.variables.has(key) || wasSet(key));
    return scope;
  }

  private word(text: string): Word {
    const known = this.words.get(text);
    if (known) return known;
    const { builtins } = this;
    const type = builtins.findType(text);
    const meaning = type?.instance ? { value: instanceOf(type) } : { type, value: builtins.values.find(text) };
    const word = { key: foldCase(text), called: builtins.functions.find(text), ...meaning };
    // Text given to Eval can bring new names without end.
    if (this.words.size === MOST_WORDS_KEPT) this.words.clear();
    this.words.set(text, word);
    return word;
  }

  private declareFunction(scope: FunctionScope): void {
    const { name } = scope.declaration;
    const earlier = this.functions.get(foldCase(name.text));
    if (earlier === undefined) this.functions.set(foldCase(name.text), scope);
    // Within one file the parser has reported it.
    else if (earlier.source !== scope.source) {
      const { file, line } = locate(earlier.source, earlier.declaration.name);
      const message = `The function ${name.text} is already defined in ${file} on line ${line}.`;
      this.diagnostics.push({
        severity: 'error',
        code: 'duplicate-function',
        message,
        place: locate(scope.source, name),
      });
    }
  }

  private declareModuleVariables(): void {
    const claims = this.bodies.flatMap((scope) => this.claimsIn(scope).map((claim) => ({ scope, claim })));
    for (const { scope, claim } of claims) if (claim.by === 'var') declare(this.variables, scope, claim);
    for (const { scope, claim } of claims) {
      const variable = declare(this.variables, scope, claim);
      variable.writtenByCalls ||= claim.by === 'argument';
    }
  }

  private declareLocals(scope: FunctionScope, reachesModule: (key: string, claim: Claim) => boolean): void {
    for (const parameter of scope.declaration.parameters) {
      declare(scope.locals, scope, { name: parameter.name, by: 'parameter' }).parameter ??= parameter;
    }
    const claims = this.claimsIn(scope);
    for (const claim of claims) if (claim.by === 'var') declare(scope.locals, scope, claim);
    for (const claim of claims)
      if (!reachesModule(foldCase(claim.name.text), claim)) declare(scope.locals, scope, claim);
    for (const { name, by } of claims) {
      const variable = by === 'argument' && this.variable(scope, name.text);
      if (variable) variable.writtenByCalls = true;
    }
  }

  /** The scope rule: whether a function's write to a name goes to the module's variable, and makes no local. */
  private reachesModule(key: string, { use }: Claim): boolean {
    const variable = this.variables.get(key);
    if (variable === undefined) return false;
    return isShared(variable) || use === 'updates' || (use === 'fills' && this.containers.isHeldBy(key));
  }

  /** In the order of the text. Notes the scope's dynamic forms on the way. */
  private claimsIn(scope: Scope): Claim[] {
    const claims: Claim[] = [];
    contentsOf(scope).statements.forEach((statement) => {
      if (statement.kind === 'var') for (const name of statement.names) claims.push({ name, by: 'var' });
      else if (statement.kind === 'for') claims.push({ name: statement.variable, by: 'assignment' });
      else if (statement.kind === 'assign' && statement.target.kind === 'variable')
        claims.push({ name: statement.target, by: 'assignment' });
    });
    contentsOf(scope).calls.forEach((call) => {
      const callee = call.kind === 'call' ? this.callee(call.name.text) : undefined;
      if (callee?.kind === 'dynamic') scope.dynamicForms.add(callee.builtin.name);
      call.args?.forEach((name, position) => {
        if (name?.kind !== 'variable' || this.passing(call, position) === 'value') return;
        // Passing `Nothing` or a constant discards the write.
        const { variable, builtin } = this.name(scope, name.text);
        const use = this.param(call, position, 'output')?.use ?? 'updates';
        if (variable || !builtin) claims.push({ name, by: 'argument', use });
      });
    });
    return claims.sort((one, other) => one.name.start - other.name.start);
  }
}

/** Whether assigning it inside a function reaches it, and makes no local. */
export function isShared({ owner, declaredBy }: Variable): boolean {
  return owner === undefined && (declaredBy === 'var' || declaredBy === 'host');
}

function functionScope(source: Source, declaration: FunctionDeclaration): FunctionScope {
  return { source, declaration, body: declaration.body, locals: new Map(), dynamicForms: new Set() };
}

function declare(variables: Map<string, Variable>, scope: Scope, { name, by }: Claim): Variable {
  const key = foldCase(name.text);
  const variable = variables.get(key) ?? {
    name: name.text,
    owner: scope.declaration && scope,
    declaredBy: by,
    declaredAt: { source: scope.source, name },
    writtenByCalls: false,
  };
  variables.set(key, variable);
  return variable;
}

function instanceOf({ name, doc, origin, instance }: ObjectType): NamedMember {
  return { name, member: { doc, origin, returns: name, get: (runtime: Runtime) => instance?.(runtime) as Value } };
}
