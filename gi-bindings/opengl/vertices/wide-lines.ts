// Browsers draw lines one pixel wide and unbroken. Any other line becomes a quad, which the vertex shader spreads.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Pipeline } from '../pipeline/pipeline.ts';
import type { Geometry } from './geometry.ts';
import { copySlots } from './geometry.ts';
import type { Palette } from './palette.ts';
import { copyBlock } from './polygons.ts';
import { shapeOf, WIDE_LINES } from './primitives.ts';
import { Projector, toWindow } from './projector.ts';
import { CORNER, OTHER_END } from './slots.ts';

/** Fills `out` with `source`, its lines turned into corners that know the line's other end. */
export function widenLines(
  context: GlCore,
  pipeline: Pipeline,
  source: Geometry,
  palette: Palette,
  out: Geometry,
): Geometry {
  const { otherEndSlots, key } = pipeline;
  const projector = key.lineStipple ? new Projector(context, source, palette) : undefined;
  const period = 16 * context.state.line.stippleRepeat;
  const otherLength = 4 * otherEndSlots.length;
  out.reset([...source.slots, CORNER, ...otherEndSlots.map((slot) => OTHER_END + slot)]);

  /** Adds the two corners at one end, the first on `side`. */
  const addEnd = (own: number, other: number, end: number, side: number, counter: number): void => {
    const at = out.extend(2);
    const { data, stride } = out;
    const corner = at + source.stride;
    copySlots(source.data, own * source.stride, data, at, source.stride);
    data[corner] = end;
    data[corner + 1] = side;
    data[corner + 2] = counter;
    copySlots(source.data, other * source.stride, data, corner + 4, otherLength);
    copySlots(data, at, data, at + stride, stride);
    data[corner + stride + 1] = -side;
  };

  const fragmentsBetween = (projector: Projector, from: number, to: number, matrix: number): number => {
    const a = toWindow(context, projector.clip(from, matrix));
    const b = toWindow(context, projector.clip(to, matrix));
    return Math.ceil(Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1])) - 1e-3);
  };

  source.forEachBlock((mode, first, count, matrix) => {
    const start = out.count;
    const end = first + count;
    if (shapeOf(mode) !== 'lines') return copyBlock(source, out, mode, first, count, matrix);
    let counter = 0;
    for (let from = first; from < (mode === GL.LINE_LOOP ? end : end - 1); from += mode === GL.LINES ? 2 : 1) {
      const to = from + 1 === end ? first : from + 1;
      addEnd(from, to, 0, 1, counter);
      addEnd(to, from, 1, -1, counter);
      if (projector && mode !== GL.LINES)
        counter = (counter + fragmentsBetween(projector, from, to, matrix)) % period || 0;
    }
    out.closeBlock(WIDE_LINES, start, matrix);
  });
  return out;
}
