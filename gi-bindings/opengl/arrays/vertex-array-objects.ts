import { unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { generator, Names } from '../names.ts';
import { VertexArray } from './client-arrays.ts';

class VertexArrays extends Names<VertexArray> {
  constructor(context: GlContext) {
    super(context.device, (name) => new VertexArray(name));
  }
}

export const genVertexArrays = generator((context) => context.part(VertexArrays));

export const bindVertexArray = unlisted((context, name: number) => {
  const object = name === 0 ? context.arrays.initial : context.part(VertexArrays).get(name);
  if (!object) return context.fail(GL.INVALID_OPERATION);
  object.everBound = true;
  context.arrays.bound = object;
});

export const deleteVertexArrays = unlisted((context, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) {
    if (context.arrays.bound.name === name) context.arrays.bound = context.arrays.initial;
    context.part(VertexArrays).delete(name);
  }
});

export const isVertexArray = unlisted(
  (context, name: number) => context.part(VertexArrays).get(name)?.everBound ?? false,
  false,
);
