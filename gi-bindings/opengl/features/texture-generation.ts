import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import { getParameter, oneOf, type Parameters, setParameter, vector } from '../parameters.ts';
import type { TextureUnit } from '../state.ts';
import { eyePlane } from './eye-space.ts';

type Generation = TextureUnit['generation'][number];

function parameters(...modes: number[]): Parameters<Generation> {
  return {
    [GL.TEXTURE_GEN_MODE]: ['mode', oneOf(GL.OBJECT_LINEAR, GL.EYE_LINEAR, ...modes)],
    [GL.OBJECT_PLANE]: ['objectPlane', vector(4)],
    [GL.EYE_PLANE]: ['eyePlane', eyePlane],
  };
}

const ANY_MODE = parameters(GL.NORMAL_MAP, GL.REFLECTION_MAP, GL.SPHERE_MAP);
/** For S, T, R and Q. */
const PARAMETERS = [ANY_MODE, ANY_MODE, parameters(GL.NORMAL_MAP, GL.REFLECTION_MAP), parameters()];

function generationOf(context: GlContext, coord: number): Generation | undefined {
  const { units, activeUnit } = context.state.texture;
  if (activeUnit >= MAX_TEXTURE_COORDS) return context.fail(GL.INVALID_OPERATION);
  return units[activeUnit].generation[coord - GL.S] ?? context.fail(GL.INVALID_ENUM);
}

export const texGen = listed((context, coord: number, name: number, values: ArrayLike<number>) => {
  const generation = generationOf(context, coord);
  if (generation) setParameter(context, generation, PARAMETERS[coord - GL.S], name, values);
});

export const getTexGen = unlisted((context, coord: number, name: number) => {
  const generation = generationOf(context, coord);
  return generation && getParameter(context, generation, PARAMETERS[coord - GL.S], name);
});
