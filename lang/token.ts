import { COMPARISONS, EXPRESSION_STARTS, OPERATORS, SIGNS, type SPELLING } from './lexicon.generated.ts';
import type { Span } from './source.ts';

/**
 * A keyword or a mark of punctuation is known by its name in the grammar, and any other operator by its text.
 * `brackets` and `index` occur only in an outline, where they hold all the tokens up to their closing bracket.
 */
export type Kind =
  | keyof typeof SPELLING
  | ('name' | 'number' | 'string' | 'date' | 'comment' | 'invalid' | 'end')
  | ('brackets' | 'index')
  | (string & {});

export interface Token extends Span {
  /** What the token is where it stands: `Step` may be a keyword or a name. */
  kind: Kind;
  text: string;
  /** All that the grammar can tell of it. Names share one shape, as do literals, and signs such as `*` and `/`. */
  shape: string;
  firstOnLine: boolean;
  /** What was read from the stretch of a long statement that this token stands in for. */
  folded: unknown;
}

export function makeToken(kind: Kind, shape: string, text: string, start: number, end: number): Token {
  return { kind, text, shape, start, end, firstOnLine: false, folded: undefined };
}

export function spanOf(tokens: readonly Span[]): Span {
  return { start: tokens[0].start, end: tokens[tokens.length - 1].end };
}

/** Makes a test for the given kinds. */
export function oneOf(...kinds: Kind[]): (token: Token | undefined) => boolean {
  const set = new Set<Kind | undefined>(kinds);
  return (token) => set.has(token?.kind);
}

const OPERANDS: Kind[] = ['name', 'number', 'string', 'date'];

export const isName = oneOf('name');
export const isLiteral = oneOf('number', 'string', 'date');
export const isOpening = oneOf('open', 'openIndex');
export const isClosing = oneOf('close', 'closeIndex');
export const isOperator = oneOf(...OPERATORS);
export const isComparison = oneOf(...COMPARISONS);
export const isSign = oneOf(...SIGNS);
export const endsOperand = oneOf(...OPERANDS, 'close', 'closeIndex', 'brackets', 'index');
/** Leaves out what could as well carry on from an operand before it. */
export const startsOperand = oneOf(
  ...OPERANDS,
  ...EXPRESSION_STARTS.filter((kind) => kind !== 'open' && !OPERATORS.includes(kind)),
);

export function belongsInExpression(token: Token | undefined): boolean {
  return endsOperand(token) || startsOperand(token) || isOperator(token) || token?.kind === 'dot';
}

/** A mistake in one piece of the text. The parser records it and goes on with the next piece. */
export class SyntaxProblem extends Error {
  readonly span: Span;
  readonly code: string;

  constructor(span: Span, message: string, code = 'syntax') {
    super(message);
    this.span = span;
    this.code = code;
  }
}

/** Ends the parse. */
export class LimitProblem extends SyntaxProblem {
  constructor(span: Span, limit: string, amount: string) {
    super(span, `The limit ${limit} (${amount}) is exceeded.`, 'limit');
  }
}

export function tooDeep(span: Span, nesting: number): LimitProblem {
  return new LimitProblem(span, 'nesting', `${nesting} levels of blocks or brackets`);
}
