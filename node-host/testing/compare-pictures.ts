import type { Picture } from '../../gi-bindings/host.ts';

export interface Tolerance {
  /** A pixel differs when one of its channels is off by more than this, of 255. */
  channel?: number;
  /** How many pixels may differ. */
  pixels?: number;
}

/** One level allows for rounding, which differs between processors. */
export const DEFAULT_TOLERANCE = { channel: 1, pixels: 0 } as const;

export interface Comparison {
  matches: boolean;
  /** What was found, and the tolerances, in a sentence or two. */
  summary: string;
  differingPixels: number;
  /** The expected picture, faded, with the pixels that differ in red. Only when the pictures do not match. */
  difference?: Picture;
}

function distance(first: Uint8Array, at: number, second: Uint8Array, other: number): number {
  return Math.max(
    Math.abs(first[at] - second[other]),
    Math.abs(first[at + 1] - second[other + 1]),
    Math.abs(first[at + 2] - second[other + 2]),
    Math.abs(first[at + 3] - second[other + 3]),
  );
}

function drawDifference(expected: Picture, actual: Picture, channel: number): Picture {
  const width = Math.max(expected.width, actual.width);
  const height = Math.max(expected.height, actual.height);
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const at = 4 * (y * expected.width + x);
      const inBoth = x < Math.min(expected.width, actual.width) && y < Math.min(expected.height, actual.height);
      if (inBoth && distance(expected.data, at, actual.data, 4 * (y * actual.width + x)) <= channel) {
        data.fill(191 + (expected.data[at] + expected.data[at + 1] + expected.data[at + 2]) / 12, to, to + 3);
      } else data.fill(0, to + 1, to + 3);
    }
  }
  return { width, height, data };
}

/** Compares pixel with pixel, so that a shift or a changed edge counts. */
export function comparePictures(expected: Picture, actual: Picture, tolerance: Tolerance = {}): Comparison {
  const { channel = DEFAULT_TOLERANCE.channel, pixels = DEFAULT_TOLERANCE.pixels } = tolerance;
  if (!(channel >= 0 && pixels >= 0)) throw new RangeError('A tolerance must be a number from 0.');
  const { width, height } = expected;
  const mismatch = (differingPixels: number, summary: string): Comparison => {
    return { matches: false, summary, differingPixels, difference: drawDifference(expected, actual, channel) };
  };
  if (actual.width !== width || actual.height !== height) {
    return mismatch(width * height, `The picture is ${actual.width}x${actual.height}, not ${width}x${height}.`);
  }
  let differingPixels = 0;
  let largest = 0;
  let first = 0;
  const end = Buffer.compare(expected.data, actual.data) === 0 ? 0 : expected.data.length;
  for (let at = 0; at < end; at += 4) {
    const off = distance(expected.data, at, actual.data, at);
    if (off <= channel) continue;
    if (differingPixels++ === 0) first = at / 4;
    largest = Math.max(largest, off);
  }
  const detail = `, by up to ${largest} of 255, first at x=${first % width}, y=${Math.floor(first / width)}`;
  const summary =
    `${differingPixels} of ${width * height} pixels differ${differingPixels > 0 ? detail : ''}. ` +
    `Tolerances: channel ${channel}, pixels ${pixels}.`;
  return differingPixels <= pixels ? { matches: true, summary, differingPixels } : mismatch(differingPixels, summary);
}
