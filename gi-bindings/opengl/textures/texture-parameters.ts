// What glTexParameter takes, and what WebGL is told of it.

import * as GL from '../constants.generated.ts';
import { clampUnit } from '../numbers.ts';
import { COMPARISONS } from '../state/enumerations.ts';
import { take } from '../take.ts';

/** By name. Replaced, never written to, so that saving it is free. */
export type TextureParameters = Readonly<Record<number, readonly number[]>>;

/** Gives the values to keep, or a GL error. */
type Rule = (values: ArrayLike<number>) => number[] | number;

const oneOf =
  (...allowed: number[]): Rule =>
  (values) =>
    allowed.includes(take(values, 1)[0]) ? [values[0]] : GL.INVALID_ENUM;
const atLeast =
  (least: number, keep: (value: number) => number): Rule =>
  (values) =>
    take(values, 1)[0] >= least ? [keep(values[0])] : GL.INVALID_VALUE;
const anyNumber: Rule = (values) => take(values, 1);
const level = atLeast(0, (value) => Math.min(Math.round(value), 0x7fffffff));
const wrap = oneOf(GL.REPEAT, GL.MIRRORED_REPEAT, GL.CLAMP, GL.CLAMP_TO_EDGE, GL.CLAMP_TO_BORDER);

const MIPMAP_FILTERS = [
  GL.NEAREST_MIPMAP_NEAREST,
  GL.LINEAR_MIPMAP_NEAREST,
  GL.NEAREST_MIPMAP_LINEAR,
  GL.LINEAR_MIPMAP_LINEAR,
];

const PARAMETERS: Record<number, [initial: number[], rule: Rule]> = {
  [GL.TEXTURE_MIN_FILTER]: [[GL.NEAREST_MIPMAP_LINEAR], oneOf(GL.NEAREST, GL.LINEAR, ...MIPMAP_FILTERS)],
  [GL.TEXTURE_MAG_FILTER]: [[GL.LINEAR], oneOf(GL.NEAREST, GL.LINEAR)],
  [GL.TEXTURE_WRAP_S]: [[GL.REPEAT], wrap],
  [GL.TEXTURE_WRAP_T]: [[GL.REPEAT], wrap],
  [GL.TEXTURE_WRAP_R]: [[GL.REPEAT], wrap],
  [GL.TEXTURE_BORDER_COLOR]: [[0, 0, 0, 0], (values) => take(values, 4).map(clampUnit)],
  [GL.TEXTURE_PRIORITY]: [[1], (values) => take(values, 1).map(clampUnit)],
  [GL.TEXTURE_MIN_LOD]: [[-1000], anyNumber],
  [GL.TEXTURE_MAX_LOD]: [[1000], anyNumber],
  [GL.TEXTURE_LOD_BIAS]: [[0], anyNumber],
  [GL.TEXTURE_BASE_LEVEL]: [[0], level],
  [GL.TEXTURE_MAX_LEVEL]: [[1000], level],
  [GL.TEXTURE_MAX_ANISOTROPY]: [[1], atLeast(1, Number)],
  [GL.GENERATE_MIPMAP]: [[0], (values) => [take(values, 1)[0] ? 1 : 0]],
  [GL.DEPTH_TEXTURE_MODE]: [[GL.LUMINANCE], oneOf(GL.LUMINANCE, GL.INTENSITY, GL.ALPHA, GL.RED)],
  [GL.TEXTURE_COMPARE_MODE]: [[GL.NONE], oneOf(GL.NONE, GL.COMPARE_R_TO_TEXTURE)],
  [GL.TEXTURE_COMPARE_FUNC]: [[GL.LEQUAL], oneOf(...COMPARISONS)],
};

export const INITIAL_PARAMETERS: TextureParameters = Object.fromEntries(
  Object.entries(PARAMETERS).map(([name, [initial]]) => [name, initial]),
);

export const WRAPS = [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T, GL.TEXTURE_WRAP_R];

export const INITIAL_RECTANGLE_PARAMETERS: TextureParameters = {
  ...INITIAL_PARAMETERS,
  ...Object.fromEntries(WRAPS.map((name) => [name, [GL.CLAMP_TO_EDGE]])),
  [GL.TEXTURE_MIN_FILTER]: [GL.LINEAR],
};

/** A rectangle texture has one level, and does not repeat. */
function rectangleError(name: number, [value]: number[]): number | undefined {
  if (name === GL.TEXTURE_BASE_LEVEL && value !== 0) return GL.INVALID_OPERATION;
  const repeats = WRAPS.includes(name) && (value === GL.REPEAT || value === GL.MIRRORED_REPEAT);
  return repeats || (name === GL.TEXTURE_MIN_FILTER && usesMipmaps(value)) ? GL.INVALID_ENUM : undefined;
}

/** The values to keep for a parameter, or a GL error. */
export function checkParameter(target: number, name: number, values: ArrayLike<number>): number[] | number {
  const checked = PARAMETERS[name]?.[1](values) ?? GL.INVALID_ENUM;
  return target === GL.TEXTURE_RECTANGLE && typeof checked !== 'number'
    ? (rectangleError(name, checked) ?? checked)
    : checked;
}

export function usesMipmaps(minFilter: number): boolean {
  return MIPMAP_FILTERS.includes(minFilter);
}

export function blendsTexels(filter: number): boolean {
  return filter === GL.LINEAR || filter === GL.LINEAR_MIPMAP_NEAREST || filter === GL.LINEAR_MIPMAP_LINEAR;
}

/** The parameters as WebGL takes them. It filters a depth texture only while comparing. */
export function webglParameters(
  parameters: TextureParameters,
  isDepth: boolean,
  compares: boolean,
): [number, number][] {
  const same = (name: number): [number, number] => [name, parameters[name][0]];
  const nearestMin = usesMipmaps(parameters[GL.TEXTURE_MIN_FILTER][0]) ? GL.NEAREST_MIPMAP_NEAREST : GL.NEAREST;
  const filters: [number, number][] =
    isDepth && !compares
      ? [
          [GL.TEXTURE_MIN_FILTER, nearestMin],
          [GL.TEXTURE_MAG_FILTER, GL.NEAREST],
        ]
      : [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER].map(same);
  const wraps = WRAPS.map(same).map(([name, mode]): [number, number] => [
    name,
    mode === GL.CLAMP || mode === GL.CLAMP_TO_BORDER ? GL.CLAMP_TO_EDGE : mode,
  ]);
  const levels = [GL.TEXTURE_MIN_LOD, GL.TEXTURE_MAX_LOD, GL.TEXTURE_BASE_LEVEL, GL.TEXTURE_MAX_LEVEL].map(same);
  const comparing: [number, number] = [GL.TEXTURE_COMPARE_MODE, compares ? GL.COMPARE_R_TO_TEXTURE : GL.NONE];
  return [...filters, ...wraps, ...levels, same(GL.TEXTURE_COMPARE_FUNC), same(GL.TEXTURE_MAX_ANISOTROPY), comparing];
}
