// The commands that move pixels to and from the framebuffer.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { scissorOf, targetWith } from '../framebuffers/framebuffers.ts';
import { DEPTH24_STENCIL8, RGBA8, returnedSwizzle } from '../images/internal-formats.ts';
import { Passes } from '../images/passes.ts';
import { readTarget } from '../images/read-back.ts';
import { overlap, wholeOf } from '../images/rect.ts';
import type { RenderTarget } from '../images/render-target.ts';
import { Scratch } from '../images/scratch.ts';
import { ClientImage } from '../pixels/client-image.ts';
import { convertPixels, inLayout } from '../pixels/convert-pixels.ts';
import type { PixelKind } from '../pixels/pixel-layout.ts';
import type { Destination, PixelContext } from '../pixels/pixels.ts';
import { type Pointer, requireBytes } from '../pointer.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { drawWindowRectangle } from './window-rectangle.ts';

type RasterContext = BatchContext & PixelContext;

export const readPixels = unlisted(
  (
    context: RasterContext,
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
    type: number,
    to: Destination,
  ) => {
    const { pixels } = context;
    if (format === GL.COLOR_INDEX) return context.fail(GL.INVALID_OPERATION);
    const arrangement = pixels.arrange('pack', { width, height }, format, type);
    const target = arrangement && targetWith(context, 'read', arrangement.layout.kind);
    if (!target) return;
    const result = pixels.pack(arrangement, to);
    const area = overlap({ x, y, width, height }, wholeOf(target));
    if (!area) return;
    const swizzle = result.layout.kind === 'color' ? returnedSwizzle(target.colorFormat?.base ?? GL.RGBA) : undefined;
    const read = readTarget(context, target, area, result.layout.kind);
    const conversion = { transfer: pixels.transfer.ifActive, swizzle, sumsLuminance: true };
    convertPixels(read, result.region(area.x - x, area.y - y, 0, read), conversion, context.device.allowance);
  },
);

/** Stencil values meet only the scissor test and the write mask. */
function drawStencil(context: RasterContext, target: RenderTarget, image: ClientImage, x: number, y: number): void {
  const { device, pixels, state } = context;
  const [zoomX, zoomY] = state.pixelMode.zoom;
  const edge = (position: number): number => Math.ceil(position - 0.5);
  const [width, height] = [edge(x + image.width * zoomX) - edge(x), edge(y + image.height * zoomY) - edge(y)];
  const visible = overlap({ x: edge(x), y: edge(y), width, height }, wholeOf(target));
  const area = visible && overlap(visible, scissorOf(context) ?? visible);
  if (!area) return;
  const packed = inLayout(
    image,
    GL.DEPTH_STENCIL,
    GL.UNSIGNED_INT_24_8,
    { transfer: pixels.transfer.ifActive },
    device,
  );
  const source = context.part(Scratch).upload(RGBA8, ClientImage.tight(GL.RGBA, GL.UNSIGNED_BYTE, image, packed.bytes));
  const stencilWriteMask = state.stencilBuffer.faces[0].writeMask;
  device.part(Passes).run({ kind: 'stencil', source, target, area, placement: [x, y, zoomX, zoomY], stencilWriteMask });
}

/** Draws `image` at the raster position, as if `skipX` and `skipY` pixels came before it. */
function drawImage(
  context: RasterContext,
  image: ClientImage,
  kind: PixelKind,
  token: number,
  skipX = 0,
  skipY = 0,
): void {
  const target = targetWith(context, 'draw', kind);
  const { valid, position } = context.state.raster;
  if (!target || !valid) return;
  context.flush();
  context.collector?.placeImage(token);
  if (context.collector || image.byteLength === 0) return;
  context.device.allowance.check('textureSize', Math.max(image.width, image.height));
  const [zoomX, zoomY] = context.state.pixelMode.zoom;
  const [x0, y0] = [position[0] + skipX * zoomX, position[1] + skipY * zoomY];
  if (kind === 'stencil' || kind === 'depthStencil') drawStencil(context, target, image, x0, y0);
  if (kind === 'stencil') return;
  const transfer = context.pixels.transfer.of(image);
  const { handle } = context.part(Scratch).upload(kind === 'color' ? RGBA8 : DEPTH24_STENCIL8, image, transfer);
  const [x1, y1] = [x0 + image.width * zoomX, y0 + image.height * zoomY];
  drawWindowRectangle(context, { x0, y0, x1, y1, texture: handle, kind: kind === 'color' ? kind : 'depth' });
}

const drawUnpacked = listed((context: RasterContext, image: ClientImage, bytes: Uint8Array) =>
  drawImage(context, image.over(bytes), image.layout.kind, GL.DRAW_PIXEL_TOKEN),
);

export function drawPixels(
  context: RasterContext,
  width: number,
  height: number,
  format: number,
  type: number,
  pointer: Pointer,
): void {
  const [image, bytes] = context.pixels.unpack({ width, height }, format, type, pointer) ?? [];
  if (image?.byteLength) drawUnpacked(context, image, requireBytes(bytes, image.byteLength, 'The image'));
}

const COPIED_KINDS: Record<number, PixelKind> = {
  [GL.COLOR]: 'color',
  [GL.DEPTH]: 'depth',
  [GL.STENCIL]: 'stencil',
  [GL.DEPTH_STENCIL]: 'depthStencil',
};

export const copyPixels = listed(
  (context: RasterContext, x: number, y: number, width: number, height: number, type: number) => {
    const kind = COPIED_KINDS[type];
    if (!kind) return context.fail(GL.INVALID_ENUM);
    if (width < 0 || height < 0) return context.fail(GL.INVALID_VALUE);
    const source = targetWith(context, 'read', kind);
    const area = source && overlap({ x, y, width, height }, wholeOf(source));
    if (area)
      drawImage(context, readTarget(context, source, area, kind), kind, GL.COPY_PIXEL_TOKEN, area.x - x, area.y - y);
  },
);

/** Absorbs rounding in the raster position, so that a whole-numbered one lands on its own pixel. */
const RASTER_TOLERANCE = 1e-4;

const drawBitmap = listed((context: RasterContext, metrics: number[], bits: Uint8Array | undefined) => {
  const [width, height, originX, originY, moveX, moveY] = metrics;
  const { raster } = context.state;
  if (!raster.valid) return;
  const [x, y, z, w] = raster.position;
  if (context.collector) {
    context.flush();
    context.collector.placeImage(GL.BITMAP_TOKEN);
  } else if (bits?.length) {
    context.flush();
    const image = ClientImage.tight(GL.LUMINANCE, GL.UNSIGNED_BYTE, { width, height, depth: 1 }, bits);
    const texture = context.part(Scratch).upload(RGBA8, image).handle;
    const [x0, y0] = [x - originX, y - originY].map((position) => Math.floor(position + RASTER_TOLERANCE));
    drawWindowRectangle(context, { x0, y0, x1: x0 + width, y1: y0 + height, texture, kind: 'bitmap' });
  }
  raster.position = [x + moveX, y + moveY, z, w];
});

export function bitmap(
  context: RasterContext,
  width: number,
  height: number,
  originX: number,
  originY: number,
  moveX: number,
  moveY: number,
  pointer: Pointer,
): void {
  const bits = context.pixels.unpackBits(width, height, pointer);
  if (width >= 0 && height >= 0) drawBitmap(context, [width, height, originX, originY, moveX, moveY], bits);
}
