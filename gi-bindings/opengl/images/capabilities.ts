import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { GlRefusal } from '../refusal.ts';
import type { Storage } from './internal-formats.ts';

const LARGEST_REPORTED_SIZE = 8192;

/** What the WebGL context underneath can do with images, asked once. */
export class ImageCapabilities {
  readonly maxTextureSize: number;
  readonly maxCubeMapSize: number;
  readonly max3dTextureSize: number;
  readonly maxRenderbufferSize: number;
  readonly maxSamples: number;
  private readonly device: Device;
  private anisotropy: number | undefined = undefined;
  private hasFloats = false;

  constructor(device: Device) {
    this.device = device;
    const size = (name: number): number => Math.min(device.gl.getParameter(name), LARGEST_REPORTED_SIZE);
    this.maxTextureSize = size(GL.MAX_TEXTURE_SIZE);
    this.maxCubeMapSize = size(GL.MAX_CUBE_MAP_TEXTURE_SIZE);
    this.max3dTextureSize = size(GL.MAX_3D_TEXTURE_SIZE);
    this.maxRenderbufferSize = size(GL.MAX_RENDERBUFFER_SIZE);
    this.maxSamples = device.gl.getParameter(GL.MAX_SAMPLES);
  }

  get maxAnisotropy(): number {
    this.anisotropy ??= this.device.extension('EXT_texture_filter_anisotropic')
      ? this.device.gl.getParameter(GL.MAX_TEXTURE_MAX_ANISOTROPY)
      : 1;
    return this.anisotropy as number;
  }

  /** Turns on the extensions that `storage` needs. */
  require(storage: Storage): void {
    if (storage.type !== GL.FLOAT || this.hasFloats) return;
    this.device.extension('EXT_float_blend');
    this.hasFloats = ['EXT_color_buffer_float', 'OES_texture_float_linear'].every((name) =>
      this.device.extension(name),
    );
    if (!this.hasFloats) throw new GlRefusal('unsupported', 'This device has no floating-point textures.');
  }
}
