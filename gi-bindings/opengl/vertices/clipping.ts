// Clipping without WebGL, for what must be known at once.

import { vec4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';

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
          vec4.dot(plane, corner.slice(4)),
    ),
  ];
}

/** Works for a point and for a line too. */
export function clipPolygon(corners: number[][], boundary: Boundary): number[][] {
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
