import type { Value } from '../values/value.ts';

/** Something that the evaluator keeps in a cell, and that no script sees. */
export abstract class Hidden {
  /** Passes on what it keeps alive, for the census. */
  abstract measure(visit: (content: Content) => void): void;
}

/** A place that a `ByRef` parameter or an output stands for. */
export abstract class Reference extends Hidden {
  abstract read(): Value | undefined;
  abstract write(value: Value): void;
}

/** `undefined` is a variable that was never assigned. */
export type Content = Value | Hidden | undefined;

/**
 * Holds the value of a variable, a constant or a node. Numbers sit unboxed in `number`; NaN there means "see `other`".
 * NaN spreads through arithmetic, so one range test of a result also checks both operands' types.
 */
export class Cell {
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

  copy(from: Cell): void {
    const { number } = from;
    this.number = number;
    if (Number.isNaN(number)) this.other = from.other;
  }

  /** The value that it holds or refers to. */
  read(): Value | undefined {
    const content = this.get();
    return typeof content === 'object' && content instanceof Reference
      ? content.read()
      : (content as Value | undefined);
  }

  /** Like `read`, where an element outside its List or Buffer has no value yet. */
  peek(): Value | undefined {
    try {
      return this.read();
    } catch {
      return undefined;
    }
  }

  /** Assigns to what it refers to, or else to the cell itself. */
  write(value: Value): void {
    const content = this.get();
    if (content instanceof Reference) content.write(value);
    else this.set(value);
  }
}
