import type { ComparisonOperator } from '../../../lang/syntax.ts';
import { compare, equals } from '../../values/compare.ts';
import { isTrue } from '../../values/value.ts';
import type { Step } from '../machine.ts';
import type { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Slot } from '../slot.ts';

/** A comparison, or the truth of one operand. One class, so that the engine inlines it into `If` and `While`. */
export class Condition {
  private readonly first: Step | null;
  private readonly second: Step | null;
  private readonly leftSlot: Slot;
  private readonly rightSlot: Slot;
  private whenLess: boolean;
  private whenEqual: boolean;
  private whenGreater: boolean;
  private readonly left: Operand;
  private readonly right: Operand | null;
  private readonly site: Site;

  private constructor(left: Operand, operator: ComparisonOperator, right: Operand | null, site: Site) {
    this.first = left.node;
    this.second = right?.node ?? null;
    this.leftSlot = left.slot;
    this.rightSlot = right?.slot ?? new Slot(0);
    this.whenLess = operator.includes('<');
    this.whenEqual = operator.includes('=');
    this.whenGreater = operator.includes('>');
    this.left = left;
    this.right = right;
    this.site = site;
  }

  static comparing(left: Operand, operator: ComparisonOperator, right: Operand, site: Site): Condition {
    return new Condition(left, operator, right, site);
  }

  static truthOf(operand: Operand, site: Site): Condition {
    return new Condition(operand, '<>', null, site);
  }

  negate(): this {
    this.whenLess = !this.whenLess;
    this.whenEqual = !this.whenEqual;
    this.whenGreater = !this.whenGreater;
    return this;
  }

  holds(): boolean {
    if (this.first !== null) this.first();
    if (this.second !== null) this.second();
    const left = this.leftSlot.number;
    const right = this.rightSlot.number;
    if (left < right) return this.whenLess;
    if (left > right) return this.whenGreater;
    return left === right ? this.whenEqual : this.holdsForAnyValues();
  }

  private holdsForAnyValues(): boolean {
    try {
      const left = this.left.read();
      if (this.right === null) return isTrue(left) ? this.whenLess : this.whenEqual;
      const right = this.right.read();
      if (this.whenLess === this.whenGreater) return equals(left, right) ? this.whenEqual : this.whenLess;
      const sign = compare(left, right);
      if (sign === 0) return this.whenEqual;
      return sign < 0 ? this.whenLess : this.whenGreater;
    } catch (thrown) {
      throw this.site.blame(thrown);
    }
  }
}

export function conditionValue(condition: Condition, target: Slot): Step {
  return () => {
    target.number = condition.holds() === true ? 1 : 0;
  };
}
