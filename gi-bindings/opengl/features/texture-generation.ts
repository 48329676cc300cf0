import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import { getParameter, parametersOf, setParameter } from '../state/parameters.ts';
import type { TextureUnit } from '../state/texture-unit.ts';
import { TEXTURE_UNIT } from '../state/texture-unit.ts';

type Generation = TextureUnit['generation'][number];

/** For S, T, R and Q. */
const PARAMETERS = TEXTURE_UNIT.generation.map(parametersOf);

function generationOf(context: GlCore, coord: number): Generation | undefined {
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
