// Ohm takes kilobytes for each token and stack for each bracket, so it reads a long piece a stretch at a time.
// A token then stands in for each stretch that is done. The grammar still decides how everything groups.
import { outline, type Term } from './brackets.ts';
import { bracketAdvice, explainFailure } from './explain.ts';
import { Mismatch } from './matcher.ts';
import { LITERAL_SHAPE, NAME_SHAPE } from './scanner.ts';
import type { Span } from './source.ts';
import type { Expression } from './syntax.ts';
import { belongsInExpression, endsOperand, isComparison, isOperator, makeToken, spanOf, type Token } from './token.ts';
import { ChainSoFar, matcher } from './tree-builder.ts';

/** Tokens in a piece that is matched whole. */
const LONGEST_PIECE = 80;
/** Terms that are added to the unfinished end of a long expression for each match. */
const STRETCH = 20;

function standIn({ start, end }: Span, folded: unknown, rule = 'Expression'): Token {
  const token =
    rule === 'Expression'
      ? makeToken('number', LITERAL_SHAPE, '', start, end)
      : makeToken('name', NAME_SHAPE, '', start, end);
  return Object.assign(token, { folded });
}

/** Gives what one item of a list is, or throws a Mismatch. */
type ReadItem = (item: Token[]) => unknown;

/** A list with one token for its first item and one for all the others, so that the grammar still sees a comma. */
function foldItems(
  items: Token[][],
  commas: Token[],
  end: number,
  rule: string,
  read: ReadItem,
  blanks: boolean,
): Token[] {
  const values = items.map((item, index) => {
    if (item.length === 0 && !blanks) throw new Mismatch(commas[index]?.start ?? end);
    return item.length === 0 ? null : read(item);
  });
  const first = values[0] === null ? [] : [standIn(spanOf(items[0]), values[0], rule)];
  return commas.length === 0
    ? first
    : [...first, commas[0], standIn({ start: commas[0].end, end }, values.slice(1), rule)];
}

/** A term's tokens, with the inside of its brackets read and stood in for. */
export function foldBrackets(term: Term, rule: string, read: ReadItem): Token[] {
  const { opener, closer, items, commas } = term;
  if (!opener || !closer || !items || !commas) return [term];
  const blanks = rule === 'Expression' && term.kind === 'brackets';
  return [opener, ...(items.length > 0 ? foldItems(items, commas, closer.start, rule, read, blanks) : []), closer];
}

/** Stands in for all of an expression that no later operator can change: what is left of its rightmost operands. */
function foldFinished(tokens: Token[], tree: Expression): Token[] {
  const kept: Token[] = [];
  let rest = tokens;
  const fold = (end: number, value: unknown): void => {
    const at = rest.findIndex((token) => token.start >= end && isOperator(token));
    kept.push(standIn(spanOf(rest.slice(0, at)), value), rest[at]);
    rest = rest.slice(at + 1);
  };
  // A node that ends before the last token is in brackets, and so finished.
  for (let node = tree; node.end === tokens[tokens.length - 1].end; ) {
    if (node.kind === 'chain') {
      const { links, first } = node;
      const last = links[links.length - 1];
      fold(last.start, links.length === 1 ? first : new ChainSoFar(node, links.length - 1));
      node = last.operand;
    } else if (node.kind === 'comparison') {
      fold(node.left.end, node.left);
      node = node.right;
    } else if (node.kind === 'unary') {
      kept.push(rest[0]);
      rest = rest.slice(1);
      node = node.operand;
    } else break;
  }
  return [...kept, ...rest];
}

function matchLongExpression(source: string, terms: Term[]): Expression {
  const read: ReadItem = (item) => match(source, 'Expression', item);
  let tokens: Token[] = [];
  let added = 0;
  for (const term of terms) {
    if (added++ >= STRETCH && isOperator(term) && endsOperand(tokens.at(-1))) {
      tokens = foldFinished(tokens, matcher.match(source, 'Expression', tokens));
      added = 0;
    }
    tokens.push(...foldBrackets(term, 'Expression', read));
  }
  const expression = matcher.match<Expression>(source, 'Expression', tokens);
  // No single stretch need hold both the comparison and the `or` beside it.
  const advice = expression.kind === 'comparison' && bracketAdvice(terms);
  if (advice) throw advice;
  return expression;
}

function foldNames(source: string, [word, ...rest]: Token[]): Token[] {
  const items: Token[][] = [[]];
  const commas: Token[] = [];
  for (const token of rest) {
    if (token.kind === 'comma') items[commas.push(token)] = [];
    else items[items.length - 1].push(token);
  }
  const read: ReadItem = (item) => matcher.match(source, 'name', item.slice(0, 2));
  return [word, ...foldItems(items, commas, spanOf(rest).end, 'name', read, false)];
}

/** The piece with one token for each of its expressions. */
function foldExpressions(source: string, rule: string, terms: Term[]): Token[] {
  const isDeclaration = rule === 'FunctionHead' || rule === 'Parameter';
  const itemRule = rule === 'FunctionHead' ? 'Parameter' : 'Expression';
  const read: ReadItem = (item) => match(source, itemRule, item);
  // What starts the piece is a call, a target or a declared name. The nesting limit keeps it short.
  const isStart = (term: Term): boolean => (isDeclaration ? !isComparison(term) : belongsInExpression(term));
  const tokens: Token[] = [];
  let at = 0;
  for (; at < terms.length && isStart(terms[at]); at++) tokens.push(...foldBrackets(terms[at], itemRule, read));
  while (at < terms.length) {
    tokens.push(terms[at++]);
    const from = at;
    while (belongsInExpression(terms[at])) at++;
    const run = terms.slice(from, at);
    if (run.length === 1 && run[0].items === undefined) tokens.push(run[0]);
    else if (run.length > 0) tokens.push(standIn(spanOf(run), matchLongExpression(source, run)));
  }
  return tokens;
}

function match<T>(source: string, rule: string, tokens: Token[]): T {
  if (tokens.length <= LONGEST_PIECE) return matcher.match(source, rule, tokens);
  if (tokens[0].kind === 'var') return matcher.match(source, rule, foldNames(source, tokens));
  const terms = outline(source, tokens);
  if (rule === 'Expression') return matchLongExpression(source, terms) as T;
  return matcher.match(source, rule, foldExpressions(source, rule, terms));
}

/** Matches a simple statement, the head of a block or an expression, of any length. Throws a SyntaxProblem. */
export function matchPiece<T>(source: string, rule: string, tokens: Token[]): T {
  try {
    // The script's own function `Raise` is called like any other.
    return match(source, rule === 'Simple' && tokens[0].kind === 'name' ? 'Action' : rule, tokens);
  } catch (thrown) {
    throw thrown instanceof Mismatch ? explainFailure(source, rule, tokens, thrown.offset) : thrown;
  }
}
