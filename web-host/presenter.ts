import type { FinishedFrame, Picture } from '../gi-bindings/host.ts';
import { canvasOf, createContext } from './canvas-2d.ts';

/** Frames shown on one canvas between two refreshes of the display. More could not be seen. */
const FRAMES_PER_REFRESH = 2;

/** Assigning even the same size would clear the canvas. */
export function resize(canvas: HTMLCanvasElement | OffscreenCanvas, size: { width: number; height: number }): void {
  if (canvas.width !== size.width) canvas.width = size.width;
  if (canvas.height !== size.height) canvas.height = size.height;
}

function show(canvas: HTMLCanvasElement, source: OffscreenCanvas): void {
  const renderer = canvas.getContext('bitmaprenderer');
  if (renderer === null) throw new TypeError('The canvas is in use by another kind of context. Give a new one.');
  resize(canvas, source);
  renderer.transferFromImageBitmap(source.transferToImageBitmap());
}

/** Shows the picture of a GI that has no window. */
export function showPicture(canvas: HTMLCanvasElement, picture: Picture): void {
  canvas.style.objectFit = 'scale-down';
  show(canvas, canvasOf(picture));
}

/**
 * Hands frames from a script's off-screen context to canvases. So one context serves several canvases, and a canvas
 * keeps its picture and can be used again after the context is freed.
 */
export class Presenter {
  private readonly framesSinceRefresh = new Map<HTMLCanvasElement, number>();
  private readonly pixel = new Uint8Array(4);
  /** The canvas whose latest frame still lies in the context. */
  private held: { canvas: HTMLCanvasElement; gl: WebGL2RenderingContext } | undefined;
  private refresh: number | undefined;

  present(canvas: HTMLCanvasElement, { gl, framebuffer, width, height }: FinishedFrame): void {
    if (gl.isContextLost()) return;
    if (this.held?.canvas !== canvas) this.showHeld();
    resize(gl.canvas, { width, height });
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    const frames = (this.framesSinceRefresh.get(canvas) ?? 0) + 1;
    this.framesSinceRefresh.set(canvas, frames);
    this.refresh ??= requestAnimationFrame(() => this.onRefresh());
    const isAhead = frames > FRAMES_PER_REFRESH;
    // A script with no frame limit has to wait for its drawing, or the queue grows until the page freezes.
    // It must come before the blit: Chromium clears a new drawing buffer at the first read, even after a blit to it.
    if (isAhead) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, this.pixel);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    this.held = { canvas, gl };
    if (!isAhead) this.showHeld();
  }

  /** Copies each canvas's picture into main memory. As it was handed over, it would vanish with the context. */
  close(): void {
    if (this.refresh !== undefined) cancelAnimationFrame(this.refresh);
    this.showHeld();
    for (const canvas of this.framesSinceRefresh.keys()) {
      if (canvas.width === 0 || canvas.height === 0) continue;
      const copy = createContext(canvas.width, canvas.height);
      copy.drawImage(canvas, 0, 0);
      show(canvas, copy.canvas);
    }
  }

  private onRefresh(): void {
    this.refresh = undefined;
    for (const canvas of this.framesSinceRefresh.keys()) this.framesSinceRefresh.set(canvas, 0);
    this.showHeld();
  }

  private showHeld(): void {
    const { held } = this;
    this.held = undefined;
    if (held && !held.gl.isContextLost()) show(held.canvas, held.gl.canvas as OffscreenCanvas);
  }
}
