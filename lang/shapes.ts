import type { ActionDict, Grammar, Node } from 'ohm-js';
import { explainFailure } from './explain.ts';
import generated from './grammar.generated.ts';
import type { Token } from './token.ts';

export const grammar: Grammar = generated;

/** Makes a tree from the tokens of any piece that has the shape it was made for. */
export type Build<T> = (tokens: Token[]) => T;

const SHAPES_KEPT = 10_000;
const LONGEST_KEPT = 400;

/**
 * Matches pieces against the grammar. A piece's shape is its text with every token replaced by its kind: `a.b(x)+1`
 * and `c.d(y,z) or 2` are both `n . n (n) + 0`. Real code has few shapes, and Ohm matches each of them once.
 */
export class ShapeMatcher {
  private readonly semantics = grammar.createSemantics();
  private readonly known = new Map<string, Build<unknown>>();

  constructor(actions: ActionDict<Build<unknown>>) {
    this.semantics.addOperation('build', actions);
  }

  /** Throws a SyntaxProblem when the tokens do not fit the rule. */
  match<T>(rule: string, tokens: Token[]): T {
    let key = rule;
    for (const token of tokens) key += ` ${token.kind}`;
    let build = this.known.get(key);
    if (build === undefined) {
      build = this.compile(rule, key.slice(rule.length + 1));
      if (this.known.size === SHAPES_KEPT) this.known.clear();
      if (key.length <= LONGEST_KEPT) this.known.set(key, build);
    }
    return build(tokens) as T;
  }

  private compile(rule: string, shape: string): Build<unknown> {
    const match = grammar.match(shape, rule);
    if (!match.failed()) return this.semantics(match).build();
    const offset = match.getRightmostFailurePosition();
    const at = indexAt(shape, offset) + (offset === shape.length || shape[offset] === ' ' ? 1 : 0);
    return (tokens) => {
      throw explainFailure(rule, tokens, at);
    };
  }
}

function indexAt(shape: string, offset: number): number {
  let index = 0;
  for (let at = shape.indexOf(' '); at >= 0 && at < offset; at = shape.indexOf(' ', at + 1)) index++;
  return index;
}

/** The index of the first token that a node covers. */
export function firstOf({ source }: Node): number {
  return indexAt(source.sourceString, source.startIdx);
}

export function lastOf({ source }: Node): number {
  return indexAt(source.sourceString, source.startIdx + source.contents.trimEnd().length - 1);
}
