import { foldCase } from './source.ts';
import { type Kind, makeToken, type Token } from './token.ts';

const SPACE = /[\u00A0\u2000-\u200A\u202F\u3000\uFEFF]/;
const WORD = /[\p{L}_][\u0300-\u036F\p{L}\d_]*/uy;
/** Wider than a number, so that `12px` is one bad number and not a number and a name. */
const NUMBER = /(?:\$|0[xX]|\d+(?:\.\d+)?(?:[eE][+-]\d)?)[\p{L}\d_]*/uy;
const DATE = /'[^'\r\n]*'/y;
const REST_OF_LINE = /[^\r\n]*/y;
/** What other languages write, taken whole for the sake of the message. */
const FOREIGN = /==|!=|&&|\|\||[“„«‘][^\r\n“”»’";]*[“”»’"]?|./suy;
const SYMBOL = /:=|<>|<=|>=|\.\.\./y;

const SYMBOLS = new Map<string, Kind>([
  ...(['(', ')', '[', ']', ',', ';', '.', '?', '+', '-', '*', '=', '<', ':=', '...'] as const).map(
    (symbol) => [symbol, symbol] as const,
  ),
  ...['/', '%'].map((symbol) => [symbol, '*'] as const),
  ...['>', '<>', '<=', '>='].map((symbol) => [symbol, '<'] as const),
]);

/** Finds where words, literals and symbols end. Every word comes out as a name; see keywords.ts. */
export class Scanner {
  private readonly text: string;
  private position = 0;
  private firstOnLine = true;

  constructor(text: string) {
    this.text = text;
  }

  /** Goes on from the end of the line that holds `offset`. */
  skipLineAt(offset: number): void {
    this.position = this.endOf(REST_OF_LINE, offset);
  }

  next(): Token {
    this.skipSpace();
    const { text, position } = this;
    if (position >= text.length) return this.take('end', position);
    const character = text[position];
    if (character === '"') return this.string();
    if (character === '$' || (character >= '0' && character <= '9')) return this.take('0', this.endOf(NUMBER));
    if (character === "'" && this.endOf(DATE) > 0) return this.take('0', DATE.lastIndex);
    // A comment that is closed has been skipped.
    if (character === '/' && text[position + 1] === '*') return this.take('invalid', text.length);
    if (character >= 'A' && this.endOf(WORD) > 0) {
      const token = this.take('n', WORD.lastIndex);
      token.word = foldCase(token.text);
      return token;
    }
    const end = this.endOf(SYMBOL) || position + 1;
    const kind = SYMBOLS.get(text.slice(position, end));
    if (kind === undefined || text.startsWith('==', position)) return this.take('invalid', this.endOf(FOREIGN));
    return this.take(kind, end);
  }

  private string(): Token {
    let quote = this.text.indexOf('"', this.position + 1);
    while (quote >= 0 && this.text[quote + 1] === '"') quote = this.text.indexOf('"', quote + 2);
    return quote < 0 ? this.take('invalid', this.endOf(REST_OF_LINE)) : this.take('0', quote + 1);
  }

  private skipSpace(): void {
    const { text } = this;
    while (this.position < text.length) {
      const character = text[this.position];
      if (character === '\n' || character === '\r') this.firstOnLine = true;
      if (character <= ' ' || (character >= '\u00A0' && SPACE.test(character))) this.position++;
      else if (character !== '/') return;
      else if (text[this.position + 1] === '/') this.skipLineAt(this.position);
      else {
        const close = text[this.position + 1] === '*' ? text.indexOf('*/', this.position + 2) : -1;
        if (close < 0) return;
        this.position = close + 2;
      }
    }
  }

  /** Gives 0 when the pattern does not match there. */
  private endOf(pattern: RegExp, from: number = this.position): number {
    pattern.lastIndex = from;
    pattern.test(this.text);
    return pattern.lastIndex;
  }

  private take(kind: Kind, end: number): Token {
    const token = makeToken(kind, this.text.slice(this.position, end), this.position, end, this.firstOnLine);
    this.position = end;
    this.firstOnLine = false;
    return token;
  }
}
