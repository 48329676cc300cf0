// What each name in the text means, as the resolver and the checker's model have it.
import type { Span } from '../../lang/source.ts';
import type { Expression, MemberAccess } from '../../lang/syntax.ts';
import { type Model, memberOf } from '../checker/model.ts';
import type { FunctionScope, Scope, Variable } from '../resolver/binding.ts';
import { mentionsInScope } from '../resolver/mentions.ts';
import { eachExpressionOf } from '../resolver/traverse.ts';
import type { NamedMember, ObjectType } from '../tables/member.ts';
import { type Analysis, touches } from './analysis.ts';

/** A built-in, with its type if it is a member of one. */
export interface Builtin extends NamedMember {
  owner?: ObjectType;
}

/** A member has several `candidates` when the type of its object is not known. A `field` is one that no table has. */
export type Meaning =
  | { kind: 'variable'; variable: Variable; scope: Scope }
  | { kind: 'function'; scope: FunctionScope }
  | { kind: 'builtin'; candidates: Builtin[] }
  | { kind: 'type'; type: ObjectType }
  | { kind: 'field' };

export interface NameUse extends Span {
  meaning: Meaning;
  declares: boolean;
}

function memberMeaning(model: Model, scope: Scope, access: MemberAccess): Meaning {
  const candidates = [model.receiversOf(scope, access)].flat().flatMap((owner) => {
    const found = memberOf(owner, access.name.text);
    return found ? { ...found, owner } : [];
  });
  return candidates.length > 0 ? { kind: 'builtin', candidates } : { kind: 'field' };
}

/** For a name that is not one of the script's own variables or functions. */
function builtinMeaning(model: Model, scope: Scope, expression: Expression): Meaning | undefined {
  if (expression.kind === 'member') return memberMeaning(model, scope, expression);
  if (expression.kind === 'call') {
    const candidates = model.resolved.builtinsFor(expression);
    return candidates.length > 0 ? { kind: 'builtin', candidates } : undefined;
  }
  if (expression.kind !== 'variable') return undefined;
  const { type, builtin } = model.resolved.name(scope, expression.text);
  return type ? { kind: 'type', type } : builtin && { kind: 'builtin', candidates: [builtin] };
}

/** The known names that touch a span of a file, by where they start. */
export function namesIn(analysis: Analysis, file: string, span: Span): Map<number, NameUse> {
  const { model } = analysis;
  const uses = new Map<number, NameUse>();
  const isWanted = ({ start, end }: Span): boolean => start <= span.end && span.start <= end && !uses.has(start);
  for (const scope of analysis.scopesIn(file, span)) {
    for (const { start, end, target, declares } of mentionsInScope(model.resolved, scope).filter(isWanted)) {
      const meaning: Meaning =
        'declaredBy' in target ? { kind: 'variable', variable: target, scope } : { kind: 'function', scope: target };
      uses.set(start, { start, end, meaning, declares });
    }
    eachExpressionOf(scope, (expression) => {
      const { start, end } = 'name' in expression ? expression.name : expression;
      const meaning = isWanted({ start, end }) && builtinMeaning(model, scope, expression);
      if (meaning) uses.set(start, { start, end, meaning, declares: false });
    });
  }
  return uses;
}

export function nameAt(analysis: Analysis, file: string, offset: number): NameUse | undefined {
  return [...namesIn(analysis, file, { start: offset, end: offset }).values()].find((use) => touches(use, offset));
}
