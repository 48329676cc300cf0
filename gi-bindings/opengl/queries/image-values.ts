// The state of textures, framebuffers and pixel transfers, by the names that glGet takes.

import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { type Component, componentBits } from '../images/internal-formats.ts';
import { MAX_DRAW_BUFFERS } from '../limits.ts';
import { series } from '../numbers.ts';
import { PIXEL_STORE_FIELDS } from '../pixels/pixel-store.ts';
import type { Answer } from '../state/pieces.ts';
import type { Answers } from './state-values.ts';

function colorBits(component: Component): Answers[number] {
  return ({ framebuffers }) => componentBits(framebuffers.drawTarget.colorFormat, component);
}

function drawBuffer(index: number): Answers[number] {
  return ({ framebuffers }) => framebuffers.draw.drawBuffers[index] ?? GL.NONE;
}

/** Only the window accumulates. It does so in floats, which have this many bits of precision. */
const accumulationBits: Answers[number] = ({ framebuffers }) => (framebuffers.draw === framebuffers.window ? 24 : 0);

const VALUES: Answers = {
  [GL.TEXTURE_BINDING_1D]: ({ textures }) => textures.bound(GL.TEXTURE_1D).name,
  [GL.TEXTURE_BINDING_2D]: ({ textures }) => textures.bound(GL.TEXTURE_2D).name,
  [GL.TEXTURE_BINDING_RECTANGLE]: ({ textures }) => textures.bound(GL.TEXTURE_RECTANGLE).name,
  [GL.TEXTURE_BINDING_3D]: ({ textures }) => textures.bound(GL.TEXTURE_3D).name,
  [GL.TEXTURE_BINDING_CUBE_MAP]: ({ textures }) => textures.bound(GL.TEXTURE_CUBE_MAP).name,
  [GL.DRAW_FRAMEBUFFER_BINDING]: ({ framebuffers }) => framebuffers.draw.name,
  [GL.READ_FRAMEBUFFER_BINDING]: ({ framebuffers }) => framebuffers.read.name,
  [GL.RENDERBUFFER_BINDING]: ({ framebuffers }) => framebuffers.renderbuffer?.name ?? 0,
  [GL.DRAW_BUFFER]: drawBuffer(0),
  ...Object.fromEntries(series(0, MAX_DRAW_BUFFERS).map((index) => [GL.DRAW_BUFFER0 + index, drawBuffer(index)])),
  [GL.READ_BUFFER]: ({ framebuffers }) => framebuffers.read.readBuffer,
  [GL.ACCUM_RED_BITS]: accumulationBits,
  [GL.ACCUM_GREEN_BITS]: accumulationBits,
  [GL.ACCUM_BLUE_BITS]: accumulationBits,
  [GL.ACCUM_ALPHA_BITS]: accumulationBits,
  [GL.DOUBLEBUFFER]: ({ framebuffers }) => framebuffers.draw === framebuffers.window,
  [GL.SAMPLES]: ({ framebuffers }) => framebuffers.drawTarget.samples,
  [GL.SAMPLE_BUFFERS]: ({ framebuffers }) => framebuffers.drawTarget.samples > 0,
  [GL.RED_BITS]: colorBits('red'),
  [GL.GREEN_BITS]: colorBits('green'),
  [GL.BLUE_BITS]: colorBits('blue'),
  [GL.ALPHA_BITS]: colorBits('alpha'),
  [GL.DEPTH_BITS]: ({ framebuffers }) => (framebuffers.drawTarget.hasDepth ? 24 : 0),
  [GL.STENCIL_BITS]: ({ framebuffers }) => (framebuffers.drawTarget.hasStencil ? 8 : 0),
};

export function imageValue(context: GlContext, name: number): Answer | undefined {
  const { stores, transfer } = context.pixels;
  if (name in PIXEL_STORE_FIELDS) {
    const [direction, field] = PIXEL_STORE_FIELDS[name];
    return stores[direction][field];
  }
  const sizedMap = transfer.maps[name - GL.PIXEL_MAP_I_TO_I_SIZE + GL.PIXEL_MAP_I_TO_I];
  return VALUES[name]?.(context) ?? sizedMap?.length;
}
