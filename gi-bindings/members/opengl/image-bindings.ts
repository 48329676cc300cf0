// Textures, pixels and framebuffers.

import type { Output } from '../../../interpreter/tables/params.ts';
import { resolvePointer } from '../../opengl/arrays/buffer-objects.ts';
import * as images from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import type { Rect } from '../../opengl/images/rect.ts';
import { elementType } from '../../opengl/pixels/pixel-layout.ts';
import type { ImageSize } from '../../opengl/pixels/pixels.ts';
import { type Pointer, requireBytes } from '../../opengl/pointer.ts';
import { take } from '../../opengl/take.ts';
import { type Data, dataParam, toPointer } from './arguments.ts';
import { type Binding, type Bindings, counted, direct, generator, getter, parameterSetter, withGi } from './binding.ts';
import { letterOf, NUMBER_TYPES, normalised, queried, viewAs } from './numbers.ts';
import { writePixels } from './outputs.ts';
import type { TypeLetter } from './signatures.ts';

type Dimensions = images.Dimensions;

export function pixelLetter(type: number): TypeLetter {
  return letterOf(elementType(type));
}

/** Hands out the arguments of a call in order; 1D, 2D and 3D calls differ only in how many some groups have. */
class Reader {
  private readonly args: unknown[];
  private readonly dimensions: Dimensions;

  constructor(args: unknown[], dimensions: Dimensions) {
    this.args = args;
    this.dimensions = dimensions;
  }

  number(): number {
    return this.args.shift() as number;
  }

  imageName(): images.ImageName {
    return { dimensions: this.dimensions, face: this.number(), level: this.number() };
  }

  offset(): images.Offset {
    const [x, y = 0, z = 0] = this.args.splice(0, this.dimensions) as number[];
    return [x, y, z];
  }

  size(dimensions: number = this.dimensions): ImageSize {
    const [width, height = 1, depth] = this.args.splice(0, dimensions) as number[];
    return { width, height, depth };
  }

  rect(): Rect {
    const [x, y] = [this.number(), this.number()];
    const { width, height } = this.size(Math.min(this.dimensions, 2));
    return { x, y, width, height };
  }

  /** The last argument, as elements of `type`. */
  pointer(type: number): Pointer {
    return toPointer(this.args.at(-1) as Data, pixelLetter(type));
  }

  blocks(format: number, size: ImageSize): images.Blocks {
    return { format, size, byteLength: this.number(), pointer: this.pointer(GL.UNSIGNED_BYTE) };
  }

  pixels(): [format: number, type: number, pointer: Pointer] {
    const [format, type] = [this.number(), this.number()];
    return [format, type, this.pointer(type)];
  }
}

/** Binds the 1D, 2D and 3D calls whose name has the number between `start` and `end`. */
export function inEachDimension<Start extends string, End extends string>(
  start: Start,
  end: End,
  call: (context: GlContext, read: Reader, dimensions: Dimensions) => unknown,
): Record<`${Start}${Dimensions}${End}`, Binding> {
  const bindingFor = (dimensions: Dimensions): Binding =>
    direct((context, ...args) => call(context, new Reader(args, dimensions), dimensions));
  return Object.fromEntries(([1, 2, 3] as const).map((count) => [start + count + end, bindingFor(count)])) as never;
}

function between(x0: number, y0: number, x1: number, y1: number): Rect {
  return { x: x0, y: y0, width: x1 - x0, height: y1 - y0 };
}

const pixelMap: Binding = {
  params: { values: dataParam },
  bind:
    ({ letter }) =>
    ({ context }, map: number, size: number, data: Data) => {
      const needed = Math.max(size, 0) * NUMBER_TYPES[letter].array.BYTES_PER_ELEMENT;
      const bytes = resolvePointer(context, GL.PIXEL_UNPACK_BUFFER, toPointer(data, letter));
      const values = viewAs(requireBytes(bytes, needed, 'The map').slice(0, needed), letter);
      images.pixelMap(context, map, size, images.isIndexMap(map) ? values : normalised(values, letter));
    },
};

const getPixelMap: Binding = {
  bind:
    ({ letter }) =>
    (gi, map: number, to: Output) => {
      const values = images
        .getPixelMap(gi.context, map)
        ?.map((value) => queried(value, letter, !images.isIndexMap(map)));
      if (!values) return;
      const elements = new NUMBER_TYPES[letter].array(values.length);
      elements.set(values);
      writePixels(gi, to, letter, (destination) =>
        gi.context.pixels.destination(destination, elements.byteLength).set(new Uint8Array(elements.buffer)),
      );
    },
};

export const imageBindings = {
  ...inEachDimension('texImage', 'D', (context, read) =>
    images.texImage(context, read.imageName(), read.number(), read.size(), read.number(), ...read.pixels()),
  ),
  ...inEachDimension('texSubImage', 'D', (context, read) =>
    images.texSubImage(context, read.imageName(), read.offset(), read.size(), ...read.pixels()),
  ),
  ...inEachDimension('compressedTexImage', 'D', (context, read) => {
    const [name, format, size, border] = [read.imageName(), read.number(), read.size(), read.number()];
    images.compressedTexImage(context, name, border, read.blocks(format, size));
  }),
  ...inEachDimension('compressedTexSubImage', 'D', (context, read) => {
    const [name, offset, size] = [read.imageName(), read.offset(), read.size()];
    images.compressedTexSubImage(context, name, offset, read.blocks(read.number(), size));
  }),
  ...inEachDimension('copyTexImage', 'D', (context, read) =>
    images.copyTexImage(context, read.imageName(), read.number(), read.rect(), read.number()),
  ),
  ...inEachDimension('copyTexSubImage', 'D', (context, read) =>
    images.copyTexSubImage(context, read.imageName(), read.offset(), read.rect()),
  ),
  ...inEachDimension('framebufferTexture', 'D', (context, read, dimensions) => {
    const [target, point, face, name, level, layer = 0] = Array.from({ length: 6 }, () => read.number());
    images.framebufferTexture(context, dimensions, target, point, face, name, level, layer);
  }),
  framebufferTextureLayer: direct(
    (context, target: number, point: number, name: number, level: number, layer: number) =>
      images.framebufferTexture(context, 3, target, point, GL.TEXTURE_3D, name, level, layer),
  ),
  blitFramebuffer: direct((context, ...at: number[]) =>
    images.blitFramebuffer(
      context,
      between(at[0], at[1], at[2], at[3]),
      between(at[4], at[5], at[6], at[7]),
      at[8],
      at[9],
    ),
  ),
  drawPixels: direct((context, width: number, height: number, format: number, type: number, data: Data) =>
    images.drawPixels(context, width, height, format, type, toPointer(data, pixelLetter(type))),
  ),
  bitmap: direct(
    (context, width: number, height: number, x: number, y: number, moveX: number, moveY: number, data: Data) =>
      images.bitmap(context, width, height, x, y, moveX, moveY, toPointer(data, 'B')),
    { bitmap: dataParam },
  ),
  readPixels: withGi(
    (gi, x: number, y: number, width: number, height: number, format: number, type: number, to: Output) =>
      writePixels(gi, to, pixelLetter(type), (memory) =>
        images.readPixels(gi.context, x, y, width, height, format, type, memory),
      ),
  ),
  getTexImage: withGi((gi, face: number, level: number, format: number, type: number, to: Output) =>
    writePixels(gi, to, pixelLetter(type), (memory) =>
      images.getTexImage(gi.context, face, level, format, type, memory),
    ),
  ),
  getCompressedTexImage: withGi((gi, face: number, level: number, to: Output) =>
    writePixels(gi, to, 'B', (memory) => images.getCompressedTexImage(gi.context, face, level, memory)),
  ),
  getPolygonStipple: withGi((gi, to: Output) =>
    writePixels(gi, to, 'B', (memory) => images.getPolygonStipple(gi.context, memory)),
  ),
  pixelMap,
  getPixelMap,
  texParameter: parameterSetter(images.texParameter),
  getTexParameter: getter(images.getTexParameter),
  getTexLevelParameter: getter(images.getTexLevelParameter),
  getRenderbufferParameter: getter(images.getRenderbufferParameter),
  getFramebufferAttachmentParameter: getter(images.getFramebufferAttachmentParameter),
  genTextures: generator(images.genTextures),
  genFramebuffers: generator(images.genFramebuffers),
  genRenderbuffers: generator(images.genRenderbuffers),
  deleteTextures: counted(images.deleteTextures),
  deleteFramebuffers: counted(images.deleteFramebuffers),
  deleteRenderbuffers: counted(images.deleteRenderbuffers),
  areTexturesResident: counted(images.areTexturesResident),
  prioritizeTextures: counted((context, names, priorities) =>
    images.prioritizeTextures(context, names, take(priorities, names.length)),
  ),
  drawBuffers: counted(images.drawBuffers),
} satisfies Bindings;
