// An OpenGL output fills a List or Buffer that it is given, so the scope rule must know which variables hold one.
import { foldCase } from '../../lang/source.ts';
import type { Call, Expression, MemberAccess } from '../../lang/syntax.ts';
import type { NamedMember } from '../tables/member.ts';
import type { FunctionScope, Scope } from './binding.ts';
import { contentsOf } from './traverse.ts';

/** What is known of a module before its functions' locals are. */
interface Declarations {
  readonly bodies: readonly Scope[];
  readonly functions: ReadonlyMap<string, FunctionScope>;
  builtinsFor(call: Call | MemberAccess): NamedMember[];
}

interface Origin {
  scope: Scope;
  value: Expression;
}

/** Follows new Lists and Buffers through variables and the results of the script's functions. */
export class Containers {
  private readonly module: Declarations;
  private readonly answers = new Map<string, boolean>();

  constructor(module: Declarations) {
    this.module = module;
  }

  /** Whether the module body assigns one to the variable with this folded name. */
  isHeldBy(key: string): boolean {
    const answer = this.answers.get(key) ?? this.leadToOne(assignments(key, this.module.bodies));
    this.answers.set(key, answer);
    return answer;
  }

  private leadToOne(origins: Origin[]): boolean {
    const seen = new Set<Expression>();
    for (let origin = origins.pop(); origin; origin = origins.pop()) {
      if (seen.has(origin.value)) continue;
      if (this.makesOne(origin.value)) return true;
      seen.add(origin.value);
      for (const earlier of this.originsOf(origin)) origins.push(earlier);
    }
    return false;
  }

  private makesOne(value: Expression): boolean {
    if (value.kind !== 'call' && value.kind !== 'member') return false;
    const results = this.module.builtinsFor(value).map(({ member }) => member.returns);
    // `Create` is a member of many types.
    const named = value.kind === 'member' && value.object.kind === 'variable' ? foldCase(value.object.text) : '';
    return isContainer(results.find((result) => result && foldCase(result) === named) ?? results.find(isContainer));
  }

  private originsOf({ scope, value }: Origin): Origin[] {
    if (value.kind === 'variable') {
      const own = scope.declaration ? assignments(foldCase(value.text), [scope]) : [];
      return own.length > 0 ? own : assignments(foldCase(value.text), this.module.bodies);
    }
    if (value.kind !== 'call') return [];
    if (value.name.text === '?') return value.args.slice(1).flatMap((each) => (each ? { scope, value: each } : []));
    const callee = this.module.functions.get(foldCase(value.name.text));
    if (callee === undefined) return [];
    return contentsOf(callee).statements.flatMap((statement) =>
      statement.kind === 'exit' && statement.value ? { scope: callee, value: statement.value } : [],
    );
  }
}

function isContainer(type: string | undefined): boolean {
  return type === 'List' || type === 'Buffer';
}

function assignments(key: string, scopes: readonly Scope[]): Origin[] {
  return scopes.flatMap((scope) =>
    contentsOf(scope).statements.flatMap((statement) =>
      statement.kind === 'assign' && statement.target.kind === 'variable' && foldCase(statement.target.text) === key
        ? { scope, value: statement.value }
        : [],
    ),
  );
}
