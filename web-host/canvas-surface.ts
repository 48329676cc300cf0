import type { FinishedFrame, Gesture, InputEvent, Size, Surface } from '../gi-bindings/host.ts';
import { DEFAULT_SIZE } from '../gi-bindings/script/host-options.ts';
import { CanvasInput } from './canvas-input.ts';
import { resize } from './presenter.ts';

export interface CanvasSize {
  /** With `height`, a fixed size, which `pixelRatio` multiplies. Otherwise the window follows the canvas's size on the page. */
  width?: number;
  height?: number;
  /** Script pixels per CSS pixel, or `device` for the display's own. Default 1. */
  pixelRatio?: number | 'device';
}

/** A script's window on a canvas: its size, its input and its frames. */
export class CanvasSurface implements Surface {
  width: number;
  height: number;
  readonly present: (frame: FinishedFrame) => void;
  private readonly canvas: HTMLCanvasElement;
  private readonly size: CanvasSize;
  private input: CanvasInput | undefined;

  constructor(canvas: HTMLCanvasElement, size: CanvasSize, present: (frame: FinishedFrame) => void) {
    this.present = present;
    this.canvas = canvas;
    this.size = size;
    this.width = this.inPixels(size.width ?? (canvas.width || DEFAULT_SIZE.width));
    this.height = this.inPixels(size.height ?? (canvas.height || DEFAULT_SIZE.height));
    canvas.style.objectFit = '';
    const { width, height, pixelRatio = 1 } = size;
    if (width === undefined || height === undefined) this.pinNaturalSize(canvas);
    else if (pixelRatio !== 1) this.pinNaturalSize({ width, height });
    this.measure();
    resize(canvas, this);
  }

  listen(listener: (event: InputEvent) => void, takes: (gesture: Gesture) => boolean): () => void {
    const input = new CanvasInput(this.canvas, listener, takes);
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
    this.input?.lock.want(locked);
  }

  hideCursor(hidden: boolean): void {
    this.canvas.style.cursor = hidden ? 'none' : '';
  }

  /** A canvas with no CSS size is as large as its pixels, so following its size would feed back without this. */
  private pinNaturalSize({ width, height }: Size): void {
    const { style } = this.canvas;
    const { contain, aspectRatio } = getComputedStyle(this.canvas);
    if (contain === 'size') return;
    style.contain = 'size';
    style.containIntrinsicSize = `${width}px ${height}px`;
    if (/^(auto|$)/.test(aspectRatio)) style.aspectRatio = `${width} / ${height}`;
  }

  private inPixels(length: number): number {
    const { pixelRatio = 1 } = this.size;
    return Math.max(1, Math.round(length * (pixelRatio === 'device' ? devicePixelRatio : pixelRatio)));
  }

  /** Tells whether the size changed. A hidden canvas keeps the size that it had. */
  private measure(): boolean {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return false;
    const width = this.inPixels(this.size.width ?? clientWidth);
    const height = this.inPixels(this.size.height ?? clientHeight);
    if (width === this.width && height === this.height) return false;
    [this.width, this.height] = [width, height];
    return true;
  }
}
