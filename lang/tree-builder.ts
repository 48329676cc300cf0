// Turns matched pieces into the tree. Each action runs once for a shape, and what it returns runs for every piece.
import type { ActionDict, Node } from 'ohm-js';
import { bracketAdvice, foreignWord, quote, valueMissingAfter } from './explain.ts';
import { literal } from './literals.ts';
import { type Build, firstOf, lastOf, ShapeMatcher } from './shapes.ts';
import type { Span } from './source.ts';
import type * as Tree from './syntax.ts';
import { belongsInExpression, endsOperand, isComparison, makeToken, SyntaxProblem, type Token } from './token.ts';

type Expression = Tree.Expression;
type Step = (object: Expression, start: number, tokens: Token[]) => Expression;

/** Tokens in one expression's match; an even number. It bounds Ohm's memory, and the number of shapes. */
const LONGEST_PIECE = 6;
const LONGEST_EXPLAINED = 100;

const build = <T = Expression>(node: Node): Build<T> => node.build();
const buildOptional = (node: Node): Build<Expression> | undefined => node.children[0]?.build();

export function nameOf({ text, start, end }: Token): Tree.Name {
  return { text, start, end };
}

export function variableOf({ text, start, end }: Token): Tree.Variable {
  return { kind: 'variable', text, start, end };
}

export function spanOf(tokens: Token[]): Span {
  return { start: tokens[0].start, end: tokens[tokens.length - 1].end };
}

function link({ text, word, start, end }: Token, operand: Expression): Tree.ChainLink {
  return { operator: (text === '%' ? 'mod' : word || text) as Tree.BinaryOperator, operand, start, end };
}

function chain(this: Node, head: Node, operators: Node, operands: Node): Build<Expression> {
  const first = build(head);
  if (operands.children.length === 0) return first;
  const [from, to, operatorAt] = [firstOf(this), lastOf(this), operators.children.map(firstOf)];
  const rest = operands.children.map(build<Expression>);
  return (tokens) => ({
    kind: 'chain',
    first: first(tokens),
    links: rest.map((operand, index) => link(tokens[operatorAt[index]], operand(tokens))),
    start: tokens[from].start,
    end: tokens[to].end,
  });
}

function comparison(tokens: Token[], sign: Token, left: Expression, right: Expression): Tree.Comparison {
  const advice = bracketAdvice(tokens);
  if (advice) throw advice;
  return { kind: 'comparison', operator: sign.text as Tree.ComparisonOperator, left, right, ...spanOf(tokens) };
}

function unary(sign: Token, operand: Expression, end: number): Tree.Unary {
  const { start } = sign;
  if (sign.kind === '-') return { kind: 'unary', operator: '-', operand, start, end };
  const { kind } = operand.kind === 'unary' ? operand.operand : operand;
  if (kind === 'number' || kind === 'string' || kind === 'date') {
    const message = '"not" gives only 1 or 0, so it is refused on a literal. To invert bits, use BitNot.';
    throw new SyntaxProblem({ start, end }, message, 'not-on-constant');
  }
  return { kind: 'unary', operator: 'not', operand, start, end };
}

/** A bracket with nothing in it has no items. */
export function itemsOf({ items = [] }: Token): Token[][] {
  return items.length === 1 && items[0].length === 0 ? [] : items;
}

function argumentsOf(bracket: Token): Tree.Argument[] {
  return itemsOf(bracket).map((item) => (item.length === 0 ? null : matchExpression(item)));
}

function filledItems<T>(bracket: Token, what: string, match: (item: Token[]) => T): T[] {
  return (bracket.items ?? []).map((item) => {
    if (item.length === 0) throw new SyntaxProblem(bracket, `${what} is missing in these brackets.`);
    return match(item);
  });
}

function action(tokens: Token[], target: Expression, value: Expression | undefined): Tree.Statement {
  const { start, end } = spanOf(tokens);
  if (value === undefined) {
    if (target.kind === 'call' || target.kind === 'member') return { kind: 'evaluate', expression: target, start, end };
    const advice = target.kind === 'variable' ? `To call it, write ${quote(tokens)}().` : 'Assign it, or remove it.';
    throw foreignWord(tokens[0]) ?? new SyntaxProblem(target, `${quote(tokens)} alone does nothing. ${advice}`);
  }
  if (target.kind === 'variable' || target.kind === 'index' || (target.kind === 'member' && !target.args)) {
    return { kind: 'assign', target, value, start, end };
  }
  throw new SyntaxProblem(target, 'Only a variable, a[i] or a.Name can be assigned to.');
}

function withValue(kind: 'exit' | 'raise', node: Node): Build<Tree.Exit | Tree.Raise> {
  const value = buildOptional(node);
  return (tokens) => ({ kind, ...(value && { value: value(tokens) }), ...spanOf(tokens) });
}

const condition = (_word: Node, test: Node, _end: Node): Build<Expression> => build(test);

const actions: ActionDict<Build<unknown>> = {
  IfHead: condition,
  ElseIfHead: condition,
  WhileHead: condition,
  ForHead(_for, _variable, _assign, fromNode, direction, toNode, _step, stepNode, _do): Build<Tree.For> {
    const [from, to, step] = [build(fromNode), build(toNode), buildOptional(stepNode)];
    const downward = direction.sourceString === 'downto';
    return (tokens) => ({
      kind: 'for',
      variable: variableOf(tokens[1]),
      from: from(tokens),
      to: to(tokens),
      downward,
      ...(step && { step: step(tokens) }),
      body: [],
      ...spanOf(tokens),
    });
  },
  FunctionHead(_function, _name, _parameters): Build<Tree.Parameter[]> {
    const parameter = (item: Token[]): Tree.Parameter => matchPiece('Parameter', item);
    return ([, , list]) => (itemsOf(list).length === 0 ? [] : filledItems(list, 'A parameter', parameter));
  },
  Parameter(byRef, _name, _equals, defaultNode): Build<Tree.Parameter> {
    const [at, fallback] = [byRef.children.length, buildOptional(defaultNode)];
    return (tokens) => ({ name: nameOf(tokens[at]), byRef: at > 0, ...(fallback && { default: fallback(tokens) }) });
  },
  Exit: (_exit, value) => withValue('exit', value),
  Raise: (_raise, value) => withValue('raise', value),
  Jump(_word): Build<Tree.LoopJump> {
    return ([{ kind, start, end }]) => ({ kind: kind as Tree.LoopJump['kind'], start, end });
  },
  Var(_var, _names): Build<Tree.VarDeclaration> {
    return (tokens) => ({
      kind: 'var',
      names: tokens.filter(({ kind }) => kind === 'n').map(nameOf),
      ...spanOf(tokens),
    });
  },
  Action(targetNode, _assign, valueNode): Build<Tree.Statement> {
    const [target, value] = [build(targetNode), buildOptional(valueNode)];
    return (tokens) => action(tokens, target(tokens), value?.(tokens));
  },
  Expression(leftNode, sign, rightNode): Build<Expression> {
    const [left, right] = [build(leftNode), buildOptional(rightNode)];
    if (right === undefined) return left;
    const [from, at, to] = [firstOf(this), firstOf(sign.children[0]), lastOf(this)];
    return (tokens) => comparison(tokens.slice(from, to + 1), tokens[at], left(tokens), right(tokens));
  },
  Sum: chain,
  Product: chain,
  Unary(signs, operandNode): Build<Expression> {
    const [operand, signAt, to] = [build(operandNode), signs.children.map(firstOf), lastOf(this)];
    if (signAt.length === 0) return operand;
    return (tokens) => signAt.reduceRight((inner, at) => unary(tokens[at], inner, tokens[to].end), operand(tokens));
  },
  Postfix(primaryNode, stepNodes): Build<Expression> {
    const [primary, from] = [build(primaryNode), firstOf(this)];
    const steps = stepNodes.children.map((step): Step => step.build()());
    if (steps.length === 0) return primary;
    return (tokens) => steps.reduce((object, step) => step(object, tokens[from].start, tokens), primary(tokens));
  },
  Member(_dot, word, args): Build<Step> {
    const at = firstOf(word);
    if (args.children.length === 0) {
      return () => (object, start, tokens) => ({
        kind: 'member',
        object,
        name: nameOf(tokens[at]),
        start,
        end: tokens[at].end,
      });
    }
    return () => (object, start, tokens) => {
      const list = tokens[at + 1];
      return { kind: 'member', object, name: nameOf(tokens[at]), args: argumentsOf(list), start, end: list.end };
    };
  },
  Index(_open, _indexes, _close): Build<Step> {
    const at = firstOf(this);
    return () => (object, start, tokens) => {
      const indexes = filledItems(tokens[at], 'An index', matchExpression);
      return { kind: 'index', object, indexes, start, end: tokens[at].end };
    };
  },
  Group(_open, _inner, _close): Build<Expression> {
    const at = firstOf(this);
    return (tokens) => {
      const values = filledItems(tokens[at], 'A value', matchExpression);
      if (values.length === 1) return values[0];
      throw new SyntaxProblem(tokens[at], 'These brackets hold one value, with no commas. A fraction is written 0.5.');
    };
  },
  Call(_name, _arguments): Build<Tree.Call> {
    const at = firstOf(this);
    return (tokens) => {
      const [name, list] = [nameOf(tokens[at]), tokens[at + 1]];
      return { kind: 'call', name, args: argumentsOf(list), start: name.start, end: list.end };
    };
  },
  literal(_text): Build<Expression> {
    const at = firstOf(this);
    return (tokens) => literal(tokens[at]);
  },
  variable(_name): Build<Expression> {
    const at = firstOf(this);
    return (tokens) => tokens[at].folded ?? variableOf(tokens[at]);
  },
};

const shapes = new ShapeMatcher(actions);

/** Matches a simple statement, the head of a block or a parameter. Throws a SyntaxProblem. */
export function matchPiece<T>(rule: string, tokens: Token[]): T {
  if (tokens.length <= LONGEST_PIECE) return shapes.match(rule, tokens);
  if (tokens[0].kind === 'var') return matchLongVar(tokens) as T;
  try {
    return shapes.match(rule, foldLongExpressions(rule, tokens));
  } catch (problem) {
    // Matched whole, the statement gives a better account of its mistake than a part of it does.
    if (problem instanceof SyntaxProblem && tokens.length <= LONGEST_EXPLAINED) shapes.match(rule, tokens);
    throw problem;
  }
}

function foldLongExpressions(rule: string, tokens: Token[]): Token[] {
  const shortened = rule === 'Parameter' ? tokens.slice(0, tokens.findIndex(isComparison) + 1) : [];
  for (let from = shortened.length, at = from; at <= tokens.length; at++) {
    if (at < tokens.length && belongsInExpression(tokens[at])) continue;
    const run = tokens.slice(from, at);
    // A run that starts the piece is a call or a target, which the nesting limit keeps short.
    for (const token of from > 0 && run.length > LONGEST_PIECE ? [fold(run)] : run) shortened.push(token);
    if (at < tokens.length) shortened.push(tokens[at]);
    from = at + 1;
  }
  return shortened;
}

function fold(tokens: Token[]): Token {
  const { start, end } = spanOf(tokens);
  return { ...makeToken('n', tokens[tokens.length - 1].text, start, end), folded: matchExpression(tokens) };
}

function matchLongVar(tokens: Token[]): Tree.VarDeclaration {
  const names: Tree.Name[] = [];
  // Each part ends on the name that the next one starts with, so that every comma is matched.
  for (let from = 1; from < tokens.length; from += LONGEST_PIECE) {
    const part = shapes.match<Tree.VarDeclaration>('Simple', [
      tokens[0],
      ...tokens.slice(from, from + LONGEST_PIECE + 1),
    ]);
    names.push(...part.names.slice(from > 1 ? 1 : 0));
  }
  return { kind: 'var', names, ...spanOf(tokens) };
}

const LOOSEST_FIRST = [['=', '<'], ['+', '-'], ['*']];

/** A long expression is cut at its loosest operators. Throws a SyntaxProblem. */
export function matchExpression(tokens: Token[]): Expression {
  if (tokens.length <= LONGEST_PIECE) return shapes.match('Expression', tokens);
  for (const kinds of LOOSEST_FIRST) {
    const cuts: number[] = [];
    for (let at = 1; at < tokens.length; at++) {
      if (kinds.includes(tokens[at].kind) && endsOperand(tokens[at - 1])) cuts.push(at);
    }
    if (cuts.length === 0) continue;
    const first = matchExpression(tokens.slice(0, cuts[0]));
    const links = cuts.map((at, index) => {
      const operand = tokens.slice(at + 1, cuts[index + 1]);
      if (operand.length === 0) throw valueMissingAfter(tokens[at]);
      return link(tokens[at], matchExpression(operand));
    });
    if (isComparison(tokens[cuts[0]])) return comparison(tokens, tokens[cuts[0]], first, links[0].operand);
    return { kind: 'chain', first, links, ...spanOf(tokens) };
  }
  return shapes.match('Expression', tokens);
}
