/** Kept in main memory, since its pixels are read back. */
export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return context as OffscreenCanvasRenderingContext2D;
}
