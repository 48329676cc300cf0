import { fail } from '../errors.ts';
import { LIMITS, type Meter } from '../limits.ts';
import type { Token } from './scanner.ts';
import type { Brackets, Expression } from './syntax.ts';

const PRECEDENCE = new Map(
  ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'].flatMap((operators, level) =>
    operators.split(' ').map((operator) => [operator, level + 1] as const),
  ),
);
const ASSIGNMENTS = new Set('= += -= *= /= %= <<= >>= &= |= ^='.split(' '));
const PREFIXES = new Set('+ - ! ~ ++ --'.split(' '));

/** Other words are keywords only where the grammar expects one, so `flat` or `sample` can name a variable. */
const KEYWORDS = new Set(
  'attribute const uniform varying in out inout break continue do for while if else true false discard return struct'.split(
    ' ',
  ),
);

export class ExpressionParser {
  protected position = 0;
  protected readonly meter: Meter;
  private readonly tokens: Token[];
  private readonly end: Token;

  /** `start` places errors when there are no tokens. */
  constructor(tokens: Token[], start: Token, meter: Meter) {
    const last = tokens.at(-1) ?? start;
    this.tokens = tokens;
    this.end = { ...last, kind: 'end', text: '', column: last.column + last.text.length };
    this.meter = meter;
  }

  expression(): Expression {
    const items = [this.assignment()];
    while (this.accept(',')) items.push(this.assignment());
    return items.length === 1 ? items[0] : { kind: 'sequence', at: items[0].at, items };
  }

  expectEnd(): void {
    if (this.peek().kind !== 'end') this.unexpected('the end of the line');
  }

  protected peek(ahead = 0): Token {
    return this.tokens[this.position + ahead] ?? this.end;
  }

  protected next(): Token {
    return this.tokens[this.position++] ?? this.end;
  }

  protected accept(text: string): Token | undefined {
    return this.peek().text === text ? this.next() : undefined;
  }

  protected expect(text: string): Token {
    return this.accept(text) ?? this.unexpected(`'${text}'`);
  }

  protected isName(ahead = 0): boolean {
    return this.peek(ahead).kind === 'name' && !KEYWORDS.has(this.peek(ahead).text);
  }

  protected name(what = 'a name'): Token {
    if (!this.isName()) this.unexpected(what);
    if (this.peek().text.length > LIMITS.nameLength)
      fail(this.peek(), `a name has at most ${LIMITS.nameLength} characters`);
    return this.next();
  }

  protected unexpected(wanted: string): never {
    const found = this.peek();
    const previous = this.peek(-1);
    if (found.kind === 'other') fail(found, `the character '${found.text}' can stand only in a comment`);
    // A missing semicolon belongs to the line that lacks it.
    if (wanted === "';'" && found.line > previous.line) {
      fail({ ...previous, column: previous.column + previous.text.length }, "expected ';'");
    }
    return fail(
      found,
      `expected ${wanted}, found ${found.kind === 'end' ? 'the end' : `'${found.text.slice(0, 40)}'`}`,
    );
  }

  protected brackets(): Brackets | undefined {
    const at = this.accept('[');
    if (!at) return undefined;
    const size = this.peek().text === ']' ? undefined : this.expression();
    this.expect(']');
    return { at, size };
  }

  /** Items up to `)`, after `(` was taken. */
  protected list<T>(item: () => T): T[] {
    const items: T[] = [];
    if (this.peek(1).text === ')') this.accept('void');
    if (this.peek().text !== ')') {
      do items.push(item());
      while (this.accept(','));
    }
    this.expect(')');
    return items;
  }

  protected assignment(): Expression {
    this.meter.enter(this.peek());
    const left = this.binary(1);
    const at = this.peek();
    if (this.accept('?')) {
      const whenTrue = this.expression();
      this.expect(':');
      return this.meter.leave({ kind: 'conditional', at, condition: left, whenTrue, whenFalse: this.assignment() });
    }
    if (!ASSIGNMENTS.has(at.text)) return this.meter.leave(left);
    return this.meter.leave({ kind: 'assignment', at: this.next(), left, right: this.assignment() });
  }

  private binary(lowest: number): Expression {
    let left = this.unary();
    for (;;) {
      const level = PRECEDENCE.get(this.peek().text) ?? 0;
      if (level < lowest) return left;
      left = { kind: 'binary', at: this.next(), left, right: this.binary(level + 1) };
    }
  }

  private unary(): Expression {
    if (!PREFIXES.has(this.peek().text)) return this.postfix(this.primary());
    const at = this.next();
    this.meter.enter(at);
    const operand = this.meter.leave(this.unary());
    return at.text.length === 2 ? { kind: 'step', at, operand, postfix: false } : { kind: 'unary', at, operand };
  }

  private postfix(primary: Expression): Expression {
    for (let operand = primary; ; ) {
      const brackets = this.brackets();
      if (operand.kind === 'name' && this.accept('(')) {
        operand = { kind: 'call', at: operand.at, brackets, arguments: this.list(() => this.assignment()) };
      } else if (brackets) {
        operand = {
          kind: 'index',
          at: brackets.at,
          operand,
          index: brackets.size ?? fail(brackets.at, 'expected an index'),
        };
      } else if (this.accept('.')) {
        const at = this.name('the name of a field');
        const called = at.text === 'length' && this.accept('(') && this.expect(')');
        operand = { kind: called ? 'length' : 'field', at, operand };
      } else if (this.peek().text === '++' || this.peek().text === '--') {
        operand = { kind: 'step', at: this.next(), operand, postfix: true };
      } else {
        return operand;
      }
    }
  }

  private primary(): Expression {
    const at = this.peek();
    if (at.kind === 'number') return readNumber(this.next());
    if (this.accept('true') ?? this.accept('false')) {
      return { kind: 'literal', at, base: 'bool', value: Number(at.text === 'true') };
    }
    if (!this.accept('(')) return { kind: 'name', at: this.name('a value') };
    const inner = this.expression();
    this.expect(')');
    return inner;
  }
}

function readNumber(at: Token): Expression {
  const integer = /^(0x[\da-f]+|0[0-7]*|[1-9]\d*)(u?)$/i.exec(at.text);
  if (integer) {
    const value = Number(integer[1].replace(/^0(?=\d)/, '0o'));
    if (value > 0xffffffff) fail(at, 'this integer does not fit in 32 bits');
    return integer[2]
      ? { kind: 'literal', at, base: 'uint', value }
      : { kind: 'literal', at, base: 'int', value: value | 0 };
  }
  if (!/^(?!\d+$)(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?f?$/i.test(at.text)) fail(at, 'this is not a number');
  return { kind: 'literal', at, base: 'float', value: Math.fround(Number.parseFloat(at.text)) };
}
