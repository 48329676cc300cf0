import { endsOperand, isOperator, SyntaxProblem, type Token, tooDeep } from './token.ts';

/** The text inside one bracket, or outside all of them. */
interface Level {
  opener: Token | undefined;
  /** The tokens since the last comma. */
  tokens: Token[];
  /** Levels of nesting outside this one. */
  base: number;
  /** Signs, `.` steps and brackets in the operand being read. */
  steps: number;
  /** The deepest nesting inside that operand's brackets. */
  inner: number;
  /** The deepest nesting of any operand so far. */
  height: number;
}

function level(opener: Token | undefined, tokens: Token[], base: number): Level {
  return { opener, tokens, base, steps: 0, inner: 0, height: 0 };
}

/** Collects one piece's tokens, making each bracket one token that holds its items, and keeps the nesting limit. */
export class BracketNester {
  readonly tokens: Token[] = [];
  /** The first bracket that does not pair up. */
  problem: SyntaxProblem | undefined;
  private readonly text: string;
  private readonly nesting: number;
  private readonly outer: Level[] = [];
  private current = level(undefined, this.tokens, 0);

  constructor(text: string, nesting: number) {
    this.text = text;
    this.nesting = nesting;
  }

  get depth(): number {
    return this.outer.length;
  }

  get previous(): Token | undefined {
    return this.current.tokens.at(-1);
  }

  add(token: Token): void {
    const { kind } = token;
    const { current } = this;
    if (kind === '(' || kind === '[') this.open(token);
    else if (kind === ')' || kind === ']') this.close(token);
    else {
      if (kind === '.' || kind === 'not' || (kind === '-' && !endsOperand(this.previous))) {
        current.steps++;
        this.measure(token);
      } else if (isOperator(token) || kind === ',' || kind === ':=' || endsOperand(this.previous)) {
        current.steps = current.inner = 0;
      }
      if (kind === ',' && current.opener?.items) {
        current.tokens = [];
        current.opener.items.push(current.tokens);
      } else current.tokens.push(token);
    }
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
    const isMethodCall = opener.kind === '(' && current.tokens.at(-2)?.kind === '.';
    if (!isMethodCall) current.steps++;
    this.measure(opener);
    opener.kind = opener.kind === '(' ? '(n)' : '[n]';
    opener.items = [[]];
    current.tokens.push(opener);
    this.outer.push(current);
    this.current = level(opener, opener.items[0], current.base + current.steps);
  }

  private close(closer: Token): void {
    const { opener, height } = this.current;
    if (opener === undefined) {
      this.problem ??= new SyntaxProblem(closer, `This ${closer.text} has no opening bracket.`);
      return;
    }
    if (!opener.kind.endsWith(closer.kind)) this.problem ??= unclosed(opener);
    opener.end = closer.end;
    opener.text = this.text.slice(opener.start, opener.end);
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

function unclosed({ kind, start }: Token): SyntaxProblem {
  return new SyntaxProblem({ start, end: start + 1 }, `The closing ${kind[2]} is missing for this ${kind[0]}.`);
}
