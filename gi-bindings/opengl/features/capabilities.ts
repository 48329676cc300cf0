import { setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { MAX_CLIP_PLANES, MAX_LIGHTS, MAX_TEXTURE_COORDS } from '../limits.ts';
import { series } from '../numbers.ts';
import { TARGETS_BY_PRIORITY } from '../pipeline/key.ts';
import { GlRefusal } from '../refusal.ts';
import { latchTrackedMaterials } from './materials.ts';

/** The context's capabilities, by the attribute group that saves each besides ENABLE_BIT. */
export const GROUP_CAPABILITIES = new Map<number, readonly number[]>([
  [GL.POINT_BIT, [GL.POINT_SMOOTH, GL.POINT_SPRITE]],
  [GL.LINE_BIT, [GL.LINE_SMOOTH, GL.LINE_STIPPLE]],
  [
    GL.POLYGON_BIT,
    [
      GL.CULL_FACE,
      GL.POLYGON_SMOOTH,
      GL.POLYGON_STIPPLE,
      GL.POLYGON_OFFSET_FILL,
      GL.POLYGON_OFFSET_LINE,
      GL.POLYGON_OFFSET_POINT,
    ],
  ],
  [GL.LIGHTING_BIT, [GL.LIGHTING, GL.COLOR_MATERIAL, ...series(GL.LIGHT0, MAX_LIGHTS)]],
  [GL.FOG_BIT, [GL.FOG, GL.COLOR_SUM]],
  [GL.DEPTH_BUFFER_BIT, [GL.DEPTH_TEST]],
  [GL.STENCIL_BUFFER_BIT, [GL.STENCIL_TEST]],
  [GL.TRANSFORM_BIT, [GL.NORMALIZE, GL.RESCALE_NORMAL, ...series(GL.CLIP_PLANE0, MAX_CLIP_PLANES)]],
  [GL.ENABLE_BIT, [GL.VERTEX_PROGRAM_POINT_SIZE, GL.VERTEX_PROGRAM_TWO_SIDE]],
  [GL.COLOR_BUFFER_BIT, [GL.ALPHA_TEST, GL.BLEND, GL.DITHER]],
  [GL.EVAL_BIT, [GL.AUTO_NORMAL, ...series(GL.MAP1_COLOR_4, 9), ...series(GL.MAP2_COLOR_4, 9)]],
  [GL.SCISSOR_BIT, [GL.SCISSOR_TEST]],
  [GL.MULTISAMPLE_BIT, [GL.MULTISAMPLE, GL.SAMPLE_ALPHA_TO_COVERAGE, GL.SAMPLE_ALPHA_TO_ONE, GL.SAMPLE_COVERAGE]],
]);

const CONTEXT_CAPABILITIES = new Set([...GROUP_CAPABILITIES.values()].flat());
export const UNIT_CAPABILITIES = new Set([...TARGETS_BY_PRIORITY, ...series(GL.TEXTURE_GEN_S, 4)]);

/** These are always off. */
const UNSUPPORTED = new Map<number, string>([
  [GL.COLOR_LOGIC_OP, 'GL_COLOR_LOGIC_OP'],
  [GL.INDEX_LOGIC_OP, 'GL_INDEX_LOGIC_OP'],
  [GL.COLOR_TABLE, 'GL_COLOR_TABLE'],
  [GL.POST_CONVOLUTION_COLOR_TABLE, 'GL_POST_CONVOLUTION_COLOR_TABLE'],
  [GL.POST_COLOR_MATRIX_COLOR_TABLE, 'GL_POST_COLOR_MATRIX_COLOR_TABLE'],
  [GL.CONVOLUTION_1D, 'GL_CONVOLUTION_1D'],
  [GL.CONVOLUTION_2D, 'GL_CONVOLUTION_2D'],
  [GL.SEPARABLE_2D, 'GL_SEPARABLE_2D'],
  [GL.HISTOGRAM, 'GL_HISTOGRAM'],
  [GL.MINMAX, 'GL_MINMAX'],
]);

function holderOf(context: GlContext, capability: number): Set<number> | undefined {
  if (CONTEXT_CAPABILITIES.has(capability)) return context.enabled;
  const { units, activeUnit } = context.state.texture;
  return UNIT_CAPABILITIES.has(capability) ? units[activeUnit].enabled : undefined;
}

/** Whether a capability or client array is on; `undefined` when there is no such thing. */
export function capabilityState(context: GlContext, capability: number): boolean | undefined {
  if (UNSUPPORTED.has(capability)) return false;
  return holderOf(context, capability)?.has(capability) ?? context.arrays.named(capability)?.enabled;
}

function setCapability(context: GlContext, capability: number, on: boolean): void {
  const holder = holderOf(context, capability);
  if (holder === undefined) setOtherCapability(context, capability, on);
  else if (holder !== context.enabled && context.state.texture.activeUnit >= MAX_TEXTURE_COORDS) {
    context.fail(GL.INVALID_OPERATION);
  } else {
    if (capability === GL.COLOR_MATERIAL) latchTrackedMaterials(context);
    context.setState(holder, capability, on);
  }
}

function setOtherCapability(context: GlContext, capability: number, on: boolean): void {
  const unsupported = UNSUPPORTED.get(capability);
  if (unsupported && on) throw new GlRefusal('unsupported', `${unsupported} is not supported.`);
  // Desktop drivers take the client arrays here too.
  const array = context.arrays.named(capability);
  if (array) array.enabled = on;
  else if (!unsupported) context.fail(GL.INVALID_ENUM);
}

export const enable = setting((context, capability: number) => setCapability(context, capability, true));
export const disable = setting((context, capability: number) => setCapability(context, capability, false));

export const isEnabled = unlisted(
  (context, capability: number) => capabilityState(context, capability) ?? context.fail(GL.INVALID_ENUM) ?? false,
  false,
);
