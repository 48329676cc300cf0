// glGet and its relatives.
import { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import type { Output } from '../../../interpreter/tables/params.ts';
import type { Pointer } from '../../opengl/pointer.ts';
import * as queries from '../../opengl/queries/commands.ts';
import { ListMemory } from './arguments.ts';
import { type Binding, type Bindings, type GlFunction, getter, withGi } from './binding.ts';

/** Gives back the Buffer or List that a pointer was made from, or its offset. */
function pointerGetter(query: GlFunction<Pointer | undefined>): Binding {
  return withGi((gi, ...args: (number | Output)[]) => {
    const to = args.pop() as Output;
    const pointer = query(gi.context, ...(args as never[]));
    if (pointer instanceof ListMemory) to.value = pointer.list;
    else if (pointer instanceof ScriptBuffer || typeof pointer === 'number') to.value = pointer;
  });
}

export const queryBindings = {
  getBoolean: getter(queries.get),
  getInteger: getter(queries.get),
  getFloat: getter(queries.get),
  getDouble: getter(queries.get),
  getPointer: pointerGetter(queries.getPointer),
  getVertexAttribPointer: pointerGetter(queries.getVertexAttribPointer),
  getBufferPointer: pointerGetter(queries.getBufferPointer),
} satisfies Bindings;
