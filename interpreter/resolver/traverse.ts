import type { Call, Expression, MemberAccess, Statement } from '../../lang/syntax.ts';
import type { Scope } from './binding.ts';

/** The blocks directly inside a statement. */
export function blocksOf(statement: Statement): Statement[][] {
  switch (statement.kind) {
    case 'if':
      return [...statement.branches.map((branch) => branch.body), statement.otherwise ?? []];
    case 'while':
    case 'for':
      return [statement.body];
    case 'try':
      return [statement.body, statement.except ?? [], statement.finally ?? []];
    default:
      return [];
  }
}

/** The expressions that a statement itself holds, what it assigns to included. */
export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.kind) {
    case 'assign':
      return [statement.target, statement.value];
    case 'broken':
      return [statement];
    case 'evaluate':
      return [statement.expression];
    case 'if':
      return statement.branches.map((branch) => branch.condition);
    case 'while':
      return [statement.condition];
    case 'for':
      return [statement.variable, statement.from, statement.to, ...(statement.step ? [statement.step] : [])];
    case 'exit':
    case 'raise':
      return statement.value ? [statement.value] : [];
    default:
      return [];
  }
}

/** The expressions directly inside another, left to right. */
export function operandsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'broken':
      return expression.parts;
    case 'unary':
      return [expression.operand];
    case 'chain':
      return [expression.first, ...expression.links.map((link) => link.operand)];
    case 'comparison':
      return [expression.left, expression.right];
    case 'call':
      return expression.args.filter((argument) => argument !== null);
    case 'member':
      return [expression.object, ...(expression.args ?? []).filter((argument) => argument !== null)];
    case 'index':
      return [expression.object, ...expression.indexes];
    default:
      return [];
  }
}

/** Visits each statement at any depth, outer ones first. */
export function eachStatement(block: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    for (const inner of blocksOf(statement)) eachStatement(inner, visit);
  }
}

/** The expressions of a scope's default values. */
export function defaultsOf({ declaration }: Scope): Expression[] {
  return declaration?.parameters.flatMap((parameter) => parameter.default ?? []) ?? [];
}

/** A scope's nodes at any depth, outer ones first. */
interface Contents {
  statements: Statement[];
  expressions: Expression[];
  /** Members count, with or without arguments. */
  calls: (Call | MemberAccess)[];
}

/** Resolving and checking make many passes, and an editor keeps the functions that an edit does not touch. */
const contentsByBody = new WeakMap<Statement[], Contents>();

export function contentsOf(scope: Scope): Readonly<Contents> {
  const known = contentsByBody.get(scope.body);
  if (known) return known;
  const contents: Contents = { statements: [], expressions: [], calls: [] };
  const add = (expression: Expression): void => {
    contents.expressions.push(expression);
    if (expression.kind === 'call' || expression.kind === 'member') contents.calls.push(expression);
    operandsOf(expression).forEach(add);
  };
  defaultsOf(scope).forEach(add);
  eachStatement(scope.body, (statement) => {
    contents.statements.push(statement);
    expressionsOf(statement).forEach(add);
  });
  contentsByBody.set(scope.body, contents);
  return contents;
}

/** Visits each expression of a scope at any depth. */
export function eachExpressionOf(scope: Scope, visit: (expression: Expression) => void): void {
  for (const expression of contentsOf(scope).expressions) visit(expression);
}
