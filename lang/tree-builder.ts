// Turns Ohm's match into the tree. Each action runs once for a shape, and what it returns runs for every piece.
import type { ActionDict, Node } from 'ohm-js';
import { outline } from './brackets.ts';
import { bracketAdvice, isLogical, quote } from './explain.ts';
import { foreignWord } from './explain-token.ts';
import { SPELLING } from './lexicon.generated.ts';
import { literal } from './literals.ts';
import { type Build, firstOf, lastOf, Matcher } from './matcher.ts';
import type * as Tree from './syntax.ts';
import { SyntaxProblem, spanOf, type Token } from './token.ts';

type Expression = Tree.Expression;
type Step = (object: Expression, start: number, tokens: Token[], source: string) => Expression;

/** The start of a chain that goes on. The token that stands in for it may be built more than once. */
export class ChainSoFar {
  readonly chain: Tree.Chain;
  readonly length: number;

  constructor(chain: Tree.Chain, length: number) {
    this.chain = chain;
    this.length = length;
  }
}

const build = <T = Expression>(node: Node): Build<T> => node.build();
const buildOptional = (node: Node): Build<Expression> | undefined => node.children[0]?.build();

export function nameOf({ text, start, end }: Token): Tree.Name {
  return { text, start, end };
}

export function variableOf({ text, start, end }: Token): Tree.Variable {
  return { kind: 'variable', text, start, end };
}

/** Builds from a node's one token, or gives what that token stands in for. */
function leaf<T>(make: (token: Token) => T): (this: Node, text: Node) => Build<T> {
  return function (_text) {
    const at = firstOf(this);
    return (tokens) => (tokens[at].folded as T | undefined) ?? make(tokens[at]);
  };
}

/** A token may stand in for many items of a long list. */
function list<T>(items: Build<T | T[]>[]): Build<T[]> {
  return (tokens, source) => {
    const built = items.map((item) => item(tokens, source));
    return (built.some(Array.isArray) ? built.flat() : built) as T[];
  };
}

/** For each rule of the form `A = B (operator B)*`. */
function chain(node: Node, [head, operators, operands]: Node[]): Build<Expression> {
  const first = build<Expression | ChainSoFar>(head);
  if (operands.numChildren === 0) return first as Build<Expression>;
  const [from, to, operatorAt] = [firstOf(node), lastOf(node), operators.children.map(firstOf)];
  const rest = operands.children.map(build<Expression>);
  return (tokens, source) => {
    const left = first(tokens, source);
    const links = rest.map((operand, index): Tree.ChainLink => {
      const { kind, start, end } = tokens[operatorAt[index]];
      return { operator: kind as Tree.BinaryOperator, operand: operand(tokens, source), start, end };
    });
    const { end } = tokens[to];
    if (!(left instanceof ChainSoFar)) return { kind: 'chain', first: left, links, start: tokens[from].start, end };
    left.chain.links.splice(left.length, Infinity, ...links);
    return { ...left.chain, end };
  };
}

function unary({ kind: operator, start }: Token, operand: Expression, end: number): Tree.Unary {
  const { kind } = operand.kind === 'unary' ? operand.operand : operand;
  if (operator === 'not' && (kind === 'number' || kind === 'string' || kind === 'date')) {
    const message = `"${SPELLING.not}" gives only 1 or 0, so it is refused on a literal. To invert bits, use BitNot.`;
    throw new SyntaxProblem({ start, end }, message, 'not-on-constant');
  }
  return { kind: 'unary', operator: operator as Tree.Unary['operator'], operand, start, end };
}

function callStatement(source: string, tokens: Token[], expression: Expression): Tree.CallStatement {
  const { start, end } = spanOf(tokens);
  if (expression.kind === 'call' || expression.kind === 'member') return { kind: 'evaluate', expression, start, end };
  const written = quote([{ ...tokens[0], text: source.slice(start, end) }]);
  const advice = expression.kind === 'variable' ? `To call it, write ${written}().` : 'Assign it, or remove it.';
  throw foreignWord(tokens[0]) ?? new SyntaxProblem(expression, `${written} alone does nothing. ${advice}`);
}

function assignment(tokens: Token[], target: Expression, value: Expression): Tree.Assignment {
  if (target.kind === 'variable' || target.kind === 'index' || (target.kind === 'member' && !target.args)) {
    return { kind: 'assign', target, value, start: tokens[0].start, end: tokens[tokens.length - 1].end };
  }
  throw new SyntaxProblem(target, 'Only a variable, a[i] or a.Name can be assigned to.');
}

function withValue(kind: 'exit' | 'raise', node: Node): Build<Tree.Exit | Tree.Raise> {
  const value = buildOptional(node);
  return (tokens, source) => ({ kind, ...(value && { value: value(tokens, source) }), ...spanOf(tokens) });
}

const condition = (_word: Node, test: Node, _end: Node): Build<Expression> => build(test);
const blank: Build<null> = () => null;

const actions: ActionDict<unknown> = {
  IfHead: condition,
  ElseIfHead: condition,
  WhileHead: condition,
  ForHead(_for, variableNode, _assign, fromNode, direction, toNode, _step, stepNode, _do): Build<Tree.For> {
    const variable = build<Tree.Variable>(variableNode);
    const [from, to, step] = [build(fromNode), build(toNode), buildOptional(stepNode)];
    const downward = direction.ctorName === 'downto_';
    return (tokens, source) => ({
      kind: 'for',
      variable: variable(tokens, source),
      from: from(tokens, source),
      to: to(tokens, source),
      downward,
      ...(step && { step: step(tokens, source) }),
      body: [],
      ...spanOf(tokens),
    });
  },
  FunctionHead: (_function, _name, parameters) => build(parameters),
  Parameters: (_open, items, _close) => list(items.asIteration().children.map(build<Tree.Parameter>)),
  Parameter(byRefNode, nameNode, _equals, defaultNode): Build<Tree.Parameter | Tree.Parameter[]> {
    const [byRef, at, fallback] = [byRefNode.numChildren > 0, firstOf(nameNode), buildOptional(defaultNode)];
    return (tokens, source) =>
      (tokens[at].folded as Tree.Parameter[] | undefined) ?? {
        name: nameOf(tokens[at]),
        byRef,
        ...(fallback && { default: fallback(tokens, source) }),
      };
  },
  Exit: (_exit, value) => withValue('exit', value),
  Raise: (_raise, value) => withValue('raise', value),
  Jump: leaf(({ kind, start, end }): Tree.LoopJump => ({ kind: kind as Tree.LoopJump['kind'], start, end })),
  Var(_var, items): Build<Tree.VarDeclaration> {
    const names = list(items.asIteration().children.map(build<Tree.Name>));
    return (tokens, source) => ({ kind: 'var', names: names(tokens, source), ...spanOf(tokens) });
  },
  Action(targetNode, _assign, valueNode): Build<Tree.Statement> {
    const [target, value] = [build(targetNode), buildOptional(valueNode)];
    if (value === undefined) return (tokens, source) => callStatement(source, tokens, target(tokens, source));
    return (tokens, source) => assignment(tokens, target(tokens, source), value(tokens, source));
  },
  Expression(leftNode, sign, rightNode): Build<Expression> {
    const [left, right] = [build(leftNode), buildOptional(rightNode)];
    if (right === undefined) return left;
    const [from, at, to] = [firstOf(this), firstOf(sign.children[0]), lastOf(this)];
    return (tokens, source): Tree.Comparison => {
      const own = tokens.slice(from, to + 1);
      const advice = own.some(isLogical) && bracketAdvice(outline(source, own));
      if (advice) throw advice;
      const operator = tokens[at].kind as Tree.ComparisonOperator;
      return { kind: 'comparison', operator, left: left(tokens, source), right: right(tokens, source), ...spanOf(own) };
    };
  },
  Unary(signs, operandNode): Build<Expression> {
    const operand = build(operandNode);
    if (signs.numChildren === 0) return operand;
    const [signAt, to] = [signs.children.map(firstOf), lastOf(this)];
    return (tokens, source) =>
      signAt.reduceRight((inner, at) => unary(tokens[at], inner, tokens[to].end), operand(tokens, source));
  },
  Postfix(primaryNode, stepNodes): Build<Expression> {
    const primary = build(primaryNode);
    if (stepNodes.numChildren === 0) return primary;
    const [from, steps] = [firstOf(this), stepNodes.children.map((step): Step => step.build())];
    return (tokens, source) => {
      let object = primary(tokens, source);
      for (const step of steps) object = step(object, tokens[from].start, tokens, source);
      return object;
    };
  },
  Member(_dot, word, argumentsNode): Step {
    const [at, to] = [firstOf(word), lastOf(this)];
    const args: Build<Tree.Argument[]> | undefined = argumentsNode.children[0]?.build();
    return (object, start, tokens, source) => {
      const [name, { end }] = [nameOf(tokens[at]), tokens[to]];
      if (args === undefined) return { kind: 'member', object, name, start, end };
      return { kind: 'member', object, name, args: args(tokens, source), start, end };
    };
  },
  Index(_open, items, _close): Step {
    const [indexes, to] = [list(items.asIteration().children.map(build<Expression>)), lastOf(this)];
    return (object, start, tokens, source) => ({
      kind: 'index',
      object,
      indexes: indexes(tokens, source),
      start,
      end: tokens[to].end,
    });
  },
  Group: (_open, inner, _close) => build(inner),
  Call(_name, argumentsNode): Build<Tree.Call> {
    const [at, to, args] = [firstOf(this), lastOf(this), build<Tree.Argument[]>(argumentsNode)];
    return (tokens, source) => {
      const name = nameOf(tokens[at]);
      return { kind: 'call', name, args: args(tokens, source), start: name.start, end: tokens[to].end };
    };
  },
  Arguments(_open, first, _commas, others, _close): Build<Tree.Argument[]> {
    if (first.numChildren + others.numChildren === 0) return list([]);
    return list<Tree.Argument>([first, ...others.children].map((slot) => buildOptional(slot) ?? blank));
  },
  literal: leaf(literal),
  variable: leaf(variableOf),
  name: leaf(nameOf),
  _nonterminal(...children): unknown {
    return children.length === 1 ? children[0].build() : chain(this, children);
  },
};

export const matcher = new Matcher(actions);
