import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { Mesh } from '../vertices/mesh.ts';
import type { BufferObject } from './buffer-object.ts';

const MAX_DRAWS = 4096;
const MAX_BYTES = 256 * 1024 * 1024;

interface KeptDraw {
  mesh: Mesh;
  buffers: readonly BufferObject[];
  /** The sum of the buffers' versions at the upload. */
  version: number;
  bytes: number;
}

/** The meshes of the latest draws from buffer objects, so that a repeated draw uploads nothing. */
export class KeptDraws {
  private readonly device: Device;
  /** Least recently used first. */
  private readonly draws = new Map<string, KeptDraw>();
  private bytes = 0;

  constructor(device: Device) {
    this.device = device;
  }

  /** `key` describes the draw. `fill` uploads it, and gives its size in bytes. */
  mesh(key: string, buffers: readonly BufferObject[], fill: (mesh: Mesh) => number): Mesh {
    const version = buffers.reduce((sum, buffer) => sum + buffer.version, 0);
    const draw = this.draws.get(key) ?? { mesh: new Mesh(this.device, GL.STATIC_DRAW), buffers, version: -1, bytes: 0 };
    this.draws.delete(key);
    this.draws.set(key, draw);
    if (draw.version === version && buffers.every((buffer, i) => buffer === draw.buffers[i])) return draw.mesh;
    const bytes = fill(draw.mesh);
    this.bytes += bytes - draw.bytes;
    Object.assign(draw, { buffers, version, bytes });
    for (const oldest of this.draws.keys()) {
      if (oldest === key || (this.draws.size <= MAX_DRAWS && this.bytes <= MAX_BYTES)) break;
      this.drop(oldest);
    }
    return draw.mesh;
  }

  forget(buffer: BufferObject): void {
    for (const [key, draw] of this.draws) if (draw.buffers.includes(buffer)) this.drop(key);
  }

  dispose(): void {
    for (const key of this.draws.keys()) this.drop(key);
  }

  private drop(key: string): void {
    const draw = this.draws.get(key);
    draw?.mesh.dispose();
    this.bytes -= draw?.bytes ?? 0;
    this.draws.delete(key);
  }
}
