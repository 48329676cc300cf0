import * as GL from '../constants.generated.ts';
import { type Device, UPLOAD_UNIT } from '../device.ts';
import type { ClientImage, Extent } from '../pixels/client-image.ts';
import { inLayout } from '../pixels/convert-pixels.ts';
import type { PixelTransfer } from '../pixels/pixel-transfer.ts';
import { INITIAL_PARAMETERS } from '../textures/texture-parameters.ts';
import { ImageCapabilities } from './capabilities.ts';
import { type InternalFormat, storedSwizzle } from './internal-formats.ts';
import type { AttachedImage, Attachment } from './render-target.ts';

export interface TextureImage extends Extent, AttachedImage {
  /** The compressed data that the texels came from, until they change. */
  blocks?: Uint8Array;
}

/** Enough for the largest size that is reported. */
export const MAX_LEVELS = 14;

const FLOAT_PARAMETERS = [GL.TEXTURE_MIN_LOD, GL.TEXTURE_MAX_LOD, GL.TEXTURE_MAX_ANISOTROPY];

function sizeInBytes(image: TextureImage | undefined): number {
  return image ? image.width * image.height * image.depth * image.format.storage.pixelSize : 0;
}

function imageIndex(face: number, level: number): number {
  return (face >= GL.TEXTURE_CUBE_MAP_POSITIVE_X ? face - GL.TEXTURE_CUBE_MAP_POSITIVE_X : 0) * MAX_LEVELS + level;
}

/** WebGL wants the view that matches the type. */
function typedView({ bytes, byteLength, layout }: ClientImage): ArrayBufferView {
  if (layout.elementSize === 1) return bytes.subarray(0, byteLength);
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : bytes.slice(0, byteLength);
  const View = layout.type === GL.FLOAT ? Float32Array : Uint32Array;
  return new View(aligned.buffer as ArrayBuffer, aligned.byteOffset, byteLength / 4);
}

/** WebGL has no 1D or rectangle textures. A cube map's face stays as it is. */
export function webglTargetOf(face: number): number {
  return face === GL.TEXTURE_1D || face === GL.TEXTURE_RECTANGLE ? GL.TEXTURE_2D : face;
}

/** The images of one WebGL texture. A `face` is a cube map's face or else the target; 1D is 2D with one row. */
export class TextureStorage {
  readonly webglTarget: number;
  private readonly device: Device;
  private readonly images: (TextureImage | undefined)[] = [];
  private readonly applied = new Map<number, number>();
  private created: WebGLTexture | undefined = undefined;
  private bytes = 0;

  constructor(device: Device, target: number) {
    this.device = device;
    this.webglTarget = webglTargetOf(target);
  }

  get handle(): WebGLTexture {
    this.created ??= this.device.create('Texture');
    return this.created;
  }

  image(face: number, level: number): TextureImage | undefined {
    return level >= 0 && level < MAX_LEVELS ? this.images[imageIndex(face, level)] : undefined;
  }

  /** Gives a level its size and format. Its texels are zero. */
  define(face: number, level: number, format: InternalFormat, extent: Extent): void {
    this.record(face, level, format, extent);
    this.allocate(face, level, format, extent);
  }

  /** Gives WebGL a level, and notes nothing. */
  allocate(face: number, level: number, format: InternalFormat, { width, height, depth }: Extent): void {
    const { gl } = this.device;
    const { sized, format: layout, type } = format.storage;
    this.bind(UPLOAD_UNIT);
    if (face === GL.TEXTURE_3D) gl.texImage3D(face, level, sized, width, height, depth, 0, layout, type, null);
    else gl.texImage2D(webglTargetOf(face), level, sized, width, height, 0, layout, type, null);
  }

  /** Notes a level that WebGL is about to fill. */
  record(face: number, level: number, format: InternalFormat, { width, height, depth }: Extent): void {
    const image = { width, height, depth, format, samples: 0 };
    const bytes = this.bytes + sizeInBytes(image) - sizeInBytes(this.image(face, level));
    this.device.resize(this.handle, bytes);
    this.bytes = bytes;
    this.images[imageIndex(face, level)] = image;
  }

  /** Puts `pixels`, which must fit, into a level that is defined. */
  write(face: number, level: number, pixels: ClientImage, x = 0, y = 0, z = 0, transfer?: PixelTransfer): void {
    if (pixels.byteLength === 0) return;
    const { gl, allowance, counts } = this.device;
    const { base, storage } = (this.image(face, level) as TextureImage).format;
    const { width, height, depth } = pixels;
    const texels = inLayout(
      pixels,
      storage.format,
      storage.type,
      { transfer, swizzle: storedSwizzle(base) },
      this.device,
    );
    const view = typedView(texels);
    const hasOddRows = (width * texels.layout.pixelSize) % 4 !== 0;
    this.bind(UPLOAD_UNIT);
    if (hasOddRows) gl.pixelStorei(GL.UNPACK_ALIGNMENT, 1);
    if (face === GL.TEXTURE_3D) {
      gl.texSubImage3D(face, level, x, y, z, width, height, depth, storage.format, storage.type, view);
    } else {
      gl.texSubImage2D(webglTargetOf(face), level, x, y, width, height, storage.format, storage.type, view);
    }
    if (hasOddRows) gl.pixelStorei(GL.UNPACK_ALIGNMENT, 4);
    counts.uploads++;
    allowance.work(texels.byteLength >> 6);
  }

  attachment(face: number, level: number, layer = 0): Attachment {
    return {
      image: () => {
        const image = this.image(face, level);
        return image && layer < image.depth ? image : undefined;
      },
      attachTo: (target, point) => {
        const { gl } = this.device;
        if (face === GL.TEXTURE_3D) gl.framebufferTextureLayer(target, point, this.handle, level, layer);
        else gl.framebufferTexture2D(target, point, webglTargetOf(face), this.handle, level);
      },
    };
  }

  bind(unit: number): void {
    this.device.bindTexture(unit, this.webglTarget, this.handle);
  }

  /** Gives whether anything changed. WebGL draws to a base level whatever the other levels hold. */
  makeBase(level: number): boolean {
    if (
      (this.applied.get(GL.TEXTURE_BASE_LEVEL) ?? 0) === level &&
      (this.applied.get(GL.TEXTURE_MAX_LEVEL) ?? level) >= level
    )
      return false;
    this.apply(UPLOAD_UNIT, [
      [GL.TEXTURE_BASE_LEVEL, level],
      [GL.TEXTURE_MAX_LEVEL, MAX_LEVELS],
    ]);
    return true;
  }

  /** Sets WebGL's own parameters, and leaves the texture bound to `unit`. */
  apply(unit: number, parameters: [name: number, value: number][]): void {
    const { gl } = this.device;
    this.bind(unit);
    for (const [name, wanted] of parameters) {
      if ((this.applied.get(name) ?? INITIAL_PARAMETERS[name][0]) === wanted) continue;
      this.applied.set(name, wanted);
      const most = name === GL.TEXTURE_MAX_ANISOTROPY ? this.device.part(ImageCapabilities).maxAnisotropy : wanted;
      if (name === GL.TEXTURE_MAX_ANISOTROPY && most === 1) continue;
      if (FLOAT_PARAMETERS.includes(name)) gl.texParameterf(this.webglTarget, name, Math.min(wanted, most));
      else gl.texParameteri(this.webglTarget, name, wanted);
    }
  }

  dispose(): void {
    if (this.created) this.device.delete(this.created);
  }
}

/** A 2D texture that is read texel by texel. */
export function unfilteredStorage(device: Device): TextureStorage {
  const texture = new TextureStorage(device, GL.TEXTURE_2D);
  texture.apply(UPLOAD_UNIT, [
    [GL.TEXTURE_MIN_FILTER, GL.NEAREST],
    [GL.TEXTURE_MAG_FILTER, GL.NEAREST],
    [GL.TEXTURE_WRAP_S, GL.CLAMP_TO_EDGE],
    [GL.TEXTURE_WRAP_T, GL.CLAMP_TO_EDGE],
  ]);
  return texture;
}
