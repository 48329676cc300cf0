import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { MAX_POINT_SIZE } from '../limits.ts';
import type { Storage } from './internal-formats.ts';

const LARGEST_REPORTED_SIZE = 8192;

/** What the WebGL context underneath can do with images, asked once. */
export class ImageCapabilities {
  readonly maxTextureSize: number;
  readonly maxCubeMapSize: number;
  readonly max3dTextureSize: number;
  readonly maxRenderbufferSize: number;
  readonly maxSamples: number;
  readonly maxPointSize: number;
  private readonly device: Device;
  private anisotropy: number | undefined = undefined;
  private readonly extensions = new Map<string, boolean>();

  constructor(device: Device) {
    this.device = device;
    const size = (name: number): number => Math.min(device.gl.getParameter(name), LARGEST_REPORTED_SIZE);
    this.maxTextureSize = size(GL.MAX_TEXTURE_SIZE);
    this.maxCubeMapSize = size(GL.MAX_CUBE_MAP_TEXTURE_SIZE);
    this.max3dTextureSize = size(GL.MAX_3D_TEXTURE_SIZE);
    this.maxRenderbufferSize = device.gl.getParameter(GL.MAX_RENDERBUFFER_SIZE);
    this.maxPointSize = Math.min(device.gl.getParameter(GL.ALIASED_POINT_SIZE_RANGE)[1], MAX_POINT_SIZE);
    this.maxSamples = device.gl.getParameter(GL.MAX_SAMPLES);
  }

  get maxAnisotropy(): number {
    this.anisotropy ??= this.device.extension('EXT_texture_filter_anisotropic')
      ? this.device.gl.getParameter(GL.MAX_TEXTURE_MAX_ANISOTROPY)
      : 1;
    return this.anisotropy as number;
  }

  /** Each of these turns on the one extension that it needs, so a device that lacks the others still serves. */
  canDrawTo({ type, bits }: Storage): boolean {
    return (
      type !== GL.FLOAT ||
      this.has('EXT_color_buffer_float') ||
      (bits === 16 && this.has('EXT_color_buffer_half_float'))
    );
  }

  canFilter({ bits }: Storage): boolean {
    return bits < 32 || this.has('OES_texture_float_linear');
  }

  canBlend({ bits }: Storage): boolean {
    return bits < 32 || this.has('EXT_float_blend');
  }

  private has(extension: string): boolean {
    if (!this.extensions.has(extension)) this.extensions.set(extension, Boolean(this.device.extension(extension)));
    return this.extensions.get(extension) as boolean;
  }
}
