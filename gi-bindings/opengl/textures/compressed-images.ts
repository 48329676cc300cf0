// glCompressedTexImage and glCompressedTexSubImage: the blocks are unpacked, and go the way of any other image.

import { resolvePointer } from '../arrays/buffer-objects.ts';
import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { readTexture } from '../images/read-back.ts';
import type { TextureImage } from '../images/texture-storage.ts';
import { ClientImage } from '../pixels/client-image.ts';
import type { Destination, ImageSize } from '../pixels/pixels.ts';
import { compress, compressedSize, decompress, S3TC_FORMATS } from '../pixels/s3tc.ts';
import { type Pointer, requireBytes } from '../pointer.ts';
import type { ImageContext } from './texture-images.ts';
import { type ImageName, type Offset, texImageUnpacked, texSubImageUnpacked, textureOf } from './texture-images.ts';

export interface Blocks {
  format: number;
  size: ImageSize;
  byteLength: number;
  pointer: Pointer;
}

function unpack(
  context: ImageContext,
  name: ImageName,
  blocks: Blocks,
): [ClientImage, pixels: Uint8Array, blocks: Uint8Array] | undefined {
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
  return [
    ClientImage.tight(GL.RGBA, GL.UNSIGNED_BYTE, { width, height, depth: 1 }, new Uint8Array(0)),
    pixels,
    given.subarray(0, byteLength),
  ];
}

/** Runs `write`, and gives whether it set no error. */
function succeeds(context: GlCore, write: () => void): boolean {
  const earlier = context.error;
  context.error = GL.NO_ERROR;
  try {
    write();
    return context.error === GL.NO_ERROR;
  } finally {
    context.error = earlier || context.error;
  }
}

const defineFromBlocks = listed(
  (
    context: ImageContext,
    name: ImageName,
    format: number,
    source: ClientImage,
    pixels: Uint8Array,
    blocks: Uint8Array,
  ) => {
    if (!succeeds(context, () => texImageUnpacked(context, name, format, 0, source, pixels))) return;
    (textureOf(context, name)?.image(name.face, name.level) as TextureImage).blocks = blocks.slice();
  },
);

export function compressedTexImage(context: ImageContext, name: ImageName, border: number, blocks: Blocks): void {
  const image = border === 0 ? unpack(context, name, blocks) : context.fail(GL.INVALID_OPERATION);
  if (image) defineFromBlocks(context, name, blocks.format, ...image);
}

const writeBlocks = listed(
  (
    context: ImageContext,
    name: ImageName,
    offset: Offset,
    format: number,
    source: ClientImage,
    pixels: Uint8Array,
    blocks: Uint8Array,
  ) => {
    const image = textureOf(context, name)?.image(name.face, name.level);
    const [x, y] = offset;
    if (image?.format.name !== format || x % 4 !== 0 || y % 4 !== 0) return context.fail(GL.INVALID_OPERATION);
    const kept = image.blocks;
    if (!succeeds(context, () => texSubImageUnpacked(context, name, offset, source, pixels)) || !kept) return;
    const rowSize = compressedSize(format, source.width, 1);
    for (let row = 0; row * rowSize < blocks.length; row++) {
      const at = compressedSize(format, image.width, y + 4 * row) + compressedSize(format, x, 1);
      kept.set(blocks.subarray(row * rowSize, (row + 1) * rowSize), at);
    }
    image.blocks = kept;
  },
);

export function compressedTexSubImage(context: ImageContext, name: ImageName, offset: Offset, blocks: Blocks): void {
  const image = unpack(context, name, blocks);
  if (image) writeBlocks(context, name, offset, blocks.format, ...image);
}

/** Gives the very blocks that the image came from, or else compresses its texels. */
export const getCompressedTexImage = unlisted((context: ImageContext, face: number, level: number, to: Destination) => {
  const texture = textureOf(context, { face, level });
  const image = texture?.image(face, level);
  if (!texture || !image || !S3TC_FORMATS.includes(image.format.name)) return context.fail(GL.INVALID_OPERATION);
  const blocks =
    image.blocks ??
    compress(
      image.format.name,
      image.width,
      image.height,
      readTexture(context, texture, face, level).bytes,
      context.device.allowance,
    );
  context.pixels.destination(to, blocks.length).set(blocks);
});
