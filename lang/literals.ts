import { DATE, ESCAPED_QUOTE, LINE_BREAK, MARKS } from './lexicon.generated.ts';
import { readNumber } from './number.ts';
import type { DateLiteral, NumberLiteral, StringLiteral } from './syntax.ts';
import { SyntaxProblem, type Token } from './token.ts';

const ESCAPED_QUOTES = new RegExp(ESCAPED_QUOTE, 'g');
const LINE_BREAKS = new RegExp(LINE_BREAK, 'g');

export function literal(token: Token): NumberLiteral | StringLiteral | DateLiteral {
  if (token.kind === 'number') return numberLiteral(token);
  return token.kind === 'string' ? stringLiteral(token) : dateLiteral(token);
}

function numberLiteral(token: Token): NumberLiteral {
  const { start, end } = token;
  const number = readNumber(token.text) as number | bigint;
  if (typeof number === 'bigint') return { kind: 'number', value: Number(number), exact: String(number), start, end };
  if (number === Infinity) throw new SyntaxProblem(token, 'This number is too large.', 'bad-number');
  return { kind: 'number', value: number, start, end };
}

function stringLiteral({ text, start, end }: Token): StringLiteral {
  const value = text.slice(1, -1).replace(ESCAPED_QUOTES, MARKS.string).replace(LINE_BREAKS, '\n');
  return { kind: 'string', value, start, end };
}

function dateLiteral(token: Token): DateLiteral {
  const { text, start, end } = token;
  DATE.lastIndex = 0;
  const parts = DATE.exec(text)?.groups ?? {};
  const part = (name: string): string => (parts[name] ?? '').padStart(2, '0');
  const written = `${parts.year}-${part('month')}-${part('day')}T${part('hours')}:${part('minutes')}:${part('seconds')}.000Z`;
  const date = new Date(written);
  if (date.toJSON() !== written) throw new SyntaxProblem(token, `There is no such date as ${text}.`, 'bad-date');
  return { kind: 'date', value: date.getTime(), start, end };
}
