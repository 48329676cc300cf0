import { vec3 } from 'gl-matrix';
import { listed, listedAnywhere, setting } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { COLOR, NORMAL, TEX_COORD } from '../vertices/slots.ts';
import { type EvaluatorMap, EvaluatorMaps, evaluate } from './evaluator-maps.ts';
import { attribute, begin, end, vertex } from './immediate.ts';

/** For each slot, the curve targets that can feed it, the strongest first. */
const FEEDS: [slot: number, targets: number[]][] = [
  [COLOR, [GL.MAP1_COLOR_4]],
  [NORMAL, [GL.MAP1_NORMAL]],
  [TEX_COORD, [GL.MAP1_TEXTURE_COORD_4, GL.MAP1_TEXTURE_COORD_3, GL.MAP1_TEXTURE_COORD_2, GL.MAP1_TEXTURE_COORD_1]],
];

function enabledMap(context: BatchContext, curveTargets: number[], surface: boolean): EvaluatorMap | undefined {
  const shift = surface ? GL.MAP2_COLOR_4 - GL.MAP1_COLOR_4 : 0;
  const target = curveTargets.find((candidate) => context.enabled.has(candidate + shift));
  return target === undefined ? undefined : context.part(EvaluatorMaps).get(target + shift);
}

function surfaceNormal(map: EvaluatorMap, at: number[], position: number[]): number[] {
  const [alongU, alongV] = [0, 1].map((axis) => {
    const slope = evaluate(map, at, axis);
    return position.length === 4 ? slope.map((value, i) => value * position[3] - slope[3] * position[i]) : slope;
  });
  const normal = [0, 0, 0];
  vec3.normalize(normal, vec3.cross(normal, alongU, alongV));
  return normal;
}

/** Makes one vertex. The current values stay as they were. */
function evaluateAt(context: BatchContext, at: number[]): void {
  const surface = at.length === 2;
  const positions = enabledMap(context, [GL.MAP1_VERTEX_4, GL.MAP1_VERTEX_3], surface);
  context.device.allowance.work(100 + (positions?.points.length ?? 0));
  if (!positions) return;
  const before = context.current.slice(0, 4 * (TEX_COORD + 1));
  const set = (slot: number, [x, y = 0, z = 0, w = 1]: number[]): void => attribute(context, slot, x, y, z, w);
  for (const [slot, targets] of FEEDS) {
    const map = enabledMap(context, targets, surface);
    if (map) set(slot, evaluate(map, at));
  }
  const position = evaluate(positions, at);
  if (surface && context.enabled.has(GL.AUTO_NORMAL)) set(NORMAL, surfaceNormal(positions, at, position));
  vertex(context, position[0], position[1], position[2], position[3] ?? 1);
  context.current.set(before);
}

function onGrid(steps: number, start: number, last: number, step: number): number {
  return step === steps ? last : start + (step * (last - start)) / steps;
}

export const evalCoord1 = listedAnywhere((context: BatchContext, u: number) => evaluateAt(context, [u]));
export const evalCoord2 = listedAnywhere((context: BatchContext, u: number, v: number) => evaluateAt(context, [u, v]));
export const evalPoint1 = listedAnywhere((context: BatchContext, i: number) => {
  const { steps1, domain1 } = context.state.evaluators;
  evaluateAt(context, [onGrid(steps1, domain1[0], domain1[1], i)]);
});

export const evalPoint2 = listedAnywhere((context: BatchContext, i: number, j: number) => {
  const { steps2, domain2 } = context.state.evaluators;
  evaluateAt(context, [onGrid(steps2[0], domain2[0], domain2[1], i), onGrid(steps2[1], domain2[2], domain2[3], j)]);
});

export const mapGrid1 = setting((context: BatchContext, steps: number, u1: number, u2: number) => {
  if (steps > 0) Object.assign(context.state.evaluators, { steps1: steps, domain1: [u1, u2] });
  else context.fail(GL.INVALID_VALUE);
});

export const mapGrid2 = setting(
  (context: BatchContext, uSteps: number, u1: number, u2: number, vSteps: number, v1: number, v2: number) => {
    if (uSteps > 0 && vSteps > 0)
      Object.assign(context.state.evaluators, { steps2: [uSteps, vSteps], domain2: [u1, u2, v1, v2] });
    else context.fail(GL.INVALID_VALUE);
  },
);

function sweep(context: BatchContext, mode: number, first: number, last: number, visit: (step: number) => void): void {
  context.device.allowance.work(10);
  begin(context, mode);
  try {
    for (let step = first; step <= last; step++) visit(step);
  } finally {
    end(context);
  }
}

export const evalMesh1 = listed((context: BatchContext, style: number, first: number, last: number) => {
  if (style !== GL.POINT && style !== GL.LINE) return context.fail(GL.INVALID_ENUM);
  sweep(context, style === GL.POINT ? GL.POINTS : GL.LINE_STRIP, first, last, (i) => evalPoint1(context, i));
});

export const evalMesh2 = listed(
  (context: BatchContext, style: number, i1: number, i2: number, j1: number, j2: number) => {
    if (style === GL.FILL) {
      for (let j = j1; j < j2; j++) {
        sweep(context, GL.TRIANGLE_STRIP, i1, i2, (i) => {
          evalPoint2(context, i, j);
          evalPoint2(context, i, j + 1);
        });
      }
    } else if (style === GL.POINT || style === GL.LINE) {
      const mode = style === GL.POINT ? GL.POINTS : GL.LINE_STRIP;
      for (let j = j1; j <= j2; j++) sweep(context, mode, i1, i2, (i) => evalPoint2(context, i, j));
      for (let i = i1; i <= i2 && style === GL.LINE; i++)
        sweep(context, mode, j1, j2, (j) => evalPoint2(context, i, j));
    } else {
      context.fail(GL.INVALID_ENUM);
    }
  },
);
