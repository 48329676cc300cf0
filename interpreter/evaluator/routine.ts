import type { Parameter } from '../../lang/syntax.ts';
import type { Scope } from '../resolver/binding.ts';
import type { ScriptFunction } from '../threads/task.ts';
import { Cell } from './cell.ts';
import { type CellChain, chainOf } from './cell-chain.ts';
import type { Frame } from './frame.ts';
import { Linker } from './linker.ts';
import { Node } from './node.ts';

/** Where a routine rests before its tree is built, and where a thread does that has made no call yet. */
const NOWHERE = new Node({ name: '', text: '' }, { form: {}, span: { start: 0, end: 0 } });

/** A function, the module body or the text of an `Eval`, as a tree. All its calls take turns at one set of cells. */
export class Routine implements ScriptFunction {
  /** The call whose values are in the cells. */
  occupant: Frame | null = null;
  root = NOWHERE;
  /** In the order of `scope.locals`, which has their names: the parameters first. */
  readonly locals: readonly Cell[];
  /** The locals after the parameters, which each call starts without values. */
  readonly ownLocals: CellChain | null;
  /** The cells of its nodes' own values. */
  readonly nodeCells: Cell[] = [];
  /** Empty for the module body. */
  readonly name: string;
  readonly scope: Scope;
  readonly parameters: readonly Parameter[];

  constructor(scope: Scope) {
    this.locals = Array.from(scope.locals.values(), () => new Cell());
    this.name = scope.declaration?.name.text ?? '';
    this.scope = scope;
    this.parameters = scope.declaration?.parameters ?? [];
    this.ownLocals = chainOf(this.locals.slice(this.parameters.length));
  }

  /** Whether it is the text of an `Eval` or an `Exec`, whose name and parameters are written nowhere. */
  get isDynamic(): boolean {
    return this.scope.declaration?.end === 0;
  }

  /** What a blank argument leaves in a parameter: `Nothing`, or no value so that the body works out the default. */
  whenBlank(position: number): null | undefined {
    return this.parameters[position].default ? undefined : null;
  }

  /** May be done again at any time: calls under way go on from the nodes that they rest at. */
  link(withProbes = false): void {
    const linker = new Linker(withProbes);
    this.root.next = linker.watched(this.root, linker.linkAll(this.root.children, this.root));
  }

  /** Lets go of the values that no call needs any more. */
  forgetSpentValues(): void {
    const needed = new Set(this.occupant?.neededCells());
    for (const cells of [this.locals, this.nodeCells]) {
      for (const cell of cells) if (!(needed.has(cell) && Number.isNaN(cell.number))) cell.other = undefined;
    }
  }
}

/** The cells of the nodes that still wait, while a call rests at `node`. */
export function waitingCells(node: Node): Cell[] {
  const cells: Cell[] = [];
  for (
    let [inner, outer]: (Node | undefined)[] = [undefined, node];
    outer;
    [inner, outer] = [outer, outer.parent ?? undefined]
  ) {
    for (const cell of outer.form.keeps?.(outer, inner) ?? operandsBefore(outer, inner)) cells.push(cell);
  }
  return cells;
}

/** The cells of the children before `child`, or of all when there is none. */
export function operandsBefore({ children }: Node, child: Node | undefined): Cell[] {
  const earlier = child ? children.slice(0, Math.max(0, children.indexOf(child))) : children;
  return earlier.flatMap((operand) => (operand.isLeaf ? [] : operand.value));
}
