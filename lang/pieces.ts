import { BracketCounter } from './brackets.ts';
import { explainInvalid, reservedAsName } from './explain-token.ts';
import { actsAsKeyword, findKeyword, isJump, isSpelledLikeKeyword, type Setting } from './keywords.ts';
import { BLOCKS, MARKS, STATEMENT_WORDS, TERMINATORS } from './lexicon.generated.ts';
import { Scanner, type ScanOptions } from './scanner.ts';
import { foldCase } from './source.ts';
import type { ParseLimits } from './syntax.ts';
import {
  endsOperand,
  isOperator,
  LimitProblem,
  oneOf,
  type SyntaxProblem,
  startsOperand,
  type Token,
} from './token.ts';

/** A simple statement, the head of a block, or one block word. */
export interface Piece {
  /** Empty only at the end of the text. */
  tokens: Token[];
  /** A mistake that shows before the grammar is asked. */
  problem: SyntaxProblem | undefined;
  /** Another statement follows with no `;` between. */
  runsOn: boolean;
}

/** A piece's tokens are in memory all at once. */
const MOST_TOKENS = 1_000_000;
/** About what a token takes once it is parsed and compiled. */
export const TOKEN_BYTES = 200;

const PARTS = BLOCKS.flatMap(({ parts }) => parts);
const BLOCK_WORDS = [...PARTS.map(({ word }) => word), ...BLOCKS.map(({ end }) => end)];
const LAST_WORDS = PARTS.map(({ last }) => last).filter((kind) => kind !== 'close');

const needsNoSemicolon = oneOf(...TERMINATORS);
export const startsPiece = oneOf(...BLOCK_WORDS, ...STATEMENT_WORDS);
export const endsPiece = oneOf(...LAST_WORDS, ...BLOCKS.map(({ end }) => end));
const headEndsWithBracket = oneOf(...PARTS.filter(({ last }) => last === 'close').map(({ word }) => word));

/** Cuts a text at semicolons and block words. */
export class PieceReader {
  private readonly text: string;
  private readonly limits: ParseLimits;
  private readonly scanner: Scanner;
  private token: Token;
  private next: Token;
  private tokensRead = 0;
  private functionNames: Set<string> | undefined;
  /** The first string in the last piece that spans lines without a `|`, as one that lacks its closing quote does. */
  suspectString: Token | undefined;

  constructor(text: string, limits: ParseLimits, options?: ScanOptions) {
    this.text = text;
    this.limits = limits;
    this.scanner = new Scanner(text, options);
    this.token = this.scanner.next();
    this.next = this.scanner.next();
  }

  /** Reads on from the line after the one on which the string starts. */
  cutShort(string: Token): void {
    this.scanner.cutShort(string);
    this.advance();
    this.advance();
  }

  /** Moves on to the next piece, and gives its first token. */
  peek(): Token {
    while (this.token.kind === 'semicolon') this.advance();
    return this.token;
  }

  read(setting: Setting): Piece {
    this.peek();
    this.suspectString = undefined;
    const piece = new BracketCounter(this.limits.nesting);
    const { tokens } = piece;
    let runsOn = false;
    while (this.token.kind !== 'semicolon' && this.token.kind !== 'end') {
      const { token } = this;
      if (isSpelledLikeKeyword(token)) this.classify(piece, setting);
      const isGap = token.kind === 'gap' && token.firstOnLine && (this.next.firstOnLine || this.next.kind === 'end');
      if (tokens.length > 0 && (isGap || startsPiece(token) || beginsStatement(token, piece))) {
        runsOn = !needsNoSemicolon(token);
        break;
      }
      const isLast = isGap || endsPiece(token);
      if (isLast) piece.closeAll();
      if (token.shape === '' || (token.kind === 'gap' && !isGap)) piece.problem ??= explainInvalid(token);
      if (token.kind === 'string' && lacksMargin(token.text)) this.suspectString ??= token;
      this.checkSize(tokens.length + 1);
      piece.add(token);
      this.advance();
      if (isLast || (token.kind === 'close' && piece.depth === 0 && headEndsWithBracket(tokens[0]))) break;
      if (token.kind === 'invalid' && token.text.startsWith(MARKS.string)) break;
    }
    piece.closeAll();
    return { tokens, problem: piece.problem, runsOn };
  }

  private checkSize(tokensInPiece: number): void {
    const { token, limits } = this;
    if (tokensInPiece > MOST_TOKENS) {
      throw new LimitProblem(token, 'sourceSize', `${MOST_TOKENS} words and signs in a statement`);
    }
    if (++this.tokensRead * TOKEN_BYTES > limits.memory) {
      throw new LimitProblem(token, 'memory', `${limits.memory} bytes of script memory, estimated`);
    }
  }

  private advance(): void {
    this.token = this.next;
    this.next = this.scanner.next();
  }

  /** Makes a name of a word that is only spelled like a keyword. */
  private classify(piece: BracketCounter, outside: Setting): void {
    const { token, next } = this;
    // As the next piece's first word, it may have been taken for a name that carries on the piece before.
    token.kind = findKeyword(token.text)?.kind ?? token.kind;
    const { previous, depth, tokens } = piece;
    const setting = depth === 0 ? outside : depth === 1 && tokens[0].kind === 'function' ? 'parameter' : 'expression';
    const isCall = token.kind === 'raise' && next.kind === 'open' && this.declaresFunction(token.text);
    if (isCall || !actsAsKeyword(this.text, token, previous, next, setting)) {
      token.kind = 'name';
      return;
    }
    // Read as a name, a misused `If` does not open a block that then lacks its end.
    const inOperandsPlace = previous ? isOperator(previous) || previous.kind === 'assign' : depth > 0;
    const isMisplaced = inOperandsPlace && !token.firstOnLine && startsPiece(token) && !needsNoSemicolon(token);
    if (next.kind === 'assign' || isMisplaced) {
      piece.problem ??= reservedAsName(token);
      token.kind = 'name';
    }
  }

  /** `Raise(x)` is a call in a file that has a function of that name. */
  private declaresFunction(name: string): boolean {
    if (this.functionNames === undefined) {
      this.functionNames = new Set();
      const scanner = new Scanner(this.text);
      for (let token = scanner.next(); token.kind !== 'end'; token = scanner.next()) {
        if (token.kind === 'function') this.functionNames.add(foldCase(scanner.next().text));
      }
    }
    return this.functionNames.has(foldCase(name));
  }
}

function lacksMargin(string: string): boolean {
  for (const [, next] of string.matchAll(/[\r\n](\S)/g)) if (next !== MARKS.margin) return true;
  return false;
}

/** A line that starts with a name after a complete statement begins a new one, and only the `;` is missing. */
function beginsStatement(token: Token, { depth, previous }: BracketCounter): boolean {
  return token.firstOnLine && depth === 0 && startsOperand(token) && (endsOperand(previous) || isJump(previous));
}
