export const WIDTH = 640;
export const HEIGHT = 480;
/** Shapes stand in a grid of 100 by 100 cells, each 6 by 4 pixels. */
export const COUNT = 10_000;
export const COLOURS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [1, 1, 0],
] as const;

export interface Scene {
  /** Does the script's work for one frame. Frames count from 1. */
  draw(frame: number): unknown;
  /** Waits for the frame to be finished, and gives its RGBA pixels, bottom row first. */
  finish(): Uint8Array;
}

export function left(shape: number, frame: number): number {
  return (shape % 100) * 6 + ((shape + frame) % 3);
}

export function bottom(shape: number): number {
  return Math.floor(shape / 100) * 4;
}

export function readAll(gl: WebGL2RenderingContext): Uint8Array {
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}
