import { readNumber } from './number.ts';
import type { DateLiteral, NumberLiteral, StringLiteral } from './syntax.ts';
import { SyntaxProblem, type Token } from './token.ts';

const DATE = /^'(\d\d?)\.(\d\d?)\.(\d{4})(?: +(\d\d?):(\d\d):(\d\d))?'$/;
const LINE_BREAK = /(?:\r\n?|\n)(?:[^\S\r\n]*\|)?/g;

export function literal(token: Token): NumberLiteral | StringLiteral | DateLiteral {
  const { text, start, end } = token;
  if (text[0] === "'") return { kind: 'date', value: dateValue(token), start, end };
  if (text[0] !== '"') return numberLiteral(token);
  return { kind: 'string', value: text.slice(1, -1).replaceAll('""', '"').replace(LINE_BREAK, '\n'), start, end };
}

function numberLiteral(token: Token): NumberLiteral {
  const { start, end } = token;
  const number = readNumber(token.text);
  if (typeof number === 'bigint') return { kind: 'number', value: Number(number), exact: String(number), start, end };
  if (number === undefined) {
    const message = 'This is not a number. Numbers look like 255, 0.5, 1e-3, $FF, 0xFF, 0o17 or 0b101.';
    throw new SyntaxProblem(token, message, 'bad-number');
  }
  if (number === Infinity) throw new SyntaxProblem(token, 'This number is too large.', 'bad-number');
  return { kind: 'number', value: number, start, end };
}

function dateValue(token: Token): number {
  const fields = DATE.exec(token.text);
  if (fields === null) {
    const message = `Single quotes hold a date, such as '31.12.2024' or '31.12.2024 23:59:59'. A string takes double quotes.`;
    throw new SyntaxProblem(token, message, 'bad-date');
  }
  const [day, month, year, hours, minutes, seconds] = fields.slice(1).map((field = '0') => field.padStart(2, '0'));
  const written = `${year}-${month}-${day}T${hours}:${minutes}:${seconds}.000Z`;
  const date = new Date(written);
  if (date.toJSON() !== written) throw new SyntaxProblem(token, `There is no such date as ${token.text}.`, 'bad-date');
  return date.getTime();
}
