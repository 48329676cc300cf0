// The one way by which anything reaches WebGL's draw calls.

import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { DESTINATION_UNIT } from '../device.ts';
import { blit, colorAsTexture, copyAside } from '../images/blit.ts';
import { wholeOf } from '../images/rect.ts';
import type { RenderTarget } from '../images/render-target.ts';
import { coverageOf } from '../vertices/coverage.ts';
import { Geometry } from '../vertices/geometry.ts';
import { Mesh, type Run } from '../vertices/mesh.ts';
import { outlinePolygons } from '../vertices/outlines.ts';
import type { Palette } from '../vertices/palette.ts';
import type { Shape } from '../vertices/primitives.ts';
import { isCulled } from '../vertices/projector.ts';
import type { Matrices } from '../vertices/sample.ts';
import { smoothPolygons } from '../vertices/smooth-polygons.ts';
import { widenLines } from '../vertices/wide-lines.ts';
import { encodingOf } from './color-writing.ts';
import type { DrawContext } from './draw-context.ts';
import {
  applyFragmentState,
  applyPolygonState,
  applyStencil,
  applyViewport,
  stencilFacesFit,
} from './fragment-state.ts';
import type { Pipeline } from './pipeline.ts';
import type { Program } from './program.ts';
import type { RectangleKind } from './variant.ts';
import type { Wave } from './waves.ts';
import { wavesOf } from './waves.ts';

const WEBGL_MODES: Record<Shape, number> = {
  points: GL.POINTS,
  lines: GL.LINES,
  'wide-lines': GL.TRIANGLES,
  triangles: GL.TRIANGLES,
};

/** About what a draw costs, in the allowance's units of work, besides one for each vertex. */
const WORK_PER_DRAW = 1000;
/** A guess for glDrawPixels, glBitmap and their like, whose corners do not go through the matrices. */
const PIXELS_PER_RECTANGLE = 1 << 16;

/** What every draw of a device reuses. */
export class Workspace {
  readonly mesh: Mesh;
  readonly source: Geometry;
  readonly outlined: Geometry;
  readonly smoothed: Geometry;
  readonly widened: Geometry;
  readonly modelview = new Float64Array(16);
  readonly scratch = new Float64Array(16);

  constructor(device: Device) {
    this.mesh = new Mesh(device, GL.STREAM_DRAW);
    this.source = new Geometry(device);
    this.outlined = new Geometry(device);
    this.smoothed = new Geometry(device);
    this.widened = new Geometry(device);
  }
}

export interface Draw {
  pipeline: Pipeline;
  mesh: Mesh;
  matrices: Matrices;
  rectangle?: RectangleKind;
  /** What to draw in place of the mesh's runs, when the pipeline reads its destination. */
  waves?: Wave[];
}

/** Draws blocks whose matrices are in `palette`, reshaping them as the state asks. */
export function drawGeometry(context: DrawContext, pipeline: Pipeline, source: Geometry, palette: Palette): void {
  const { mesh, outlined, smoothed, widened, modelview } = context.device.part(Workspace);
  let geometry = source;
  if (pipeline.outlines(geometry.modes)) geometry = outlinePolygons(context, geometry, palette, outlined);
  if (context.collector) {
    context.collector.collect(geometry, palette);
    return;
  }
  if (pipeline.smooths(geometry.modes)) geometry = smoothPolygons(context, geometry, palette, smoothed);
  if (pipeline.widens(geometry.modes)) geometry = widenLines(context, pipeline, geometry, palette, widened);
  if (geometry.blockCount === 0) return;
  const merged = palette.count > 1;
  mesh.upload(geometry, pipeline.flat, merged);
  const waves = pipeline.readsDestination ? wavesOf(context, pipeline, geometry, palette) : undefined;
  drawRuns(context, { pipeline, mesh, matrices: merged ? palette : palette.read(0, modelview), waves });
}

/** Nothing may be pending in the batch. */
export function drawMesh(context: DrawContext, draw: Draw): void {
  if (context.observer?.watchesDraws && !draw.rectangle) context.observer.drewMesh(draw.mesh.sample, draw.matrices);
  drawRuns(context, draw);
}

function drawRuns(context: DrawContext, draw: Draw): void {
  const { runs, sample } = draw.mesh;
  if (runs.length === 0) return;
  if (draw.pipeline.user && context.program?.fault) {
    context.fail(GL.INVALID_OPERATION);
    return;
  }
  const targets = context.framebuffers.drawTargets();
  if (targets.length === 0) return;
  const vertices = runs[runs.length - 1].first + runs[runs.length - 1].count;
  const pixelsPerVertex =
    (draw.rectangle ? PIXELS_PER_RECTANGLE : coverageOf(context, sample, draw.matrices)) / vertices;
  for (const run of draw.waves ?? runs) {
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      const kept = index < targets.length - 1 ? keepDepthAndStencil(context, target) : undefined;
      if (index === 0 && context.occlusion.active) drawRun(context, draw, run, target, pixelsPerVertex, true);
      drawRun(context, draw, run, target, pixelsPerVertex, false);
      if (kept)
        blit(context, kept, wholeOf(target), target, wholeOf(target), GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT);
      context.device.allowance.work(WORK_PER_DRAW + run.count);
    }
  }
  context.observer?.submitted(vertices);
}

/** Each of several draw buffers must meet these as they were before any was drawn. Gives a copy if a draw writes them. */
function keepDepthAndStencil(context: DrawContext, target: RenderTarget): RenderTarget | undefined {
  const { enabled, state, framebuffers } = context;
  const writes = enabled.has(GL.STENCIL_TEST) || (enabled.has(GL.DEPTH_TEST) && state.depthBuffer.writeMask);
  if (!writes || !target.depthStencil) return undefined;
  framebuffers.draw.enter(target);
  return copyAside(context, target, wholeOf(target), target.buffers & ~GL.COLOR_BUFFER_BIT, 'kept');
}

function drawRun(
  context: DrawContext,
  { pipeline, mesh, matrices, rectangle }: Draw,
  run: Run | Wave,
  target: RenderTarget,
  pixelsPerVertex: number,
  counting: boolean,
): void {
  const { device } = context;
  const { scratch, modelview } = device.part(Workspace);
  const single = matrices instanceof Float64Array;
  // Copies come first: they may use programs of their own.
  context.framebuffers.draw.enter(target);
  if ('area' in run && target.color) colorAsTexture(context, target, run.area).bind(DESTINATION_UNIT);
  const program = pipeline.program(run.shape, !single, counting, rectangle, encodingOf(target.colorFormat));
  program.use({ context, scratch, modelview: single ? matrices : modelview, output: target.output });
  pipeline.user?.prepare(context, program.handle);
  bindTextures(context, pipeline, program);
  if (!single) matrices.bind();
  mesh.bind(program.inputs, context.current);

  // Last, because binding a texture may copy it through other framebuffers.
  if (counting) context.occlusion.bindCounter();
  else context.framebuffers.bindForDraw(target);
  const polygons = run.shape === 'triangles' && !rectangle;
  applyFragmentState(context, target, pipeline.key.logicOp !== undefined || pipeline.readsDestination);
  applyPolygonState(context, polygons);
  if (rectangle) {
    const { width, height } = target;
    device.set('viewport', 0, 0, width, height);
    device.set('depthRange', 0, 1);
  } else {
    applyViewport(context);
  }
  if (counting) context.occlusion.applyCounting();
  if (context.enabled.has(GL.STENCIL_TEST)) submitWithStencil(context, mesh, run, pixelsPerVertex, polygons);
  else submit(device, mesh, run, pixelsPerVertex);
}

function bindTextures(context: DrawContext, pipeline: Pipeline, program: Program): void {
  for (const { index, target } of pipeline.key.units) {
    const texture = context.textures.sampled(index, target);
    if (!texture) continue;
    context.textures.bindForDraw(index, texture);
    program.setUnit(
      context.device.gl,
      index,
      texture.borderColor,
      texture.lodBias + context.state.texture.units[index].lodBias,
    );
  }
}

function submitWithStencil(
  context: DrawContext,
  mesh: Mesh,
  run: Run,
  pixelsPerVertex: number,
  polygons: boolean,
): void {
  const { device } = context;
  const faces = context.state.stencilBuffer.faces;
  if (!polygons || stencilFacesFit(faces[0], faces[1])) {
    applyStencil(device, faces[0], faces[polygons ? 1 : 0]);
    submit(device, mesh, run, pixelsPerVertex);
    return;
  }
  device.setEnabled(GL.CULL_FACE, true);
  faces.forEach((face, side) => {
    if (isCulled(context, side === 1)) return;
    device.set('cullFace', side === 1 ? GL.FRONT : GL.BACK);
    applyStencil(device, face, face);
    submit(device, mesh, run, pixelsPerVertex);
  });
}

/** A draw that is more than the driver's queue may hold goes in slices of whole primitives. */
function submit(device: Device, mesh: Mesh, { shape, first, count }: Run, pixelsPerVertex: number): void {
  const { gl, queue } = device;
  for (let at = first, end = first + count; at < end; ) {
    const slice = Math.min(end - at, 6 * Math.ceil(queue.room / pixelsPerVertex / 6));
    if (mesh.indexed) gl.drawElements(WEBGL_MODES[shape], slice, GL.UNSIGNED_INT, 4 * at);
    else gl.drawArrays(WEBGL_MODES[shape], at, slice);
    at += slice;
    queue.add(slice * pixelsPerVertex);
  }
  device.counts.draws++;
}
