// What a broken piece leaves in the tree. Its declarations are kept, so that `check` does not call those names unknown.
import { outline, type Term } from './brackets.ts';
import { SPELLING } from './lexicon.generated.ts';
import { foldBrackets } from './long-pieces.ts';
import { Mismatch } from './matcher.ts';
import type * as Tree from './syntax.ts';
import { isLiteral, isName, SyntaxProblem, spanOf, type Token } from './token.ts';
import { matcher, nameOf, variableOf } from './tree-builder.ts';

/** An editor has no use for more, and each costs a match. */
const MOST_TERMS = 1000;

/** Where the operand that starts at `from` ends, after its arguments, members and indexes. */
function operandEnd(terms: Term[], from: number): number {
  let at = from + 1;
  for (;;) {
    const { kind, items } = terms[at] ?? {};
    const isArguments = kind === 'brackets' && (isName(terms[at - 1]) || terms[at - 1].kind === 'choice');
    if (isArguments || (kind === 'index' && items?.every((item) => item.length > 0) && items.length > 0)) at++;
    else if (kind === 'dot' && isName(terms[at + 1])) at += 2;
    else return at;
  }
}

function readableParts(source: string, tokens: Token[]): Tree.Expression[] {
  const readItem = (item: Token[]): Tree.Expression => {
    const node = broken(source, item);
    const [only] = node.parts;
    return only?.start === node.start && only.end === node.end ? only : node;
  };
  const terms = outline(source, tokens).slice(0, MOST_TERMS);
  const parts: Tree.Expression[] = [];
  for (let at = 0; at < terms.length; ) {
    const first = terms[at];
    const operand = terms.slice(at, operandEnd(terms, at));
    if (first.items) for (const item of first.items) parts.push(...readableParts(source, item));
    if (!isName(first) && !(isLiteral(first) && first.shape !== '') && first.kind !== 'choice') {
      at += first.kind === 'dot' && isName(terms[at + 1]) ? 2 : 1;
      continue;
    }
    try {
      parts.push(
        matcher.match(
          source,
          'Expression',
          operand.flatMap((term) => foldBrackets(term, 'Expression', readItem)),
        ),
      );
    } catch (thrown) {
      if (!(thrown instanceof Mismatch || thrown instanceof SyntaxProblem)) throw thrown;
    }
    at += operand.length;
  }
  return parts;
}

/** `at` places the node when there are no tokens. */
export function broken(source: string, tokens: Token[], at = 0): Tree.Broken {
  if (tokens.length === 0) return { kind: 'broken', parts: [], start: at, end: at };
  return { kind: 'broken', parts: readableParts(source, tokens), ...spanOf(tokens) };
}

export function salvageStatement(source: string, tokens: Token[]): Tree.Statement {
  const span = spanOf(tokens);
  const [first, second] = tokens;
  if (first.kind === 'var') return { kind: 'var', names: tokens.filter(isName).map(nameOf), ...span };
  if (!isName(first) || (second?.kind !== 'assign' && second?.text !== SPELLING.equals)) return broken(source, tokens);
  return { kind: 'assign', target: variableOf(first), value: broken(source, tokens.slice(2), span.end), ...span };
}

export function salvageFor(source: string, tokens: Token[]): Tree.For {
  const span = spanOf(tokens);
  const at = Math.max(0, tokens.findIndex(isName));
  const [from, to] = [broken(source, tokens.slice(at + 1), span.end), broken(source, [], span.end)];
  return { kind: 'for', variable: variableOf(tokens[at]), from, to, downward: false, body: [], ...span };
}

export function salvageParameters(source: string, tokens: Token[]): Tree.Parameter[] {
  const items = outline(source, tokens)[2]?.items ?? [];
  return items.flatMap((item) => item.find(isName) ?? []).map((name) => ({ name: nameOf(name), byRef: false }));
}
