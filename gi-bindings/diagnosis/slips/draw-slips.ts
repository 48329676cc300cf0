// State that is legal at a draw, and almost never meant.
import { nearest } from '../../../interpreter/tables/near-name.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { MAX_LIGHTS, MAX_TEXTURE_UNITS } from '../../opengl/limits.ts';
import { ShaderObjects } from '../../opengl/shaders/shader-objects.ts';
import { TARGETS_BY_PRIORITY } from '../../opengl/state/texture-unit.ts';
import type { Texture } from '../../opengl/textures/texture.ts';
import { materialSlot, slotValue } from '../../opengl/vertices/slots.ts';
import { constantName } from '../calls/constants.ts';
import type { Finding } from '../finding.ts';

/** What follows `u_` in the uniforms that a GI fills. */
const STANDARD = ['time', 'resolution', 'mouse'];

function texturesInUse(context: GlContext): Texture[] {
  const samplers = context.part(ShaderObjects).current?.executable?.samplers ?? [];
  const ofShaders = samplers.map(({ target, unit }) => context.textures.bound(target, unit));
  if (context.pipeline.user?.fragment !== undefined) return ofShaders;
  const ofUnits = context.state.texture.units.slice(0, MAX_TEXTURE_UNITS).flatMap(({ enabled }, unit) => {
    const target = TARGETS_BY_PRIORITY.find((each) => enabled.has(each));
    return target === undefined ? [] : context.textures.bound(target, unit);
  });
  return [...ofShaders, ...ofUnits];
}

/** One with no picture at all is how many programs turn texturing off. */
export function incompleteTexture(context: GlContext): Finding | undefined {
  const texture = texturesInUse(context).find((each) => !each.isComplete && each.image(each.faces[0], 0));
  if (texture === undefined) return undefined;
  const filter = texture.parameter(GL.TEXTURE_MIN_FILTER);
  const reason =
    filter === GL.LINEAR || filter === GL.NEAREST
      ? 'its faces are not six squares of one size and format.'
      : `its GL_TEXTURE_MIN_FILTER is ${constantName(filter)}, which needs mipmaps. Set it to GL_LINEAR, or call glGenerateMipmap.`;
  return {
    code: 'incomplete-texture',
    message: `Texture ${texture.name} is not drawn, because it is incomplete: ${reason}`,
  };
}

/** A uniform that nothing sets, spelt almost like one that the GI would fill. */
export function misspeltStandardUniform(context: GlContext): Finding | undefined {
  const { current } = context.part(ShaderObjects);
  for (const { assigned, declared } of current?.executable?.uniforms ?? []) {
    const { name } = declared;
    const word = name.slice('u_'.length);
    if (assigned || !/^u_\D+$/.test(name) || STANDARD.includes(word)) continue;
    const meant = STANDARD.find((each) => each === word.toLowerCase()) ?? nearest(word, STANDARD);
    if (meant === undefined) continue;
    return {
      code: 'uniform-name',
      message: `Nothing sets the uniform "${name}". Did you mean "u_${meant}", which the GI fills?`,
    };
  }
  return undefined;
}

/** A script that has set the ambient light or an emission may want nothing else. */
export function noLight({ enabled, state, current, pipeline }: GlContext): Finding | undefined {
  if (!enabled.has(GL.LIGHTING) || pipeline.user?.vertex !== undefined) return undefined;
  for (let light = 0; light < MAX_LIGHTS; light++) if (enabled.has(GL.LIGHT0 + light)) return undefined;
  const { ambient, colorMaterialParameter } = state.lighting;
  const emits = enabled.has(GL.COLOR_MATERIAL) && colorMaterialParameter === GL.EMISSION;
  if (emits || ambient[0] !== 0.2 || slotValue(current, materialSlot(0, 'emission')).slice(0, 3).some(Boolean))
    return undefined;
  const message = 'GL_LIGHTING is on, and no light is, so this is almost black. Call glEnable(GL_LIGHT0).';
  return { code: 'no-light', message };
}
