import type { Picture } from '../host.ts';

export type Pixel = [red: number, green: number, blue: number, alpha: number];

const COLOUR_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];

function present(picture: Picture | undefined): Picture {
  if (picture === undefined) throw new Error('The script made no picture.');
  return picture;
}

/** Counted from the top left. */
export function pixel(picture: Picture | undefined, x: number, y: number): Pixel {
  const { width, height, data } = present(picture);
  if (!(x >= 0 && x < width && y >= 0 && y < height)) throw new Error(`${x}, ${y} is outside ${width}x${height}.`);
  const at = 4 * (y * width + x);
  return [data[at], data[at + 1], data[at + 2], data[at + 3]];
}

/** The name of one of the eight pure colours, or else `red,green,blue`. */
export function colourAt(picture: Picture | undefined, x: number, y: number): string {
  const channels = pixel(picture, x, y).slice(0, 3);
  if (channels.some((value) => value !== 0 && value !== 255)) return channels.join();
  return COLOUR_NAMES[channels.reduce((index, value, bit) => index | ((value & 1) << bit), 0)];
}

export function countPixels(
  picture: Picture | undefined,
  counts: (pixel: Pixel, x: number, y: number) => boolean,
): number {
  const { width, height } = present(picture);
  let count = 0;
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (counts(pixel(picture, x, y), x, y)) count++;
  return count;
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function differingPixels(first: Picture | undefined, second: Picture | undefined, tolerance = 0): number {
  if (first?.width !== second?.width || first?.height !== second?.height) throw new Error('The sizes differ.');
  return countPixels(first, (channels, x, y) =>
    pixel(second, x, y).some((value, channel) => Math.abs(value - channels[channel]) > tolerance),
  );
}

/** A small picture as rows of letters: a pure colour's first, `.` for black, `?` for any other. */
export function sketch(picture: Picture | undefined): string[] {
  const { width, height } = present(picture);
  const letter = (colour: string): string => (colour === 'black' ? '.' : colour.includes(',') ? '?' : colour[0]);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letter(colourAt(picture, x, y))).join(''),
  );
}
