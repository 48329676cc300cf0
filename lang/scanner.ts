import { findKeyword, matchesAt } from './keywords.ts';
import {
  BLANK,
  COMMENT,
  DATE,
  MARKS,
  NUMBER,
  NUMBER_START,
  STRING,
  SYMBOLS,
  WORD,
  WORD_PART,
} from './lexicon.generated.ts';
import { type Kind, makeToken, type Token } from './token.ts';

const REST_OF_LINE = /[^\r\n]*/y;
const NOT_A_NUMBER = new RegExp(`(?:${NUMBER_START.source})(?:${WORD_PART.source}|[.+-](?=\\d))*`, 'uy');
/** What other languages write, taken whole for the sake of the message. */
const FOREIGN = /!=|&&|\|\||[“„«‘][^\r\n“”»’";]*[“”»’"]?|./suy;

interface Punctuation {
  text: string;
  kind: Kind;
  shape: string;
}

const SYMBOLS_BY_START = new Map<string, Punctuation[]>();
for (const { text, kind, shape } of SYMBOLS) {
  SYMBOLS_BY_START.set(text[0], [...(SYMBOLS_BY_START.get(text[0]) ?? []), { text, kind, shape: `${shape} ` }]);
}

// Each is a token of its kind, and can stand for any other.
export const NAME_SHAPE = 'a ';
export const LITERAL_SHAPE = '0 ';

export interface ScanOptions {
  /** The start of a statement that is first on its line. */
  from?: number;
  /** Gets every token, comments included. */
  record?: Token[];
}

/** Finds where tokens end, by the patterns that are generated from the grammar's lexical rules. */
export class Scanner {
  private readonly text: string;
  private readonly record: Token[] | undefined;
  private position: number;
  private firstOnLine = true;

  constructor(text: string, { from = 0, record }: ScanOptions = {}) {
    this.position = from;
    this.text = text;
    this.record = record;
  }

  /** Takes back a string that has run on for want of its closing quote, and goes on from the end of its first line. */
  cutShort({ start }: Token): void {
    const { record } = this;
    while (record?.length && record[record.length - 1].start >= start) record.pop();
    this.position = start;
    this.take('invalid', this.endOf(REST_OF_LINE));
  }

  next(): Token {
    const { text } = this;
    for (;;) {
      const character = text[this.position];
      if (this.endOf(BLANK) > 0) {
        if (character === '\n' || character === '\r') this.firstOnLine = true;
        this.position++;
      } else if (this.endOf(COMMENT) > 0) {
        const { firstOnLine } = this.take('comment', COMMENT.lastIndex);
        this.firstOnLine = firstOnLine;
      } else return character === undefined ? makeToken('end', '', '', text.length, text.length) : this.token();
    }
  }

  private token(): Token {
    const { text, position } = this;
    if (this.endOf(NUMBER) > 0) return this.take('number', NUMBER.lastIndex, LITERAL_SHAPE);
    if (this.endOf(WORD) > 0) {
      const word = this.take('name', WORD.lastIndex, NAME_SHAPE);
      const keyword = findKeyword(word.text);
      if (keyword) Object.assign(word, { kind: keyword.kind, shape: `${keyword.text} ` });
      return word;
    }
    // A comment that is closed has been skipped.
    if (text.startsWith(MARKS.blockComment, position)) return this.take('invalid', text.length);
    for (const symbol of SYMBOLS_BY_START.get(text[position]) ?? []) {
      if (text.startsWith(symbol.text, position))
        return this.take(symbol.kind, position + symbol.text.length, symbol.shape);
    }
    if (this.endOf(STRING) > 0) return this.take('string', STRING.lastIndex, LITERAL_SHAPE);
    if (this.endOf(DATE) > 0) return this.take('date', DATE.lastIndex, LITERAL_SHAPE);
    return this.mistake();
  }

  /** A literal that is wrongly written keeps its kind, and has no shape. */
  private mistake(): Token {
    const { text, position } = this;
    if (this.endOf(NOT_A_NUMBER) > 0) return this.take('number', NOT_A_NUMBER.lastIndex);
    if (text.startsWith(MARKS.string, position)) return this.take('invalid', this.endOf(REST_OF_LINE));
    if (text.startsWith(MARKS.date, position)) {
      const close = text.indexOf(MARKS.date, position + 1);
      if (close > 0 && !/[\r\n]/.test(text.slice(position, close))) return this.take('date', close + 1);
    }
    return this.take('invalid', this.endOf(FOREIGN));
  }

  /** Gives 0 when the pattern does not match there. */
  private endOf(pattern: RegExp): number {
    return matchesAt(pattern, this.text, this.position) ? pattern.lastIndex : 0;
  }

  private take(kind: Kind, end: number, shape = ''): Token {
    const token = makeToken(kind, shape, this.text.slice(this.position, end), this.position, end);
    token.firstOnLine = this.firstOnLine;
    this.record?.push(token);
    this.position = end;
    this.firstOnLine = false;
    return token;
  }
}
