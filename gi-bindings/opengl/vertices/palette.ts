import * as GL from '../constants.generated.ts';
import { type Device, PALETTE_UNIT } from '../device.ts';
import { withRoom } from '../growth.ts';

export const MATRICES_PER_ROW = 256;
const ROW_LENGTH = 16 * MATRICES_PER_ROW;

/**
 * The modelview matrices of merged blocks, in a texture. A shader does the same arithmetic with one of these as
 * with a uniform, so merging changes no pixel.
 */
export class Palette {
  data = new Float32Array(0);
  count = 0;
  private readonly device: Device;
  private texture: WebGLTexture | undefined = undefined;
  private uploaded = false;

  constructor(device: Device) {
    this.device = device;
  }

  /** Call before writing to `data`. */
  resize(count: number): void {
    if (16 * count > this.data.length) {
      this.data = withRoom(this.device, this.data, Math.ceil(count / MATRICES_PER_ROW) * ROW_LENGTH);
    }
    this.count = count;
    this.uploaded = false;
  }

  add(matrix: Float64Array): void {
    const at = 16 * this.count;
    this.resize(this.count + 1);
    for (let i = 0; i < 16; i++) this.data[at + i] = matrix[i];
  }

  endsWith(matrix: Float64Array): boolean {
    if (this.count === 0) return false;
    const at = 16 * (this.count - 1);
    // The translation differs most often, and comes last.
    for (let i = 15; i >= 0; i--) if (this.data[at + i] !== Math.fround(matrix[i])) return false;
    return true;
  }

  read(index: number, out: Float64Array): Float64Array {
    for (let i = 0; i < 16; i++) out[i] = this.data[16 * index + i];
    return out;
  }

  bind(): void {
    const { device } = this;
    const isNew = this.texture === undefined;
    this.texture ??= device.create('Texture');
    device.bindTexture(PALETTE_UNIT, GL.TEXTURE_2D, this.texture);
    if (isNew) {
      device.gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.NEAREST);
      device.gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MAG_FILTER, GL.NEAREST);
    }
    if (this.uploaded) return;
    const rows = Math.ceil(this.count / MATRICES_PER_ROW);
    const texels = this.data.subarray(0, rows * ROW_LENGTH);
    device.resize(this.texture, texels.byteLength);
    device.gl.texImage2D(GL.TEXTURE_2D, 0, device.gl.RGBA32F, ROW_LENGTH / 4, rows, 0, GL.RGBA, GL.FLOAT, texels);
    device.counts.uploads++;
    this.uploaded = true;
  }

  dispose(): void {
    if (this.texture) this.device.delete(this.texture);
    this.texture = undefined;
    this.uploaded = false;
  }
}
