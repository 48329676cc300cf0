import { ScriptError } from '../../interpreter/errors.ts';
import { ScriptBuffer } from '../../interpreter/library/buffer.ts';
import { type Members, method } from '../../interpreter/tables/member.ts';
import { any, int, mode, param } from '../../interpreter/tables/params.ts';
import { settled, type Task } from '../../interpreter/threads/task.ts';
import { describe } from '../../interpreter/values/convert.ts';
import type { Value } from '../../interpreter/values/value.ts';
import type { Picture } from '../host.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import { bytesToString } from '../scene/pictures/byte-strings.ts';
import { capture } from '../scene/pictures/capture.ts';
import { encodePicture, formatNamed, type PictureFormat } from '../scene/pictures/formats.ts';
import { NamedTextures } from '../scene/textures/named-textures.ts';
import { TextureTargets } from '../scene/textures/targets.ts';
import { pictureOfTexture } from '../scene/textures/texture-pixels.ts';

const AS_STRING = 1;
const AS_FILE = 2;

const resultParams = [
  mode('result', { 0: 'a Buffer', [AS_STRING]: 'a string of bytes', [AS_FILE]: 'a file' }, 0),
  { ...any('destination', null), file: 'saves' },
  param<PictureFormat>(
    'format',
    'BMP, PNG or JPEG',
    (value) => (typeof value === 'string' ? formatNamed(value) : undefined),
    'bmp',
  ),
] as const;

function* deliver(gi: Gi, picture: Picture, result: number, destination: Value, format: PictureFormat): Task {
  if (result === AS_FILE && (typeof destination !== 'string' || destination === '')) {
    throw new ScriptError('argument', `Saving a picture to a file needs its path, not ${describe(destination)}.`);
  }
  const { runtime } = gi;
  runtime.budget.work(picture.data.length);
  const bytes = yield* settled(encodePicture(picture, format, gi.graphics.host.jpeg));
  if (result === AS_FILE) return yield* runtime.writeFile(destination as string, bytes);
  if (result === AS_STRING) return bytesToString(runtime.budget, bytes);
  const buffer = destination instanceof ScriptBuffer ? destination : new ScriptBuffer(runtime.budget);
  buffer.replace(bytes);
  return buffer;
}

export const pictureMembers: Members<Gi> = {
  BufferSavePicture: method({
    doc: 'Saves an area of the window (0) or a framebuffer as a BMP, PNG or JPEG picture. Offsets count from the bottom left, and a size of 0 means all the rest. `destination` is the path of a file, or a Buffer to fill.',
    origin: 'documented',
    guard: giLock,
    params: [
      int('framebuffer', 0),
      int('x', 0),
      int('y', 0),
      int('width', 0),
      int('height', 0),
      ...resultParams,
      mode('buffer', { 0: 'colour', 1: 'depth' }, 0),
    ],
    run: (gi, framebuffer, x, y, width, height, result, destination, format, buffer) => {
      gi.requireClosedBlock('BufferSavePicture');
      const picture = capture(gi.context, framebuffer, { x, y, width, height }, buffer === 0 ? 'color' : 'depth');
      return deliver(gi, picture, result, destination, format);
    },
  }),
  TextureSavePicture: method({
    doc: 'Saves a texture with its alpha, as `BufferSavePicture` does. Cube faces and 3D slices are stacked from the top.',
    origin: 'documented',
    guard: giLock,
    params: [int('texture'), ...resultParams],
    run: (gi, number, result, destination, format) => {
      gi.requireClosedBlock('TextureSavePicture');
      const texture = gi.part(NamedTextures).numbered(number);
      gi.part(TextureTargets).settle(texture);
      return deliver(gi, pictureOfTexture(gi.context, texture), result, destination, format);
    },
  }),
};
