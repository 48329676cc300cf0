import * as GL from '../constants.generated.ts';
import { RECTANGLE_UNIT } from '../device.ts';
import { overlap, wholeOf } from '../images/rect.ts';
import { drawMesh, Workspace } from '../pipeline/draw.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import type { RectangleKind } from '../pipeline/variant.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { COLOR, CORNER, FOG_COORD, POSITION, SECONDARY_COLOR, TEX_COORD } from '../vertices/slots.ts';

/** In window coordinates. The texture's origin lies at x0, y0. */
export interface WindowRectangle {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  texture: WebGLTexture;
  kind: RectangleKind;
}

/** Draws pixels or a bitmap: fragments with the raster position's values, through texturing, fog and every test. */
export function drawWindowRectangle(context: BatchContext, { x0, y0, x1, y1, texture, kind }: WindowRectangle): void {
  context.flush();
  if (context.framebuffers.drawTargets().length === 0) return;
  const { width, height } = context.framebuffers.drawTarget;
  const { position, color, secondaryColor, distance, texCoords } = context.state.raster;
  const { source, mesh } = context.device.part(Workspace);
  const shared = [...color, ...secondaryColor, distance, 0, 0, 1, ...texCoords.flat()];
  source.reset([POSITION, CORNER, COLOR, SECONDARY_COLOR, FOG_COORD, ...texCoords.map((_, unit) => TEX_COORD + unit)]);
  for (const [s, t] of [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ]) {
    const at = source.extend(1);
    const clip = [(2 * (s ? x1 : x0)) / width - 1, (2 * (t ? y1 : y0)) / height - 1, 2 * position[2] - 1, 1];
    source.data.set([...clip, s, t, 0, 0, ...shared], at);
  }
  source.closeBlock(GL.QUADS, 0, 0);
  mesh.upload(source, false, false);
  context.device.bindTexture(RECTANGLE_UNIT, GL.TEXTURE_2D, texture);
  // No vertex stage runs here, so a fragment stage that declares varyings of its own would not link.
  const declaresVaryings = /^(flat |centroid )*in /m.test(context.pipeline.user?.fragment ?? '');
  const pipeline = declaresVaryings ? Pipeline.of(context, undefined) : context.pipeline;
  const [x, y] = [Math.floor(Math.min(x0, x1)), Math.floor(Math.min(y0, y1))];
  const area = overlap(
    { x, y, width: Math.ceil(Math.abs(x1 - x0)) + 1, height: Math.ceil(Math.abs(y1 - y0)) + 1 },
    wholeOf({ width, height }),
  );
  const waves = area && pipeline.readsDestination ? [{ ...mesh.runs[0], area }] : undefined;
  if (area) drawMesh(context, { pipeline, mesh, matrices: context.modelview.top, rectangle: kind, waves });
}
