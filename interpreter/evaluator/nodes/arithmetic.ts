// One closure for each operator, so that the engine compiles each on its own. A NaN, from an operand that is
// no plain number, fails every test here and leads to `general`.
import type { BinaryOperator } from '../../../lang/syntax.ts';
import type { Budget } from '../../budget.ts';
import { toText } from '../../values/convert.ts';
import type { Step } from '../machine.ts';
import type { Operand } from '../operand.ts';
import { OPERATORS } from '../operators.ts';
import type { Site } from '../site.ts';
import type { Slot } from '../slot.ts';

type Shortcut = (first: Step | null, second: Step | null, left: Slot, right: Slot, target: Slot, general: Step) => Step;

const POWERS_OF_TWO = Float64Array.from({ length: 53 }, (_, exponent) => 2 ** exponent);

function isSafe(number: number): boolean {
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER;
}

/** Whole, and small enough that dividing as reals cannot round across a whole number. */
function isSmallWhole(number: number): boolean {
  return Math.trunc(number) === number && Math.abs(number) < 2 ** 52;
}

function highBits(whole: number): number {
  return Math.floor(whole / 2 ** 32);
}

function fromHalves(high: number, low: number): number {
  return high * 2 ** 32 + (low >>> 0);
}

function isShift(count: number): boolean {
  return count >= 0 && count < 53;
}

const SHORTCUTS: Record<BinaryOperator, Shortcut> = {
  '+': (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const sum = left.number + right.number;
    if (isSafe(sum)) target.number = sum;
    else general();
  },
  '-': (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const difference = left.number - right.number;
    if (isSafe(difference)) target.number = difference;
    else general();
  },
  '*': (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const product = left.number * right.number;
    if (isSafe(product)) target.number = product;
    else general();
  },
  '/': (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const quotient = left.number / right.number;
    if (isSafe(quotient)) target.number = quotient;
    else general();
  },
  div: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const a = left.number;
    const b = right.number;
    if (isSmallWhole(a) && isSmallWhole(b) && b !== 0) target.number = Math.trunc(a / b) + 0;
    else general();
  },
  mod: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const a = left.number;
    const b = right.number;
    if (isSmallWhole(a) && isSmallWhole(b) && b !== 0) target.number = a - Math.trunc(a / b) * b;
    else general();
  },
  and: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const a = left.number;
    const b = right.number;
    if ((a | 0) === a && (b | 0) === b) target.number = a & b;
    else if (isSmallWhole(a) && isSmallWhole(b)) target.number = fromHalves(highBits(a) & highBits(b), a & b);
    else general();
  },
  or: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const a = left.number;
    const b = right.number;
    if ((a | 0) === a && (b | 0) === b) target.number = a | b;
    else if (isSmallWhole(a) && isSmallWhole(b)) target.number = fromHalves(highBits(a) | highBits(b), a | b);
    else general();
  },
  xor: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const a = left.number;
    const b = right.number;
    if ((a | 0) === a && (b | 0) === b) target.number = a ^ b;
    else if (isSmallWhole(a) && isSmallWhole(b)) target.number = fromHalves(highBits(a) ^ highBits(b), a ^ b);
    else general();
  },
  shl: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const shifted = isShift(right.number) ? Math.trunc(left.number) * POWERS_OF_TWO[right.number | 0] : Number.NaN;
    if (isSafe(shifted)) target.number = shifted;
    else general();
  },
  shr: (first, second, left, right, target, general) => () => {
    if (first !== null) first();
    if (second !== null) second();
    const a = left.number;
    const b = right.number;
    if (a >= 0 && isSafe(a) && isShift(b)) target.number = Math.floor(a / POWERS_OF_TWO[b | 0]);
    else general();
  },
};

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
  // Charging a growing string in full at every turn would have the memory counted over and over.
  budget.allocate(JOINT_BYTES + 2 * (replaces ? Math.min(head.length, tail.length) + (length >> 9) : length));
  return head + tail;
}

export function binary(budget: Budget, { operator, left, right, target, replaces, site }: Operation): Step {
  const apply = OPERATORS[operator];
  const general: Step = () => {
    try {
      const a = left.read();
      const b = right.read();
      target.set(operator === '+' && typeof a === 'string' ? join(budget, a, toText(b), replaces) : apply(a, b));
    } catch (thrown) {
      throw site.blame(thrown);
    }
  };
  return SHORTCUTS[operator](left.node, right.node, left.slot, right.slot, target, general);
}
