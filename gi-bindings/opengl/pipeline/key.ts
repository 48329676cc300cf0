// The state that decides the text of the shaders, and nothing that a uniform can carry.

import * as GL from '../constants.generated.ts';
import { isMultisampled } from '../framebuffers/framebuffers.ts';
import { MAX_TEXTURE_COORDS, MAX_TEXTURE_UNITS } from '../limits.ts';
import { indicesWhere } from '../numbers.ts';
import type { IsOn } from '../state/groups.ts';
import { shaderFacts } from '../state/state.ts';
import type { Combiner } from '../state/texture-unit.ts';
import { generationModes, TARGETS_BY_PRIORITY } from '../state/texture-unit.ts';
import type { SamplingKey } from '../textures/sampling.ts';
import { shaderBlend } from './color-writing.ts';
import type { DrawContext } from './draw-context.ts';
import { trackedMaterials } from './material-values.ts';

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

function lightingKey(context: DrawContext): LightingKey {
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

function unitKeys(context: DrawContext): UnitKey[] {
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

/** Each group's own facts, and those that depend on several groups, on textures or on the user's stages. */
export function pipelineKey(context: DrawContext, userVertex: boolean, userFragment: boolean) {
  const { state, enabled } = context;
  const on: IsOn = (capability) => enabled.has(capability) || undefined;
  const lighting = !userVertex && on(GL.LIGHTING) ? lightingKey(context) : undefined;
  const units = state.texture.units;
  const generation: Record<number, number[]> = {};
  for (let index = 0; index < MAX_TEXTURE_COORDS && !userVertex; index++) {
    const modes = units[index].enabled.size > 0 ? generationModes(units[index]) : undefined;
    if (modes?.some(Boolean)) generation[index] = modes;
  }
  const facts = shaderFacts(state, on);
  return {
    ...facts,
    lighting,
    twoSide: userVertex ? on(GL.VERTEX_PROGRAM_TWO_SIDE) : (lighting && state.lighting.twoSide) || undefined,
    tracksColor: userVertex || userFragment ? on(GL.COLOR_MATERIAL) : undefined,
    generation,
    units: userFragment ? [] : unitKeys(context),
    colorSum: lighting ? lighting.separateSpecular : on(GL.COLOR_SUM),
    stageSizesPoints: userVertex ? on(GL.VERTEX_PROGRAM_POINT_SIZE) : facts.attenuatesPoints,
    /** The units whose coordinates a sprite replaces. */
    sprites: on(GL.POINT_SPRITE) && indicesWhere(MAX_TEXTURE_COORDS, (index) => units[index].coordReplace),
    smoothPolygons: facts.smoothPolygons && !userVertex && !isMultisampled(context) ? true : undefined,
    blend: shaderBlend(context),
    collecting: context.collector !== undefined || undefined,
  };
}
