// Packs and unpacks DXT1, DXT3 and DXT5 blocks. Textures are stored uncompressed, since not every device has these formats.

import { vec3 } from 'gl-matrix';
import type { Allowance } from '../allowance.ts';
import * as GL from '../constants.generated.ts';
import { series } from '../numbers.ts';

export const S3TC_FORMATS: readonly number[] = [
  GL.COMPRESSED_RGB_S3TC_DXT1_EXT,
  GL.COMPRESSED_RGBA_S3TC_DXT1_EXT,
  GL.COMPRESSED_RGBA_S3TC_DXT3_EXT,
  GL.COMPRESSED_RGBA_S3TC_DXT5_EXT,
];

function blockSize(format: number): number {
  return format <= GL.COMPRESSED_RGBA_S3TC_DXT1_EXT ? 8 : 16;
}

export function compressedSize(format: number, width: number, height: number): number {
  return Math.ceil(width / 4) * Math.ceil(height / 4) * blockSize(format);
}

/** `count` bits of a little-endian run that starts at byte `first`. */
function bits(bytes: Uint8Array, first: number, index: number, count: number): number {
  const at = first + ((index * count) >> 3);
  return ((bytes[at] | (bytes[at + 1] << 8)) >> ((index * count) & 7)) & ((1 << count) - 1);
}

function from565(color: number): number[] {
  return [((color >> 11) * 255) / 31, (((color >> 5) & 63) * 255) / 63, ((color & 31) * 255) / 31, 255];
}

function palette(bytes: Uint8Array, at: number, mayBeTransparent: boolean): number[][] {
  const ends = [bits(bytes, at, 0, 16), bits(bytes, at, 1, 16)];
  const [first, second] = ends.map(from565);
  const mix = (share: number): number[] => first.map((value, channel) => value + share * (second[channel] - value));
  const others = mayBeTransparent && ends[0] <= ends[1] ? [mix(1 / 2), [0, 0, 0, 0]] : [mix(1 / 3), mix(2 / 3)];
  return [first, second, ...others];
}

function interpolatedAlpha(bytes: Uint8Array, at: number, texel: number): number {
  const code = bits(bytes, at + 2, texel, 3);
  const steps = bytes[at] > bytes[at + 1] ? 7 : 5;
  if (code < 2) return bytes[at + code];
  return code > steps ? 255 * (code - 6) : bytes[at] + ((code - 1) / steps) * (bytes[at + 1] - bytes[at]);
}

/** Gives RGBA bytes. `bytes` must hold `compressedSize` of them. */
export function decompress(
  format: number,
  width: number,
  height: number,
  bytes: Uint8Array,
  allowance: Allowance,
): Uint8Array {
  const pixels = new Uint8ClampedArray(4 * width * height);
  const size = blockSize(format);
  for (let y = 0, at = 0; y < height; y += 4) {
    allowance.work(4 * width);
    for (let x = 0; x < width; x += 4, at += size) {
      const colors = palette(bytes, at + size - 8, size === 8);
      for (let texel = 0; texel < 16; texel++) {
        const [column, row] = [x + (texel & 3), y + (texel >> 2)];
        if (column >= width || row >= height) continue;
        const to = 4 * (row * width + column);
        pixels.set(colors[bits(bytes, at + size - 4, texel, 2)], to);
        if (format === GL.COMPRESSED_RGBA_S3TC_DXT3_EXT) pixels[to + 3] = 17 * bits(bytes, at, texel, 4);
        else if (size === 16) pixels[to + 3] = interpolatedAlpha(bytes, at, texel);
      }
    }
  }
  return new Uint8Array(pixels.buffer);
}

function putBits(bytes: Uint8Array, first: number, index: number, count: number, value: number): void {
  const at = first + ((index * count) >> 3);
  const shifted = value << ((index * count) & 7);
  bytes[at] |= shifted;
  if (shifted > 0xff) bytes[at + 1] |= shifted >> 8;
}

function to565([red, green, blue]: number[]): number {
  return (Math.round((red * 31) / 255) << 11) | (Math.round((green * 63) / 255) << 5) | Math.round((blue * 31) / 255);
}

const indexOfLeast = (values: number[]): number => values.indexOf(Math.min(...values));

/** The ends are the two texels that lie farthest apart. Their order says whether the last code is transparent. */
function packColors(bytes: Uint8Array, at: number, texels: number[][], isDxt1: boolean, hasAlpha: boolean): void {
  const isClear = (texel: number[]): boolean => isDxt1 && hasAlpha && texel[3] < 128;
  const shown = texels.filter((texel) => !isClear(texel));
  const farthest = (from: number[]): number[] =>
    shown[indexOfLeast(shown.map((texel) => -vec3.squaredDistance(texel, from)))];
  const first = shown.length > 0 ? farthest(shown[0]) : undefined;
  const ends = first ? [first, farthest(first)].map(to565) : [0, 0];
  ends.sort((a, b) => (shown.length < texels.length ? a - b : b - a));
  for (const [index, end] of ends.entries()) putBits(bytes, at, index, 16, end);
  const opaque = palette(bytes, at, isDxt1).filter((color) => color[3] > 0);
  for (const [index, texel] of texels.entries()) {
    putBits(
      bytes,
      at + 4,
      index,
      2,
      isClear(texel) ? 3 : indexOfLeast(opaque.map((color) => vec3.squaredDistance(color, texel))),
    );
  }
}

function packInterpolatedAlpha(bytes: Uint8Array, at: number, alphas: number[]): void {
  const [high, low] = [Math.max(...alphas), Math.min(...alphas)];
  bytes.set([high, low], at);
  for (const [index, alpha] of alphas.entries()) {
    const step = Math.round((7 * (high - alpha)) / (high - low || 1));
    putBits(bytes, at + 2, index, 3, step === 0 ? 0 : step === 7 ? 1 : step + 1);
  }
}

/** Takes RGBA bytes. */
export function compress(
  format: number,
  width: number,
  height: number,
  pixels: Uint8Array,
  allowance: Allowance,
): Uint8Array {
  const bytes = new Uint8Array(compressedSize(format, width, height));
  const size = blockSize(format);
  for (let y = 0, at = 0; y < height; y += 4) {
    allowance.work(100 * width);
    for (let x = 0; x < width; x += 4, at += size) {
      const texels = series(0, 16).map((texel) => {
        const from = 4 * (Math.min(y + (texel >> 2), height - 1) * width + Math.min(x + (texel & 3), width - 1));
        return Array.from(pixels.subarray(from, from + 4));
      });
      const alphas = texels.map((texel) => texel[3]);
      packColors(bytes, at + size - 8, texels, size === 8, format !== GL.COMPRESSED_RGB_S3TC_DXT1_EXT);
      if (format === GL.COMPRESSED_RGBA_S3TC_DXT5_EXT) packInterpolatedAlpha(bytes, at, alphas);
      else if (size === 16)
        for (const [index, alpha] of alphas.entries()) putBits(bytes, at, index, 4, Math.round(alpha / 17));
    }
  }
  return bytes;
}
