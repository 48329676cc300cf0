import * as ohm from 'ohm-js';
import { RECIPE } from './grammar.generated.ts';
import type { Span } from './source.ts';
import { spanOf, type Token } from './token.ts';

export const grammar: ohm.Grammar = (ohm as unknown as { makeRecipe(recipe: unknown): ohm.Grammar }).makeRecipe(RECIPE);

/** Makes a tree from the tokens of any piece that has the shape it was made for. */
export type Build<T> = (tokens: Token[], source: string) => T;

/** The grammar could not go on from this offset of the file. */
export class Mismatch {
  readonly offset: number;

  constructor(offset: number) {
    this.offset = offset;
  }
}

const SHAPES_KEPT = 20_000;
/** Ohm takes memory for every character. Beyond this, it is spared the comments and long tokens. */
const LONGEST_TEXT = 4000;
const LONGEST_TOKEN = 100;

/** Where each token lies in the text that is being matched. */
let places: Span[] = [];

/** The index of the first token that a node covers. */
export function firstOf({ source }: ohm.Node): number {
  return places.findIndex(({ end }) => end > source.startIdx);
}

export function lastOf({ source }: ohm.Node): number {
  return places.findLastIndex(({ start }) => start < source.endIdx);
}

/** The author's text, unless it is very long or has stand-ins or made-up closing brackets. */
function textToMatch(source: string, tokens: Token[]): string {
  const { start, end } = spanOf(tokens);
  if (end - start <= LONGEST_TEXT && tokens.every((token) => token.folded === undefined && token.start < token.end)) {
    places = tokens.map((token) => ({ start: token.start - start, end: token.end - start }));
    return source.slice(start, end);
  }
  let text = '';
  places = tokens.map((token) => {
    const start = text.length;
    text += token.folded !== undefined || token.text.length > LONGEST_TOKEN ? token.shape : `${token.text} `;
    return { start, end: text.length - 1 };
  });
  return text;
}

/**
 * Matches pieces of the author's text against the grammar. Pieces that differ only in their names, literals,
 * spacing and signs of one rank have one shape. The grammar cannot tell them apart, so they share the first's match.
 */
export class Matcher {
  /** Called before each match. What it throws ends the parse. */
  interrupt: (() => void) | undefined;
  private readonly semantics = grammar.createSemantics();
  private readonly known = new Map<string, Build<unknown>>();

  constructor(actions: ohm.ActionDict<unknown>) {
    this.semantics.addOperation('build', actions);
  }

  /** Throws a Mismatch when the tokens do not fit the rule. */
  match<T>(source: string, rule: string, tokens: Token[]): T {
    this.interrupt?.();
    let key = `${rule} `;
    for (const token of tokens) key += token.shape;
    let build = this.known.get(key);
    if (build === undefined) {
      build = this.compile(source, rule, tokens);
      if (this.known.size === SHAPES_KEPT) this.known.clear();
      this.known.set(key, build);
    }
    return build(tokens, source) as T;
  }

  private compile(source: string, rule: string, tokens: Token[]): Build<unknown> {
    const text = textToMatch(source, tokens);
    const match = grammar.match(text, rule);
    if (!match.failed()) return this.semantics(match).build();
    const failure = match.getRightmostFailurePosition();
    const at = places.findIndex(({ end }) => end > failure);
    throw new Mismatch(at < 0 ? spanOf(tokens).end : tokens[at].start);
  }
}
