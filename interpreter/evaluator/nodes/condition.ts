import type { ComparisonOperator } from '../../../lang/syntax.ts';
import { compare, equals } from '../../values/compare.ts';
import { isTrue, type Value } from '../../values/value.ts';
import { link, Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Slot } from '../slot.ts';

/** A comparison or, with no `right`, the truth of one operand. */
export interface Condition {
  left: Operand;
  operator: ComparisonOperator;
  right?: Operand;
  negated: boolean;
  site: Site;
}

const COMPARISONS: Record<ComparisonOperator, (left: Value, right: Value) => boolean> = {
  '=': equals,
  '<>': (left, right) => !equals(left, right),
  '<': (left, right) => compare(left, right) < 0,
  '<=': (left, right) => compare(left, right) <= 0,
  '>': (left, right) => compare(left, right) > 0,
  '>=': (left, right) => compare(left, right) >= 0,
};

/** For numbers every comparison is `=` or `<`, with the sides or the answer turned round. */
export function conditionNode(kind: 'truth' | 'if' | 'while', condition: Condition, target?: Slot): Node {
  const { left, operator, right, negated, site } = condition;
  const sides = [left.slot, right?.slot ?? new Slot(0)];
  if (operator === '>' || operator === '<=') sides.reverse();
  const node = new Node(kind, undefined, sides[0], sides[1], target);
  node.testsEquality = operator === '=' || operator === '<>';
  const turned = operator === '<>' || operator === '<=' || operator === '>=';
  node.negated = negated !== turned;
  const comparison = COMPARISONS[operator];
  node.decide = () => {
    try {
      return (right ? comparison(left.read(), right.read()) : isTrue(left.read())) !== turned;
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return node;
}

export function ifElse(condition: Condition, body: readonly Node[], otherwise: readonly Node[]): Node {
  const node = conditionNode('if', condition);
  node.body = link(node.negated ? otherwise : body);
  node.otherwise = link(node.negated ? body : otherwise);
  return node;
}
