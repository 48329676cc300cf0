// The Bézier curves and surfaces that evaluators draw.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { MAX_EVAL_ORDER } from '../limits.ts';
import { take } from '../take.ts';

interface Axis {
  start: number;
  end: number;
  order: number;
}

export interface EvaluatorMap {
  /** Along u, and for a surface along v. */
  axes: Axis[];
  /** The control points, packed, with the last axis varying fastest. */
  points: number[];
}

/** The one control point that each map starts with, from COLOR_4 to VERTEX_4. */
const INITIAL_POINTS = [[1, 1, 1, 1], [1], [0, 0, 1], [0], [0, 0], [0, 0, 0], [0, 0, 0, 1], [0, 0, 0], [0, 0, 0, 1]];

/** The maps, by target. */
export class EvaluatorMaps extends Map<number, EvaluatorMap> {
  constructor() {
    super();
    const axis = { start: 0, end: 1, order: 1 };
    INITIAL_POINTS.forEach((points, i) => {
      this.set(GL.MAP1_COLOR_4 + i, { axes: [axis], points });
      this.set(GL.MAP2_COLOR_4 + i, { axes: [axis, axis], points });
    });
  }
}

/** The Bernstein polynomials of a degree at t. */
function basis(degree: number, t: number): number[] {
  const weights = degree < 0 ? [] : [1];
  for (let level = 1; level <= degree; level++) {
    weights.push(0);
    for (let i = level; i >= 0; i--) weights[i] = (1 - t) * weights[i] + (i > 0 ? t * weights[i - 1] : 0);
  }
  return weights;
}

function weightsAlong({ start, end, order }: Axis, at: number, derivative: boolean): number[] {
  const t = (at - start) / (end - start);
  if (!derivative) return basis(order - 1, t);
  const lower = basis(order - 2, t);
  return Array.from({ length: order }, (_, i) => (order - 1) * ((lower[i - 1] ?? 0) - (lower[i] ?? 0)));
}

/** The value of a map at some coordinates, or its derivative along one axis. */
export function evaluate({ axes, points }: EvaluatorMap, at: number[], derivativeAxis?: number): number[] {
  return axes.reduce((rows, axis, index) => {
    const length = rows.length / axis.order;
    const sum = new Array<number>(length).fill(0);
    weightsAlong(axis, at[index], index === derivativeAxis).forEach((weight, row) => {
      for (let i = 0; i < length; i++) sum[i] += weight * rows[row * length + i];
    });
    return sum;
  }, points);
}

const storeMap = listed((context, target: number, map: EvaluatorMap) => {
  if (context.state.texture.activeUnit === 0) context.part(EvaluatorMaps).set(target, map);
  else context.fail(GL.INVALID_OPERATION);
});

function defineMap(context: GlCore, target: number, axes: Axis[], strides: number[], values: ArrayLike<number>): void {
  const size = INITIAL_POINTS[target - (axes.length === 1 ? GL.MAP1_COLOR_4 : GL.MAP2_COLOR_4)]?.length;
  const isValid = ({ start, end, order }: Axis, i: number): boolean =>
    start !== end && order >= 1 && order <= MAX_EVAL_ORDER && strides[i] >= size;
  if (size === undefined) context.fail(GL.INVALID_ENUM);
  else if (!axes.every(isValid)) context.fail(GL.INVALID_VALUE);
  else {
    const spread = (starts: number[], { order }: Axis, i: number): number[] =>
      starts.flatMap((start) => Array.from({ length: order }, (_, step) => start + step * strides[i]));
    const starts = axes.reduce(spread, [0]);
    const all = take(values, starts[starts.length - 1] + size);
    storeMap(context, target, { axes, points: starts.flatMap((start) => all.slice(start, start + size)) });
  }
}

export function map1(
  context: GlCore,
  target: number,
  start: number,
  end: number,
  stride: number,
  order: number,
  points: ArrayLike<number>,
): void {
  defineMap(context, target, [{ start, end, order }], [stride], points);
}

export function map2(
  context: GlCore,
  target: number,
  u1: number,
  u2: number,
  uStride: number,
  uOrder: number,
  v1: number,
  v2: number,
  vStride: number,
  vOrder: number,
  points: ArrayLike<number>,
): void {
  const axes = [
    { start: u1, end: u2, order: uOrder },
    { start: v1, end: v2, order: vOrder },
  ];
  defineMap(context, target, axes, [uStride, vStride], points);
}

export const getMap = unlisted((context, target: number, query: number): number[] | undefined => {
  const map = context.part(EvaluatorMaps).get(target);
  if (map && query === GL.COEFF) return map.points;
  if (map && query === GL.ORDER) return map.axes.map(({ order }) => order);
  return map && query === GL.DOMAIN
    ? map.axes.flatMap(({ start, end }) => [start, end])
    : context.fail(GL.INVALID_ENUM);
});
