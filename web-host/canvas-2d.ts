import type { Picture } from '../gi-bindings/host.ts';

export type AnyCanvas = HTMLCanvasElement | OffscreenCanvas;

/** Kept in main memory, since its pixels are read back. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = globalThis.OffscreenCanvas
    ? new OffscreenCanvas(width, height)
    : Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

export function canvasOf({ width, height, data }: Picture): AnyCanvas {
  const context = createContext(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return context.canvas;
}
