// Giving textures their images, from memory or from the framebuffer, and reading them back.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { targetWith } from '../framebuffers/framebuffers.ts';
import { blitToImage } from '../images/blit.ts';
import { ImageCapabilities } from '../images/capabilities.ts';
import {
  type Component,
  componentBits,
  type InternalFormat,
  internalFormat,
  isSrgb,
  returnedSwizzle,
} from '../images/internal-formats.ts';
import { kindOf, readTarget, readTexture } from '../images/read-back.ts';
import { overlap, type Rect, wholeOf } from '../images/rect.ts';
import { MAX_LEVELS, type TextureImage } from '../images/texture-storage.ts';
import type { ClientImage, Extent } from '../pixels/client-image.ts';
import { convertPixels } from '../pixels/convert-pixels.ts';
import type { PixelKind } from '../pixels/pixel-layout.ts';
import type { Destination, ImageSize, PixelContext } from '../pixels/pixels.ts';
import { compressedSize, S3TC_FORMATS } from '../pixels/s3tc.ts';
import { type Pointer, requireBytes } from '../pointer.ts';
import { CUBE_FACES, type Texture } from './texture.ts';
import type { TextureContext } from './textures.ts';

export type ImageContext = TextureContext & PixelContext;

export type Dimensions = 1 | 2 | 3;

/** One image of the bound texture, as a call names it. */
export interface ImageName {
  /** Of the call. `undefined` for calls that take any target. */
  dimensions?: Dimensions;
  face: number;
  level: number;
}

export type Offset = readonly [x: number, y: number, z: number];

const PROXIES: Record<number, number> = {
  [GL.PROXY_TEXTURE_1D]: GL.TEXTURE_1D,
  [GL.PROXY_TEXTURE_2D]: GL.TEXTURE_2D,
  [GL.PROXY_TEXTURE_RECTANGLE]: GL.TEXTURE_RECTANGLE,
  [GL.PROXY_TEXTURE_3D]: GL.TEXTURE_3D,
  [GL.PROXY_TEXTURE_CUBE_MAP]: GL.TEXTURE_CUBE_MAP_POSITIVE_X,
};

export function dimensionsOf(face: number): number {
  if (face === GL.TEXTURE_2D || face === GL.TEXTURE_RECTANGLE || CUBE_FACES.includes(face)) return 2;
  return face === GL.TEXTURE_1D ? 1 : face === GL.TEXTURE_3D ? 3 : 0;
}

export function targetOf(face: number): number {
  return CUBE_FACES.includes(face) ? GL.TEXTURE_CUBE_MAP : face;
}

export function textureOf(context: ImageContext, { dimensions, face, level }: ImageName): Texture | undefined {
  if (!dimensionsOf(face) || (dimensions && dimensions !== dimensionsOf(face))) return context.fail(GL.INVALID_ENUM);
  const levels = face === GL.TEXTURE_RECTANGLE ? 1 : MAX_LEVELS;
  return level >= 0 && level < levels ? context.textures.bound(targetOf(face)) : context.fail(GL.INVALID_VALUE);
}

export function largestSize(context: ImageContext, face: number): number {
  const capabilities = context.device.part(ImageCapabilities);
  if (face === GL.TEXTURE_3D) return capabilities.max3dTextureSize;
  return CUBE_FACES.includes(face) ? capabilities.maxCubeMapSize : capabilities.maxTextureSize;
}

function suits(kind: PixelKind, format: InternalFormat): boolean {
  return kind !== 'stencil' && (kind === 'color') === (kindOf(format) === 'color');
}

/** What a definition asks for, less its border, which is dropped as Mesa drops it. Sets the error when it is wrong. */
function checkDefinition(
  context: ImageContext,
  face: number,
  formatName: number,
  size: Extent,
  border: number,
): TextureImage | undefined {
  const format = internalFormat(formatName);
  const [width, height, depth] = [size.width, size.height, size.depth].map((side, axis) =>
    axis < dimensionsOf(face) ? side - 2 * border : side,
  );
  const isSkewed = CUBE_FACES.includes(face) && width !== height;
  const isMisshapen =
    (border !== 0 && (border !== 1 || face === GL.TEXTURE_RECTANGLE)) || Math.min(width, height, depth) < 0 || isSkewed;
  if (!format || format.base === GL.STENCIL_INDEX || isMisshapen) return context.fail(GL.INVALID_VALUE);
  if (face === GL.TEXTURE_3D && kindOf(format) !== 'color') return context.fail(GL.INVALID_OPERATION);
  return { width, height, depth, format, samples: 0 };
}

function fitsDevice(context: ImageContext, { face, level }: ImageName, { width, height, depth }: Extent): boolean {
  return Math.max(width, height, depth) <= largestSize(context, face) >> level;
}

function define(context: ImageContext, texture: Texture, name: ImageName, image: TextureImage): boolean {
  if (!fitsDevice(context, name, image)) return context.fail(GL.INVALID_VALUE) ?? false;
  texture.define(name.face, name.level, image.format, image);
  return true;
}

export const texImageUnpacked = listed(
  (
    context: ImageContext,
    name: ImageName,
    formatName: number,
    border: number,
    source: ClientImage,
    bytes?: Uint8Array,
  ) => {
    const texture = textureOf(context, name);
    const image = texture && checkDefinition(context, name.face, formatName, source, border);
    if (!image) return;
    if (!suits(source.layout.kind, image.format)) return context.fail(GL.INVALID_OPERATION);
    if (!define(context, texture, name, image)) return;
    if (!bytes) return texture.written(name.face, name.level);
    const [x, y, z] = [0, 1, 2].map((axis) => (axis < dimensionsOf(name.face) ? border : 0));
    const pixels = source.over(bytes).region(x, y, z, image);
    texture.write(name.face, name.level, pixels, 0, 0, 0, context.pixels.transfer.of(source));
  },
);

const testProxy = unlisted(
  (context: ImageContext, name: ImageName, formatName: number, size: Extent, border: number) => {
    const real = { ...name, face: PROXIES[name.face] };
    const image = textureOf(context, real) && checkDefinition(context, real.face, formatName, size, border);
    context.textures.proxies.set(
      `${name.face} ${name.level}`,
      image && fitsDevice(context, real, image) ? image : undefined,
    );
  },
);

export function texImage(
  context: ImageContext,
  name: ImageName,
  formatName: number,
  size: ImageSize,
  border: number,
  format: number,
  type: number,
  pointer: Pointer,
): void {
  const isProxy = name.face in PROXIES;
  const [source, bytes] = context.pixels.unpack(size, format, type, isProxy ? 0 : pointer) ?? [];
  if (source && isProxy) testProxy(context, name, formatName, source, border);
  else if (source) texImageUnpacked(context, name, formatName, border, source, bytes);
}

/** The texture and its image, if that is defined and has room for `size` at `offset`. Otherwise sets the error. */
function imageWithRoom(
  context: ImageContext,
  name: ImageName,
  offset: Offset,
  size: Extent,
): [Texture, TextureImage] | undefined {
  const texture = textureOf(context, name);
  const image = texture?.image(name.face, name.level);
  if (!texture || !image) return context.fail(GL.INVALID_OPERATION);
  const fits = (['width', 'height', 'depth'] as const).every(
    (side, axis) => offset[axis] >= 0 && size[side] >= 0 && offset[axis] + size[side] <= image[side],
  );
  return fits ? [texture, image] : context.fail(GL.INVALID_VALUE);
}

export const texSubImageUnpacked = listed(
  (context: ImageContext, name: ImageName, offset: Offset, source: ClientImage, bytes?: Uint8Array) => {
    const [texture, image] = imageWithRoom(context, name, offset, source) ?? [];
    if (!texture || !image) return;
    if (!suits(source.layout.kind, image.format)) return context.fail(GL.INVALID_OPERATION);
    texture.write(
      name.face,
      name.level,
      source.over(requireBytes(bytes ?? new Uint8Array(0), source.byteLength, 'The image')),
      ...offset,
      context.pixels.transfer.of(source),
    );
  },
);

export function texSubImage(
  context: ImageContext,
  name: ImageName,
  offset: Offset,
  size: ImageSize,
  format: number,
  type: number,
  pointer: Pointer,
): void {
  const [source, bytes] = context.pixels.unpack(size, format, type, pointer) ?? [];
  if (source) texSubImageUnpacked(context, name, offset, source, bytes);
}

function copyIntoImage(context: ImageContext, name: ImageName, offset: Offset, source: Rect): void {
  const [texture, image] = imageWithRoom(context, name, offset, { ...source, depth: 1 }) ?? [];
  const from = image && targetWith(context, 'read', kindOf(image.format));
  const area = from && overlap(source, wholeOf(from));
  if (!texture || !area) return;
  const { face, level } = name;

  const [x, y, z] = [offset[0] + area.x - source.x, offset[1] + area.y - source.y, offset[2]];
  const transfer = context.pixels.transfer.ifActive;

  if (
    !transfer &&
    !isSrgb(image.format) &&
    blitToImage(context, from, area, texture.attachment(face, level, z), x, y)
  ) {
    texture.written(face, level);
  } else {
    texture.write(face, level, readTarget(context, from, area, kindOf(image.format)), x, y, z, transfer);
  }
}

export const copyTexSubImage = listed(copyIntoImage);

export const copyTexImage = listed(
  (context: ImageContext, name: ImageName, formatName: number, source: Rect, border: number) => {
    const texture = textureOf(context, name);
    const image = texture && checkDefinition(context, name.face, formatName, { ...source, depth: 1 }, border);
    if (!image || !targetWith(context, 'read', kindOf(image.format))) return;
    const old = texture.image(name.face, name.level);
    const isKept = old?.format.name === formatName && old.width === image.width && old.height === image.height;
    if (!isKept && !define(context, texture, name, image)) return;
    const [x, y] = [source.x + border, source.y + (name.dimensions === 2 ? border : 0)];
    copyIntoImage(context, name, [0, 0, 0], { x, y, width: image.width, height: image.height });
  },
);

export const getTexImage = unlisted(
  (context: ImageContext, face: number, level: number, format: number, type: number, to: Destination) => {
    const texture = textureOf(context, { face, level });
    const image = texture?.image(face, level);
    if (!texture || !image) return;
    const size = face === GL.TEXTURE_3D ? image : { width: image.width, height: image.height };
    const arrangement = context.pixels.arrange('pack', size, format, type);
    if (!arrangement) return;
    if (arrangement.layout.isIndexed) return context.fail(GL.INVALID_ENUM);
    context.framebuffers.settle();
    if (!suits(arrangement.layout.kind, image.format)) return context.fail(GL.INVALID_OPERATION);
    const result = context.pixels.pack(arrangement, to);
    const conversion = { swizzle: returnedSwizzle(image.format.base) };
    convertPixels(readTexture(context, texture, face, level), result, conversion, context.device.allowance);
  },
);

const COMPONENT_SIZES: Record<number, Component> = {
  [GL.TEXTURE_RED_SIZE]: 'red',
  [GL.TEXTURE_GREEN_SIZE]: 'green',
  [GL.TEXTURE_BLUE_SIZE]: 'blue',
  [GL.TEXTURE_ALPHA_SIZE]: 'alpha',
  [GL.TEXTURE_LUMINANCE_SIZE]: 'luminance',
  [GL.TEXTURE_INTENSITY_SIZE]: 'intensity',
  [GL.TEXTURE_DEPTH_SIZE]: 'depth',
  [GL.TEXTURE_STENCIL_SIZE]: 'stencil',
};

export const getTexLevelParameter = unlisted((context: ImageContext, face: number, level: number, name: number) => {
  const texture = textureOf(context, { face: PROXIES[face] ?? face, level });
  if (!texture) return undefined;
  const image = face in PROXIES ? context.textures.proxies.get(`${face} ${level}`) : texture.image(face, level);
  if (name in COMPONENT_SIZES) return [componentBits(image?.format, COMPONENT_SIZES[name])];
  const isCompressed = image !== undefined && S3TC_FORMATS.includes(image.format.name);
  if (name === GL.TEXTURE_COMPRESSED_IMAGE_SIZE) {
    return isCompressed && !(face in PROXIES)
      ? [compressedSize(image.format.name, image.width, image.height)]
      : context.fail(GL.INVALID_OPERATION);
  }
  const values: Record<number, number> = {
    [GL.TEXTURE_WIDTH]: image?.width ?? 0,
    [GL.TEXTURE_HEIGHT]: image?.height ?? 0,
    [GL.TEXTURE_DEPTH]: image?.depth ?? 0,
    [GL.TEXTURE_INTERNAL_FORMAT]: image?.format.name ?? GL.RGBA,
    [GL.TEXTURE_BORDER]: 0,
    [GL.TEXTURE_COMPRESSED]: Number(isCompressed),
  };
  return name in values ? [values[name]] : context.fail(GL.INVALID_ENUM);
});
