import type { Task } from '../threads/task.ts';
import type { Value } from '../values/value.ts';
import { Cell, type Content, Reference } from './cell.ts';
import { CellChain, cellsOf, chainOf } from './cell-chain.ts';
import type { Machine } from './machine.ts';
import type { Node } from './node.ts';
import { type Routine, waitingCells } from './routine.ts';

const FRAME_BYTES = 200;
const CELL_BYTES = 96;
const NO_CELL = new Cell();

/** A blocking built-in under way. */
export interface Blocked {
  task: Task;
  /** Takes the task's result, and gives the node to go on with. By default the result is the node's value. */
  finish?: (result: Value) => Node | null;
  /** What the task works on, for the census. */
  operands?: readonly Content[];
}

/**
 * One call under way. Its values are in its routine's cells until another call of that routine, deeper or in another
 * thread, needs them; they are then set aside here until this call runs again.
 */
export class Frame {
  routine: Routine;
  /** The node that it started last. The walker notes it whenever anything else might look. */
  node: Node;
  blocked: Blocked | null = null;
  /** A thread's first frame has none, and only runs the thread's task. */
  readonly caller: Frame | null;
  /** The frame of its latest call, kept for the next. */
  callee: Frame | null = null;
  readonly depth: number;
  /** It starts with a spare link, so that it can grow at its end. */
  private readonly aside = new CellChain(NO_CELL, null);

  constructor(routine: Routine, caller: Frame | null) {
    this.routine = routine;
    this.node = routine.root;
    this.caller = caller;
    this.depth = caller === null ? 0 : caller.depth + 1;
  }

  /** An estimate, without what its values refer to. */
  get bytes(): number {
    return FRAME_BYTES + CELL_BYTES * cellsOf(this.keptCells()).length;
  }

  /** Frees a routine's cells for a call from this frame. Once they hold the arguments, `start` the frame it gives. */
  prepareCall(routine: Routine, machine: Machine): Frame {
    const callee = this.callee ?? this.addCallee(routine, machine);
    if (routine.occupant !== null) routine.occupant.setAside();
    return callee;
  }

  start(routine: Routine): void {
    for (let local = routine.ownLocals; local !== null; local = local.next) {
      local.cell.number = Number.NaN;
      local.cell.other = undefined;
    }
    this.routine = routine;
    routine.occupant = this;
  }

  /** Ends the call, and gives the caller's frame, ready to run. */
  end(): Frame {
    const caller = this.caller as Frame;
    this.routine.occupant = null;
    if (caller.routine.occupant !== caller) caller.moveBackIn();
    return caller;
  }

  /** Makes sure that its values are in the routine's cells. */
  occupy(): void {
    if (this.routine.occupant !== this) this.moveBackIn();
  }

  /** Where the local at a position of `routine.locals` is at this moment. */
  local(position: number): Cell {
    if (this.routine.occupant === this) return this.routine.locals[position];
    let link = this.aside;
    for (let passed = 0; passed <= position; passed++) link = link.next as CellChain;
    return link.cell;
  }

  /** A reference to a local, or the one that a `ByRef` parameter holds already. */
  referTo(position: number): Reference {
    const content = this.local(position).get();
    return content instanceof Reference ? content : new LocalReference(this, position);
  }

  /** Where all that it still needs is at this moment. */
  neededCells(): readonly Cell[] {
    const kept = cellsOf(this.keptCells());
    return this.routine.occupant === this ? kept : cellsOf(this.aside.next).slice(0, kept.length);
  }

  /** Lets go of the values that were set aside for an earlier call. */
  forgetSpentValues(): void {
    const needed = this.routine.occupant === this ? [] : this.neededCells();
    for (const cell of needed) if (!Number.isNaN(cell.number)) cell.other = undefined;
    this.aside.next = chainOf(needed);
  }

  private addCallee(routine: Routine, machine: Machine): Frame {
    machine.runtime.budget.check('callDepth', this.depth + 1);
    machine.unchargedBytes += this.bytes;
    this.callee = new Frame(routine, this);
    return this.callee;
  }

  private keptCells(): CellChain | null {
    const { kept } = this.node;
    return kept === undefined ? this.findKeptCells() : kept;
  }

  private findKeptCells(): CellChain | null {
    this.node.kept = chainOf([...this.routine.locals, ...waitingCells(this.node)]);
    return this.node.kept;
  }

  /** Leaves the routine's cells free. */
  setAside(): void {
    let { aside } = this;
    for (let kept = this.keptCells(); kept !== null; kept = kept.next) {
      aside.next ??= new CellChain(new Cell(), null);
      aside = aside.next;
      aside.cell.copy(kept.cell);
    }
    this.routine.occupant = null;
  }

  private moveBackIn(): void {
    const { routine } = this;
    if (routine.occupant !== null) routine.occupant.setAside();
    let { aside } = this;
    for (let kept = this.keptCells(); kept !== null; kept = kept.next) {
      aside = aside.next as CellChain;
      kept.cell.copy(aside.cell);
    }
    routine.occupant = this;
  }
}

/** It cannot outlive the call whose local it names, since a script can store only values. */
class LocalReference extends Reference {
  private readonly frame: Frame;
  private readonly position: number;

  constructor(frame: Frame, position: number) {
    super();
    this.frame = frame;
    this.position = position;
  }

  read(): Value | undefined {
    return this.frame.local(this.position).read();
  }

  write(value: Value): void {
    this.frame.local(this.position).set(value);
  }

  measure(): void {}
}
