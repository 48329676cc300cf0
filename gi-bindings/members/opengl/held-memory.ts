import { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import type { VertexArray } from '../../opengl/arrays/client-arrays.ts';
import type { GlContext } from '../../opengl/context.ts';
import type { Pointer } from '../../opengl/pointer.ts';
import type { Gi, GiPart } from '../../scene/gi.ts';
import { ListMemory } from './arguments.ts';

function pointersOf({ arrays }: VertexArray): Pointer[] {
  return arrays.map(({ pointer }) => pointer);
}

/** Shows the memory limit the Buffers and Lists that only OpenGL still points to. */
export class HeldMemory implements GiPart {
  selection: Value = null;
  feedback: Value = null;
  private readonly context: GlContext;
  /** What each level of the client attribute stack holds. */
  private readonly pushed: Pointer[][] = [];

  constructor(gi: Gi) {
    this.context = gi.context;
  }

  /** Call before glPushClientAttrib. */
  notePush(): void {
    this.pushed[this.context.clientAttributeStack.length] = pointersOf(this.context.arrays.bound);
  }

  measure(visit: (value: Value) => void): number {
    const { arrays, buffers, clientAttributeStack } = this.context;
    const held = new Set([
      ...[arrays.initial, ...arrays.items()].flatMap(pointersOf),
      ...this.pushed.slice(0, clientAttributeStack.length).flat(),
      ...Array.from(buffers.items(), ({ mapped }) => mapped ?? 0),
    ]);
    let bytes = 0;
    for (const pointer of held) {
      if (pointer instanceof ScriptBuffer) visit(pointer);
      else if (pointer instanceof ListMemory) bytes += pointer.measure(visit);
    }
    visit(this.selection);
    visit(this.feedback);
    return bytes;
  }
}
