import { unlisted } from '../command.ts';
import { generator } from '../object-names.ts';
import { VertexArray } from './client-arrays.ts';

export const genVertexArrays = generator((context) => context.arrays);
export const isVertexArray = unlisted((context, name: number) => context.arrays.get(name) !== undefined, false);

export const bindVertexArray = unlisted(({ arrays, device }, name: number) => {
  arrays.bound = name === 0 ? arrays.initial : arrays.ensure(name, () => new VertexArray(device, name));
});

export const deleteVertexArrays = unlisted(({ arrays }, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) {
    if (arrays.bound.name === name) arrays.bound = arrays.initial;
    arrays.delete(name);
  }
});
