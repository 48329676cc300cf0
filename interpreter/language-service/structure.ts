// Symbols and folding.
import { blockRole, type Token, tokensOf } from '../../lang/editing.ts';
import { locate, type Source, type Span } from '../../lang/source.ts';
import type { FunctionScope, Variable } from '../resolver/binding.ts';
import type { Analysis } from './analysis.ts';
import { describeFunction } from './descriptions.ts';

/** The span is that of the whole declaration. */
export interface DeclaredSymbol extends Span {
  name: string;
  kind: 'function' | 'variable';
  nameSpan: Span;
  /** A function's parameters, in brackets. */
  detail?: string;
  /** A function's parameters and local variables. */
  children: DeclaredSymbol[];
}

/** The lines after `firstLine`, up to and with `lastLine`, can be hidden. Lines count from 1. */
export interface Fold {
  firstLine: number;
  lastLine: number;
  kind: 'block' | 'comment';
}

function variablesIn(file: string, variables: Map<string, Variable>): DeclaredSymbol[] {
  return [...variables.values()].flatMap(({ name, declaredAt }) => {
    if (declaredAt?.source.name !== file) return [];
    const { start, end } = declaredAt.name;
    return { name, kind: 'variable', start, end, nameSpan: { start, end }, children: [] };
  });
}

function functionSymbol(scope: FunctionScope): DeclaredSymbol {
  const { name, start, end } = scope.declaration;
  return {
    name: name.text,
    kind: 'function',
    start,
    end,
    nameSpan: { start: name.start, end: name.end },
    detail: describeFunction(scope).code.slice(name.text.length),
    children: variablesIn(scope.source.name, scope.locals),
  };
}

export function symbols(analysis: Analysis, file: string): DeclaredSymbol[] {
  const [, ...functions] = analysis.scopesIn(file, { start: 0, end: Infinity });
  const variables = variablesIn(file, analysis.model.resolved.variables);
  return [...variables, ...(functions as FunctionScope[]).map(functionSymbol)].sort(
    (one, other) => one.start - other.start,
  );
}

/** Each part of a block, each run of comments, and each string of several lines. */
export function folds(source: Source): Fold[] {
  const lineAt = (offset: number): number => locate(source, { start: offset, end: offset }).line;
  const found: Fold[] = [];
  const open: Token[] = [];
  let comments: Fold | undefined;
  for (const token of tokensOf(source)) {
    const role = blockRole(token);
    const opener = role === 'continues' || role === 'closes' ? open.pop() : undefined;
    if (opener) found.push({ firstLine: lineAt(opener.start), lastLine: lineAt(token.start) - 1, kind: 'block' });
    if (role === 'opens' || role === 'continues') open.push(token);
    if (token.kind === 'string')
      found.push({ firstLine: lineAt(token.start), lastLine: lineAt(token.end), kind: 'block' });
    if (token.kind !== 'comment' || !token.firstOnLine) comments = undefined;
    else if (comments?.lastLine === lineAt(token.start) - 1) comments.lastLine = lineAt(token.end);
    else {
      comments = { firstLine: lineAt(token.start), lastLine: lineAt(token.end), kind: 'comment' };
      found.push(comments);
    }
  }
  return found
    .filter(({ firstLine, lastLine }) => lastLine > firstLine)
    .sort((one, other) => one.firstLine - other.firstLine);
}
