import type { Device } from './device.ts';

/** Tells how far the driver has come, without waiting for it. */
export class DriverMark {
  private readonly gl: WebGL2RenderingContext;
  private fence: WebGLSync | null = null;

  constructor({ gl }: Device) {
    this.gl = gl;
  }

  /** Whether the driver has passed the mark. If so, the mark moves to the end of its queue. */
  advance(): boolean {
    const { gl, fence } = this;
    if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) return false;
    this.dispose();
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    return true;
  }

  dispose(): void {
    if (this.fence) this.gl.deleteSync(this.fence);
  }
}
