import type { Picture } from '../gi-bindings/host.ts';

/** Kept in main memory, since its pixels are read back. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return context as OffscreenCanvasRenderingContext2D;
}

export function canvasOf({ width, height, data }: Picture): OffscreenCanvas {
  const context = createContext(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return context.canvas;
}
