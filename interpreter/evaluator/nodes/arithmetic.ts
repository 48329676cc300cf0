import type { BinaryOperator } from '../../../lang/syntax.ts';
import type { Budget } from '../../budget.ts';
import { joinStrings } from '../../library/strings.ts';
import { toText } from '../../values/convert.ts';
import { Node } from '../node.ts';
import type { Operand } from '../operand.ts';
import { OPERATORS } from '../operators.ts';
import type { Site } from '../site.ts';
import type { Slot } from '../slot.ts';

export interface Operation {
  operator: BinaryOperator;
  left: Operand;
  right: Operand;
  target: Slot;
  site: Site;
}

export function binary(budget: Budget, { operator, left, right, target, site }: Operation): Node {
  const apply = OPERATORS[operator];
  const general = (): void => {
    try {
      const a = left.read();
      const b = right.read();
      target.set(operator === '+' && typeof a === 'string' ? joinStrings(budget, a, toText(b)) : apply(a, b));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return new Node(operator, general, left.slot, right.slot, target);
}
