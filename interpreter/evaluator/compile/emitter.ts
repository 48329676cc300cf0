import type { Node } from '../node.ts';
import { copy } from '../nodes/variables.ts';
import { Operand } from '../operand.ts';
import type { Site } from '../site.ts';
import { Slot } from '../slot.ts';

/** A variable that waits as an operand while those to its right are worked out. */
interface Exposed {
  operand: Operand;
  /** Where its present value goes if a call might change it. */
  shelter: Slot;
  site: Site;
}

/** Gathers the nodes of one function, and hands out the slots for intermediate results. */
export class Emitter {
  readonly temporaries: Slot[] = [];
  /** How many temporaries are in use. They are taken and given back like a stack. */
  inUse = 0;
  /** The most that were in use across a call or a pause. */
  mostKept = 0;
  deepestBlock = 0;
  private nodes: Node[] = [];
  private depth = 0;
  private exposed: Exposed[] = [];

  temporary(): Slot {
    this.temporaries[this.inUse] ??= new Slot();
    return this.temporaries[this.inUse++];
  }

  /** Notes that the temporaries now in use must survive a call or a pause. */
  keepTemporaries(): void {
    this.mostKept = Math.max(this.mostKept, this.inUse);
  }

  /** Keeps a variable's value from calls to its right, which could change it, until the operand is used. */
  protect(operand: Operand, site: Site): void {
    this.exposed.push({ operand, shelter: this.temporary(), site });
  }

  /** Ends the protection of operands, given left to right, that the next node uses. */
  use(operands: readonly (Operand | null)[]): void {
    for (const operand of operands.toReversed()) if (this.exposed.at(-1)?.operand === operand) this.exposed.pop();
  }

  emit(node: Node): void {
    this.nodes.push(node);
  }

  /** Emits a node that may run other code or pause. */
  emitCall(node: Node): void {
    this.shelterExposed();
    this.emit(node);
  }

  /** The nodes that `fill` emits, as a nested block. */
  block(fill: () => void): Node[] {
    this.shelterExposed();
    const outer = this.nodes;
    const inner: Node[] = [];
    this.nodes = inner;
    this.deepestBlock = Math.max(this.deepestBlock, ++this.depth);
    fill();
    this.depth--;
    this.nodes = outer;
    return inner;
  }

  private shelterExposed(): void {
    for (const { operand, shelter, site } of this.exposed) {
      this.emit(copy(new Operand(operand.slot, operand.unassigned), shelter, site));
      operand.slot = shelter;
    }
    this.exposed = [];
  }
}
