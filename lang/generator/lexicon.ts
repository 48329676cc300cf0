// What hand-written code needs to know of the syntax, read from the grammar.
import { patternOf } from './patterns.ts';
import { childrenOf, type Expr, is, keywordOf, type Rules } from './rules.ts';

/** The tokens that the grammar describes and does not spell. It cannot tell two names, or two literals, apart. */
const OPEN_TOKENS = ['word', 'literal'];
const NUMBER_PARTS = ['hexadecimal', 'octal', 'binary', 'whole', 'fraction', 'exponent'];
const DATE_PARTS = ['day', 'month', 'year', 'hours', 'minutes', 'seconds'];

const isOpenToken = ({ ruleName = '' }: Expr): boolean => OPEN_TOKENS.includes(ruleName);
const isNamedToken = ({ ruleName = '' }: Expr): boolean => ruleName.endsWith('_');
const isToken = (expr: Expr): boolean => isOpenToken(expr) || isNamedToken(expr);
const unique = <T>(items: T[]): T[] => [...new Set(items)];
const apply = (ruleName: string): Expr => ({ ruleName, args: [] });

class LexiconReader {
  private readonly rules: Rules;
  /** Punctuation is known by the place where the grammar spells it. */
  private readonly punctuation: Record<string, string>;

  constructor(rules: Rules) {
    this.rules = rules;
    const [open, close] = rules.terminals('Group');
    const [openIndex, comma, closeIndex] = rules.terminals('Index');
    this.punctuation = { open, close, openIndex, closeIndex, comma, dot: rules.terminals('Member')[0] };
  }

  spellings(): Record<string, string> {
    const named = this.namedTokens().map(({ kind, texts }) => [kind, texts[0].text]);
    return { ...Object.fromEntries(named), ...this.punctuation, equals: this.rules.terminals('comparison')[0] };
  }

  marks(): Record<string, string> {
    const { rules } = this;
    const first = (name: string): string => rules.leading(rules.body(name))[0].obj as string;
    return {
      string: first('string'),
      date: first('date'),
      margin: rules.terminals('margin').at(-1) as string,
      lineComment: first('lineComment'),
      blockComment: first('blockComment'),
      blockCommentEnd: rules.terminals('blockComment').at(-1) as string,
    };
  }

  keywords(): object[] {
    const reserved = this.kindsIn(apply('reserved'));
    const inParameter = this.leadingKinds(apply('Parameter'));
    return this.namedTokens().flatMap(({ kind, texts }) => {
      const test = this.rules.names.includes(kind) ? patternOf(this.rules, [apply(kind)]) : undefined;
      const free = test === undefined ? 'infix' : inParameter.includes(kind) ? 'parameter' : 'statement';
      const place = reserved.includes(kind) ? 'reserved' : free;
      return texts.filter(({ isWord }) => isWord).map(({ text }) => ({ text, kind, place, ...(test && { test }) }));
    });
  }

  symbols(): object[] {
    const named = this.namedTokens().flatMap(({ kind, texts }) =>
      texts.filter(({ isWord }) => !isWord).map(({ text }) => ({ text, kind })),
    );
    const stop = (expr: Expr): boolean => isToken(expr) || is(expr, 'Not') || is(expr, 'Lookahead');
    const used = this.rules.reach(apply('Module'), stop);
    // Pieces of one shape share a match, so nothing else may look inside a word or a literal.
    const looksInside = (expr: Expr): boolean =>
      is(expr, 'Range') || expr.ruleName === 'any' || /^[\p{L}\d]/u.test(keywordOf(expr) ?? expr.obj ?? '');
    const stray = used.find(looksInside);
    if (stray) throw new Error(`${stray} must be in a rule x_, or in one of ${OPEN_TOKENS.join(', ')}.`);
    const plain = unique(used.filter((expr) => is(expr, 'Terminal')).map(({ obj }) => obj as string));
    const all = [...named, ...plain.map((text) => ({ text, kind: this.kindOfText(text) }))];
    const peers = this.interchangeable();
    const shapeOf = (text: string): string => peers.find((texts) => texts.includes(text))?.[0] ?? text;
    return all
      .map((symbol) => ({ ...symbol, shape: shapeOf(symbol.text) }))
      .sort((one, other) => other.text.length - one.text.length);
  }

  /** From each rule of the form `A = B (operator B)*` or `A = B (operator B)?`. */
  operators(): string[] {
    const levels = this.rules.names.flatMap((name) => {
      const [first, rest] = this.rules.body(name).factors ?? [];
      const [operator, operand] = rest?.expr?.factors ?? [];
      return operand?.ruleName !== undefined && operand.ruleName === first.ruleName ? [operator] : [];
    });
    return unique(levels.flatMap((operator) => this.kindsIn(operator)));
  }

  /** From each rule that holds a `Block`: what stands before each of them, and after the last. */
  blocks(): object[] {
    const isBlock = ({ ruleName }: Expr): boolean => ruleName === 'Block';
    return this.rules.names.flatMap((name) => {
      const [head, body, ...rest] = this.rules.body(name).factors ?? [];
      if (body === undefined || !isBlock(body)) return [];
      const ending = rest.pop() as Expr;
      const parts = rest.map((part) => this.part(childrenOf(part.expr as Expr)[0], is(part, 'Star')));
      const endsWithText = childrenOf(ending).some(({ ruleName }) => ruleName === 'end');
      return [{ parts: [this.part(head, false), ...parts], end: this.kindsIn(ending)[0], endsWithText }];
    });
  }

  kindsIn(expr: Expr): string[] {
    const stop = (each: Expr): boolean => isToken(each) || is(each, 'Not');
    return this.kindsOf(this.rules.reach(expr, stop));
  }

  leadingKinds(expr: Expr): string[] {
    return this.kindsOf(this.rules.leading(expr, isToken));
  }

  /** The grammar cannot tell apart terminals, such as `*` and `/`, that stand only as alternatives of one choice. */
  private interchangeable(): string[][] {
    const used = this.rules.reach(apply('Module'), isOpenToken);
    const standsOnce = ({ obj }: Expr): boolean => used.filter((other) => other.obj === obj).length === 1;
    return used.map(({ terms = [] }) =>
      terms.flatMap((term) => (is(term, 'Terminal') && standsOnce(term) ? (term.obj as string) : [])),
    );
  }

  private part(head: Expr, repeats: boolean): object {
    const [word] = this.leadingKinds(head);
    const lastOf = (expr: Expr): Expr => {
      if (isToken(expr) || is(expr, 'Terminal')) return expr;
      if (expr.ruleName) return lastOf(this.rules.body(expr.ruleName));
      return lastOf(childrenOf(expr).findLast((child) => !is(child, 'Not')) as Expr);
    };
    return { word, last: this.kindsOf([lastOf(head)])[0], repeats };
  }

  private kindsOf(exprs: Expr[]): string[] {
    const kind = (expr: Expr): string[] => {
      if (isNamedToken(expr)) return [(expr.ruleName as string).slice(0, -1)];
      return is(expr, 'Terminal') ? [this.kindOfText(expr.obj as string)] : [];
    };
    return unique(exprs.flatMap(kind));
  }

  private kindOfText(text: string): string {
    return Object.keys(this.punctuation).find((kind) => this.punctuation[kind] === text) ?? text;
  }

  private namedTokens(): { kind: string; texts: { text: string; isWord: boolean }[] }[] {
    return this.rules.names
      .map(apply)
      .filter(isNamedToken)
      .map(({ ruleName = '' }) => ({
        kind: ruleName.slice(0, -1),
        texts: this.rules
          .leading(this.rules.body(ruleName))
          .map((expr) => ({ text: keywordOf(expr) ?? (expr.obj as string), isWord: keywordOf(expr) !== undefined })),
      }));
  }
}

function refuseDeadRules(rules: Rules): void {
  const used = new Set(['Module', 'spaces'].flatMap((name) => rules.reach(apply(name)).map((each) => each.ruleName)));
  const dead = rules.names.filter((name) => !used.has(name));
  if (dead.length > 0) throw new Error(`Nothing uses these rules: ${dead.join(', ')}.`);
}

/** The exports of lexicon.generated.ts, by name. */
export function lexiconOf(rules: Rules): Record<string, unknown> {
  refuseDeadRules(rules);
  const reader = new LexiconReader(rules);
  const pattern = (name: string, captured?: string[]): RegExp => patternOf(rules, [apply(name)], captured);
  const start = (name: string): RegExp => patternOf(rules, rules.leading(apply(name)));
  return {
    // The usual text of each keyword and mark of punctuation, by kind.
    SPELLING: reader.spellings(),
    MARKS: reader.marks(),
    KEYWORDS: reader.keywords(),
    // Longest first.
    SYMBOLS: reader.symbols(),
    BLOCKS: reader.blocks(),
    // Lists of kinds.
    OPERATORS: reader.operators(),
    COMPARISONS: reader.kindsIn(apply('comparison')),
    EXPRESSION_STARTS: reader.leadingKinds(apply('Expression')),
    SIGNS: reader.kindsIn(apply('sign')),
    STATEMENT_WORDS: reader.leadingKinds({
      terms: childrenOf(rules.body('Simple')).filter(({ ruleName }) => ruleName),
    }),
    TERMINATORS: reader.kindsIn(apply('terminator')),
    // Sticky patterns.
    WORD: pattern('word'),
    WORD_PART: pattern('wordPart'),
    NUMBER: pattern('number', NUMBER_PARTS),
    NUMBER_START: start('number'),
    STRING: pattern('string'),
    ESCAPED_QUOTE: pattern('escapedQuote'),
    LINE_BREAK: pattern('lineBreak'),
    DATE: pattern('date', DATE_PARTS),
    BLANK: pattern('blank'),
    COMMENT: pattern('comment'),
    ELSE_AFTER_RESULT: pattern('elseAfterResult'),
  };
}
