import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_UNITS } from '../limits.ts';
import { clampUnit, series } from '../numbers.ts';
import { eyePlane, flag, oneOf, scalar, vector } from './parsers.ts';
import type { Values } from './pieces.ts';
import { parameter, piece } from './pieces.ts';

/** A unit samples the first of these that is enabled and complete. */
export const TARGETS_BY_PRIORITY: readonly number[] = [
  GL.TEXTURE_CUBE_MAP,
  GL.TEXTURE_3D,
  GL.TEXTURE_RECTANGLE,
  GL.TEXTURE_2D,
  GL.TEXTURE_1D,
];

/** What glEnable switches for the active unit. */
export const UNIT_CAPABILITIES: ReadonlySet<number> = new Set([...TARGETS_BY_PRIORITY, ...series(GL.TEXTURE_GEN_S, 4)]);

const FUNCTIONS = [GL.REPLACE, GL.MODULATE, GL.ADD, GL.ADD_SIGNED, GL.INTERPOLATE, GL.SUBTRACT];
const ALPHA_OPERANDS = [GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA];
const source = oneOf(GL.TEXTURE, GL.CONSTANT, GL.PRIMARY_COLOR, GL.PREVIOUS, ...series(GL.TEXTURE0, MAX_TEXTURE_UNITS));
const scale = scalar((value) => value === 1 || value === 2 || value === 4);

/** The first of `operands` is the default. */
function declareCombiner(
  names: Record<'mode' | 'scale' | 'source' | 'operand', number>,
  functions: number[],
  operands: number[],
) {
  return {
    mode: parameter(GL.MODULATE, names.mode, oneOf(...functions)),
    scale: parameter(1, names.scale, scale),
    source0: parameter(GL.TEXTURE, names.source, source),
    source1: parameter(GL.PREVIOUS, names.source + 1, source),
    source2: parameter(GL.CONSTANT, names.source + 2, source),
    operand0: parameter(operands[0], names.operand, oneOf(...operands)),
    operand1: parameter(operands[0], names.operand + 1, oneOf(...operands)),
    operand2: parameter(GL.SRC_ALPHA, names.operand + 2, oneOf(...operands)),
  };
}

function declareGeneration(plane: number[], ...modes: number[]) {
  return {
    mode: parameter(GL.EYE_LINEAR, GL.TEXTURE_GEN_MODE, oneOf(GL.OBJECT_LINEAR, GL.EYE_LINEAR, ...modes)),
    objectPlane: parameter(plane, GL.OBJECT_PLANE, vector(4)),
    eyePlane: parameter(plane, GL.EYE_PLANE, eyePlane),
  };
}

export const TEXTURE_UNIT = {
  /** Those of `UNIT_CAPABILITIES` that are on. */
  enabled: piece(new Set<number>()),
  envMode: parameter(
    GL.MODULATE,
    GL.TEXTURE_ENV_MODE,
    oneOf(GL.REPLACE, GL.MODULATE, GL.DECAL, GL.BLEND, GL.ADD, GL.COMBINE),
  ),
  envColor: parameter([0, 0, 0, 0], GL.TEXTURE_ENV_COLOR, vector(4, clampUnit)),
  rgb: declareCombiner(
    { mode: GL.COMBINE_RGB, scale: GL.RGB_SCALE, source: GL.SRC0_RGB, operand: GL.OPERAND0_RGB },
    [...FUNCTIONS, GL.DOT3_RGB, GL.DOT3_RGBA],
    [GL.SRC_COLOR, GL.ONE_MINUS_SRC_COLOR, ...ALPHA_OPERANDS],
  ),
  alpha: declareCombiner(
    { mode: GL.COMBINE_ALPHA, scale: GL.ALPHA_SCALE, source: GL.SRC0_ALPHA, operand: GL.OPERAND0_ALPHA },
    FUNCTIONS,
    ALPHA_OPERANDS,
  ),
  lodBias: parameter(0, GL.TEXTURE_LOD_BIAS, scalar()),
  coordReplace: parameter(false, GL.COORD_REPLACE, flag),
  /** For S, T, R and Q. */
  generation: [
    declareGeneration([1, 0, 0, 0], GL.NORMAL_MAP, GL.REFLECTION_MAP, GL.SPHERE_MAP),
    declareGeneration([0, 1, 0, 0], GL.NORMAL_MAP, GL.REFLECTION_MAP, GL.SPHERE_MAP),
    declareGeneration([0, 0, 0, 0], GL.NORMAL_MAP, GL.REFLECTION_MAP),
    declareGeneration([0, 0, 0, 0]),
  ],
};

export type TextureUnit = Values<typeof TEXTURE_UNIT>;
export type Combiner = TextureUnit['rgb'];

/** For S, T, R and Q, the mode, or 0 where the coordinate is not generated. */
export function generationModes({ enabled, generation }: TextureUnit): number[] {
  return generation.map(({ mode }, axis) => (enabled.has(GL.TEXTURE_GEN_S + axis) ? mode : 0));
}
