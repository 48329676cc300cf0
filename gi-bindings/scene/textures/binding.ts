import { activeTexture, bindTexture, disable, enable } from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { MAX_TEXTURE_UNITS } from '../../opengl/limits.ts';
import type { Texture } from '../../opengl/textures/texture.ts';
import { TEXTURE_TARGETS } from '../../opengl/textures/textures.ts';

/** Units past the fixed-function ones are for shaders, and have nothing to enable. */
function onUnit(context: GlContext, unit: number, change: (hasEnables: boolean) => void): void {
  const { activeUnit } = context.state.texture;
  activeTexture(context, GL.TEXTURE0 + unit);
  change(unit < MAX_TEXTURE_UNITS);
  activeTexture(context, GL.TEXTURE0 + activeUnit);
}

/** Makes `texture` the one that the unit draws with, whatever kind was there before. */
export function bindToUnit(context: GlContext, unit: number, texture: Texture): void {
  onUnit(context, unit, (hasEnables) => {
    bindTexture(context, texture.target, texture.name);
    if (hasEnables)
      for (const target of TEXTURE_TARGETS) (target === texture.target ? enable : disable)(context, target);
  });
}

/** Without a target it clears the unit of every kind. */
export function unbindFromUnit(context: GlContext, unit: number, only?: number): void {
  onUnit(context, unit, (hasEnables) => {
    for (const target of only === undefined ? TEXTURE_TARGETS : [only]) {
      bindTexture(context, target, 0);
      if (hasEnables) disable(context, target);
    }
  });
}
