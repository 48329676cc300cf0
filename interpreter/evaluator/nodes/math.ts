import { mathFunctions } from '../../library/math-functions.ts';
import type { NamedMember } from '../../tables/member.ts';
import { Node } from '../node.ts';
import type { Use } from './builtin-call.ts';

/** The functions that fill inner loops, with their numbers of arguments. A call through the table boxes each number. */
export const MATH_SHORT_CUTS = { sin: 1, cos: 1, Sqrt: 1, Abs: 1, Floor: 1, Min: 2, Max: 2 } as const;

/** Gives a call of one of those the walker's short cut, unless an embedder has replaced the function. */
export function withMathShortCut({ name, member }: NamedMember, { args, target }: Use, call: Node): Node {
  if (!Object.hasOwn(MATH_SHORT_CUTS, name) || member !== mathFunctions.functions?.[name]) return call;
  const kind = name as keyof typeof MATH_SHORT_CUTS;
  if (args.length !== MATH_SHORT_CUTS[kind] || args.includes(null)) return call;
  return new Node(kind, call.general, args[0]?.slot, args[1]?.slot, target);
}
