const MOST_BYTES = 128 * 1024 * 1024;

const byContext = new WeakMap<WebGL2RenderingContext, SpareRenderbuffers>();

/**
 * The images of GIs that were freed, for the next GIs of the same size. A software driver takes them from the process's
 * heap, and freeing and making them by turns would leave gigabytes of it in pieces. They outlive their script, so that a
 * host which reuses the context can reuse them too.
 */
export class SpareRenderbuffers {
  private readonly gl: WebGL2RenderingContext;
  private readonly spares: { handle: WebGLRenderbuffer; shape: string; bytes: number }[] = [];
  private bytes = 0;

  private constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  static of(gl: WebGL2RenderingContext): SpareRenderbuffers {
    const spares = byContext.get(gl) ?? new SpareRenderbuffers(gl);
    byContext.set(gl, spares);
    return spares;
  }

  get count(): number {
    return this.spares.length;
  }

  keep(handle: WebGLRenderbuffer, shape: string, bytes: number): void {
    this.spares.push({ handle, shape, bytes });
    this.bytes += bytes;
    this.shrinkTo(MOST_BYTES);
  }

  /** It still holds its old pixels, which may be another script's. */
  take(shape: string): WebGLRenderbuffer | undefined {
    const index = this.spares.findLastIndex((spare) => spare.shape === shape);
    return index < 0 ? undefined : this.remove(index);
  }

  /** Deletes the oldest first. */
  shrinkTo(bytes: number): void {
    while (this.bytes > bytes) this.gl.deleteRenderbuffer(this.remove(0));
  }

  private remove(index: number): WebGLRenderbuffer {
    const [{ handle, bytes }] = this.spares.splice(index, 1);
    this.bytes -= bytes;
    return handle;
  }
}
