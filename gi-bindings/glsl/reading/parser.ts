import { fail } from '../errors.ts';
import type { Meter } from '../limits.ts';
import { ExpressionParser } from './expression-parser.ts';
import type { Token } from './scanner.ts';
import type { Declaration, Declarator, Expression, Statement, TypeSyntax } from './syntax.ts';

const QUALIFIERS = new Set(
  'const attribute uniform varying in out inout centroid invariant flat smooth noperspective lowp mediump highp'.split(
    ' ',
  ),
);

export function parse(tokens: Token[], meter: Meter): Statement[] {
  return tokens.length === 0 ? [] : new Parser(tokens, tokens[0], meter).shader();
}

class Parser extends ExpressionParser {
  shader(): Statement[] {
    const items: Statement[] = [];
    while (this.peek().kind !== 'end') if (!this.accept(';')) items.push(this.declarationOrFunction());
    return items;
  }

  private startsQualifier(): boolean {
    return QUALIFIERS.has(this.peek().text) && this.peek(1).kind === 'name';
  }

  /** A declaration is the only place where a name follows a name, or a name and its brackets. */
  private startsDeclaration(): boolean {
    if (this.peek().text === 'struct' || this.startsQualifier()) return true;
    if (!this.isName()) return false;
    let ahead = 1;
    for (let depth = 0; depth > 0 || (ahead === 1 && this.peek(1).text === '['); ahead++) {
      const { kind, text } = this.peek(ahead);
      if (kind === 'end') return false;
      depth += text === '[' ? 1 : text === ']' ? -1 : 0;
    }
    return this.isName(ahead);
  }

  private declarationOrFunction(): Statement {
    const at = this.peek();
    if (at.text === 'precision' && QUALIFIERS.has(this.peek(1).text)) {
      this.position += 2;
      this.name('a type');
      return this.ended({ kind: 'block', at, body: [] });
    }
    if (at.text === 'invariant' && [';', ','].includes(this.peek(2).text)) {
      const names: Token[] = [];
      while (this.accept(names.length === 0 ? 'invariant' : ',')) names.push(this.name());
      return this.ended({ kind: 'invariant', at, names });
    }
    const head = this.head();
    if (this.peek().text === '{' && head.qualifiers.length > 0)
      fail(head.type.at, 'interface blocks are not supported');
    if (this.peek(1).text !== '(') return this.declarators(head);
    const name = this.name();
    this.next();
    const parameters = this.list(() => {
      const parameter = this.head();
      if (this.isName()) parameter.declarators.push({ at: this.name(), brackets: this.brackets() });
      return parameter;
    });
    return { kind: 'function', at: name, result: head, parameters, body: this.accept(';') ? undefined : this.block() };
  }

  /** Qualifiers and a type. */
  private head(): Declaration {
    const at = this.peek();
    const qualifiers: Token[] = [];
    let location: Expression | undefined;
    for (;;) {
      if (this.startsQualifier()) qualifiers.push(this.next());
      else if (this.peek(1).text === '(' && this.accept('layout')) location = this.layout();
      else return { kind: 'declaration', at, qualifiers, location, type: this.type(), declarators: [] };
    }
  }

  private layout(): Expression | undefined {
    this.next();
    return this.list(() => {
      const name = this.name();
      if (name.text !== 'location') fail(name, `layout(${name.text}) is not supported`);
      this.expect('=');
      return this.assignment();
    }).at(-1);
  }

  private type(): TypeSyntax {
    const keyword = this.accept('struct');
    if (!keyword) return { at: this.name('a type'), brackets: this.brackets() };
    const at = this.isName() ? this.name() : keyword;
    const fields: Declaration[] = [];
    this.meter.enter(this.expect('{'));
    do fields.push(this.declarators(this.head()));
    while (!this.accept('}'));
    return this.meter.leave({ at, fields, brackets: this.brackets() });
  }

  private declarators(head: Declaration): Declaration {
    if (this.peek().text !== ';') {
      do head.declarators.push(this.declarator());
      while (this.accept(','));
    }
    return this.ended(head);
  }

  private declarator(): Declarator {
    return { at: this.name(), brackets: this.brackets(), initialiser: this.accept('=') && this.assignment() };
  }

  private ended<T>(node: T): T {
    this.expect(';');
    return node;
  }

  private block(): Statement[] {
    const opening = this.expect('{');
    const body: Statement[] = [];
    while (!this.accept('}')) {
      if (this.peek().kind === 'end') fail(opening, "this '{' is never closed");
      body.push(this.statement());
    }
    return body;
  }

  private bracketed<T>(inner: () => T): T {
    this.expect('(');
    const result = inner();
    this.expect(')');
    return result;
  }

  private statement(): Statement {
    this.meter.enter(this.peek());
    return this.meter.leave(this.controlStatement() ?? this.simpleStatement());
  }

  private simpleStatement(): Statement {
    const at = this.peek();
    if (this.accept(';')) return { kind: 'block', at, body: [] };
    if (this.startsDeclaration()) return this.declarationOrFunction();
    return this.ended({ kind: 'expression', at, expression: this.expression() });
  }

  private controlStatement(): Statement | undefined {
    if (this.peek().text === '{') return { kind: 'block', at: this.peek(), body: this.block() };
    const at = this.next();
    const test = (): Expression => this.bracketed(() => this.expression());
    switch (at.text) {
      case 'if':
        return {
          kind: 'if',
          at,
          condition: test(),
          whenTrue: this.statement(),
          whenFalse: this.accept('else') && this.statement(),
        };
      case 'while':
        return { kind: 'loop', at, condition: this.bracketed(() => this.condition()), body: this.statement() };
      case 'for': {
        const header = this.bracketed(() => ({
          start: this.simpleStatement(),
          condition: this.ended(this.peek().text === ';' ? undefined : this.condition()),
          step: this.peek().text === ')' ? undefined : this.expression(),
        }));
        return { kind: 'loop', at, ...header, body: this.statement() };
      }
      case 'do':
        return this.ended({ kind: 'do', at, body: this.statement(), condition: this.expect('while') && test() });
      case 'switch':
        return { kind: 'switch', at, selector: test(), body: this.block() };
      case 'case':
      case 'default': {
        const value = at.text === 'case' ? this.expression() : undefined;
        this.expect(':');
        return { kind: 'case', at, value };
      }
      case 'return':
        return this.ended({ kind: 'return', at, value: this.peek().text === ';' ? undefined : this.expression() });
      case 'break':
      case 'continue':
      case 'discard':
        return this.ended({ kind: 'jump', at });
      default:
        this.position--;
        return undefined;
    }
  }

  private condition(): Expression | Declaration {
    return this.startsDeclaration() ? { ...this.head(), declarators: [this.declarator()] } : this.expression();
  }
}
