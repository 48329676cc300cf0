import { SPELLING } from './lexicon.generated.ts';
import { endsOperand, isClosing, isOpening, isOperator, isSign, SyntaxProblem, type Token, tooDeep } from './token.ts';

/** The text inside one bracket, or outside all of them. */
interface Level {
  opener: Token | undefined;
  /** Levels of nesting outside this one. */
  base: number;
  /** Signs, `.` steps and brackets in the operand being read. */
  steps: number;
  /** The deepest nesting inside that operand's brackets. */
  inner: number;
  /** The deepest nesting of any operand so far. */
  height: number;
}

function level(opener: Token | undefined, base: number): Level {
  return { opener, base, steps: 0, inner: 0, height: 0 };
}

function closerOf({ kind }: Token): 'close' | 'closeIndex' {
  return kind === 'open' ? 'close' : 'closeIndex';
}

/** Collects one piece's tokens, pairs its brackets and keeps the nesting limit. */
export class BracketCounter {
  readonly tokens: Token[] = [];
  /** The first mistake that shows before the grammar is asked. */
  problem: SyntaxProblem | undefined;
  /** The last token, unless an item in brackets has just begun. */
  previous: Token | undefined;
  private readonly nesting: number;
  private readonly outer: Level[] = [];
  private current = level(undefined, 0);

  constructor(nesting: number) {
    this.nesting = nesting;
  }

  get depth(): number {
    return this.outer.length;
  }

  add(token: Token): void {
    const { kind } = token;
    const { current, previous } = this;
    this.previous = token;
    if (isOpening(token)) this.open(token);
    else if (isClosing(token)) this.close(token);
    else if (kind === 'dot' || (isSign(token) && !endsOperand(previous))) {
      current.steps++;
      this.measure(token);
    } else if (kind === 'comma' || kind === 'assign' || isOperator(token) || endsOperand(previous)) {
      current.steps = current.inner = 0;
      if (kind === 'comma' && current.opener) this.previous = undefined;
    }
    this.tokens.push(token);
  }

  /** Reports a bracket that is still open, and carries on outside all of them. */
  closeAll(): void {
    if (this.current.opener === undefined) return;
    this.problem ??= unclosed(this.current.opener);
    this.current = this.outer[0];
    this.outer.length = 0;
  }

  private open(opener: Token): void {
    const { current } = this;
    const isMethodCall = opener.kind === 'open' && this.tokens.at(-2)?.kind === 'dot';
    if (!isMethodCall) current.steps++;
    this.measure(opener);
    this.outer.push(current);
    this.current = level(opener, current.base + current.steps);
    this.previous = undefined;
  }

  private close(closer: Token): void {
    const { opener, height } = this.current;
    if (opener === undefined) {
      this.problem ??= new SyntaxProblem(closer, `This ${closer.text} has no opening bracket.`);
      this.previous = this.tokens.at(-1);
      return;
    }
    if (closer.kind !== closerOf(opener)) this.problem ??= unclosed(opener);
    this.current = this.outer.pop() as Level;
    this.current.inner = Math.max(this.current.inner, height);
    this.measure(closer);
  }

  private measure(token: Token): void {
    const { current } = this;
    current.height = Math.max(current.height, current.steps + current.inner);
    if (current.base + current.height > this.nesting) throw tooDeep(token, this.nesting);
  }
}

function unclosed(opener: Token): SyntaxProblem {
  return new SyntaxProblem(opener, `The closing ${SPELLING[closerOf(opener)]} is missing for this ${opener.text}.`);
}

/** A token of an outline. A pair of brackets is one term, with all that it holds. */
export interface Term extends Token {
  opener?: Token;
  /** Made up, with no width, when it is missing. */
  closer?: Token;
  /** What stands between the commas. Brackets with nothing in them have no items. */
  items?: Token[][];
  commas?: Token[];
}

/** The tokens as seen from outside their brackets. */
export function outline(source: string, tokens: readonly Token[]): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const opener = tokens[at];
    if (!isOpening(opener)) {
      terms.push(opener);
      continue;
    }
    const items: Token[][] = [[]];
    const commas: Token[] = [];
    for (let depth = 0; ++at < tokens.length; ) {
      const token = tokens[at];
      depth += isOpening(token) ? 1 : isClosing(token) ? -1 : 0;
      if (depth < 0) break;
      if (depth > 0 || token.kind !== 'comma') items[items.length - 1].push(token);
      else items[commas.push(token)] = [];
    }
    const { start, end } = { start: opener.start, end: (tokens[at] ?? tokens[at - 1]).end };
    const kind = closerOf(opener);
    const text = SPELLING[kind];
    terms.push({
      ...opener,
      kind: kind === 'close' ? 'brackets' : 'index',
      text: source.slice(start, end),
      end,
      opener,
      closer: { ...opener, kind, text, shape: `${text} `, start: tokens[at]?.start ?? end, end },
      items: commas.length === 0 && items[0].length === 0 ? [] : items,
      commas,
    });
  }
  return terms;
}
