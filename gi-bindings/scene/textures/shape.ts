// How the pixels of a texture lie in one picture: its layers are stacked from top to bottom.
import { ScriptError } from '../../../interpreter/errors.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { Extent } from '../../opengl/pixels/client-image.ts';

export const TEXTURE_TYPES = { 0: '2D', 1: '3D', 2: '1D', 3: '2D multisample', 4: 'cube' };
export const MULTISAMPLE_TYPE = 3;
export const TARGETS_BY_TYPE: readonly number[] = [
  GL.TEXTURE_2D,
  GL.TEXTURE_3D,
  GL.TEXTURE_1D,
  GL.TEXTURE_2D,
  GL.TEXTURE_CUBE_MAP,
];
const CUBE_FACES = 6;

/** `depth` counts the layers: the slices of a 3D texture or the faces of a cube. */
export function extentOf(target: number, width: number, height: number): Extent {
  if (width < 1 || height < 1) {
    throw new ScriptError('argument', `A texture's width and height must be at least 1, not ${width}x${height}.`);
  }
  if (target === GL.TEXTURE_2D) return { width, height, depth: 1 };
  if (target === GL.TEXTURE_1D) return { width, height: 1, depth: 1 };
  const isCube = target === GL.TEXTURE_CUBE_MAP;
  if (isCube ? height === CUBE_FACES * width : height % width === 0)
    return { width, height: width, depth: height / width };
  const needed = isCube ? 'A cube texture needs six squares' : 'A 3D texture needs squares';
  throw new ScriptError('argument', `${needed} stacked from top to bottom, and ${width}x${height} is not that.`);
}

/** The height of the stack, for a script that may give the size of one cube face instead. */
export function stackHeight(target: number, width: number, height: number): number {
  if (target === GL.TEXTURE_1D) return height || 1;
  return target === GL.TEXTURE_CUBE_MAP && (height === width || height === 0) ? CUBE_FACES * width : height;
}
