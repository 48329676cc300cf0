import type { Size } from '../../host.ts';
import { packedNumber, viewOf } from './bytes.ts';

const [END_OF_ROW, END_OF_PICTURE, JUMP] = [0, 1, 2];

/** Unpacks BMP's run-length coding into a palette index for each pixel. Pixels that it skips have index 0. */
export function unpackRuns(runs: Uint8Array, { width, height }: Size, bits: number): Uint8Array {
  const view = viewOf(runs);
  const indexes = new Uint8Array(width * height);
  for (let offset = 0, x = 0, y = 0; y < height; ) {
    const repeats = view.getUint8(offset++);
    const code = view.getUint8(offset++);
    if (repeats > 0) {
      for (let index = 0; index < repeats && x < width; index++)
        indexes[y * width + x++] = packedNumber(runs, offset - 1, index % (8 / bits), bits);
    } else if (code === END_OF_PICTURE) {
      break;
    } else if (code === END_OF_ROW) {
      x = 0;
      y++;
    } else if (code === JUMP) {
      x += view.getUint8(offset++);
      y += view.getUint8(offset++);
    } else {
      for (let index = 0; index < code && x < width; index++)
        indexes[y * width + x++] = packedNumber(runs, offset, index, bits);
      offset += 2 * Math.ceil((code * bits) / 16);
    }
  }
  return indexes;
}
