import { ScriptError } from '../../../interpreter/errors.ts';
import { settled, type Task } from '../../../interpreter/threads/task.ts';
import type { Picture, Size } from '../../host.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { Extent } from '../../opengl/pixels/client-image.ts';
import type { Gi } from '../gi.ts';
import { decodePicture, formatOf, type PictureFormat } from '../pictures/formats.ts';
import { NamedTextures, type TextureRequest } from './named-textures.ts';
import { extentOf, stackHeight, TARGETS_BY_TYPE } from './shape.ts';
import { texelsOf } from './texture-pixels.ts';

/** The decoder's coefficients and the canvas's copies, which a tiny file can call for. */
const JPEG_BYTES_PER_PIXEL = 20;

/** A side of 0 is not given. */
export type LoadRequest = TextureRequest & Size;

function requestedExtent({ type, width, height }: LoadRequest): Extent {
  const target = TARGETS_BY_TYPE[type];
  return extentOf(target, width, stackHeight(target, width, height));
}

/** A side that is not given keeps the picture's proportions. */
function extentFor(request: LoadRequest, picture: Size): Extent {
  const { type, width, height } = request;
  if (width !== 0 && height !== 0) return requestedExtent(request);
  const scale = width / picture.width || height / picture.height || 1;
  const scaled = (side: number): number => Math.round(side * scale) || 1;
  return extentOf(TARGETS_BY_TYPE[type], scaled(picture.width), scaled(picture.height));
}

function* decode(gi: Gi, request: LoadRequest, bytes: Uint8Array, subject: string): Task<Picture> {
  const textures = gi.part(NamedTextures);
  const target = TARGETS_BY_TYPE[request.type];
  const checkSize = (width: number, height: number, format: PictureFormat): void => {
    // A stack of squares may be taller than any one texture.
    const isStack = (target === GL.TEXTURE_3D || target === GL.TEXTURE_CUBE_MAP) && height % width === 0;
    textures.checkRoom(isStack ? { width, height: width, depth: height / width } : { width, height, depth: 1 });
    textures.checkRoom(extentFor(request, { width, height }));
    if (format === 'jpeg') gi.runtime.budget.allocate(JPEG_BYTES_PER_PIXEL * width * height);
  };
  const picture = yield* settled(decodePicture(bytes, gi.graphics.host.jpeg, checkSize, subject));
  gi.runtime.budget.work(picture.data.length);
  return picture;
}

export function addBlank(gi: Gi, request: LoadRequest): number {
  return gi.part(NamedTextures).add(request, requestedExtent(request));
}

/** `subject` names the bytes in messages. */
export function* loadPicture(gi: Gi, request: LoadRequest, bytes: Uint8Array, subject: string): Task<number> {
  const picture = yield* decode(gi, request, bytes, subject);
  const extent = extentFor(request, picture);
  return gi
    .part(NamedTextures)
    .add(request, extent, texelsOf(gi.context, TARGETS_BY_TYPE[request.type], picture, extent));
}

function loadRaw(gi: Gi, request: LoadRequest, bytes: Uint8Array): number {
  const extent = requestedExtent(request);
  const needed = 4 * extent.width * extent.height * extent.depth;
  if (bytes.length === needed) return gi.part(NamedTextures).add(request, extent, bytes);
  const size = `${extent.width}x${extent.height * extent.depth}`;
  throw new ScriptError(
    'argument',
    `The data is not a PNG, JPEG or BMP picture, and as raw RGBA of ${size} it would have ${needed} bytes, not ${bytes.length}.`,
  );
}

/** The bytes are a picture file or, when a size is given, may be raw RGBA. */
export function* loadFromMemory(gi: Gi, request: LoadRequest, bytes: Uint8Array): Task<number> {
  if (request.width !== 0 && formatOf(bytes) === undefined) return loadRaw(gi, request, bytes);
  try {
    return yield* loadPicture(gi, request, bytes, 'The data');
  } catch (error) {
    // Raw pixels may happen to start like a file.
    const fitsRaw =
      bytes.length === 4 * request.width * stackHeight(TARGETS_BY_TYPE[request.type], request.width, request.height);
    if (request.width !== 0 && fitsRaw && error instanceof ScriptError && error.catchable)
      return loadRaw(gi, request, bytes);
    throw error;
  }
}
