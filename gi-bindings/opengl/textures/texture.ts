import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { UPLOAD_UNIT } from '../device.ts';
import { ImageCapabilities } from '../images/capabilities.ts';
import { hasDepth, type InternalFormat, storedSwizzle } from '../images/internal-formats.ts';
import { readTexture } from '../images/read-back.ts';
import type { Attachment } from '../images/render-target.ts';
import { MAX_LEVELS, type TextureImage, TextureStorage } from '../images/texture-storage.ts';
import { series } from '../numbers.ts';
import { ClientImage, type Extent } from '../pixels/client-image.ts';
import type { PixelTransfer } from '../pixels/pixel-transfer.ts';
import { scalePixels } from '../pixels/scale-pixels.ts';
import { GlRefusal } from '../refusal.ts';
import { sameValue } from '../same-value.ts';
import { type SamplingFacts, type SamplingKey, samplingKey } from './sampling.ts';
import {
  blendsTexels,
  INITIAL_PARAMETERS,
  INITIAL_RECTANGLE_PARAMETERS,
  type TextureParameters,
  usesMipmaps,
  WRAPS,
  webglParameters,
} from './texture-parameters.ts';

export const CUBE_FACES = series(GL.TEXTURE_CUBE_MAP_POSITIVE_X, 6);

const AXES: Record<number, number> = {
  [GL.TEXTURE_1D]: 1,
  [GL.TEXTURE_2D]: 2,
  [GL.TEXTURE_RECTANGLE]: 2,
  [GL.TEXTURE_3D]: 3,
};

export function halved({ width, height, depth }: Extent, times = 1): Extent {
  return { width: width >> times || 1, height: height >> times || 1, depth: depth >> times || 1 };
}

function matches(image: TextureImage | undefined, format: InternalFormat, extent: Extent): boolean {
  if (image?.format.base !== format.base || image.format.storage !== format.storage) return false;
  return image.width === extent.width && image.height === extent.height && image.depth === extent.depth;
}

/** A texture object. A `face` is a cube map's face, or else the texture's target. */
export class Texture {
  readonly name: number;
  readonly target: number;
  readonly storage: TextureStorage;
  parameters: TextureParameters;
  // What drawing needs to know; `refresh` keeps it true.
  isComplete = false;
  isDepth = false;
  compares = false;
  /** As texture environments see it. */
  baseFormat: number = GL.RGBA;
  samplingKey: SamplingKey = '';
  borderColor: number[] = [0, 0, 0, 0];
  private readonly context: GlCore;
  /** Whether WebGL's parameters were last set for comparing; `undefined` when they are stale. */
  private appliedFor: boolean | undefined = undefined;
  private wasAttached = false;

  constructor(context: GlCore, name: number, target: number) {
    this.context = context;
    this.name = name;
    this.target = target;
    this.parameters = target === GL.TEXTURE_RECTANGLE ? INITIAL_RECTANGLE_PARAMETERS : INITIAL_PARAMETERS;
    this.storage = new TextureStorage(context.device, target);
  }

  get faces(): number[] {
    return this.target === GL.TEXTURE_CUBE_MAP ? CUBE_FACES : [this.target];
  }

  get baseLevel(): number {
    return this.parameter(GL.TEXTURE_BASE_LEVEL);
  }

  get lodBias(): number {
    return this.parameter(GL.TEXTURE_LOD_BIAS);
  }

  parameter(name: number): number {
    return this.parameters[name][0];
  }

  setParameter(name: number, values: readonly number[]): void {
    if (!sameValue(this.parameters[name], values)) this.setParameters({ ...this.parameters, [name]: values });
  }

  setParameters(parameters: TextureParameters): void {
    if (parameters === this.parameters) return;
    this.context.change();
    this.parameters = parameters;
    this.refresh();
  }

  image(face: number, level: number): TextureImage | undefined {
    return this.storage.image(face, level);
  }

  define(face: number, level: number, format: InternalFormat, extent: Extent): void {
    this.context.device.allowance.check('textureSize', Math.max(extent.width, extent.height, extent.depth));
    this.context.change();
    this.storage.define(face, level, format, extent);
    this.refresh();
  }

  write(face: number, level: number, pixels: ClientImage, x = 0, y = 0, z = 0, transfer?: PixelTransfer): void {
    this.context.flush();
    this.storage.write(face, level, pixels, x, y, z, transfer);
    this.written(face, level);
  }

  /** Call after a level's texels have changed. */
  written(face: number, level: number): void {
    (this.image(face, level) as TextureImage).blocks = undefined;
    if (this.parameter(GL.GENERATE_MIPMAP) && level === this.baseLevel) this.generateMipmap();
  }

  /** Gives false when the base level is missing, or a cube map's faces disagree. */
  generateMipmap(): boolean {
    const base = this.baseImage();
    if (!base) return false;

    this.context.change();
    const last = this.lastLevel(base);
    if (last <= this.baseLevel || this.target === GL.TEXTURE_RECTANGLE) return true;
    const { device } = this.context;
    const { format } = base;
    const capabilities = device.part(ImageCapabilities);
    const byWebGl =
      !hasDepth(format) && capabilities.canDrawTo(format.storage) && capabilities.canFilter(format.storage);
    for (const face of this.faces) {
      for (let level = this.baseLevel + 1; level <= last; level++) {
        this.storage[byWebGl ? 'record' : 'define'](face, level, format, halved(base, level - this.baseLevel));
        if (!byWebGl) this.shrinkInto(face, level);
      }
    }
    this.applyLevels();
    if (byWebGl) device.gl.generateMipmap(this.storage.webglTarget);
    device.allowance.work((base.width * base.height * base.depth) >> 4);
    this.refresh();
    return true;
  }

  attachment(face: number, level: number, layer = 0): Attachment {
    this.wasAttached = true;
    const attachment = this.storage.attachment(face, level, layer);
    return {
      source: { object: this, type: GL.TEXTURE, face, level, layer },
      image: attachment.image,
      isRefused: () => this.faces.some((other) => this.image(other, level) && !this.isLike(face, other, level)),
      expose: () => this.expose(level),
      attachTo: (target, point) => {
        const image = this.image(face, level) as TextureImage;
        // WebGL draws to a face only when all six exist.
        for (const other of this.faces)
          if (!this.image(other, level)) this.storage.allocate(other, level, image.format, image);
        this.expose(level);
        attachment.attachTo(target, point);
      },
    };
  }

  /** Binds a complete texture to a WebGL unit, ready to be sampled. */
  bind(unit: number, compares: boolean): void {
    if (this.appliedFor === compares) {
      this.storage.bind(unit);
      return;
    }
    if (this.needsMissingFilter()) {
      throw new GlRefusal('unsupported', 'This device cannot filter 32-bit floats. Use GL_NEAREST, or a 16F format.');
    }
    this.storage.apply(unit, webglParameters(this.parameters, this.isDepth, compares));
    this.appliedFor = compares;
  }

  dispose(): void {
    this.storage.dispose();
  }

  private expose(level: number): void {
    if (this.storage.makeBase(level)) this.appliedFor = undefined;
  }

  private isLike(face: number, other: number, level: number): boolean {
    const image = this.image(face, level);
    return image !== undefined && matches(this.image(other, level), image.format, image);
  }

  private needsMissingFilter(): boolean {
    const storage = this.baseImage()?.format.storage;
    const isNearest = [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER].every((name) =>
      [GL.NEAREST, GL.NEAREST_MIPMAP_NEAREST].includes(this.parameter(name)),
    );
    return storage !== undefined && !isNearest && !this.context.device.part(ImageCapabilities).canFilter(storage);
  }

  /** Fills a level from the one above it, for the formats whose mipmaps WebGL will not make. */
  private shrinkInto(face: number, level: number): void {
    const larger = readTexture(this.context, this, face, level - 1);
    const [format, type] =
      larger.layout.kind === 'color' ? [GL.RGBA, GL.FLOAT] : [GL.DEPTH_STENCIL, GL.UNSIGNED_INT_24_8];
    const smaller = ClientImage.tight(format, type, halved(larger));
    scalePixels(larger, smaller, this.context.device.allowance);
    this.storage.write(face, level, smaller);
  }

  /** WebGL heeds the range of levels outside sampling too. Leaves the texture bound. */
  private applyLevels(): void {
    const names = [GL.TEXTURE_BASE_LEVEL, GL.TEXTURE_MAX_LEVEL];
    this.storage.apply(
      UPLOAD_UNIT,
      names.map((name) => [name, this.parameter(name)]),
    );
  }

  private baseImage(): TextureImage | undefined {
    const base = this.image(this.faces[0], this.baseLevel);
    if (!base || base.width * base.height * base.depth === 0) return undefined;
    return this.faces.every((face) => matches(this.image(face, this.baseLevel), base.format, base)) ? base : undefined;
  }

  private lastLevel({ width, height, depth }: Extent): number {
    const smallest = this.baseLevel + Math.floor(Math.log2(Math.max(width, height, depth)));
    return Math.min(smallest, this.parameter(GL.TEXTURE_MAX_LEVEL), MAX_LEVELS - 1);
  }

  private hasMipmaps(): boolean {
    const base = this.baseImage();
    if (!base || this.lastLevel(base) < this.baseLevel) return false;
    for (let level = this.lastLevel(base); level > this.baseLevel; level--) {
      const extent = halved(base, level - this.baseLevel);
      if (!this.faces.every((face) => matches(this.image(face, level), base.format, extent))) return false;
    }
    return true;
  }

  private refresh(): void {
    this.appliedFor = undefined;
    if (this.wasAttached) this.context.imageVersion++;
    const format = this.baseImage()?.format;
    this.isComplete = !!format && (!usesMipmaps(this.parameter(GL.TEXTURE_MIN_FILTER)) || this.hasMipmaps());
    if (!format) return;
    this.isDepth = hasDepth(format);
    this.compares = this.isDepth && this.parameter(GL.TEXTURE_COMPARE_MODE) !== GL.NONE;
    const base = this.isDepth ? this.parameter(GL.DEPTH_TEXTURE_MODE) : format.base;
    this.baseFormat = base === GL.RED || base === GL.RG ? GL.RGB : base;
    const choices = [...this.parameters[GL.TEXTURE_BORDER_COLOR], 0, 1];
    this.borderColor = storedSwizzle(format.base).map((choice) => choices[choice]);
    this.samplingKey = samplingKey({
      target: this.target,
      depthMode: this.isDepth ? base : undefined,
      comparison: this.compares ? this.parameter(GL.TEXTURE_COMPARE_FUNC) : undefined,
      blendsDepth: (this.isDepth && !this.compares && this.isBilinear()) || undefined,
      border: this.borderFacts(),
    });
  }

  private isBilinear(): boolean {
    const filters = [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER].map((name) => this.parameter(name));
    return this.storage.webglTarget === GL.TEXTURE_2D && filters.every((filter) => filter === GL.LINEAR);
  }

  private borderFacts(): SamplingFacts['border'] {
    const minFilter = this.parameter(GL.TEXTURE_MIN_FILTER);
    const minLinear = blendsTexels(minFilter);
    const magLinear = blendsTexels(this.parameter(GL.TEXTURE_MAG_FILTER));
    const wraps = WRAPS.slice(0, AXES[this.target] ?? 0).map((name) => this.parameter(name));
    const shows = wraps.includes(GL.CLAMP_TO_BORDER) || (wraps.includes(GL.CLAMP) && (minLinear || magLinear));
    return shows ? { wraps, minLinear, magLinear, mipmapped: usesMipmaps(minFilter) } : undefined;
  }
}
