import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { series } from '../numbers.ts';
import type { Geometry } from './geometry.ts';
import { indicesOf, TURNED_QUADS } from './primitives.ts';
import { COLOR, MATERIAL, NORMAL, SECONDARY_COLOR, SLOT_COUNT } from './slots.ts';

/** Calls `visit` with the corners of each polygon of a block, and its provoking vertex. */
export function forEachPolygon(
  mode: number,
  first: number,
  count: number,
  visit: (corners: number[], provoking: number) => void,
): void {
  const end = first + count;
  if (mode === GL.POLYGON) {
    visit(series(first, count), first);
  } else if (mode === GL.QUADS || mode === TURNED_QUADS) {
    for (let i = first; i < end; i += 4) visit([i, i + 1, i + 2, i + 3], i + 3);
  } else if (mode === GL.QUAD_STRIP) {
    for (let i = first; i < end - 2; i += 2) visit([i, i + 1, i + 3, i + 2], i + 3);
  } else {
    const indices = indicesOf(mode, first, count);
    for (let i = 0; i < indices.length; i += 3) visit([indices[i], indices[i + 1], indices[i + 2]], indices[i + 2]);
  }
}

/** The places in a vertex of what flat shading takes from the provoking one. None under smooth shading. */
export function flatColumnsOf(context: GlCore, { slots }: Geometry): number[] {
  const shapesColour = (slot: number): boolean =>
    slot === COLOR || slot === SECONDARY_COLOR || slot === NORMAL || (slot >= MATERIAL && slot < SLOT_COUNT);
  return context.state.lighting.shadeModel === GL.FLAT
    ? slots.flatMap((slot, column) => (shapesColour(slot) ? [4 * column] : []))
    : [];
}

/** Adds a block as it is to `out`, which has further slots. Those are zero. */
export function copyBlock(
  source: Geometry,
  out: Geometry,
  mode: number,
  first: number,
  count: number,
  matrix: number,
): void {
  const start = out.count;
  for (let i = first; i < first + count; i++) {
    const at = out.copyVertex(source, i);
    out.data.fill(0, at, at + out.stride - source.stride);
  }
  out.closeBlock(mode, start, matrix);
}
