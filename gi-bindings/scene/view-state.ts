// The OpenGL state that says where drawing lands, which the camera, render targets and text set and put back.
import { mat4 } from 'gl-matrix';
import { viewport } from '../opengl/commands.ts';
import * as GL from '../opengl/constants.generated.ts';
import type { GlContext } from '../opengl/context.ts';

/** So deep that no z in use is clipped, while a script that turns the depth test on can still order by z. */
const PIXEL_DEPTH = 2 ** 20;

/** One unit is a pixel, from the top left. */
export function pixelProjection(out: Float64Array, width: number, height: number): Float64Array {
  return mat4.ortho(out, 0, width, height, 0, -PIXEL_DEPTH, PIXEL_DEPTH) as Float64Array;
}

export function loadMatrices(context: GlContext, projection: Float64Array, modelview: Float64Array): void {
  context.flush();
  context.projection.load(projection);
  context.modelview.load(modelview);
}

export function setViewport(context: GlContext, [x, y, width, height]: readonly number[]): void {
  viewport(context, x, y, width, height);
}

/** Gives a function that brings back the bound framebuffers, or the window in place of one that was deleted. */
export function saveFramebuffers({ framebuffers }: GlContext): () => void {
  const bound = [
    [GL.DRAW_FRAMEBUFFER, framebuffers.draw],
    [GL.READ_FRAMEBUFFER, framebuffers.read],
  ] as const;
  return () => {
    for (const [use, { name }] of bound) framebuffers.bind(use, framebuffers.named(name) ?? framebuffers.window);
  };
}
