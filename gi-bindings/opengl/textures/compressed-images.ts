// glCompressedTexImage and glCompressedTexSubImage: the blocks are unpacked, and go the way of any other image.

import { resolvePointer } from '../arrays/buffer-objects.ts';
import * as GL from '../constants.generated.ts';
import { ClientImage } from '../pixels/client-image.ts';
import type { ImageSize } from '../pixels/pixels.ts';
import { compressedSize, decompress, S3TC_FORMATS } from '../pixels/s3tc.ts';
import { type Pointer, requireBytes } from '../pointer.ts';
import type { ImageContext } from './texture-images.ts';
import { type ImageName, type Offset, texImageUnpacked, texSubImageUnpacked } from './texture-images.ts';

export interface Blocks {
  format: number;
  size: ImageSize;
  byteLength: number;
  pointer: Pointer;
}

function unpack(context: ImageContext, name: ImageName, blocks: Blocks): [ClientImage, Uint8Array] | undefined {
  const { format, size, byteLength, pointer } = blocks;
  const { width, height } = size;
  const { device } = context;
  if (name.dimensions !== 2 || !S3TC_FORMATS.includes(format)) return context.fail(GL.INVALID_ENUM);
  if (width < 0 || height < 0 || byteLength !== compressedSize(format, width, height))
    return context.fail(GL.INVALID_VALUE);
  device.allowance.check('textureSize', Math.max(width, height));
  device.checkRoom(4 * width * height);
  const given = resolvePointer(context, GL.PIXEL_UNPACK_BUFFER, pointer) ?? new Uint8Array(byteLength);
  const pixels = decompress(format, width, height, requireBytes(given, byteLength, 'The image'), device.allowance);
  return [ClientImage.tight(GL.RGBA, GL.UNSIGNED_BYTE, { width, height, depth: 1 }, new Uint8Array(0)), pixels];
}

export function compressedTexImage(context: ImageContext, name: ImageName, border: number, blocks: Blocks): void {
  const image = border === 0 ? unpack(context, name, blocks) : context.fail(GL.INVALID_OPERATION);
  if (image) texImageUnpacked(context, name, blocks.format, 0, ...image);
}

export function compressedTexSubImage(context: ImageContext, name: ImageName, offset: Offset, blocks: Blocks): void {
  const image = unpack(context, name, blocks);
  if (image) texSubImageUnpacked(context, name, offset, ...image);
}
