import jpeg from 'jpeg-js';
import type { Picture, Size } from '../../host.ts';
import type { Codec } from './formats.ts';
import { withNodeBuffer } from './node-buffer.ts';
import { blankPicture, viewOf } from './pixels.ts';

const QUALITY = 92;
const ORIENTATION_TAG = 0x0112;
/** Markers from 0xC0 to 0xCF start a frame, but for these. */
const OTHER_MARKERS = [0xc4, 0xc8, 0xcc];

function readSize(bytes: Uint8Array): Size {
  const view = viewOf(bytes);
  for (let offset = 2; ; offset += 2 + view.getUint16(offset + 2)) {
    while (view.getUint8(offset + 1) === 0xff) offset++;
    const marker = view.getUint8(offset + 1);
    if (marker >> 4 === 0xc && !OTHER_MARKERS.includes(marker)) {
      return { width: view.getUint16(offset + 7), height: view.getUint16(offset + 5) };
    }
  }
}

/** Exif's orientation, from 1 to 8. `exif` is one byte of padding and then a TIFF directory. */
function orientationOf(exif: Uint8Array | undefined): number {
  if (exif === undefined || exif.length < 9) return 1;
  const view = viewOf(exif.subarray(1));
  const littleEndian = view.getUint8(0) === 0x49;
  const directory = view.getUint32(4, littleEndian);
  let entries = directory + 2 <= view.byteLength ? view.getUint16(directory, littleEndian) : 0;
  for (let offset = directory + 2; entries > 0 && offset + 12 <= view.byteLength; offset += 12, entries--) {
    if (view.getUint16(offset, littleEndian) === ORIENTATION_TAG) return view.getUint16(offset + 8, littleEndian);
  }
  return 1;
}

/** Turns a photograph the way that a viewer shows it. */
function upright(stored: Picture, orientation: number): Picture {
  if (orientation < 2 || orientation > 8) return stored;
  const { width, height } = stored;
  const transposed = orientation > 4;
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const shown = transposed ? blankPicture(height, width) : blankPicture(width, height);
  const from = new Uint32Array(stored.data.buffer);
  const to = new Uint32Array(shown.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = from[(mirrorsY ? height - 1 - y : y) * width + (mirrorsX ? width - 1 - x : x)];
      to[transposed ? x * height + y : y * width + x] = pixel;
    }
  }
  return shown;
}

function decode(bytes: Uint8Array): Picture {
  const size = readSize(bytes);
  // Tying the library's limits to the checked size also stops a second, larger frame in the same file.
  const megapixels = (size.width * size.height + 1) / 1e6;
  const limits = { maxResolutionInMP: megapixels, maxMemoryUsageInMB: 64 + 32 * megapixels };
  const decoded = jpeg.decode(bytes, { useTArray: true, tolerantDecoding: false, ...limits });
  const { width, height, data, exifBuffer } = decoded as Picture & { exifBuffer?: Uint8Array };
  return upright({ width, height, data }, orientationOf(exifBuffer));
}

export const codec: Codec = {
  readSize,
  decode,
  encode: (picture) => withNodeBuffer(() => new Uint8Array(jpeg.encode(picture, QUALITY).data)),
};
