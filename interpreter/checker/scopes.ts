import { foldCase, type Source } from '../../lang/source.ts';
import type { Expression, FunctionDeclaration, Name, Program, Statement } from '../../lang/syntax.ts';
import { type ResolvedModule, resolveFunction, resolveModule } from '../resolver/resolve.ts';
import { walkExpression, walkExpressions } from '../resolver/walk.ts';
import type { ObjectType } from '../tables/member.ts';

/** `none`: no object is known to reach it. `any`: it may hold objects of several types, or of one that is not known. */
export type Inferred = ObjectType | 'none' | 'any';

export interface Variable {
  /** As first written. */
  text: string;
  /** Something gives it a value: an assignment, a caller, the host, or a call that writes to it. */
  hasValue: boolean;
  /** Calls may write to it, so the order of the text says nothing about when it has a value. */
  writtenByCalls: boolean;
  type: Inferred;
}

/** One function, or one file's part of the module body. */
export interface Scope {
  source: Source;
  body: Statement[];
  declaration?: FunctionDeclaration;
  locals: Map<string, Variable>;
  /** What the function gives. */
  result: Variable;
}

function variable(text: string): Variable {
  return { text, hasValue: false, writtenByCalls: false, type: 'none' };
}

/** A module's functions and variables, scoped by the resolver that the evaluator uses. */
export class Scopes {
  readonly resolved: ResolvedModule;
  /** The module body first, file by file. */
  readonly all: Scope[];
  readonly functions = new Map<string, Scope>();
  readonly moduleVariables = new Map<string, Variable>();

  constructor(programs: readonly Program[], hostNames: readonly string[]) {
    this.resolved = resolveModule(programs, hostNames);
    for (const [key, text] of this.resolved.variables) this.moduleVariables.set(key, variable(text));
    this.all = programs.map(({ source, body }) => ({ source, body, locals: new Map(), result: variable('') }));
    for (const { source, functions } of programs) {
      for (const declaration of functions) this.addFunction(source, declaration);
    }
  }

  find(scope: Scope, name: string): Variable | undefined {
    const key = foldCase(name);
    return scope.locals.get(key) ?? this.moduleVariables.get(key);
  }

  /** A name that only a call writes to is the module's. */
  findOrAdd(scope: Scope, name: string): Variable {
    const found = this.find(scope, name);
    if (found) return found;
    const added = variable(name);
    this.moduleVariables.set(foldCase(name), added);
    return added;
  }

  findFunction(name: string): Scope | undefined {
    return this.functions.get(foldCase(name));
  }

  functionNames(): string[] {
    return [...this.functions.values()].map(({ result }) => result.text);
  }

  visibleVariables(scope: Scope): Variable[] {
    return [...new Map([...this.moduleVariables, ...scope.locals]).values()];
  }

  private addFunction(source: Source, declaration: FunctionDeclaration): void {
    const { locals } = resolveFunction(declaration, source, (key) => this.resolved.shared.has(key));
    const scope: Scope = {
      source,
      declaration,
      body: declaration.body,
      locals: new Map([...locals].map(([key, { text }]) => [key, variable(text)])),
      result: variable(declaration.name.text),
    };
    this.all.push(scope);
    if (!this.findFunction(declaration.name.text)) this.functions.set(foldCase(declaration.name.text), scope);
  }
}

export function defaultsOf({ declaration }: Scope): Expression[] {
  return declaration?.parameters.flatMap((parameter) => parameter.default ?? []) ?? [];
}

export function walkScope(scope: Scope, visit: (expression: Expression) => void): void {
  for (const value of defaultsOf(scope)) walkExpression(value, visit);
  walkExpressions(scope.body, visit);
}

export function isByValueParameter({ declaration }: Scope, name: Name): boolean {
  const key = foldCase(name.text);
  return (
    declaration?.parameters.some((parameter) => !parameter.byRef && foldCase(parameter.name.text) === key) ?? false
  );
}
