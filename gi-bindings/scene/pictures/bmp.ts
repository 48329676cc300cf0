import * as bmp from 'bmp-ts';
import type { Picture, Size } from '../../host.ts';
import type { Codec } from './formats.ts';
import { withNodeBuffer } from './node-buffer.ts';
import { isOpaque, makeOpaque, viewOf } from './pixels.ts';

const HEADER = { pixelOffset: 10, size: 14, width: 18, height: 22, bitsPerPixel: 28, compression: 30, masks: 54 };
const SHORTEST_HEADER = 40;
const HEADER_WITH_MASKS = 56;
const BIT_FIELDS = 3;
const BGRA_MASKS = [0x00ff0000, 0x0000ff00, 0x000000ff, 0xff000000];
const XRGB_1555_MASKS = [0x7c00, 0x03e0, 0x001f, 0];

function readSize(bytes: Uint8Array): Size {
  const view = viewOf(bytes);
  if (view.getUint32(HEADER.size, true) < SHORTEST_HEADER) throw new Error('it is in the old OS/2 layout');
  return { width: view.getInt32(HEADER.width, true), height: Math.abs(view.getInt32(HEADER.height, true)) };
}

/** Spells out the masks that a plain 16- or 32-bit file implies; bmp-ts would drop its alpha or misread a long header. */
function withMasks(bytes: Uint8Array, masks: number[]): Uint8Array {
  const pixels = bytes.subarray(viewOf(bytes).getUint32(HEADER.pixelOffset, true));
  const start = HEADER.size + HEADER_WITH_MASKS;
  const file = new Uint8Array(start + pixels.length);
  file.set(bytes.subarray(0, HEADER.compression));
  file.set(pixels, start);
  const view = viewOf(file);
  view.setUint32(HEADER.pixelOffset, start, true);
  view.setUint32(HEADER.size, HEADER_WITH_MASKS, true);
  view.setUint32(HEADER.compression, BIT_FIELDS, true);
  for (const [index, mask] of masks.entries()) view.setUint32(HEADER.masks + 4 * index, mask, true);
  return file;
}

/** bmp-ts pads a short channel with zeros, so that 5-bit white would be 248. */
function stretchChannels(data: Uint8Array, file: DataView): void {
  for (let channel = 0; channel < 4; channel++) {
    const hasMask = channel < 3 || file.getUint32(HEADER.size, true) >= HEADER_WITH_MASKS;
    const bits = hasMask
      ? file
          .getUint32(HEADER.masks + 4 * channel, true)
          .toString(2)
          .replaceAll('0', '').length
      : 0;
    if (bits === 0 || bits >= 8) continue;
    const scale = 255 / (256 - 2 ** (8 - bits));
    for (let offset = channel; offset < data.length; offset += 4) data[offset] = Math.round(data[offset] * scale);
  }
}

function decode(bytes: Uint8Array): Picture {
  const bits = viewOf(bytes).getUint16(HEADER.bitsPerPixel, true);
  const compression = viewOf(bytes).getUint32(HEADER.compression, true);
  if (compression > BIT_FIELDS) throw new Error('its kind of compression is not supported');
  const impliesMasks = compression === 0 && (bits === 16 || bits === 32);
  const file = impliesMasks ? withMasks(bytes, bits === 16 ? XRGB_1555_MASKS : BGRA_MASKS) : bytes;
  const { width, height, data } = withNodeBuffer((buffer) =>
    bmp.decode(buffer.from(file), { toRGBA: true, maxResolutionInMP: Number.POSITIVE_INFINITY }),
  );
  const picture = { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  if (bits === 16) stretchChannels(picture.data, viewOf(file));
  // Most programs leave the fourth byte 0 when they have no alpha to store.
  return picture.data.some((byte, offset) => offset % 4 === 3 && byte !== 0) ? picture : makeOpaque(picture);
}

function encode(picture: Picture): Uint8Array {
  const { width, height } = picture;
  const bitPP = isOpaque(picture) ? 24 : 32;
  return withNodeBuffer((buffer) => {
    const abgr = buffer.from(picture.data);
    const view = viewOf(abgr);
    for (let offset = 0; offset < abgr.length; offset += 4) view.setUint32(offset, view.getUint32(offset, true));
    return new Uint8Array(bmp.encode({ width, height, bitPP, data: abgr }).data);
  });
}

export const codec: Codec = { readSize, decode, encode };
