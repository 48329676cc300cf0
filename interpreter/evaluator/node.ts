import { locate, type Place, type Source, type Span } from '../../lang/source.ts';
import type { ScriptError } from '../errors.ts';
import type { Site } from '../runtime.ts';
import type { Value } from '../values/value.ts';
import { Cell } from './cell.ts';
import type { CellChain } from './cell-chain.ts';
import type { Linker } from './linker.ts';
import type { Machine } from './machine.ts';

/** The walker's short cuts. With any other kind, and for any unusual value, a node's form does the work. */
export const KINDS = {
  '+': 0,
  '-': 1,
  '*': 2,
  '/': 3,
  div: 4,
  mod: 5,
  and: 6,
  or: 7,
  xor: 8,
  shl: 9,
  shr: 10,
  '=': 11,
  '<>': 12,
  '<': 13,
  '<=': 14,
  '>': 15,
  '>=': 16,
  copy: 17,
  readElement: 18,
  writeElement: 19,
  turn: 20,
  startCounting: 21,
  count: 22,
  call: 23,
  return: 24,
  sin: 25,
  cos: 26,
  Sqrt: 27,
  Abs: 28,
  Floor: 29,
  Min: 30,
  Max: 31,
  Radians: 32,
  Degrees: 33,
  builtin: 34,
  member: 35,
  // See joins.ts.
  'a*b+c': 36,
  'a*b-c': 37,
  'c-a*b': 38,
  'a*b*c': 39,
  'a+b+c': 40,
  'a-b+c': 41,
  '(a+b) mod c': 42,
  'a mod b=c': 43,
  'a[b]=c': 44,
  'a[b]<>c': 45,
  'a[b]<c': 46,
  'a[b]>c': 47,
  // `=` and `<>` with a string in the text, or with `Nothing`.
  is: 48,
  isNot: 49,
  leaf: 50,
  other: 51,
} as const;

export type Kinds = typeof KINDS;

/** What one form of the language means. A form that only arranges others, as `If` does, has no `run`. */
export interface Form {
  /** Does the node's work for any values. Gives the node to go on with, or `null` when the thread has to wait. */
  run?(node: Node, machine: Machine): Node | null;
  /** Has `next` follow the node, and gives the first node to run. By default: the children in order, then itself. */
  link?(node: Node, next: Node, linker: Linker): Node;
  /** The same for a node that stands as a condition. */
  linkTest?(node: Node, whenTrue: Node, whenFalse: Node, linker: Linker): Node;
  /** The cells that the node still needs while `child`, or else itself, runs. By default: the earlier operands. */
  keeps?(node: Node, child: Node | undefined): readonly Cell[];
  /** Gives the node to go on with, if this one deals with an error that leaves `child`. */
  catch?(node: Node, child: Node, error: ScriptError, machine: Machine): Node | null | undefined;
  /** For a call: the children that are its arguments, with `null` for a blank. */
  readonly args?: readonly (Node | null)[];
  /** For a variable: the error of reading it while it has no value. */
  unassigned?(node: Node): ScriptError;
}

export interface NodeParts {
  form: Form;
  span: Span;
  kind?: keyof Kinds;
  children?: readonly Node[];
  value?: Cell;
  mayRunCode?: boolean;
}

export const CONSTANT: Form = {};

const NO_CELL = new Cell();
const NO_CHILDREN: readonly Node[] = [];

/** One piece of the program. All nodes have this one class, which lets the engine read their fields without a look-up. */
export class Node implements Site {
  kind: Kinds[keyof Kinds];
  /** The node that runs after this one; after a test, when it holds. */
  next: Node = this;
  /** The values of the operands that the walker's short cut works on: by default those of the first two children. */
  left: Cell;
  right: Cell;
  /** With a `joined` operand, `left` and `right` are that one's, and this is the node's other operand. */
  third = NO_CELL;
  /** Its latest value. For a variable, and for an expression that is assigned to one, this is the variable's cell. */
  readonly value: Cell;
  /** The other way on: after a test that fails, a count that is over, or an error that is caught. */
  otherwise: Node = this;
  /** An operand that is not linked in, since this node does its work too. */
  joined: Node | null = null;
  readonly form: Form;
  readonly children: readonly Node[];
  parent: Node | null = null;
  readonly source: Source;
  /** The text that its errors point at. */
  readonly span: Span;
  /** Marks the root of a statement, with the statement's text. */
  statement: Span | null = null;
  /** Whether other code may run, and change variables, while it is worked out. */
  readonly mayRunCode: boolean;
  /** The cells that a call which rests here still needs, once a frame has asked. */
  kept: CellChain | null | undefined = undefined;

  constructor(source: Source, { form, span, kind = 'other', children = NO_CHILDREN, value, mayRunCode }: NodeParts) {
    this.kind = KINDS[kind];
    this.left = children[0]?.value ?? NO_CELL;
    this.right = children[1]?.value ?? NO_CELL;
    this.value = value ?? NO_CELL;
    this.form = form;
    this.children = children;
    this.source = source;
    this.span = span;
    this.mayRunCode = mayRunCode ?? children.some((child) => child.mayRunCode);
    for (const child of children) child.parent = this;
  }

  get place(): Place {
    return locate(this.source, this.span);
  }

  get text(): string {
    return this.source.text.slice(this.span.start, this.span.end);
  }

  get isLeaf(): boolean {
    return this.kind === KINDS.leaf;
  }

  get isNumberLiteral(): boolean {
    return this.form === CONSTANT && !Number.isNaN(this.value.number);
  }

  args(): Value[] {
    return this.form.args?.map((argument) => argument?.value.peek() ?? null) ?? [];
  }

  /** Its value as an operand. Raises for a variable that has none. */
  read(): Value {
    const value = this.value.read();
    if (value === undefined) throw this.form.unassigned?.(this);
    return value;
  }

  /** Ends the node's work with a value. */
  give(value: Value): Node {
    this.value.set(value);
    return this.next;
  }
}

/** For the forms that need none of their children's values later. */
export function keepsNothing(): readonly Cell[] {
  return [];
}
