import type { FinishedFrame, Picture, Size } from '../gi-bindings/host.ts';
import { type AnyCanvas, canvasOf, createContext } from './canvas-2d.ts';

/** Frames shown on one canvas between two refreshes of the display. More could not be seen. */
const FRAMES_PER_REFRESH = 2;

/** A picture that has stood for this long is copied into main memory. */
const STILL_MILLISECONDS = 100;
/** Frames that come closer together than this are an animation, which copying each would slow further. */
const ANIMATION_MILLISECONDS = 500;

const renderers = new WeakMap<AnyCanvas, ImageBitmapRenderingContext>();

/** Assigning even the same size would clear the canvas. */
export function resize(canvas: AnyCanvas, size: Size): void {
  if (canvas.width !== size.width) canvas.width = size.width;
  if (canvas.height !== size.height) canvas.height = size.height;
}

/** Takes the picture away. */
export function emptyCanvas(canvas: AnyCanvas): void {
  renderers.get(canvas)?.transferFromImageBitmap(null);
  resize(canvas, { width: 0, height: 0 });
}

function required<Context>(context: Context | null): Context {
  if (context === null) throw new TypeError('The canvas is in use by another kind of context. Give a new one.');
  return context;
}

/**
 * Hands frames from the off-screen context to canvases. So one context serves them all, and a canvas keeps its picture
 * and can be used again after its script or the context has gone.
 */
export class Presenter {
  private readonly gl: WebGL2RenderingContext;
  /** Whether pictures can be handed over with no copy. */
  private readonly transfers: boolean;
  private readonly framesSinceRefresh = new Map<AnyCanvas, number>();
  /** The canvases whose pictures would vanish with the context, each with the timer that will keep it. */
  private readonly unkept = new Map<AnyCanvas, ReturnType<typeof setTimeout>>();
  /** The canvases whose pictures are in main memory. */
  private readonly kept = new Set<WeakRef<AnyCanvas>>();
  private readonly shownAt = new WeakMap<AnyCanvas, number>();
  private readonly pixel = new Uint8Array(4);
  /** The canvas whose latest frame still lies in the context. */
  private held: AnyCanvas | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.transfers = 'transferToImageBitmap' in gl.canvas;
  }

  present(canvas: AnyCanvas, { gl, framebuffer, width, height }: FinishedFrame): void {
    if (gl.isContextLost()) return;
    if (this.held !== canvas) this.showHeld();
    resize(gl.canvas, { width, height });
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    if (this.framesSinceRefresh.size === 0) requestAnimationFrame(() => this.onRefresh());
    const frames = (this.framesSinceRefresh.get(canvas) ?? 0) + 1;
    this.framesSinceRefresh.set(canvas, frames);
    const isAhead = frames > FRAMES_PER_REFRESH;
    // A script with no frame limit has to wait for its drawing, or the queue grows until the page freezes.
    // It must come before the blit: Chromium clears a new drawing buffer at the first read, even after a blit to it.
    if (isAhead) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, this.pixel);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    this.held = canvas;
    if (!isAhead) this.showHeld();
  }

  /** Shows the picture of a GI that has no window. */
  showPicture(canvas: AnyCanvas, picture: Picture): void {
    if ('style' in canvas) canvas.style.objectFit = 'scale-down';
    this.show(canvas, canvasOf(picture));
    this.noteKept(canvas);
  }

  /** Copies the canvas's picture into main memory, where it outlasts the context. */
  keep(canvas: AnyCanvas): void {
    if (this.held === canvas) this.showHeld();
    clearTimeout(this.unkept.get(canvas));
    if (!this.unkept.delete(canvas) || this.gl.isContextLost()) return;
    this.showCopy(canvas);
    this.noteKept(canvas);
  }

  /** After its graphics process has died, Chromium shows a canvas as blank until it is given a picture. */
  showKeptAgain(): void {
    for (const known of this.kept) {
      const canvas = known.deref();
      if (canvas && !this.unkept.has(canvas)) this.showCopy(canvas);
    }
  }

  private noteKept(canvas: AnyCanvas): void {
    for (const known of this.kept) if ((known.deref() ?? canvas) === canvas) this.kept.delete(known);
    if (this.transfers) this.kept.add(new WeakRef(canvas));
  }

  private showCopy(canvas: AnyCanvas): void {
    if (canvas.width === 0 || canvas.height === 0) return;
    const copy = createContext(canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    this.show(canvas, copy.canvas);
  }

  private onRefresh(): void {
    this.framesSinceRefresh.clear();
    this.showHeld();
  }

  private showHeld(): void {
    const { held, gl } = this;
    this.held = undefined;
    if (held === undefined || gl.isContextLost()) return;
    this.show(held, gl.canvas);
    if (this.transfers) this.keepOnceStill(held);
  }

  private keepOnceStill(canvas: AnyCanvas): void {
    const now = performance.now();
    const interval = now - (this.shownAt.get(canvas) ?? Number.NEGATIVE_INFINITY);
    this.shownAt.set(canvas, now);
    clearTimeout(this.unkept.get(canvas));
    const delay = STILL_MILLISECONDS + (interval < ANIMATION_MILLISECONDS ? 2 * interval : 0);
    const timer = setTimeout(() => this.keep(canvas), delay);
    this.unkept.set(canvas, timer);
  }

  private show(canvas: AnyCanvas, source: AnyCanvas): void {
    const target = canvas as HTMLCanvasElement;
    resize(target, source);
    if (this.transfers) {
      // In a worker, Firefox refuses to give the context a second time.
      const renderer = renderers.get(target) ?? required(target.getContext('bitmaprenderer'));
      renderers.set(target, renderer);
      renderer.transferFromImageBitmap((source as OffscreenCanvas).transferToImageBitmap());
    } else required(target.getContext('2d')).drawImage(source, 0, 0);
  }
}
