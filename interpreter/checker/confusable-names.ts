// Warns of two names in use that differ only by Latin and Cyrillic look-alikes.
import { foldCase } from '../../lang/source.ts';
import type { Name } from '../../lang/syntax.ts';
import type { Scope } from '../resolver/binding.ts';
import { contentsOf, eachExpressionOf } from '../resolver/traverse.ts';
import { namesIn } from '../tables/wording.ts';
import type { Findings } from './findings.ts';
import { appearanceOf, lookAlikeNote } from './look-alikes.ts';
import type { Model } from './model.ts';

/** Names that can be mistaken for each other, with the first spelling of each appearance. */
class Namespace {
  private readonly firstByAppearance = new Map<string, string>();
  private readonly seen = new Set<string>();
  private readonly outer: Namespace | undefined;

  constructor(builtinNames: string[], outer?: Namespace) {
    this.outer = outer;
    for (const name of builtinNames) this.add(name);
  }

  /** Gives the earlier name that a new one only looks like. */
  add(name: string): string | undefined {
    if (this.seen.has(name)) return undefined;
    const key = foldCase(name);
    const isNew = !this.seen.has(key);
    this.seen.add(name).add(key);
    if (!isNew) return undefined;
    const appearance = appearanceOf(name);
    const first = this.firstByAppearance.get(appearance) ?? this.outer?.firstByAppearance.get(appearance) ?? name;
    this.firstByAppearance.set(appearance, first);
    return foldCase(first) === key ? undefined : first;
  }
}

export function checkConfusableNames({ resolved, builtins }: Model, findings: Findings): void {
  const functions = new Namespace(namesIn(builtins.functions));
  const moduleVariables = new Namespace(namesIn(builtins.values));
  const fields = new Namespace(builtins.types.flatMap((type) => (type.fallback ? namesIn(type.members) : [])));
  const add = (scope: Scope, namespace: Namespace, name: Name): void => {
    const other = namespace.add(name.text);
    if (other) findings.warning(scope, name, 'look-alike', lookAlikeNote(name.text, other));
  };
  for (const scope of resolved.scopes) {
    const locals = new Namespace([], moduleVariables);
    const addVariable = (name: Name): void => {
      // An unknown name has its own error.
      const variable = resolved.variable(scope, name.text);
      if (variable) add(scope, variable.owner ? locals : moduleVariables, name);
    };
    if (scope.declaration) add(scope, functions, scope.declaration.name);
    for (const { name } of scope.declaration?.parameters ?? []) addVariable(name);
    contentsOf(scope).statements.forEach((statement) => {
      if (statement.kind === 'var') statement.names.forEach(addVariable);
      if (statement.kind === 'assign' && statement.target.kind === 'member') add(scope, fields, statement.target.name);
    });
    eachExpressionOf(scope, (expression) => {
      if (expression.kind === 'variable') addVariable(expression);
    });
  }
}
