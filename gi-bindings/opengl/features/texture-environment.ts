import { listed, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { MAX_TEXTURE_IMAGE_UNITS, MAX_TEXTURE_UNITS } from '../limits.ts';
import { clampUnit, series } from '../numbers.ts';
import { flag, getParameter, oneOf, type Parameters, type Parse, scalar, setParameter, vector } from '../parameters.ts';
import type { Combiner, TextureUnit } from '../state.ts';

/** By target. */
const UNIT_PARAMETERS: Record<number, Parameters<TextureUnit> | undefined> = {
  [GL.TEXTURE_ENV]: {
    [GL.TEXTURE_ENV_MODE]: ['envMode', oneOf(GL.REPLACE, GL.MODULATE, GL.DECAL, GL.BLEND, GL.ADD, GL.COMBINE)],
    [GL.TEXTURE_ENV_COLOR]: ['envColor', vector(4, clampUnit)],
  },
  [GL.TEXTURE_FILTER_CONTROL]: { [GL.TEXTURE_LOD_BIAS]: ['lodBias', scalar()] },
  [GL.POINT_SPRITE]: { [GL.COORD_REPLACE]: ['coordReplace', flag] },
};

const FUNCTIONS = [GL.REPLACE, GL.MODULATE, GL.ADD, GL.ADD_SIGNED, GL.INTERPOLATE, GL.SUBTRACT];
const ALPHA_OPERANDS = [GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA];
const UNITS = series(GL.TEXTURE0, MAX_TEXTURE_UNITS);
const source = oneOf(GL.TEXTURE, GL.CONSTANT, GL.PRIMARY_COLOR, GL.PREVIOUS, ...UNITS);
const scale = scalar((value) => value === 1 || value === 2 || value === 4);

function threeArguments(kind: 'source' | 'operand', first: number, parse: Parse): Parameters<Combiner> {
  return { [first]: [`${kind}0`, parse], [first + 1]: [`${kind}1`, parse], [first + 2]: [`${kind}2`, parse] };
}

const RGB_PARAMETERS: Parameters<Combiner> = {
  [GL.COMBINE_RGB]: ['mode', oneOf(...FUNCTIONS, GL.DOT3_RGB, GL.DOT3_RGBA)],
  [GL.RGB_SCALE]: ['scale', scale],
  ...threeArguments('source', GL.SRC0_RGB, source),
  ...threeArguments('operand', GL.OPERAND0_RGB, oneOf(GL.SRC_COLOR, GL.ONE_MINUS_SRC_COLOR, ...ALPHA_OPERANDS)),
};

const ALPHA_PARAMETERS: Parameters<Combiner> = {
  [GL.COMBINE_ALPHA]: ['mode', oneOf(...FUNCTIONS)],
  [GL.ALPHA_SCALE]: ['scale', scale],
  ...threeArguments('source', GL.SRC0_ALPHA, source),
  ...threeArguments('operand', GL.OPERAND0_ALPHA, oneOf(...ALPHA_OPERANDS)),
};

/** Calls `use` with the state of the active unit that holds a parameter, and the table that describes it. */
function withParameter<Result>(
  context: GlContext,
  target: number,
  name: number,
  use: <Group>(group: Group, table: Parameters<Group>) => Result,
): Result {
  const unit = context.state.texture.units[context.state.texture.activeUnit];
  if (target === GL.TEXTURE_ENV && name in RGB_PARAMETERS) return use(unit.rgb, RGB_PARAMETERS);
  if (target === GL.TEXTURE_ENV && name in ALPHA_PARAMETERS) return use(unit.alpha, ALPHA_PARAMETERS);
  return use(unit, UNIT_PARAMETERS[target] ?? {});
}

export const texEnv = setting((context, target: number, name: number, values: ArrayLike<number>) =>
  withParameter(context, target, name, (group, table) => setParameter(context, group, table, name, values)),
);

export const getTexEnv = unlisted((context, target: number, name: number) =>
  withParameter(context, target, name, (group, table) => getParameter(context, group, table, name)),
);

/** Not a `setting`: it changes what the settings before it would do if they were repeated. */
export const activeTexture = listed((context, texture: number) => {
  const unit = texture - GL.TEXTURE0;
  if (!(unit >= 0 && unit < MAX_TEXTURE_IMAGE_UNITS)) return context.fail(GL.INVALID_ENUM);
  context.state.texture.activeUnit = unit;
  context.textureUnitsInUse = Math.max(context.textureUnitsInUse, unit + 1);
});
