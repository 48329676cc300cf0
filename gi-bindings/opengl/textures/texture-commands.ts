// Texture objects and their parameters.

import { listed, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { clampUnit } from '../numbers.ts';
import { generator } from '../object-names.ts';
import { take } from '../take.ts';
import type { Texture } from './texture.ts';
import { checkParameter } from './texture-parameters.ts';
import type { TextureContext } from './textures.ts';
import { TEXTURE_TARGETS } from './textures.ts';

function boundTo(context: TextureContext, target: number): Texture | undefined {
  return TEXTURE_TARGETS.includes(target) ? context.textures.bound(target) : context.fail(GL.INVALID_ENUM);
}

export const genTextures = generator((context: TextureContext) => context.textures.names);

export const deleteTextures = unlisted((context: TextureContext, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) context.textures.delete(name);
});

export const isTexture = unlisted((context: TextureContext, name: number) => !!context.textures.named(name), false);

export const bindTexture = setting((context: TextureContext, target: number, name: number) => {
  if (!TEXTURE_TARGETS.includes(target)) return context.fail(GL.INVALID_ENUM);
  const texture = context.textures.ensure(target, name);
  if (texture.target !== target) return context.fail(GL.INVALID_OPERATION);
  context.textures.bind(texture);
});

export const texParameter = setting(
  (context: TextureContext, target: number, name: number, values: ArrayLike<number>) => {
    const checked = checkParameter(target, name, values);
    if (typeof checked === 'number') context.fail(checked);
    else boundTo(context, target)?.setParameter(name, checked);
  },
);

export const getTexParameter = unlisted((context: TextureContext, target: number, name: number) => {
  const texture = boundTo(context, target);
  if (!texture) return undefined;
  return name === GL.TEXTURE_RESIDENT ? [1] : (texture.parameters[name] ?? context.fail(GL.INVALID_ENUM));
});

export const generateMipmap = unlisted((context: TextureContext, target: number) => {
  if (target === GL.TEXTURE_RECTANGLE) return context.fail(GL.INVALID_ENUM);
  context.framebuffers.settle();
  if (boundTo(context, target)?.generateMipmap() === false && target === GL.TEXTURE_CUBE_MAP) {
    context.fail(GL.INVALID_OPERATION);
  }
});

/** Every texture is resident, so the list of those that are not is never written. */
export const areTexturesResident = unlisted((context: TextureContext, names: ArrayLike<number>) => {
  const areKnown = Array.from(names).every((name) => context.textures.named(name));
  if (!areKnown) context.fail(GL.INVALID_VALUE);
  return areKnown;
}, false);

export const prioritizeTextures = listed(
  (context: TextureContext, names: ArrayLike<number>, priorities: ArrayLike<number>) =>
    take(priorities, names.length).forEach((priority, index) => {
      context.textures.named(names[index])?.setParameter(GL.TEXTURE_PRIORITY, [clampUnit(priority)]);
    }),
);
