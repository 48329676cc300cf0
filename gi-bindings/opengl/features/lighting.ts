import { choose, listed, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { GROUPS } from '../state/groups.ts';
import type { Light } from '../state/light.ts';
import { getParameter, parametersOf, setParameter } from '../state/parameters.ts';

const LIGHT_PARAMETERS = parametersOf(GROUPS.lighting.pieces.lights[0]);
const MODEL_PARAMETERS = parametersOf(GROUPS.lighting.pieces);

function lightNamed(context: GlCore, name: number): Light | undefined {
  return context.state.lighting.lights[name - GL.LIGHT0] ?? context.fail(GL.INVALID_ENUM);
}

export const light = listed((context, which: number, name: number, values: ArrayLike<number>) => {
  const source = lightNamed(context, which);
  if (source) setParameter(context, source, LIGHT_PARAMETERS, name, values);
});

export const getLight = unlisted((context, which: number, name: number) => {
  const source = lightNamed(context, which);
  return source && getParameter(context, source, LIGHT_PARAMETERS, name);
});

export const lightModel = setting((context, name: number, values: ArrayLike<number>) =>
  setParameter(context, context.state.lighting, MODEL_PARAMETERS, name, values),
);

export const shadeModel = setting((context, mode: number) =>
  choose(context, context.state.lighting, 'shadeModel', mode, [GL.FLAT, GL.SMOOTH]),
);
