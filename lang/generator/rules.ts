// Questions about a grammar's rules.
import { type Grammar, pexprs } from 'ohm-js';

/** One of Ohm's parsing expressions, whose fields its own types leave out. */
export interface Expr {
  terms?: Expr[];
  factors?: Expr[];
  expr?: Expr;
  ruleName?: string;
  args?: Expr[];
  obj?: string;
  from?: string;
  to?: string;
  categoryOrProp?: string;
}

type Form = 'Terminal' | 'Range' | 'Star' | 'Plus' | 'Opt' | 'Iter' | 'Not' | 'Lookahead';

export function is(expr: Expr, form: Form): boolean {
  return expr instanceof pexprs[form];
}

export function childrenOf(expr: Expr): Expr[] {
  return expr.terms ?? expr.factors ?? expr.args ?? (expr.expr ? [expr.expr] : []);
}

/** The text of `caseInsensitive<"text">`. */
export function keywordOf({ ruleName, args }: Expr): string | undefined {
  return ruleName === 'caseInsensitive' ? args?.[0].obj : undefined;
}

export class Rules {
  private readonly grammar: Grammar;

  constructor(grammar: Grammar) {
    this.grammar = grammar;
  }

  /** Those of the grammar itself, without Ohm's built-in ones. */
  get names(): string[] {
    return Object.keys(this.grammar.rules);
  }

  body(name: string): Expr {
    if (!(name in this.grammar.rules)) throw new Error(`The parser needs a rule called ${name}.`);
    return this.grammar.rules[name].body as Expr;
  }

  /** Everything inside an expression, in order, through each rule once. Nothing is entered that `stop` accepts. */
  reach(expr: Expr, stop: (expr: Expr) => boolean = () => false, entered = new Set<string>()): Expr[] {
    if (stop(expr) || keywordOf(expr) !== undefined) return [expr];
    const { ruleName } = expr;
    const inner = [...childrenOf(expr)];
    if (ruleName !== undefined && !entered.has(ruleName)) {
      entered.add(ruleName);
      inner.push(this.body(ruleName));
    }
    return [expr, ...inner.flatMap((child) => this.reach(child, stop, entered))];
  }

  /** The terminals that a rule spells itself. */
  terminals(name: string): string[] {
    const own = (expr: Expr): string[] => (is(expr, 'Terminal') ? [expr.obj as string] : childrenOf(expr).flatMap(own));
    return own(this.body(name));
  }

  /** The terminals, ranges and keywords, or applications that `stop` accepts, that an expression can start with. */
  leading(expr: Expr, stop: (expr: Expr) => boolean = () => false): Expr[] {
    if (stop(expr) || keywordOf(expr) !== undefined) return [expr];
    if (is(expr, 'Not') || is(expr, 'Lookahead')) return [];
    if (expr.ruleName !== undefined) return this.leading(this.body(expr.ruleName), stop);
    const children = childrenOf(expr);
    if (children.length === 0) return [expr];
    const isNeeded = (each: Expr): boolean => each.expr === undefined || is(each, 'Plus');
    const first = expr.factors ? children.slice(0, children.findIndex(isNeeded) + 1 || undefined) : children;
    return first.flatMap((child) => this.leading(child, stop));
  }
}
