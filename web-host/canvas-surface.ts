import { DEFAULT_SIZE } from '../gi-bindings/embedding/host-options.ts';
import type { FinishedFrame, InputEvent, Picture, Surface } from '../gi-bindings/host.ts';
import { CanvasInput } from './canvas-input.ts';

export interface CanvasSize {
  /** With `height`, a fixed size in script pixels. Otherwise the window follows the canvas's size on the page. */
  width?: number;
  height?: number;
  /** Script pixels per CSS pixel, or `device` for the display's own. Default 1. */
  pixelRatio?: number | 'device';
}

function show(canvas: HTMLCanvasElement, source: OffscreenCanvas): void {
  const renderer = canvas.getContext('bitmaprenderer');
  if (renderer === null) throw new TypeError('The canvas is in use by another kind of context. Give a new one.');
  resize(canvas, source);
  renderer.transferFromImageBitmap(source.transferToImageBitmap());
}

/** Assigning even the same size would clear the canvas. */
function resize(canvas: HTMLCanvasElement | OffscreenCanvas, size: { width: number; height: number }): void {
  if (canvas.width !== size.width) canvas.width = size.width;
  if (canvas.height !== size.height) canvas.height = size.height;
}

/** Shows the picture of a GI that has no window. */
export function showPicture(canvas: HTMLCanvasElement, { width, height, data }: Picture): void {
  const source = new OffscreenCanvas(width, height);
  source.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  canvas.style.objectFit = 'scale-down';
  show(canvas, source);
}

/**
 * A script's window on a canvas. Frames are handed over from the script's own off-screen context, so one context
 * serves several canvases, and a canvas keeps its picture and can be used again after the context is freed.
 */
export class CanvasSurface implements Surface {
  width: number;
  height: number;
  private readonly canvas: HTMLCanvasElement;
  private readonly size: CanvasSize;
  private presented = false;
  private input: CanvasInput | undefined;

  constructor(canvas: HTMLCanvasElement, size: CanvasSize) {
    this.canvas = canvas;
    this.size = size;
    this.width = size.width ?? (canvas.width || DEFAULT_SIZE.width);
    this.height = size.height ?? (canvas.height || DEFAULT_SIZE.height);
    canvas.style.objectFit = '';
    if (size.width === undefined || size.height === undefined) this.pinNaturalSize();
    this.measure();
    resize(canvas, this);
  }

  present({ gl, framebuffer, width, height }: FinishedFrame): void {
    const source = gl.canvas as OffscreenCanvas;
    if (gl.isContextLost()) return;
    resize(source, { width, height });
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    show(this.canvas, source);
    this.presented = true;
  }

  /** Copies the picture into main memory. As it was handed over, it would vanish with the context. */
  keepPicture(): void {
    if (!this.presented || this.canvas.width === 0 || this.canvas.height === 0) return;
    const copy = new OffscreenCanvas(this.canvas.width, this.canvas.height);
    copy.getContext('2d', { willReadFrequently: true })?.drawImage(this.canvas, 0, 0);
    show(this.canvas, copy);
  }

  listen(listener: (event: InputEvent) => void): () => void {
    const input = new CanvasInput(this.canvas, listener);
    this.input = input;
    const report = (): void => {
      if (this.measure()) listener({ type: 'resize', width: this.width, height: this.height });
    };
    const observer = new ResizeObserver(report);
    observer.observe(this.canvas);
    // Zooming changes the device's ratio but not the canvas's CSS size.
    addEventListener('resize', report);
    return () => {
      removeEventListener('resize', report);
      observer.disconnect();
      input.stop();
      this.hideCursor(false);
    };
  }

  lockPointer(locked: boolean): void {
    this.input?.lockPointer(locked);
  }

  hideCursor(hidden: boolean): void {
    this.canvas.style.cursor = hidden ? 'none' : '';
  }

  /** A canvas with no CSS size is as large as its pixels, so following its size would feed back without this. */
  private pinNaturalSize(): void {
    const { style, width, height } = this.canvas;
    const { contain, aspectRatio } = getComputedStyle(this.canvas);
    if (contain === 'size') return;
    style.contain = 'size';
    style.containIntrinsicSize = `${width}px ${height}px`;
    if (/^(auto|$)/.test(aspectRatio)) style.aspectRatio = `${width} / ${height}`;
  }

  /** Tells whether the size changed. A hidden canvas keeps the size that it had. */
  private measure(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return false;
    const { pixelRatio = 1 } = this.size;
    const ratio = pixelRatio === 'device' ? devicePixelRatio : pixelRatio;
    const width = this.size.width ?? Math.max(1, Math.round(clientWidth * ratio));
    const height = this.size.height ?? Math.max(1, Math.round(clientHeight * ratio));
    if (width === this.width && height === this.height) return false;
    [this.width, this.height] = [width, height];
    return true;
  }
}
