import { unlisted } from '../command.ts';
import { generator } from '../object-names.ts';
import type { ArrayContext } from './buffer-objects.ts';
import { VertexArray } from './client-arrays.ts';

export const genVertexArrays = generator((context: ArrayContext) => context.arrays);
export const isVertexArray = unlisted(
  (context: ArrayContext, name: number) => context.arrays.get(name) !== undefined,
  false,
);

export const bindVertexArray = unlisted(({ arrays, device }: ArrayContext, name: number) => {
  arrays.bound = name === 0 ? arrays.initial : arrays.ensure(name, () => new VertexArray(device, name));
});

export const deleteVertexArrays = unlisted(({ arrays }: ArrayContext, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) {
    if (arrays.bound.name === name) arrays.bound = arrays.initial;
    arrays.delete(name);
  }
});
