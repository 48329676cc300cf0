import type { Span } from './source.ts';
import type { Expression } from './syntax.ts';

/**
 * A kind is the shortest source text that the grammar treats as it treats the token: `n` for any name, `0` for any
 * literal, `*` for any operator of that precedence, `(n)` for a bracket with all that it holds.
 */
export type Kind =
  | ('n' | '0' | '(n)' | '[n]' | '?' | '.' | ',' | ':=' | '+' | '-' | '*' | '=' | '<' | 'not')
  | ('if' | 'then' | 'elseif' | 'else' | 'endif' | 'while' | 'for' | 'to' | 'downto' | 'step' | 'do' | 'enddo')
  | ('try' | 'except' | 'finally' | 'endtry' | 'function' | 'byref' | 'endfunction')
  | ('exit' | 'raise' | 'break' | 'continue' | 'var' | '...')
  // These never reach the grammar.
  | ('(' | ')' | '[' | ']' | ';' | 'invalid' | 'end');

export interface Token extends Span {
  kind: Kind;
  text: string;
  /** A word in lower case, or an empty string for any other token. */
  word: string;
  firstOnLine: boolean;
  /** What stands between a bracket's commas. */
  items: Token[][] | undefined;
  /** The tree of an expression that was too long for one piece, which this token stands for. */
  folded: Expression | undefined;
}

export function makeToken(kind: Kind, text: string, start: number, end: number, firstOnLine = false): Token {
  return { kind, text, start, end, word: '', firstOnLine, items: undefined, folded: undefined };
}

export function endsOperand(token: Token | undefined): boolean {
  const kind = token?.kind;
  return kind === 'n' || kind === '0' || kind === '(n)' || kind === '[n]';
}

export function startsOperand({ kind }: Token): boolean {
  return kind === 'n' || kind === '0' || kind === '?' || kind === 'not';
}

export function isComparison({ kind }: Token): boolean {
  return kind === '=' || kind === '<';
}

export function isOperator(token: Token): boolean {
  return token.kind === '+' || token.kind === '-' || token.kind === '*' || isComparison(token);
}

export function belongsInExpression(token: Token): boolean {
  return endsOperand(token) || startsOperand(token) || isOperator(token) || token.kind === '.';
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
