// The one argument checker for built-ins.
import { ScriptError } from '../../errors.ts';
import { type Output, type Param, unchanged } from '../../tables/params.ts';
import { wrongArgument } from '../../tables/wording.ts';
import type { Value } from '../../values/value.ts';
import type { Operand } from '../operand.ts';
import { Reference, Slot } from '../slot.ts';

const ANY_NUMBER = 0;
const INT32 = 1;
const NO_NUMBER = 2;
const NO_SLOT = new Slot();

/** Turns a value into what the parameter takes, or raises. */
export type Converter = (value: Value) => unknown;

export function converter(callee: string, param: Param, findHandler: (name: string) => unknown): Converter {
  return (value) => {
    const converted = param.convert(value);
    if (converted !== undefined) return param.kind === 'handler' ? findHandler(converted as string) : converted;
    if (value === null && !param.required) return param.default;
    throw new ScriptError('argument', wrongArgument(callee, param, value));
  };
}

/** One argument of one call site. */
export class Argument {
  private readonly slot: Slot;
  /** The numbers that go through as they are. */
  private readonly passes: number;
  private readonly otherwise: () => unknown;

  private constructor(slot: Slot, passes: number, otherwise: () => unknown) {
    this.slot = slot;
    this.passes = passes;
    this.otherwise = otherwise;
  }

  static computed(compute: () => unknown): Argument {
    return new Argument(NO_SLOT, NO_NUMBER, compute);
  }

  static given(param: Param, operand: Operand, convert: Converter): Argument {
    if (param.convert === unchanged) return new Argument(operand.slot, ANY_NUMBER, () => operand.read());
    const passes = { real: ANY_NUMBER, int: INT32 }[param.kind as string] ?? NO_NUMBER;
    return new Argument(operand.slot, passes, () => convert(operand.read()));
  }

  /** The slot whose number, when it holds one, is the argument; else a slot that never does. */
  get numberSlot(): Slot {
    return this.passes === ANY_NUMBER ? this.slot : NO_SLOT;
  }

  take(): unknown {
    const { number } = this.slot;
    if (this.passes === ANY_NUMBER) return Number.isNaN(number) ? this.otherwise() : number;
    return this.passes === INT32 && (number | 0) === number ? number | 0 : this.otherwise();
  }
}

export function takeAll(args: readonly Argument[]): unknown[] {
  const taken = new Array<unknown>(args.length);
  for (let index = 0; index < args.length; index++) taken[index] = args[index].take();
  return taken;
}

/** What a built-in gets for an output parameter. The write reaches the place once the call has ended. */
export class OutputBox implements Output {
  value: Value | undefined;
  private readonly initial: Value | undefined;
  private readonly slot: Slot;

  constructor(slot: Slot) {
    this.slot = slot;
    const content = slot.get();
    this.initial = content instanceof Reference ? readIfPresent(content) : content;
    this.value = this.initial;
  }

  writeBack(): void {
    if (this.value === this.initial || this.value === undefined) return;
    const content = this.slot.get();
    if (content instanceof Reference) content.write(this.value);
    else this.slot.set(this.value);
  }
}

/** An element past the end of a Buffer is an output that has no value yet. */
function readIfPresent(reference: Reference): Value | undefined {
  try {
    return reference.read();
  } catch {
    return undefined;
  }
}
