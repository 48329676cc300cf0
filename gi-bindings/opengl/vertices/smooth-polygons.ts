// GL_POLYGON_SMOOTH. Each triangle grows past the polygon's edges, to reach every pixel that it touches, and its
// corners carry their distances from those edges, from which the fragment shader works out the coverage.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Geometry } from './geometry.ts';
import type { Palette } from './palette.ts';
import { copyBlock, flatColumnsOf, forEachPolygon } from './polygons.ts';
import { shapeOf } from './primitives.ts';
import { Projector, toWindow } from './projector.ts';
import { EDGE_DISTANCES } from './slots.ts';

/** In pixels: half the diagonal of one. */
const MARGIN = Math.SQRT1_2;
/** A sliver grows by at most this many times its height, or its corners would fly off. */
const MOST_GROWTH = 16;
/** The distance given for an edge that is not smoothed. */
const FAR_INSIDE = 1;

interface Corner {
  /** How much of each of the three vertices it takes. */
  weights: number[];
  /** In pixels, from the edge opposite each vertex; negative outside. */
  distances: number[];
}

const UNCHANGED: Corner[] = [0, 1, 2].map((own) => ({
  weights: [0, 1, 2].map((vertex) => Number(vertex === own)),
  distances: [FAR_INSIDE, FAR_INSIDE, FAR_INSIDE],
}));

/** `isEdge` says which sides, each opposite a corner, are the polygon's and not diagonals. */
function grown(context: GlCore, clipped: number[][], isEdge: boolean[]): Corner[] {
  const points = clipped.map((corner) => toWindow(context, corner));
  const [[ax, ay], [bx, by], [cx, cy]] = points;
  const doubleArea = Math.abs((bx - ax) * (cy - ay) - (cx - ax) * (by - ay));
  if (!(doubleArea > 0) || clipped.some((corner) => corner[3] <= 0)) return UNCHANGED;
  const heights = points.map((_, i) => {
    const [from, to] = [points[(i + 1) % 3], points[(i + 2) % 3]];
    return doubleArea / Math.hypot(to[0] - from[0], to[1] - from[1]);
  });
  const growth = heights.map((height, i) => (isEdge[i] ? Math.min(MARGIN / height, MOST_GROWTH) : 0));
  const total = 1 + growth[0] + growth[1] + growth[2];
  const corners = points.map((_, own) => {
    const shares = growth.map((amount, i) => (i === own ? total : 0) - amount);
    const weights = shares.map((share, i) => share / clipped[i][3]);
    const sum = weights[0] + weights[1] + weights[2];
    const distances = shares.map((share, i) => (isEdge[i] ? share * heights[i] : FAR_INSIDE));
    return sum > 0 ? { weights: weights.map((weight) => weight / sum), distances } : undefined;
  });
  return corners.every((corner) => corner !== undefined) ? corners : UNCHANGED;
}

/** Fills `out` with `source`, its polygons turned into grown triangles. */
export function smoothPolygons(context: GlCore, source: Geometry, palette: Palette, out: Geometry): Geometry {
  const projector = new Projector(context, source, palette);
  const flatColumns = flatColumnsOf(context, source);
  const { data, stride } = source;
  out.reset([...source.slots, EDGE_DISTANCES]);

  const addCorner = (vertices: number[], provoking: number, { weights, distances }: Corner): void => {
    const at = out.extend(1);
    for (let i = 0; i < stride; i++) {
      const blended = vertices.reduce((sum, vertex, which) => sum + weights[which] * data[vertex * stride + i], 0);
      out.data[at + i] = flatColumns.includes(i & ~3) ? data[provoking * stride + i] : blended;
    }
    out.data.set(distances, at + stride);
  };

  source.forEachBlock((mode, first, count, matrix) => {
    if (shapeOf(mode) !== 'triangles') return copyBlock(source, out, mode, first, count, matrix);
    const start = out.count;
    forEachPolygon(mode, first, count, (corners, provoking) => {
      for (let i = 1; i < corners.length - 1; i++) {
        context.device.allowance.work(200);
        const vertices = [corners[0], corners[i], corners[i + 1]];
        const clipped = vertices.map((vertex) => projector.clip(vertex, matrix));
        for (const corner of grown(context, clipped, [true, i === corners.length - 2, i === 1]))
          addCorner(vertices, provoking, corner);
      }
    });
    out.closeBlock(GL.TRIANGLES, start, matrix);
  });
  return out;
}
