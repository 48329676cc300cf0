import type { BinaryOperator } from '../../../lang/syntax.ts';
import type { Budget } from '../../budget.ts';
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
  /** The result replaces one of the operands, as in `s:=s+x`. */
  replaces: boolean;
  site: Site;
}

const JOINT_BYTES = 32;

function join(budget: Budget, head: string, tail: string, replaces: boolean): string {
  const length = head.length + tail.length;
  if (length > budget.limits.stringLength) throw budget.exceeded('stringLength');
  // A growing string shares its older part until it is read, which is when Budget.readString charges for it.
  const added = replaces ? Math.min(head.length, tail.length) + Math.min(length >> 9, 64) : length;
  budget.allocate(JOINT_BYTES + 2 * added);
  return head + tail;
}

export function binary(budget: Budget, { operator, left, right, target, replaces, site }: Operation): Node {
  const apply = OPERATORS[operator];
  const general = (): void => {
    try {
      const a = left.read();
      const b = right.read();
      target.set(operator === '+' && typeof a === 'string' ? join(budget, a, toText(b), replaces) : apply(a, b));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return new Node(operator, general, left.slot, right.slot, target);
}
