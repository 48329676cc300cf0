// The state that decides the text of the shaders, and nothing that a uniform can carry. A key is a list of facts: those
// that the groups of state declare, and those here, which depend on several groups, on textures or on the user's stages.
// A fact that is an object is remembered, so that equal ones are identical and a lookup allocates nothing.

import * as GL from '../constants.generated.ts';
import { isMultisampled } from '../framebuffers/framebuffers.ts';
import { MAX_LIGHTS, MAX_TEXTURE_COORDS, MAX_TEXTURE_UNITS } from '../limits.ts';
import { Memo } from '../memo.ts';
import { enabledBits, placesOf } from '../numbers.ts';
import type { ShaderFacts } from '../state/state.ts';
import { SHADER_FACTS } from '../state/state.ts';
import type { Combiner } from '../state/texture-unit.ts';
import { generationModes, TARGETS_BY_PRIORITY } from '../state/texture-unit.ts';
import type { SamplingKey } from '../textures/sampling.ts';
import type { Texture } from '../textures/texture.ts';
import { MATERIAL } from '../vertices/slots.ts';
import type { ShaderBlend } from './color-writing.ts';
import { shaderBlend } from './color-writing.ts';
import type { DrawContext } from './draw-context.ts';
import { BACK_SPECULAR, FRONT_SPECULAR, trackedMaterials } from './material-values.ts';
import type { UserProgram } from './user-program.ts';

export interface LightKey {
  index: number;
  positional: boolean;
  spot: boolean;
}

export interface LightingKey {
  lights: LightKey[];
  localViewer: boolean;
  /** False while no material has ever had a specular colour, which spares each vertex a power. */
  shines: boolean;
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

type Stages = Pick<UserProgram, 'vertex' | 'fragment'>;

/** The objects that keys are made of. */
class KeyParts {
  readonly lighting = new Memo<LightingKey>();
  readonly units = new Memo<UnitKey[]>();
  readonly generation = new Memo<Record<number, number[] | undefined>>();
  readonly blend = new Memo<ShaderBlend>();
}

function lightingKey(context: DrawContext, { vertex }: Stages): LightingKey | undefined {
  if (vertex !== undefined || !context.enabled.has(GL.LIGHTING)) return undefined;
  const { lights, localViewer, colorControl } = context.state.lighting;
  const on = enabledBits(context.enabled, GL.LIGHT0, MAX_LIGHTS);
  let positional = 0;
  let spot = 0;
  for (let index = 0; on >> index; index++) {
    if (lights[index].position[3] !== 0) positional |= on & (1 << index);
    if (lights[index].spotCutoff !== 180) spot |= on & (1 << index);
  }
  const tracked = trackedMaterials(context);
  const perVertex = context.vertexMaterials.bits;
  const shines =
    context.vertexMaterials.hasShone || tracked.includes(FRONT_SPECULAR) || tracked.includes(BACK_SPECULAR);
  const memo = context.device
    .part(KeyParts)
    .lighting.at(localViewer)
    .at(colorControl)
    .at(tracked)
    .at(perVertex)
    .at(shines)
    .at(on)
    .at(positional)
    .at(spot);
  memo.result ??= {
    lights: lightKeys(on, positional, spot),
    localViewer,
    shines,
    separateSpecular: colorControl === GL.SEPARATE_SPECULAR_COLOR,
    tracked,
    perVertex: placesOf(perVertex).map((place) => MATERIAL + place),
  };
  return memo.result;
}

function lightKeys(on: number, positional: number, spot: number): LightKey[] {
  return placesOf(on).map((index) => ({
    index,
    positional: Boolean((positional >> index) & 1),
    spot: Boolean((spot >> index) & 1),
  }));
}

function sampledTexture({ state, textures }: DrawContext, unit: number): Texture | undefined {
  const { enabled } = state.texture.units[unit];
  for (let rank = 0; enabled.size > 0 && rank < TARGETS_BY_PRIORITY.length; rank++) {
    const texture = enabled.has(TARGETS_BY_PRIORITY[rank]) && textures.sampled(unit, TARGETS_BY_PRIORITY[rank]);
    if (texture) return texture;
  }
  return undefined;
}

function unitKeys(context: DrawContext, { fragment }: Stages): UnitKey[] {
  let memo = context.device.part(KeyParts).units;
  memo.result ??= [];
  let keys = memo.result;
  for (
    let index = 0;
    fragment === undefined && index < Math.min(context.textureUnitsInUse, MAX_TEXTURE_UNITS);
    index++
  ) {
    const texture = sampledTexture(context, index);
    if (!texture) continue;
    const { target, samplingKey: sampling, baseFormat } = texture;
    const { envMode, rgb, alpha } = context.state.texture.units[index];
    const combines = envMode === GL.COMBINE;
    memo = memo.at(index).at(sampling).at(baseFormat).at(envMode);
    if (combines) for (const name in rgb) memo = memo.at(rgb[name as keyof Combiner]).at(alpha[name as keyof Combiner]);
    memo.result ??= [
      ...keys,
      { index, target, sampling, baseFormat, envMode, combiners: combines ? [{ ...rgb }, { ...alpha }] : undefined },
    ];
    keys = memo.result;
  }
  return keys;
}

/** By unit, the modes of those that generate coordinates. */
function generationKey(context: DrawContext, { vertex }: Stages): Record<number, number[] | undefined> {
  let memo = context.device.part(KeyParts).generation;
  memo.result ??= {};
  let modes = memo.result;
  for (
    let index = 0;
    vertex === undefined && index < Math.min(context.textureUnitsInUse, MAX_TEXTURE_COORDS);
    index++
  ) {
    const unit = context.state.texture.units[index];
    const axes = unit.enabled.size === 0 ? 0 : enabledBits(unit.enabled, GL.TEXTURE_GEN_S, 4);
    if (axes === 0) continue;
    memo = memo.at(index).at(axes);
    for (let axis = 0; axis < 4; axis++) memo = memo.at(unit.generation[axis].mode);
    memo.result ??= { ...modes, [index]: generationModes(unit) };
    modes = memo.result;
  }
  return modes;
}

/** While sprites are on, a bit for each unit whose coordinates they replace. */
function spriteUnits({ enabled, state }: DrawContext): number | undefined {
  if (!enabled.has(GL.POINT_SPRITE)) return undefined;
  let bits = 0;
  for (let index = 0; index < MAX_TEXTURE_COORDS; index++)
    if (state.texture.units[index].coordReplace) bits |= 1 << index;
  return bits;
}

function blendKey(context: DrawContext): ShaderBlend | undefined {
  const blend = shaderBlend(context);
  if (!blend) return undefined;
  const memo = [...blend.factors, ...blend.equations].reduce(
    (at, value) => at.at(value),
    context.device.part(KeyParts).blend,
  );
  memo.result ??= blend;
  return memo.result;
}

const JOINT_FACTS = {
  lighting: lightingKey,
  units: unitKeys,
  generation: generationKey,
  spriteUnits,
  blend: blendKey,
  twoSide: ({ enabled, state }, { vertex }) =>
    vertex !== undefined ? enabled.has(GL.VERTEX_PROGRAM_TWO_SIDE) : state.lighting.twoSide && enabled.has(GL.LIGHTING),
  colorSum: ({ enabled, state }, { vertex }) =>
    vertex === undefined && enabled.has(GL.LIGHTING)
      ? state.lighting.colorControl === GL.SEPARATE_SPECULAR_COLOR
      : enabled.has(GL.COLOR_SUM),
  shaderSizesPoints: ({ enabled }, { vertex }) =>
    vertex === undefined ? undefined : enabled.has(GL.VERTEX_PROGRAM_POINT_SIZE),
  // Without blending, nothing would show the coverage.
  smoothPolygons: (context, { vertex }) =>
    context.enabled.has(GL.POLYGON_SMOOTH) &&
    context.enabled.has(GL.BLEND) &&
    vertex === undefined &&
    !isMultisampled(context),
  multisampled: isMultisampled,
  collecting: ({ collector }) => collector !== undefined,
} satisfies Record<string, (context: DrawContext, stages: Stages) => unknown>;

export type PipelineKey = ShaderFacts & { [Name in keyof typeof JOINT_FACTS]: ReturnType<(typeof JOINT_FACTS)[Name]> };

const FACTS: [name: string, fact: (context: DrawContext, stages: Stages) => unknown][] = [
  ...SHADER_FACTS.map(({ name, group, fact }): (typeof FACTS)[number] => [
    name,
    ({ state, enabled }) => fact(state[group], enabled),
  ]),
  ...Object.entries(JOINT_FACTS),
];
const FIXED_FUNCTION: Stages = { vertex: undefined, fragment: undefined };

/** The place in `memo` of the present key. */
export function lookUpKey<Result>(memo: Memo<Result>, context: DrawContext, stages = FIXED_FUNCTION): Memo<Result> {
  let place = memo;
  for (let index = 0; index < FACTS.length; index++) place = place.at(FACTS[index][1](context, stages));
  return place;
}

export function pipelineKey(context: DrawContext, stages = FIXED_FUNCTION): PipelineKey {
  return Object.fromEntries(FACTS.map(([name, fact]) => [name, fact(context, stages)])) as PipelineKey;
}

/** Whether the vertex stage gives each point its size. */
export function stageSizesPoints(key: PipelineKey): boolean {
  return key.shaderSizesPoints ?? key.attenuatesPoints;
}
