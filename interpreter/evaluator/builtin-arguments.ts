// The one argument checker for built-ins.
import { ScriptError } from '../errors.ts';
import { type Output, type Param, unchanged } from '../tables/params.ts';
import { wrongArgument } from '../tables/wording.ts';
import type { Value } from '../values/value.ts';
import { Cell } from './cell.ts';
import type { Module } from './module.ts';
import type { Node } from './node.ts';

const NO_NUMBER = new Cell();

/** What one parameter of a built-in gets from one call in the text. */
export class Argument {
  /** The cell whose number, when it holds one, goes through as it is. */
  readonly plainNumber: Cell;
  /** The same, for a number that is a 32-bit integer. */
  private readonly plainInteger: Cell;
  private readonly module: Module;
  private readonly callee: string;
  private readonly param: Param;
  private readonly node: Node | null;
  private readonly rest: readonly Argument[] | null;

  /** `given` has `null` for a blank, and for a `rest` parameter is all the remaining arguments. */
  constructor(module: Module, callee: string, param: Param, given: Node | null | readonly (Node | null)[]) {
    const node = Array.isArray(given) ? null : (given as Node | null);
    const takesAnyNumber = param.kind === 'real' || (param.kind === 'value' && param.convert === unchanged);
    this.plainNumber = node && takesAnyNumber ? node.value : NO_NUMBER;
    this.plainInteger = node && param.kind === 'int' ? node.value : NO_NUMBER;
    this.module = module;
    this.callee = callee;
    this.param = param;
    this.node = node;
    this.rest = Array.isArray(given) ? given.map((each) => new Argument(module, callee, param, each)) : null;
  }

  take(): unknown {
    const { number } = this.plainNumber;
    if (!Number.isNaN(number)) return number;
    const integer = this.plainInteger.number;
    return (integer | 0) === integer ? integer | 0 : this.convert();
  }

  private convert(): unknown {
    const { param, node } = this;
    if (this.rest !== null) return takeAll(this.rest);
    if (param.kind === 'output') return new OutputBox(node?.value ?? new Cell());
    if (node === null) return param.default;
    const value = node.read();
    const converted = param.convert(value);
    if (converted !== undefined)
      return param.kind === 'handler' ? this.module.requireFunction(converted as string) : converted;
    if (value === null && !param.required) return param.default;
    throw new ScriptError('argument', wrongArgument(this.callee, param, value));
  }
}

export function takeAll(args: readonly Argument[]): unknown[] {
  const taken = new Array<unknown>(args.length);
  for (let index = 0; index < args.length; index++) taken[index] = args[index].take();
  return taken;
}

/** What a built-in gets for an output parameter. The write reaches the place once the call has ended. */
class OutputBox implements Output {
  value: Value | undefined;
  readonly initial: Value | undefined;
  readonly place: Cell;

  constructor(place: Cell) {
    this.place = place;
    this.initial = place.peek();
    this.value = this.initial;
  }
}

export function writeOutputs(taken: readonly unknown[]): void {
  for (const box of taken) {
    if (box instanceof OutputBox && box.value !== box.initial && box.value !== undefined) box.place.write(box.value);
  }
}
