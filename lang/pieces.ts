import { BracketNester } from './brackets.ts';
import { explainInvalid, reservedAsName } from './explain.ts';
import { kindOfWord, type Setting } from './keywords.ts';
import { Scanner } from './scanner.ts';
import type { ParseLimits } from './syntax.ts';
import {
  endsOperand,
  isOperator,
  type Kind,
  LimitProblem,
  type SyntaxProblem,
  startsOperand,
  type Token,
} from './token.ts';

/** A simple statement, the head of a block, or one block word. */
export interface Piece {
  /** Empty only at the end of the text, or with a problem. */
  tokens: Token[];
  /** A mistake that shows before the grammar is asked. */
  problem: SyntaxProblem | undefined;
  /** Another statement follows with no `;` between. */
  runsOn: boolean;
}

/** A piece's tokens are in memory all at once. */
const MOST_TOKENS = 1_000_000;
/** About what a token takes once it is parsed and compiled. */
const TOKEN_BYTES = 200;

const WHOLE_CLOSING: Kind[] = ['else', 'endif', 'enddo', 'except', 'finally', 'endtry', 'endfunction'];
const CLOSING = new Set<Kind>([...WHOLE_CLOSING, 'elseif']);
const OPENING = new Set<Kind>(['if', 'while', 'for', 'function', 'try', 'exit']);
const ENDS_PIECE = new Set<Kind>([...WHOLE_CLOSING, 'then', 'do', 'try']);

/** Cuts a text at semicolons and block words. */
export class PieceReader {
  private readonly text: string;
  private readonly limits: ParseLimits;
  private readonly scanner: Scanner;
  private token: Token;
  private next: Token;
  private tokensRead = 0;
  private raiseIsDeclared: boolean | undefined;
  /** The first string in the last piece that spans lines without a `|`, as one that lacks its closing quote does. */
  suspectString: Token | undefined;

  constructor(text: string, limits: ParseLimits) {
    this.text = text;
    this.limits = limits;
    this.scanner = new Scanner(text);
    this.token = this.scanner.next();
    this.next = this.scanner.next();
  }

  /** Reads on from the line after the one that holds `offset`. */
  skipLineAt(offset: number): void {
    this.scanner.skipLineAt(offset);
    this.advance();
    this.advance();
  }

  read(setting: Setting): Piece {
    this.skipSemicolons();
    this.suspectString = undefined;
    const nester = new BracketNester(this.text, this.limits.nesting);
    const { tokens } = nester;
    let runsOn = false;
    let count = 0;
    while (this.token.kind !== ';' && this.token.kind !== 'end') {
      const { token } = this;
      const inParameters = nester.depth === 1 && tokens[0].kind === 'function';
      this.classify(nester, nester.depth === 0 ? setting : inParameters ? 'parameters' : 'expression');
      const isGap = token.kind === '...' && token.firstOnLine && (this.next.firstOnLine || this.next.kind === 'end');
      if (tokens.length > 0) {
        if (CLOSING.has(token.kind)) break;
        runsOn = isGap || OPENING.has(token.kind) || beginsStatement(token, nester);
        if (runsOn) break;
      }
      if (token.kind === 'then' || token.kind === 'do') nester.closeAll();
      if (token.kind === 'invalid' || (token.kind === '...' && !isGap)) nester.problem ??= explainInvalid(token);
      if (token.kind === '0' && /[\r\n](?![\s|])/.test(token.text)) this.suspectString ??= token;
      this.checkSize(++count);
      nester.add(token);
      this.advance();
      if (isGap || ENDS_PIECE.has(token.kind) || endsFunctionHead(token, nester)) break;
      if (token.kind === 'invalid' && token.text[0] === '"') break;
    }
    nester.closeAll();
    return { tokens, problem: nester.problem, runsOn };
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

  private skipSemicolons(): void {
    while (this.token.kind === ';') this.advance();
  }

  private advance(): void {
    this.token = this.next;
    this.next = this.scanner.next();
  }

  private classify(nester: BracketNester, setting: Setting): void {
    const { token, next } = this;
    if (token.word === '') return;
    const { previous } = nester;
    token.kind = kindOfWord(token.word, previous, next, setting);
    if (token.kind === 'n') return;
    if (token.kind === 'raise' && next.kind === '(' && this.declaresRaise()) token.kind = 'n';
    // Read as a name, a misused `If` does not open a block that then lacks its end.
    const inOperandsPlace = previous ? isOperator(previous) || previous.kind === ':=' : nester.depth > 0;
    if (next.kind === ':=' || (OPENING.has(token.kind) && inOperandsPlace && !token.firstOnLine)) {
      nester.problem ??= reservedAsName(token);
      token.kind = 'n';
    }
  }

  /** `Raise(x)` is a call in a file that has a function of that name. */
  private declaresRaise(): boolean {
    if (this.raiseIsDeclared === undefined) {
      const scanner = new Scanner(this.text);
      let [first, second] = [scanner.next(), scanner.next()];
      while (second.kind !== 'end' && (first.word !== 'function' || second.word !== 'raise')) {
        [first, second] = [second, scanner.next()];
      }
      this.raiseIsDeclared = second.kind !== 'end';
    }
    return this.raiseIsDeclared;
  }
}

/** A line that starts with a name after a complete statement begins a new one, and only the `;` is missing. */
function beginsStatement(token: Token, { depth, previous }: BracketNester): boolean {
  if (!token.firstOnLine || depth > 0 || !startsOperand(token)) return false;
  return endsOperand(previous) || previous?.kind === 'break' || previous?.kind === 'continue';
}

function endsFunctionHead(token: Token, { depth, tokens }: BracketNester): boolean {
  return token.kind === ')' && depth === 0 && tokens[0]?.kind === 'function';
}
