// The state that decides the text of the shaders, and nothing that a uniform can carry.
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { trackedMaterials } from '../features/materials.ts';
import { MAX_CLIP_PLANES, MAX_TEXTURE_COORDS, MAX_TEXTURE_UNITS } from '../limits.ts';
import type { Combiner, TextureUnit } from '../state.ts';
import type { SamplingKey } from '../textures/sampling.ts';

/** A unit samples the first of these that is enabled and complete. */
export const TARGETS_BY_PRIORITY: readonly number[] = [
  GL.TEXTURE_CUBE_MAP,
  GL.TEXTURE_3D,
  GL.TEXTURE_2D,
  GL.TEXTURE_1D,
];

export interface LightKey {
  index: number;
  positional: boolean;
  spot: boolean;
}

export interface LightingKey {
  lights: LightKey[];
  localViewer: boolean;
  separateSpecular: boolean;
  /** The material slots that follow the colour. */
  tracked: readonly number[];
  /** The material slots that come with each vertex. */
  perVertex: number[];
}

export interface UnitKey {
  index: number;
  target: number;
  sampling: SamplingKey;
  baseFormat: number;
  envMode: number;
  combiners?: [rgb: Combiner, alpha: Combiner];
}

export type PipelineKey = ReturnType<typeof pipelineKey>;

function lightingKey(context: GlContext): LightingKey {
  const { lights, localViewer, colorControl } = context.state.lighting;
  const keys: LightKey[] = [];
  lights.forEach((light, index) => {
    if (!context.enabled.has(GL.LIGHT0 + index)) return;
    keys.push({ index, positional: light.position[3] !== 0, spot: light.spotCutoff !== 180 });
  });
  return {
    lights: keys,
    localViewer,
    separateSpecular: colorControl === GL.SEPARATE_SPECULAR_COLOR,
    tracked: trackedMaterials(context),
    perVertex: [...context.vertexMaterials],
  };
}

function unitKeys(context: GlContext): UnitKey[] {
  const keys: UnitKey[] = [];
  for (let index = 0; index < MAX_TEXTURE_UNITS; index++) {
    const { enabled, envMode, rgb, alpha } = context.state.texture.units[index];
    if (enabled.size === 0) continue;
    for (const target of TARGETS_BY_PRIORITY) {
      const texture = enabled.has(target) ? context.textures.sampled(index, target) : undefined;
      if (!texture) continue;
      const combiners: UnitKey['combiners'] = envMode === GL.COMBINE ? [{ ...rgb }, { ...alpha }] : undefined;
      keys.push({ index, target, sampling: texture.samplingKey, baseFormat: texture.baseFormat, envMode, combiners });
      break;
    }
  }
  return keys;
}

/** For S, T, R and Q, the mode, or 0 where the coordinate is not generated. */
export function generationModes({ enabled, generation }: TextureUnit): number[] {
  return generation.map(({ mode }, axis) => (enabled.has(GL.TEXTURE_GEN_S + axis) ? mode : 0));
}

function indicesWhere(count: number, holds: (index: number) => boolean): number[] {
  const indices: number[] = [];
  for (let index = 0; index < count; index++) if (holds(index)) indices.push(index);
  return indices;
}

export function enabledClipPlanes(context: GlContext): number[] {
  return indicesWhere(MAX_CLIP_PLANES, (index) => context.enabled.has(GL.CLIP_PLANE0 + index));
}

/** What is off is left undefined, which keeps the key's JSON short. */
export function pipelineKey(context: GlContext, userVertex: boolean, userFragment: boolean) {
  const { state, enabled } = context;
  const on = (capability: number): true | undefined => enabled.has(capability) || undefined;
  const lighting = !userVertex && on(GL.LIGHTING) ? lightingKey(context) : undefined;
  const units = state.texture.units;
  const generation: Record<number, number[]> = {};
  for (let index = 0; index < MAX_TEXTURE_COORDS && !userVertex; index++) {
    const modes = units[index].enabled.size > 0 ? generationModes(units[index]) : undefined;
    if (modes?.some(Boolean)) generation[index] = modes;
  }
  const [constant, linear, quadratic] = state.point.distanceAttenuation;
  return {
    lighting,
    normalize: on(GL.NORMALIZE),
    rescale: on(GL.RESCALE_NORMAL),
    twoSide: userVertex ? on(GL.VERTEX_PROGRAM_TWO_SIDE) : (lighting && state.lighting.twoSide) || undefined,
    flat: state.lighting.shadeModel === GL.FLAT || undefined,
    tracksColor: userVertex || userFragment ? on(GL.COLOR_MATERIAL) : undefined,
    generation,
    units: userFragment ? [] : unitKeys(context),
    colorSum: lighting ? lighting.separateSpecular : on(GL.COLOR_SUM),
    fogMode: on(GL.FOG) && state.fog.mode,
    fogCoord: state.fog.source === GL.FOG_COORD || undefined,
    alphaFunc: on(GL.ALPHA_TEST) && state.colorBuffer.alphaFunc,
    alphaToOne: on(GL.SAMPLE_ALPHA_TO_ONE) && on(GL.MULTISAMPLE),
    clipPlanes: enabledClipPlanes(context),
    reversedDepth: state.viewport.depthRange[0] > state.viewport.depthRange[1] || undefined,
    polygonStipple: on(GL.POLYGON_STIPPLE),
    outlines: state.polygon.modes[0] !== GL.FILL || state.polygon.modes[1] !== GL.FILL || undefined,
    lineStipple: on(GL.LINE_STIPPLE),
    smoothLines: on(GL.LINE_SMOOTH),
    wideLines: state.line.width !== 1 || on(GL.LINE_STIPPLE) || on(GL.LINE_SMOOTH),
    smoothPoints: on(GL.POINT_SMOOTH),
    stageSizesPoints: userVertex ? on(GL.VERTEX_PROGRAM_POINT_SIZE) : constant !== 1 || linear !== 0 || quadratic !== 0,
    /** The units whose coordinates a sprite replaces. */
    sprites: on(GL.POINT_SPRITE) && indicesWhere(MAX_TEXTURE_COORDS, (index) => units[index].coordReplace),
    spriteOriginBelow: state.point.spriteOrigin === GL.LOWER_LEFT || undefined,
    selecting: context.selection.active || undefined,
  };
}
