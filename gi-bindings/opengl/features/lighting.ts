import { choose, listed, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import {
  flag,
  getParameter,
  notNegative,
  oneOf,
  type Parameters,
  scalar,
  setParameter,
  vector,
} from '../parameters.ts';
import type { GlState, Light } from '../state.ts';
import { eyeDirection, eyePosition } from './eye-space.ts';

const LIGHT_PARAMETERS: Parameters<Light> = {
  [GL.AMBIENT]: ['ambient', vector(4)],
  [GL.DIFFUSE]: ['diffuse', vector(4)],
  [GL.SPECULAR]: ['specular', vector(4)],
  [GL.POSITION]: ['position', eyePosition],
  [GL.SPOT_DIRECTION]: ['spotDirection', eyeDirection],
  [GL.SPOT_EXPONENT]: ['spotExponent', scalar((value) => value >= 0 && value <= 128)],
  [GL.SPOT_CUTOFF]: ['spotCutoff', scalar((value) => (value >= 0 && value <= 90) || value === 180)],
  [GL.CONSTANT_ATTENUATION]: ['constantAttenuation', notNegative],
  [GL.LINEAR_ATTENUATION]: ['linearAttenuation', notNegative],
  [GL.QUADRATIC_ATTENUATION]: ['quadraticAttenuation', notNegative],
};

const MODEL_PARAMETERS: Parameters<GlState['lighting']> = {
  [GL.LIGHT_MODEL_AMBIENT]: ['ambient', vector(4)],
  [GL.LIGHT_MODEL_LOCAL_VIEWER]: ['localViewer', flag],
  [GL.LIGHT_MODEL_TWO_SIDE]: ['twoSide', flag],
  [GL.LIGHT_MODEL_COLOR_CONTROL]: ['colorControl', oneOf(GL.SINGLE_COLOR, GL.SEPARATE_SPECULAR_COLOR)],
};

function lightNamed(context: GlContext, name: number): Light | undefined {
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
