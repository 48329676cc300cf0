import { fail } from '../errors.ts';
import { sharedName } from '../names.ts';
import type { Declaration, FunctionSyntax } from '../reading/syntax.ts';
import type { Routine } from '../shader.ts';
import { isUnsized, VOID } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { resolveType } from './declarations.ts';
import { withBrackets } from './expressions.ts';
import { qualifiersOf } from './qualifiers.ts';

function parameter(c: Compilation, node: Declaration): Routine['parameters'][number] {
  const words = qualifiersOf(node, /^(const|in|out|inout)$/).map(({ text }) => text);
  const direction = (words.findLast((word) => word !== 'const') ?? 'in') as 'in' | 'out' | 'inout';
  const type = withBrackets(c, resolveType(c, node.type), node.declarators[0]?.brackets);
  if (type === VOID || isUnsized(type)) fail(node.at, `a parameter cannot be ${type.name}`);
  if (direction !== 'in' && (type.holdsSampler || words.includes('const')))
    fail(node.at, 'this parameter cannot be an output');
  return { type, direction };
}

/** What a prototype or the head of a definition declares. Declaring it again gives the same routine. */
export function declareRoutine(c: Compilation, node: FunctionSyntax): Routine {
  const { at } = node;
  c.checkNewName(at);
  qualifiersOf(node.result, /^$/);
  const result = resolveType(c, node.result.type);
  if (result.holdsSampler || isUnsized(result)) fail(at, `a function cannot return ${result.name}`);
  const parameters = node.parameters.map((declared) => parameter(c, declared));
  if (at.text === 'main' && (result !== VOID || parameters.length > 0)) fail(at, "'main' must be 'void main()'");
  const code = sharedName(at.text, parameters.map(({ type }) => type.key).join());
  const routine = { name: at.text, code, at, result, parameters };
  const earlier = c.routines.get(code);
  if (earlier) return matching(earlier, routine);
  c.routines.set(code, routine);
  const overloads = c.overloads.get(at.text) ?? [];
  overloads.push(routine);
  c.overloads.set(at.text, overloads);
  return routine;
}

/** Gives `known`, after checking that another declaration of it agrees. */
export function matching(known: Routine, other: Routine): Routine {
  const sameDirections = known.parameters.every(({ direction }, i) => direction === other.parameters[i].direction);
  if (sameDirections && known.result.key === other.result.key) return known;
  return fail(other.at, `'${other.name}' is also declared with another result type or other outputs`);
}
