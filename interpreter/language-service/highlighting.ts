import { isKeyword, isOperator, isSign, MARKS, type Token, tokensIn } from '../../lang/editing.ts';
import type { Span } from '../../lang/source.ts';
import type { Analysis } from './analysis.ts';
import { type Meaning, type NameUse, namesIn } from './meanings.ts';

export const TOKEN_TYPES = [
  'keyword',
  'comment',
  'string',
  'number',
  'operator',
  'variable',
  'parameter',
  'function',
  'method',
  'property',
  'constant',
  'type',
] as const;

type TokenType = (typeof TOKEN_TYPES)[number];

/** A comment or a string may span lines. */
export interface Highlight extends Span {
  type: TokenType;
  builtin: boolean;
  declares: boolean;
}

function typeOfName(meaning: Meaning): TokenType {
  switch (meaning.kind) {
    case 'variable':
      return meaning.variable.parameter ? 'parameter' : 'variable';
    case 'field':
      return 'property';
    case 'builtin': {
      const [{ member, owner }] = meaning.candidates;
      if (member.params) return owner ? 'method' : 'function';
      return member.constant === undefined ? 'property' : 'constant';
    }
    default:
      return meaning.kind;
  }
}

function typeOfToken(token: Token, use: NameUse | undefined, next: Token | undefined): TokenType | undefined {
  const { kind, text } = token;
  if (kind === 'name') return use ? typeOfName(use.meaning) : next?.kind === 'open' ? 'function' : 'variable';
  if (kind === 'comment' || kind === 'string' || kind === 'number') return kind as TokenType;
  if (kind === 'date') return 'number';
  if (kind === 'invalid') {
    return text.startsWith(MARKS.string) ? 'string' : text.startsWith(MARKS.blockComment) ? 'comment' : undefined;
  }
  if (isKeyword(token)) return 'keyword';
  return isOperator(token) || isSign(token) || kind === 'assign' || kind === 'choice' ? 'operator' : undefined;
}

/** The tokens that overlap a span, in order. Brackets and other punctuation are left out. */
export function highlights(analysis: Analysis, file: string, span: Span): Highlight[] {
  const names = namesIn(analysis, file, span);
  const tokens = tokensIn(analysis.program(file), span);
  return tokens.flatMap((token, at) => {
    const { start, end } = token;
    const use = names.get(start);
    const type = start < span.end && span.start < end && typeOfToken(token, use, tokens[at + 1]);
    const builtin = use?.meaning.kind === 'builtin' || use?.meaning.kind === 'type';
    return type ? { start, end, type, builtin, declares: use?.declares ?? false } : [];
  });
}
