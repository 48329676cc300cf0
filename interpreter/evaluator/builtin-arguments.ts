// The one argument checker for built-ins.
import { ScriptError } from '../errors.ts';
import { asText, type Output, type Param, unchanged } from '../tables/params.ts';
import { wrongArgument } from '../tables/wording.ts';
import type { Value } from '../values/value.ts';
import { Cell } from './cell.ts';
import type { Module } from './module.ts';
import type { Node } from './node.ts';

/** What goes to a parameter as it is, without its `convert`. */
const NOTHING = 0;
const INTEGERS = 1;
const STRINGS = 2;
const NUMBERS = 3;
const ANYTHING = 4;

function passedBy({ kind, convert }: Param): number {
  if (kind === 'real') return NUMBERS;
  if (kind === 'int') return INTEGERS;
  if (kind !== 'value') return NOTHING;
  return convert === unchanged ? ANYTHING : convert === asText ? STRINGS : NOTHING;
}

const NO_CELL = new Cell();

/** What one parameter of a built-in gets from one call in the text. */
export class Argument {
  /** A constant or a default is settled once, which also saves boxing a fraction for each call. */
  private readonly isSettled: boolean;
  private readonly settled: unknown;
  private readonly cell: Cell;
  private readonly passes: number;
  private readonly module: Module;
  private readonly callee: string;
  private readonly param: Param;
  private readonly node: Node | null;
  private readonly rest: readonly Argument[] | null;

  /** `given` has `null` for a blank, and for a `rest` parameter is all the remaining arguments. */
  constructor(module: Module, callee: string, param: Param, given: Node | null | readonly (Node | null)[]) {
    const node = Array.isArray(given) ? null : (given as Node | null);
    this.cell = node?.value ?? NO_CELL;
    this.passes = passedBy(param);
    this.module = module;
    this.callee = callee;
    this.param = param;
    this.node = node;
    this.rest = Array.isArray(given) ? given.map((each) => new Argument(module, callee, param, each)) : null;
    const isPlainConstant = node?.isNumberLiteral === true && this.passes >= NUMBERS;
    this.isSettled = isPlainConstant || (given === null && param.kind !== 'output');
    this.settled = isPlainConstant ? this.cell.number : param.default;
  }

  take(): unknown {
    if (this.isSettled === true) return this.settled;
    const { passes } = this;
    const { number, other } = this.cell;
    if (!Number.isNaN(number)) {
      if (passes >= NUMBERS) return number;
      if (passes === INTEGERS && (number | 0) === number) return number | 0;
    } else if (typeof other === 'string') {
      if (passes === STRINGS || passes === ANYTHING) return other;
    }
    return this.rest === null ? this.convert() : takeAll(this.rest);
  }

  /** For a real parameter. An omitted one gives NaN. */
  takeInto(numbers: Float64Array, position: number): void {
    const { number } = this.cell;
    if (!Number.isNaN(number)) numbers[position] = number;
    else numbers[position] = this.take() as number;
  }

  private convert(): unknown {
    const { param } = this;
    if (param.kind === 'output') return new OutputBox(this.node?.value ?? new Cell());
    const value = (this.node as Node).read();
    if (this.passes === ANYTHING) return value;
    const converted = param.convert(value);
    if (converted !== undefined)
      return param.kind === 'handler' ? this.module.requireFunction(converted as string) : converted;
    if (value === null && !param.required) return param.default;
    throw new ScriptError('argument', wrongArgument(this.callee, param, value));
  }
}

export function takeAll(args: readonly Argument[]): unknown[] {
  // A copy holds values of any type from the start. The engine converts a new array of numbers later, and slowly.
  const taken: unknown[] = args.slice();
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
