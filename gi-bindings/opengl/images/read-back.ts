// Reading pixels out of WebGL.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { ClientImage } from '../pixels/client-image.ts';
import type { PixelKind } from '../pixels/pixel-layout.ts';
import { GlRefusal } from '../refusal.ts';
import { encodeDepthStencil } from './blit.ts';
import { hasDepth, hasStencil, type InternalFormat } from './internal-formats.ts';
import { type Rect, wholeOf } from './rect.ts';
import type { RenderTarget } from './render-target.ts';
import { Resolver } from './resolver.ts';
import { Scratch } from './scratch.ts';
import type { TextureImage, TextureStorage } from './texture-storage.ts';

const BUFFER_BITS: Record<PixelKind, number> = {
  color: GL.COLOR_BUFFER_BIT,
  depth: GL.DEPTH_BUFFER_BIT,
  stencil: GL.STENCIL_BUFFER_BIT,
  depthStencil: GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT,
};

export function hasBuffer(target: RenderTarget, kind: PixelKind): boolean {
  return (target.buffers & BUFFER_BITS[kind]) === BUFFER_BITS[kind];
}

export function kindOf(format: InternalFormat): PixelKind {
  if (!hasDepth(format)) return 'color';
  return hasStencil(format) ? 'depthStencil' : 'depth';
}

function blankImage(context: GlCore, kind: PixelKind, colorType: number, extent: TextureImage | Rect): ClientImage {
  const { width, height } = extent;
  const depth = 'depth' in extent ? extent.depth : 1;
  context.device.checkRoom(width * height * depth * (colorType === GL.FLOAT ? 16 : 4));
  return kind === 'color'
    ? ClientImage.tight(GL.RGBA, colorType, { width, height, depth })
    : ClientImage.tight(GL.DEPTH_STENCIL, GL.UNSIGNED_INT_24_8, { width, height, depth });
}

/** `area` must lie inside the target, which must have that kind of buffer. Depth and stencil come as 24_8. */
export function readTarget(context: GlCore, from: RenderTarget, area: Rect, kind: PixelKind): ClientImage {
  const { device } = context;
  context.flush();
  const type = kind === 'color' ? (from.colorFormat as InternalFormat).storage.type : GL.UNSIGNED_BYTE;
  const image = blankImage(context, kind, type, area);
  const readable =
    kind === 'color'
      ? context.part(Resolver).resolve(from, area)
      : encodeDepthStencil(context, from, area, BUFFER_BITS[kind]);
  const view = type === GL.FLOAT ? new Float32Array(image.bytes.buffer) : image.bytes;
  readable.bind(GL.READ_FRAMEBUFFER);
  device.gl.readPixels(area.x, area.y, area.width, area.height, GL.RGBA, type, view);
  device.queue.waited();
  device.allowance.work(1000 + (image.byteLength >> 6));
  return image;
}

/** The texels of a level that is defined, as they are stored. */
export function readTexture(
  context: GlCore,
  texture: Pick<TextureStorage, 'image' | 'attachment'>,
  face: number,
  level: number,
): ClientImage {
  const held = texture.image(face, level) as TextureImage;
  const kind = kindOf(held.format);
  const image = blankImage(context, kind, held.format.storage.type, held);
  const target = context.part(Scratch).target('level');
  context.flush();
  for (let layer = 0; image.byteLength > 0 && layer < held.depth; layer++) {
    target.show(texture.attachment(face, level, layer));
    if (!target.isAccepted())
      throw new GlRefusal(
        'unsupported',
        'This device cannot read floating-point textures, or a cube map whose faces differ.',
      );
    const slice = readTarget(context, target, wholeOf(held), kind);
    image.bytes.set(slice.bytes, layer * slice.byteLength);
  }
  target.attach();
  return image;
}
