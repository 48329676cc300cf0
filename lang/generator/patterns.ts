// Lexical rules as regular expressions that match exactly what Ohm matches.
import { pexprs } from 'ohm-js';
import { type Expr, is, keywordOf, type Rules } from './rules.ts';

function escaped(text: string, special: RegExp): string {
  const code = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(special, '\\$&').replace(/[^ -~]/g, code);
}

const inClass = (text: string): string => escaped(text, /[\\\][^/-]/g);
const plainly = (text: string): string => escaped(text, /[\\^$.*+?()[\]{}|/]/g);

class PatternWriter {
  private readonly rules: Rules;
  private readonly captured: readonly string[];
  private groups = 0;

  constructor(rules: Rules, captured: readonly string[]) {
    this.rules = rules;
    this.captured = captured;
  }

  write(expr: Expr): string {
    const { ruleName, terms, factors, expr: inner } = expr;
    const keyword = keywordOf(expr);
    const members = this.classOf(expr);
    if (keyword) return [...keyword].map((each) => `[${inClass(each.toUpperCase() + each.toLowerCase())}]`).join('');
    if (is(expr, 'Terminal')) return plainly(expr.obj as string);
    if (members !== undefined) return `[${members}]`;
    if (expr === pexprs.any) return '[^]';
    if (expr === pexprs.end) return '$';
    if (ruleName !== undefined) {
      const body = this.write(this.rules.body(ruleName));
      return this.captured.includes(ruleName) ? `(?<${ruleName}>${body})` : body;
    }
    if (terms) return this.atomic(terms.map((term) => this.write(term)).join('|'));
    if (factors) return factors.map((factor) => this.write(factor)).join('');
    if (inner === undefined) throw new Error(`${expr} cannot stand in a token's rule.`);
    if (is(expr, 'Not')) return `(?!${this.write(inner)})`;
    if (is(expr, 'Lookahead')) return `(?=${this.write(inner)})`;
    return this.repeat(inner, is(expr, 'Star') ? '*' : is(expr, 'Plus') ? '+' : '?');
  }

  private repeat(item: Expr, times: string): string {
    const [guard, taken, ...more] = item.factors ?? [];
    // Written plainly, `(~stop any)*` would take stack for every character of a long string or comment.
    if (guard && is(guard, 'Not') && taken.ruleName === 'any' && more.length === 0 && times !== '?') {
      const stop = this.write(guard.expr as Expr);
      return `${times === '+' ? `(?!${stop}|$)` : ''}${this.atomic(`[^]*?(?=${stop}|$)`)}`;
    }
    const members = this.classOf(item);
    if (members !== undefined && times !== '?') return `[${members}]${times}(?![${members}])`;
    return this.atomic(`(?:${this.write(item)})${times}`);
  }

  /** A parsing expression never gives back what it has matched. */
  private atomic(pattern: string): string {
    const name = `_${++this.groups}`;
    return `(?=(?<${name}>${pattern}))\\k<${name}>`;
  }

  /** The inside of a character class, if the expression is no more than that. */
  private classOf(expr: Expr): string | undefined {
    const { ruleName, terms, categoryOrProp, obj } = expr;
    if (is(expr, 'Terminal')) return obj?.length === 1 ? inClass(obj) : undefined;
    if (is(expr, 'Range')) return `${inClass(expr.from as string)}-${inClass(expr.to as string)}`;
    if (categoryOrProp) return categoryOrProp === 'Ltmo' ? '\\p{Lt}\\p{Lm}\\p{Lo}' : `\\p{${categoryOrProp}}`;
    if (ruleName !== undefined) {
      return keywordOf(expr) || this.captured.includes(ruleName) ? undefined : this.classOf(this.rules.body(ruleName));
    }
    const parts = terms?.map((term) => this.classOf(term));
    if (parts === undefined || parts.includes(undefined)) return undefined;
    return parts.join('').replace('\\p{Ll}\\p{Lu}\\p{Lt}\\p{Lm}\\p{Lo}', '\\p{L}');
  }
}

/** A sticky pattern for any of the expressions. The rules named in `captured` become named groups. */
export function patternOf(rules: Rules, choices: Expr[], captured: readonly string[] = []): RegExp {
  const writer = new PatternWriter(rules, captured);
  const source = [...new Set(choices.map((choice) => writer.write(choice)))].join('|');
  // In Unicode mode a loop takes stack for each character of a long string, so it is used only where it is needed.
  return new RegExp(source, /\\p\{|\\ud[89ab]/.test(source) ? 'uy' : 'y');
}
