import { setting } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { clampUnit } from '../numbers.ts';
import { notNegative, oneOf, type Parameters, scalar, setParameter, vector } from '../parameters.ts';
import type { GlState } from '../state.ts';

const FOG_PARAMETERS: Parameters<GlState['fog']> = {
  [GL.FOG_MODE]: ['mode', oneOf(GL.LINEAR, GL.EXP, GL.EXP2)],
  [GL.FOG_COLOR]: ['color', vector(4, clampUnit)],
  [GL.FOG_DENSITY]: ['density', notNegative],
  [GL.FOG_START]: ['start', scalar()],
  [GL.FOG_END]: ['end', scalar()],
  [GL.FOG_INDEX]: ['index', scalar()],
  [GL.FOG_COORD_SRC]: ['source', oneOf(GL.FOG_COORD, GL.FRAGMENT_DEPTH)],
};

export const fog = setting((context, name: number, values: ArrayLike<number>) =>
  setParameter(context, context.state.fog, FOG_PARAMETERS, name, values),
);
