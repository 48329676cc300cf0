import { fail } from '../errors.ts';
import type { Meter } from '../limits.ts';
import { scan, type Token } from './scanner.ts';

interface Macro {
  /** Absent for a macro without parentheses. */
  parameters?: string[];
  body: Token[];
  expanding?: boolean;
}

/** Tokens still to be read, last first. A macro among them marks the end of its own replacement. */
type Pending = (Token | Macro)[];

export class Macros {
  /** What `#line` adds to `__LINE__`. Errors always show the real line. */
  lineOffset = 0;
  private readonly defined = new Map<string, Macro>();
  /** Names met inside their own replacement, which stay as they are for good. */
  private readonly settled = new WeakSet<Token>();
  private readonly meter: Meter;

  constructor(meter: Meter) {
    this.meter = meter;
  }

  has(name: string): boolean {
    return this.defined.has(name) || name === '__LINE__';
  }

  predefine(name: string, value: number): void {
    this.defined.set(name, { body: scan(String(value))[0] });
  }

  undefine(name: string): void {
    this.defined.delete(name);
  }

  /** `rest` is what follows the name on the `#define` line. */
  define(name: Token, rest: Token[]): void {
    let macro: Macro = { body: rest };
    if (rest[0]?.text === '(' && !rest[0].spaced) {
      const close = rest.findIndex((token) => token.text === ')');
      const list = rest.slice(1, close);
      const wellFormed = list.every((token, i) => (i % 2 ? token.text === ',' : token.kind === 'name'));
      if (close < 0 || !wellFormed || list.at(-1)?.text === ',') fail(rest[0], 'expected the names of parameters');
      macro = { parameters: list.filter((_, i) => i % 2 === 0).map(({ text }) => text), body: rest.slice(close + 1) };
    }
    if (macro.body[0]?.text === '##' || macro.body.at(-1)?.text === '##') fail(name, "'##' needs text on both sides");
    const earlier = this.defined.get(name.text);
    if (earlier && spell(earlier) !== spell(macro)) fail(name, `macro '${name.text}' is already defined differently`);
    this.defined.set(name.text, macro);
  }

  expand(tokens: Token[], output: Token[] = []): Token[] {
    const pending: Pending = tokens.toReversed();
    for (let token = take(pending); token; token = take(pending)) {
      const macro = token.kind === 'name' && !this.settled.has(token) ? this.defined.get(token.text) : undefined;
      if (macro?.expanding) this.settled.add(token);
      if (token.text === '__LINE__') {
        output.push({ ...token, kind: 'number', text: String(token.line + this.lineOffset) });
      } else if (!macro || macro.expanding || (macro.parameters && peek(pending)?.text !== '(')) {
        output.push(token);
      } else {
        const replacement = this.replace(
          macro,
          token,
          macro.parameters ? this.takeArguments(macro, token, pending) : [],
        );
        macro.expanding = true;
        pending.push(macro);
        for (let i = replacement.length - 1; i >= 0; i--) pending.push(replacement[i]);
      }
    }
    return output;
  }

  private takeArguments(macro: Macro, name: Token, pending: Pending): Token[][] {
    const list: Token[][] = [[]];
    take(pending);
    for (let depth = 0; ; ) {
      const token = take(pending) ?? fail(name, `the arguments of macro '${name.text}' are never closed`);
      this.meter.spend(1, name);
      if (token.text === '(') depth++;
      else if (token.text === ')' && depth-- === 0) break;
      if (token.text === ',' && depth === 0) list.push([]);
      else list[list.length - 1].push(token);
    }
    const wanted = macro.parameters?.length;
    if (list.length !== wanted && (wanted !== 0 || list.length > 1 || list[0].length > 0)) {
      fail(name, `macro '${name.text}' takes ${wanted} arguments, not ${list.length}`);
    }
    return list;
  }

  private replace({ parameters = [], body }: Macro, use: Token, list: Token[][]): Token[] {
    const output: Token[] = [];
    const expanded: Token[][] = [];
    let pasteFrom = 0;
    this.meter.enter(use);
    this.meter.spend(1 + body.length * (1 + (parameters.length >> 4)), use);
    body.forEach((token, i) => {
      if (token.text === '##') return;
      const pasted = body[i - 1]?.text === '##';
      const index = parameters.indexOf(token.text);
      let piece = index < 0 ? [{ ...token, line: use.line, column: use.column, source: use.source }] : list[index];
      if (index >= 0 && !pasted && body[i + 1]?.text !== '##') piece = expanded[index] ??= this.expand(piece);
      this.meter.spend(piece.length, use);
      if (!pasted) pasteFrom = output.length;
      piece.forEach((next, k) => {
        output.push(k === 0 && output.length > pasteFrom ? this.paste(output.pop() as Token, next) : next);
      });
    });
    return this.meter.leave(output);
  }

  private paste(left: Token, right: Token): Token {
    const text = left.text + right.text;
    this.meter.spend(text.length, left);
    const tokens = text.startsWith('/*') ? [] : scan(text).flat();
    if (tokens.length !== 1) fail(left, `'##' cannot join '${left.text}' and '${right.text}'`);
    return { ...left, kind: tokens[0].kind, text };
  }
}

function spell({ parameters, body }: Macro): string {
  return `${parameters} ${body.map(({ text }) => text).join(' ')}`;
}

function peek(pending: Pending): Token | undefined {
  for (let next = pending.at(-1); next; next = pending.at(-1)) {
    if ('text' in next) return next;
    next.expanding = false;
    pending.pop();
  }
  return undefined;
}

function take(pending: Pending): Token | undefined {
  return peek(pending) && (pending.pop() as Token);
}
