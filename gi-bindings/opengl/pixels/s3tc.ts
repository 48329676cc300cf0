// Unpacks DXT1, DXT3 and DXT5 blocks. Textures are stored uncompressed, since not every device has these formats.
import type { Allowance } from '../allowance.ts';
import * as GL from '../constants.generated.ts';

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
