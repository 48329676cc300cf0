// Clipping without WebGL, for what must be known at once.

import { mat4, vec4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Geometry } from './geometry.ts';
import type { Palette } from './palette.ts';
import type { Shape } from './primitives.ts';
import { indicesOf, shapeOf, TURNED_QUADS } from './primitives.ts';
import { facesBack, isCulled, Projector } from './projector.ts';

/** How far inside a plane a corner is. A corner is its clip coordinates, then its eye coordinates. */
type Boundary = (corner: number[]) => number;

const VIEW_VOLUME: Boundary[] = [0, 1, 2].flatMap((axis) => [
  (corner) => corner[3] + corner[axis],
  (corner) => corner[3] - corner[axis],
]);

export function boundaries(context: GlCore): Boundary[] {
  const planes = context.state.transform.clipPlanes.filter((_, index) => context.enabled.has(GL.CLIP_PLANE0 + index));
  return [
    ...VIEW_VOLUME,
    ...planes.map(
      (plane): Boundary =>
        (corner) =>
          vec4.dot(plane, corner.slice(4, 8)),
    ),
  ];
}

/** Works for a point and for a line too. */
function clipPolygon(corners: number[][], boundary: Boundary): number[][] {
  const distances = corners.map(boundary);
  if (distances.every((distance) => distance >= 0)) return corners;
  return corners.flatMap((corner, i) => {
    const next = (i + 1) % corners.length;
    const kept = distances[i] >= 0 ? [corner] : [];
    if (distances[i] >= 0 === distances[next] >= 0) return kept;
    const share = distances[i] / (distances[i] - distances[next]);
    return [...kept, corner.map((value, axis) => value + share * (corners[next][axis] - value))];
  });
}

const combined = new Float64Array(16);

/** The mode under which the vertices of `geometry` from `first` on are drawn. See `TURNED_QUADS`. */
export function drawnMode(context: GlCore, mode: number, { data, stride, count }: Geometry, first: number): number {
  if (mode !== GL.QUADS) return mode;
  const m = mat4.multiply(combined, context.projection.top, context.modelview.top);
  for (let at = first * stride; at < count * stride; at += stride) {
    const x = data[at];
    const y = data[at + 1];
    const z = data[at + 2];
    const w = data[at + 3];
    const reach = Math.fround(m[3] * x + m[7] * y + m[11] * z + m[15] * w);
    for (let row = 0; row < 3; row++) {
      if (Math.fround(Math.abs(m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12] * w)) > reach)
        return TURNED_QUADS;
    }
  }
  return mode;
}

const CORNERS = { points: 1, lines: 2, 'wide-lines': 3, triangles: 3 };

/** Unlike a polygon's, a line's ends keep their order. */
function clipLine(ends: number[][], boundary: Boundary): number[][] {
  const clipped = clipPolygon(ends, boundary);
  if (clipped.length < 3) return clipped;
  return boundary(ends[0]) >= 0 ? clipped.slice(0, 2) : [clipped[0], ends[1]];
}

/**
 * Calls `visit` with what culling and clipping leave of each point, line and triangle, and whether it starts a strip.
 * A corner is its clip coordinates, its eye coordinates, and what `valuesOf` gives.
 */
export function forEachVisible(
  context: GlCore,
  geometry: Geometry,
  palette: Palette,
  valuesOf: (vertex: number, provoking: number, matrix: number, back: boolean) => number[],
  visit: (corners: number[][], shape: Shape, isFirst: boolean) => void,
): void {
  const projector = new Projector(context, geometry, palette);
  const planes = boundaries(context);
  geometry.forEachBlock((mode, first, count, matrix) => {
    const indices = indicesOf(mode === GL.QUADS ? TURNED_QUADS : mode, first, count);
    const shape = shapeOf(mode);
    const step = CORNERS[shape];
    for (let at = 0; at < indices.length; at += step) {
      context.device.allowance.work(100 * step);
      const vertices = Array.from(indices.subarray(at, at + step));
      const places = vertices.map((vertex) => projector.clip(vertex, matrix).concat(projector.eye(vertex, matrix)));
      const back = step === 3 && facesBack(context, places);
      if (step === 3 && isCulled(context, back)) continue;
      const corners = places.map((place, i) => place.concat(valuesOf(vertices[i], vertices[step - 1], matrix, back)));
      const left = planes.reduce(step === 2 ? clipLine : clipPolygon, corners);
      if (left.length > 0) visit(left, shape, at === 0 || mode === GL.LINES);
    }
  });
}
