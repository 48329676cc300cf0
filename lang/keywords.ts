import { ELSE_AFTER_RESULT, KEYWORDS, SPELLING, TERMINATORS, WORD } from './lexicon.generated.ts';
import { endsOperand, type Kind, LimitProblem, oneOf, type Token } from './token.ts';

interface Keyword {
  text: string;
  kind: Kind;
  /** Where the word is a keyword: `reserved` is anywhere, and the others are `infix`, `statement` and `parameter`. */
  place: string;
  /** The grammar's test of what follows the word. */
  test?: RegExp;
}

// Ohm ignores case by comparing capitals.
const BY_CAPITALS = new Map<string, Keyword>(KEYWORDS.map((keyword) => [keyword.text.toUpperCase(), keyword]));

export function findKeyword(word: string): Keyword | undefined {
  const keyword = BY_CAPITALS.get(word.toUpperCase());
  return keyword?.text.length === word.length ? keyword : undefined;
}

/** Every keyword in its usual letter case. */
export const KEYWORD_SPELLINGS: readonly string[] = KEYWORDS.map(({ text }) => text);

const KEYWORD_SHAPES = new Set(KEYWORDS.map(({ text }) => `${text} `));

export function isSpelledLikeKeyword({ shape }: Token): boolean {
  return KEYWORD_SHAPES.has(shape);
}

export function isKeyword(token: Token): boolean {
  return token.kind !== 'name' && isSpelledLikeKeyword(token);
}

export function spellingOf(kind: Kind): string {
  return SPELLING[kind as keyof typeof SPELLING];
}

export function isReserved(token: Token | undefined): token is Token {
  return token !== undefined && findKeyword(token.text)?.place === 'reserved';
}

export function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  try {
    return pattern.test(text);
  } catch {
    // The engine's stack for patterns ends after some millions of turns of a loop.
    throw new LimitProblem(
      { start: offset, end: offset },
      'sourceSize',
      'about a million parts in a word, string or gap',
    );
  }
}

/** Whether a text can be the name of a variable or a function. */
export function isValidName(text: string): boolean {
  return matchesAt(WORD, text, 0) && WORD.lastIndex === text.length && findKeyword(text)?.place !== 'reserved';
}

/** What the tokens before a word belong to. */
export type Setting = 'statement' | 'parameter' | 'expression';

export const isJump = oneOf('break', 'continue');
const takesResult = oneOf('exit', 'raise');

/**
 * Tells whether a word that is spelled like a keyword is one, for finding where a piece ends and for messages.
 * `previous` is absent at the start of a statement or of an item in brackets.
 */
export function actsAsKeyword(
  text: string,
  word: Token,
  previous: Token | undefined,
  next: Token,
  setting: Setting,
): boolean {
  const { kind, place, test } = findKeyword(word.text) as Keyword;
  if (previous?.kind === 'dot') return false;
  if (place === 'reserved') return true;
  if (test === undefined) return endsOperand(previous) && next.kind !== 'assign';
  if (place !== setting || !matchesAt(test, text, word.start)) return false;
  if (previous === undefined) return true;
  if (!TERMINATORS.includes(kind)) return false;
  if (takesResult(previous)) return matchesAt(ELSE_AFTER_RESULT, text, word.start);
  return endsOperand(previous) || isJump(previous);
}
