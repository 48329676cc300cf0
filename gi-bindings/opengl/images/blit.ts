// Copying between render targets on the GPU, with the cases that WebGL's own blit refuses.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { DEPTH24_STENCIL8, type InternalFormat, isStoredAsDrawn, RGBA8, storedSwizzle } from './internal-formats.ts';
import { Passes } from './passes.ts';
import { overlap, type Rect, wholeOf } from './rect.ts';
import type { Attachment, RenderTarget } from './render-target.ts';
import { type Role, Scratch } from './scratch.ts';
import type { TextureStorage } from './texture-storage.ts';

const DEPTH_OR_STENCIL = GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT;

export interface BlitOptions {
  filter?: number;
  /** Only these pixels of the destination are written. */
  scissor?: Rect;
}

function webglBlit(
  { device }: GlCore,
  from: RenderTarget,
  source: Rect,
  to: RenderTarget,
  destination: Rect,
  mask: number,
  { filter = GL.NEAREST, scissor }: BlitOptions = {},
): void {
  const corners = ({ x, y, width, height }: Rect) => [x, y, x + width, y + height] as const;
  from.bind(GL.READ_FRAMEBUFFER);
  to.bind(GL.DRAW_FRAMEBUFFER);
  device.setEnabled(GL.SCISSOR_TEST, scissor !== undefined);
  if (scissor) device.set('scissor', scissor.x, scissor.y, scissor.width, scissor.height);
  device.gl.blitFramebuffer(...corners(source), ...corners(destination), mask, filter);
  device.queue.add(Math.min(Math.abs(destination.width * destination.height), to.width * to.height));
  device.allowance.work((to.width * to.height) >> 6);
}

/** A single-sampled scratch target of the size and formats of `like`, with the buffers of `mask`. */
function scratchLike(context: GlCore, role: Role, like: RenderTarget, mask: number): RenderTarget {
  const scratch = context.part(Scratch);
  const color =
    mask & GL.COLOR_BUFFER_BIT ? scratch.attachment(role, like.colorFormat as InternalFormat, like) : undefined;
  const depth = mask & DEPTH_OR_STENCIL ? scratch.attachment(role, DEPTH24_STENCIL8, like) : undefined;
  const target = scratch.target(role);
  target.attach(color, depth, depth);
  return target;
}

/** A single-sampled scratch target with a copy of `area`, in the same place. */
export function copyAside(
  context: GlCore,
  from: RenderTarget,
  area: Rect,
  mask: number,
  role: Role = 'resolved',
): RenderTarget {
  const copy = scratchLike(context, role, from, mask);
  webglBlit(context, from, area, copy, area, mask);
  return copy;
}

/** Like `copyAside`, for a shader to read the colour. */
export function colorAsTexture(context: GlCore, from: RenderTarget, area: Rect): TextureStorage {
  copyAside(context, from, area, GL.COLOR_BUFFER_BIT, 'destination');
  return context.part(Scratch).texture('destination', from.colorFormat as InternalFormat, from);
}

/** Puts the depth and stencil of `area` into the colour of a scratch target, as GL_UNSIGNED_INT_24_8. */
export function encodeDepthStencil(context: GlCore, from: RenderTarget, area: Rect, mask: number): RenderTarget {
  copyAside(context, from, area, mask);
  return encode(context, 'resolved', from, area, mask);
}

function encode(context: GlCore, role: Role, size: RenderTarget, area: Rect, mask: number): RenderTarget {
  const scratch = context.part(Scratch);
  const passes = context.device.part(Passes);
  const source = scratch.texture(role, DEPTH24_STENCIL8, size);
  const target = scratch.target('encoded');
  const color = scratch.attachment('encoded', RGBA8, size);
  target.attach(color);
  passes.run({ kind: 'encodeDepth', source, target, area });
  if (mask & GL.STENCIL_BUFFER_BIT) {
    const depthStencil = source.attachment(GL.TEXTURE_2D, 0);
    target.attach(color, depthStencil, depthStencil);

    passes.run({ kind: 'encodeStencil', target, area });
  }
  return target;
}

/** Copies the buffers of `mask` that both targets have. Either may be multisampled. */
export function blit(
  context: GlCore,
  from: RenderTarget,
  source: Rect,
  to: RenderTarget,
  destination: Rect,
  mask: number,
  options: BlitOptions = {},
): void {
  context.flush();
  const buffers = mask & from.buffers & to.buffers;
  const visible = overlap(destination, wholeOf(to));
  const area = visible && overlap(visible, options.scissor ?? visible);
  if (!buffers || !area || !overlap(source, wholeOf(from))) return;
  const shared = (side: 'color' | 'depthStencil'): boolean =>
    from[side]?.source !== undefined && from[side].source.object === to[side]?.source?.object;
  const isIndirect = from.samples > 0 || shared('color') || shared('depthStencil');
  const origin = isIndirect ? copyAside(context, from, wholeOf(from), buffers) : from;
  const format = buffers & GL.COLOR_BUFFER_BIT ? to.colorFormat : undefined;
  const swizzles = format && !isStoredAsDrawn(format) && format.base !== from.colorFormat?.base;
  if (to.samples === 0 && !swizzles) {
    webglBlit(context, origin, source, to, destination, buffers, options);
    return;
  }
  webglBlit(context, origin, source, scratchLike(context, 'staged', to, buffers), destination, buffers, options);
  drawStaged(context, to, area, buffers);
}

function drawStaged(context: GlCore, target: RenderTarget, area: Rect, buffers: number): void {
  const scratch = context.part(Scratch);
  const passes = context.device.part(Passes);
  const staged = (format: InternalFormat): TextureStorage => scratch.texture('staged', format, target);
  if (buffers & GL.COLOR_BUFFER_BIT) {
    const format = target.colorFormat as InternalFormat;
    passes.run({ kind: 'swizzle', source: staged(format), terms: storedSwizzle(format.base), target, area });
  }
  if (buffers & GL.DEPTH_BUFFER_BIT) passes.run({ kind: 'depth', source: staged(DEPTH24_STENCIL8), target, area });
  if (buffers & GL.STENCIL_BUFFER_BIT) {
    encode(context, 'staged', target, area, buffers);
    passes.run({ kind: 'stencil', source: scratch.texture('encoded', RGBA8, target), target, area });
  }
}

/** Copies `source` into one image of a texture, with its corner at `x`, `y`. Gives false if WebGL will not. */
export function blitToImage(
  context: GlCore,
  from: RenderTarget,
  source: Rect,
  image: Attachment,
  x: number,
  y: number,
): boolean {
  context.flush();
  const to = context.part(Scratch).target('level');
  to.show(image);
  const isAccepted = to.isAccepted();
  if (isAccepted) blit(context, from, source, to, { ...source, x, y }, to.buffers);
  to.attach();
  return isAccepted;
}
