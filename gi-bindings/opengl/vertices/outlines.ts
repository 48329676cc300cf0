// glPolygonMode: polygons become their edges or corners before they reach WebGL.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Geometry } from './geometry.ts';
import type { Palette } from './palette.ts';
import { copyBlock, flatColumnsOf, forEachPolygon } from './polygons.ts';
import { isIndependent, shapeOf } from './primitives.ts';
import { facesBack, isCulled, Projector, toWindow } from './projector.ts';
import { EDGE_FLAG, OUTLINE } from './slots.ts';

/** The smallest step of a 24-bit depth buffer, doubled so that it survives rounding. */
const DEPTH_UNIT = 2 ** -23;

/** What a polygon's corner is charged while it is worked on. The JavaScript heap has less room than buffers do. */
const HEAP_PER_CORNER = 2048;

function depthOffset(context: GlCore, corners: number[][]): number {
  const { offsetFactor, offsetUnits } = context.state.polygon;
  const [a, b, c] = corners.slice(0, 3).map((corner) => toWindow(context, corner));
  const [ux, uy, uz] = b.map((value, i) => value - a[i]);
  const [vx, vy, vz] = c.map((value, i) => value - a[i]);
  const slope = Math.max(Math.abs(uy * vz - uz * vy), Math.abs(uz * vx - ux * vz)) / Math.abs(ux * vy - uy * vx);
  return offsetFactor * (Number.isFinite(slope) ? slope : 0) + offsetUnits * DEPTH_UNIT;
}

/** Fills `out` with `source` as the polygon modes draw it. */
export function outlinePolygons(context: GlCore, source: Geometry, palette: Palette, out: Geometry): Geometry {
  const projector = new Projector(context, source, palette);
  const flatColumns = flatColumnsOf(context, source);
  const edgeFlags = 4 * source.slots.indexOf(EDGE_FLAG);
  out.reset([...source.slots, OUTLINE]);

  const addBlock = (
    mode: number,
    vertices: number[],
    matrix: number,
    provoking: number,
    offset = 0,
    back = false,
  ): void => {
    const first = out.count;
    for (const vertex of vertices) {
      const at = out.copyVertex(source, vertex);
      out.data[at] = offset;
      out.data[at + 1] = Number(back);
      for (const column of flatColumns) {
        const from = provoking * source.stride + column;
        for (let i = 0; i < 4; i++) out.data[at - source.stride + column + i] = source.data[from + i];
      }
    }
    out.closeBlock(mode, first, matrix);
  };

  source.forEachBlock((mode, first, count, matrix) => {
    context.device.allowance.work(10 * count);
    if (shapeOf(mode) !== 'triangles') return copyBlock(source, out, mode, first, count, matrix);
    if (mode === GL.POLYGON) context.device.checkRoom(HEAP_PER_CORNER * count);
    const flagged = isIndependent(mode) || mode === GL.POLYGON;
    forEachPolygon(mode, first, count, (corners, provoking) => {
      const clipped = corners.map((corner) => projector.clip(corner, matrix));
      const back = facesBack(context, clipped);
      if (isCulled(context, back)) return;
      const style = context.state.polygon.modes[Number(back)];
      if (style === GL.FILL) return addBlock(corners.length === 4 ? GL.QUADS : GL.POLYGON, corners, matrix, provoking);
      const isOffset = context.enabled.has(style === GL.LINE ? GL.POLYGON_OFFSET_LINE : GL.POLYGON_OFFSET_POINT);
      const offset = isOffset ? depthOffset(context, clipped) : 0;
      const startsEdge = (corner: number): boolean => !flagged || source.data[corner * source.stride + edgeFlags] !== 0;
      if (style === GL.POINT) return addBlock(GL.POINTS, corners.filter(startsEdge), matrix, provoking, offset, back);
      if (corners.every(startsEdge)) return addBlock(GL.LINE_LOOP, corners, matrix, provoking, offset, back);
      const ends = corners.flatMap((corner, i) =>
        startsEdge(corner) ? [corner, corners[(i + 1) % corners.length]] : [],
      );
      addBlock(GL.LINES, ends, matrix, provoking, offset, back);
    });
  });
  return out;
}
