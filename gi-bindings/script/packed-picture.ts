// A picture on its way to another process, where every megabyte is copied several times and must be collected.
// Drawn pictures are mostly flat, and a general compressor would slow those that are not.
import type { Picture, Size } from '../host.ts';
import { blankPicture } from '../picture-pixels.ts';

export interface PackedPicture extends Size {
  /** A bit for each pixel, set when it differs from the one before. */
  changes: Uint8Array;
  /** Those pixels. */
  changed: Uint8Array;
}

function pixelsOf({ buffer, byteOffset, length }: Uint8Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length / 4);
}

/** Uses up the picture. */
export function packPicture({ width, height, data }: Picture): PackedPicture {
  const pixels = pixelsOf(data);
  const changes = new Uint8Array(Math.ceil(pixels.length / 8));
  let count = 0;
  for (let at = 0, last = 0; at < pixels.length; at++) {
    if (pixels[at] === last) continue;
    changes[at >> 3] |= 1 << (at & 7);
    pixels[count++] = last = pixels[at];
  }
  return { width, height, changes, changed: data.subarray(0, 4 * count) };
}

export function unpackPicture({ width, height, changes, changed }: PackedPicture): Picture {
  const picture = blankPicture(width, height);
  const [from, to] = [pixelsOf(changed), pixelsOf(picture.data)];
  for (let at = 0, count = 0, last = 0; at < to.length; at++) {
    if (changes[at >> 3] & (1 << (at & 7))) last = from[count++];
    to[at] = last;
  }
  return picture;
}
