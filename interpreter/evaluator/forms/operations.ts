// Arithmetic and bit operators.
import type { Span } from '../../../lang/source.ts';
import type { BinaryOperator, Chain, Unary } from '../../../lang/syntax.ts';
import { joinStrings } from '../../library/strings.ts';
import { toText } from '../../values/convert.ts';
import type { Builder } from '../builder.ts';
import type { Cell } from '../cell.ts';
import { joinWithOperand } from '../joins.ts';
import type { Machine } from '../machine.ts';
import { type Form, KINDS, type Kinds, type Node } from '../node.ts';
import { OPERATORS } from '../operators.ts';
import { protectOperands } from './variables.ts';

class Operation implements Form {
  private readonly operator: BinaryOperator;

  constructor(operator: BinaryOperator) {
    this.operator = operator;
  }

  run(node: Node, { runtime }: Machine): Node {
    const left = node.children[0].read();
    const right = node.children[1].read();
    const joins = typeof left === 'string' && this.operator === '+';
    return node.give(joins ? joinStrings(runtime.budget, left, toText(right)) : OPERATORS[this.operator](left, right));
  }
}

function operation(builder: Builder, operator: BinaryOperator, span: Span, operands: Node[], target?: Cell): Node {
  const node = builder.node({
    kind: operator in KINDS ? (operator as keyof Kinds) : 'other',
    form: new Operation(operator),
    span,
    children: protectOperands(builder, operands),
    value: target ?? builder.cell(),
  });
  return joinWithOperand(node);
}

export function chain(builder: Builder, { first, links }: Chain, target: Cell | undefined): Node {
  return links.reduce((left, link) => {
    const operands = [left, builder.expression(link.operand)];
    return operation(builder, link.operator, link, operands, link === links.at(-1) ? target : undefined);
  }, builder.expression(first));
}

export function negation(builder: Builder, syntax: Unary, target: Cell | undefined): Node {
  const { operand } = syntax;
  if (operand.kind === 'number' && operand.exact === undefined)
    return builder.constant(syntax, 0 - operand.value, target);
  return operation(builder, '-', syntax, [builder.constant(syntax, 0), builder.expression(operand)], target);
}
