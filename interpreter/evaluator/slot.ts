import type { Value } from '../values/value.ts';

/** A place that outlives the call it was made in, or lies inside an object: what `ByRef` passes. */
export abstract class Reference {
  abstract read(): Value | undefined;
  abstract write(value: Value): void;
  /** What keeping this reference keeps alive. */
  abstract held(): Content;
}

/** `undefined` is a variable that was never assigned. */
export type Content = Value | Reference | undefined;

/**
 * Holds a variable, a constant or an intermediate result. Numbers sit unboxed in `number`; NaN there means
 * "see `other`". NaN spreads through arithmetic, so one range test of a result also checks both operands' types.
 */
export class Slot {
  number = Number.NaN;
  other: Content = undefined;

  constructor(content?: Content) {
    this.set(content);
  }

  get(): Content {
    const { number } = this;
    return Number.isNaN(number) ? this.other : number;
  }

  set(content: Content): void {
    if (typeof content === 'number' && !Number.isNaN(content)) {
      this.number = content;
    } else {
      this.number = Number.NaN;
      this.other = content;
    }
  }

  copy(from: Slot): void {
    const { number } = from;
    this.number = number;
    if (Number.isNaN(number)) this.other = from.other;
  }
}

/** A module variable, or a local that was moved to the heap because `ByRef` or `Eval` reaches it. */
export class SlotReference extends Reference {
  private readonly slot: Slot;

  constructor(slot: Slot) {
    super();
    this.slot = slot;
  }

  read(): Value | undefined {
    return this.slot.get() as Value | undefined;
  }

  write(value: Value): void {
    this.slot.set(value);
  }

  held(): Content {
    return this.slot.get();
  }
}
