import { listed, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { MAX_TEXTURE_IMAGE_UNITS } from '../limits.ts';
import { getParameter, type Parameters, parametersOf, setParameter } from '../state/parameters.ts';
import { TEXTURE_UNIT } from '../state/texture-unit.ts';

const { envMode, envColor, lodBias, coordReplace, rgb, alpha } = TEXTURE_UNIT;

/** By target. */
const UNIT_PARAMETERS: Record<number, Parameters | undefined> = {
  [GL.TEXTURE_ENV]: parametersOf({ envMode, envColor }),
  [GL.TEXTURE_FILTER_CONTROL]: parametersOf({ lodBias }),
  [GL.POINT_SPRITE]: parametersOf({ coordReplace }),
};
const RGB_PARAMETERS = parametersOf(rgb);
const ALPHA_PARAMETERS = parametersOf(alpha);

/** Calls `use` with the state of the active unit that holds a parameter, and the table that describes it. */
function withParameter<Result>(
  context: GlCore,
  target: number,
  name: number,
  use: (group: object, table: Parameters) => Result,
): Result {
  const unit = context.state.texture.units[context.state.texture.activeUnit];
  if (target === GL.TEXTURE_ENV && RGB_PARAMETERS.has(name)) return use(unit.rgb, RGB_PARAMETERS);
  if (target === GL.TEXTURE_ENV && ALPHA_PARAMETERS.has(name)) return use(unit.alpha, ALPHA_PARAMETERS);
  return use(unit, UNIT_PARAMETERS[target] ?? new Map());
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
