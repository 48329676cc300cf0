// Rescaling images, and building a texture's levels from one. Each call gives 0 or a GLU error.

import * as GL from '../constants.generated.ts';
import { ClientImage, type Extent } from '../pixels/client-image.ts';
import { pixelLayout } from '../pixels/pixel-layout.ts';
import type { Destination, ImageSize } from '../pixels/pixels.ts';
import { scalePixels } from '../pixels/scale-pixels.ts';
import { type Pointer, requireBytes } from '../pointer.ts';
import { halved } from '../textures/texture.ts';
import type { ImageContext } from '../textures/texture-images.ts';
import { type ImageName, largestSize, texImageUnpacked } from '../textures/texture-images.ts';

function flaw({ width, height, depth = 1 }: ImageSize, format: number, type: number): number {
  const layout = pixelLayout(format, type);
  if (layout === GL.INVALID_OPERATION) return GL.GLU_INVALID_OPERATION;
  if (typeof layout === 'number' || type === GL.BITMAP || layout.isIndexed) return GL.GLU_INVALID_ENUM;
  return Math.min(width, height, depth) < 1 ? GL.GLU_INVALID_VALUE : 0;
}

/** The arguments must have no flaw. */
function unpack(context: ImageContext, size: ImageSize, format: number, type: number, pointer: Pointer): ClientImage {
  const [image, bytes] = context.pixels.unpack(size, format, type, pointer) as [ClientImage, Uint8Array | undefined];
  return image.over(requireBytes(bytes, image.byteLength, 'The image'));
}

/** Halfway between two powers of two goes up. */
function nearestPowerOfTwo(size: number): number {
  return 2 ** Math.floor(Math.log2((size * 4) / 3));
}

function powersOfTwo({ width, height, depth }: Extent, largest: number): Extent {
  const extent = {
    width: nearestPowerOfTwo(width),
    height: nearestPowerOfTwo(height),
    depth: nearestPowerOfTwo(depth),
  };
  return halved(extent, Math.max(0, Math.log2(Math.max(extent.width, extent.height, extent.depth) / largest)));
}

/** The image is that of `name.level`. Without `levels`, it is rescaled to powers of two and every level is made. */
export function buildMipmaps(
  context: ImageContext,
  name: ImageName,
  formatName: number,
  size: ImageSize,
  format: number,
  type: number,
  pointer: Pointer,
  levels?: { first: number; last: number },
): number {
  const error = flaw(size, format, type);
  if (error) return error;
  let image = unpack(context, size, format, type, pointer);
  const top = levels ? image : powersOfTwo(image, largestSize(context, name.face));
  const smallest = name.level + Math.floor(Math.log2(Math.max(top.width, top.height, top.depth)));
  const { first, last } = levels ?? { first: 0, last: smallest };
  if (name.level < 0 || first < name.level || last < first || last > smallest) return GL.GLU_INVALID_VALUE;
  for (let level = name.level; level <= last; level++) {
    const extent = halved(top, level - name.level);
    if (extent.width !== image.width || extent.height !== image.height || extent.depth !== image.depth) {
      context.device.checkRoom(extent.width * extent.height * extent.depth * image.layout.pixelSize);
      const scaled = ClientImage.tight(format, type, extent);
      scalePixels(image, scaled, context.device.allowance);
      image = scaled;
    }
    if (level >= first)
      texImageUnpacked(context, { ...name, level }, formatName, 0, image.over(new Uint8Array(0)), image.bytes);
  }
  return 0;
}

interface Side<Memory> {
  size: ImageSize;
  type: number;
  memory: Memory;
}

export function scaleImage(context: ImageContext, format: number, from: Side<Pointer>, to: Side<Destination>): number {
  const error = flaw(from.size, format, from.type) || flaw(to.size, format, to.type);
  if (error) return error;
  const { pixels, device } = context;
  for (const { size } of [from, to]) device.allowance.check('textureSize', Math.max(size.width, size.height));
  const source = unpack(context, from.size, format, from.type, from.memory);
  const target = pixels.pack(pixels.arrange('pack', to.size, format, to.type) as ClientImage, to.memory);
  scalePixels(source, target, device.allowance);
  return 0;
}
