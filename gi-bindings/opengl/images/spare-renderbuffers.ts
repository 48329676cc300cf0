import type { Device } from '../device.ts';

const MOST_BYTES = 128 * 1024 * 1024;

/**
 * The images of GIs that were freed, for the next GIs of the same size. A software driver takes them from the process's
 * heap, and freeing and making them by turns would leave gigabytes of it in pieces.
 */
export class SpareRenderbuffers {
  private readonly device: Device;
  private readonly spares: { handle: WebGLRenderbuffer; shape: string; bytes: number }[] = [];
  private bytes = 0;

  constructor(device: Device) {
    this.device = device;
  }

  keep(handle: WebGLRenderbuffer, shape: string, bytes: number): void {
    this.device.disown(handle);
    this.spares.push({ handle, shape, bytes });
    this.bytes += bytes;
    while (this.bytes > MOST_BYTES) this.device.gl.deleteRenderbuffer(this.remove(0));
  }

  /** It counts as live again, and still holds its old pixels. */
  take(shape: string): WebGLRenderbuffer | undefined {
    const index = this.spares.findLastIndex((spare) => spare.shape === shape);
    if (index < 0) return undefined;
    const { handle } = this.spares[index];
    this.device.track(handle, () => this.device.gl.deleteRenderbuffer(handle));
    return this.remove(index);
  }

  dispose(): void {
    for (const { handle } of this.spares.splice(0)) this.device.gl.deleteRenderbuffer(handle);
  }

  private remove(index: number): WebGLRenderbuffer {
    const [{ handle, bytes }] = this.spares.splice(index, 1);
    this.bytes -= bytes;
    return handle;
  }
}
