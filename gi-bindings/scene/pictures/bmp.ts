import type { Picture, Size } from '../../host.ts';
import { blankPicture, flipRows, isOpaque, makeOpaque } from '../../picture-pixels.ts';
import { unpackRuns } from './bmp-runs.ts';
import { packedNumber, viewOf } from './bytes.ts';
import type { Codec } from './codec.ts';

/** Where each field is in the file. */
const AT = {
  fileSize: 2,
  pixels: 10,
  headerSize: 14,
  width: 18,
  height: 22,
  planes: 26,
  bits: 28,
  compression: 30,
  pixelBytes: 34,
  masks: 54,
  colourSpace: 70,
};
const HEADER_SIZES = { shortest: 40, withAlphaMask: 56, version4: 108 };
const [PLAIN, RUNS_8, RUNS_4, MASKS] = [0, 1, 2, 3];
/** The bits in a pixel that each kind of compression allows. */
const DEPTHS = [[1, 2, 4, 8, 16, 24, 32], [8], [4], [16, 32]];
const BGRA_MASKS = [0x00ff0000, 0x0000ff00, 0x000000ff, 0xff000000];
const XRGB_1555_MASKS = [0x7c00, 0x03e0, 0x001f, 0];

const fieldOf = (file: Uint8Array, at: number): number => viewOf(file).getUint32(at, true);
const strideOf = (width: number, bits: number): number => 4 * Math.ceil((width * bits) / 32);

function readSize(file: Uint8Array): Size {
  if (fieldOf(file, AT.headerSize) < HEADER_SIZES.shortest) throw new Error('it is in the old OS/2 layout');
  return { width: fieldOf(file, AT.width), height: Math.abs(fieldOf(file, AT.height) | 0) };
}

function fromPalette(palette: Uint8Array, rows: Uint8Array, stride: number, bits: number, picture: Picture): void {
  const { width, height, data } = picture;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const entry = 4 * packedNumber(rows, y * stride, x, bits);
      if (entry + 4 > palette.length) throw new Error('it uses a colour that its palette lacks');
      for (let channel = 0; channel < 3; channel++) data[to + channel] = palette[entry + 2 - channel];
    }
  }
}

/** Each channel is stretched to 8 bits, so that 5-bit white is 255. */
function fromMasks(masks: number[], rows: Uint8Array, stride: number, bits: number, picture: Picture): void {
  const { width, height, data } = picture;
  const step = bits >> 3;
  for (const [channel, mask] of masks.entries()) {
    if (mask === 0) continue;
    const scale = 255 / mask;
    for (let y = 0, to = channel; y < height; y++) {
      for (let x = 0, from = y * stride; x < width; x++, from += step, to += 4) {
        let pixel = rows[from] | (rows[from + 1] << 8);
        if (step > 2) pixel |= (rows[from + 2] << 16) | (step > 3 ? rows[from + 3] << 24 : 0);
        data[to] = ((pixel & mask) >>> 0) * scale + 0.5;
      }
    }
  }
}

function masksOf(file: Uint8Array, compression: number, bits: number): number[] {
  if (compression === PLAIN) return bits === 16 ? XRGB_1555_MASKS : BGRA_MASKS.slice(0, bits / 8);
  const length = fieldOf(file, AT.headerSize) < HEADER_SIZES.withAlphaMask ? 3 : 4;
  return Array.from({ length }, (_, channel) => fieldOf(file, AT.masks + 4 * channel));
}

function decode(file: Uint8Array): Picture {
  const { width, height } = readSize(file);
  const bits = viewOf(file).getUint16(AT.bits, true);
  const compression = fieldOf(file, AT.compression);
  if (compression > MASKS) throw new Error('its kind of compression is not supported');
  if (!DEPTHS[compression].includes(bits)) throw new Error(`it has ${bits} bits a pixel`);
  const palette = file.subarray(AT.headerSize + fieldOf(file, AT.headerSize), fieldOf(file, AT.pixels));
  const rows = file.subarray(fieldOf(file, AT.pixels));
  const stride = strideOf(width, bits);
  const picture = blankPicture(width, height);
  if (compression === RUNS_8 || compression === RUNS_4) {
    fromPalette(palette, unpackRuns(rows, picture, bits), width, 8, picture);
  } else {
    // Some programs leave the last row unpadded.
    if (rows.length < stride * (height - 1) + (width * bits) / 8) throw new Error('it is cut short');
    if (bits > 8) fromMasks(masksOf(file, compression, bits), rows, stride, bits, picture);
    else fromPalette(palette, rows, stride, bits, picture);
  }
  if ((fieldOf(file, AT.height) | 0) > 0) flipRows(picture);
  // Most programs leave the fourth byte 0 when they have no alpha to store.
  for (let at = 3; at < picture.data.length; at += 4) if (picture.data[at] !== 0) return picture;
  return makeOpaque(picture);
}

/** Other programs read alpha only when a mask names it. */
function encode(picture: Picture): Uint8Array {
  const { width, height, data } = picture;
  const hasAlpha = !isOpaque(picture);
  const [bits, headerSize] = hasAlpha ? [32, HEADER_SIZES.version4] : [24, HEADER_SIZES.shortest];
  const start = AT.headerSize + headerSize;
  const stride = strideOf(width, bits);
  const file = new Uint8Array(start + stride * height);
  const setField = (at: number, value: number): void => viewOf(file).setUint32(at, value, true);
  file.set(new TextEncoder().encode('BM'));
  setField(AT.fileSize, file.length);
  setField(AT.pixels, start);
  setField(AT.headerSize, headerSize);
  setField(AT.width, width);
  setField(AT.height, height);
  setField(AT.pixelBytes, stride * height);
  file[AT.planes] = 1;
  file[AT.bits] = bits;
  if (hasAlpha) {
    setField(AT.compression, MASKS);
    for (const [channel, mask] of BGRA_MASKS.entries()) setField(AT.masks + 4 * channel, mask);
    file.set(new TextEncoder().encode('BGRs'), AT.colourSpace);
  }
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0, to = start + (height - 1 - y) * stride; x < width; x++, from += 4) {
      file[to++] = data[from + 2];
      file[to++] = data[from + 1];
      file[to++] = data[from];
      if (hasAlpha) file[to++] = data[from + 3];
    }
  }
  return file;
}

export const bmpCodec: Codec = { readSize, decode, encode };
