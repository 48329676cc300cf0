import type { Result } from '../../tables/member.ts';
import { Slot } from '../slot.ts';
import { type Argument, takeAll } from './arguments.ts';

export type Implementation = (self: unknown, ...args: unknown[]) => Result;

const ABSENT = new Slot(0);

/** Hands a built-in its arguments. Short lists are spelled out, which saves an array for each call. */
export class Invocation {
  private readonly implementation: Implementation;
  private readonly args: readonly Argument[];
  private readonly first: Slot;
  private readonly second: Slot;
  private readonly third: Slot;
  private readonly fourth: Slot;

  constructor(implementation: Implementation, args: readonly Argument[]) {
    this.implementation = implementation;
    this.args = args;
    this.first = args[0]?.numberSlot ?? ABSENT;
    this.second = args[1]?.numberSlot ?? ABSENT;
    this.third = args[2]?.numberSlot ?? ABSENT;
    this.fourth = args[3]?.numberSlot ?? ABSENT;
  }

  invoke(self: unknown): Result {
    const { implementation, args } = this;
    const a = this.first.number;
    const b = this.second.number;
    const c = this.third.number;
    const d = this.fourth.number;
    // One test covers the commonest call, such as glVertex or sin: plain numbers that need no conversion.
    const plain = !Number.isNaN(a + b + c + d);
    switch (args.length) {
      case 0:
        return implementation(self);
      case 1:
        return implementation(self, plain ? a : args[0].take());
      case 2:
        return plain ? implementation(self, a, b) : implementation(self, args[0].take(), args[1].take());
      case 3:
        if (plain) return implementation(self, a, b, c);
        return implementation(self, args[0].take(), args[1].take(), args[2].take());
      case 4:
        if (plain) return implementation(self, a, b, c, d);
        return implementation(self, args[0].take(), args[1].take(), args[2].take(), args[3].take());
      default:
        return implementation(self, ...takeAll(args));
    }
  }
}
