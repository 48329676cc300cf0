import type { Picture } from '../../host.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { ClientImage } from './client-image.ts';
import { inLayout, ONE, SAME_CHANNELS } from './convert-pixels.ts';

const DEPTH_AS_GREY = [0, 0, 0, ONE];

/** Turns an image top row first. Slices follow one another, and depth becomes grey. */
export function toPicture(context: GlCore, image: ClientImage, opaque = false): Picture {
  const { width, height } = image;
  const data = new Uint8Array(4 * width * image.rows);
  const conversion = { swizzle: image.layout.kind === 'color' ? SAME_CHANNELS : DEPTH_AS_GREY };
  const converted = inLayout(image, GL.RGBA, GL.UNSIGNED_BYTE, conversion, context.device);
  for (let y = 0; y < image.rows; y++) {
    const first = converted.firstByte(y);
    const flipped = y - (y % height) + (height - 1 - (y % height));
    data.set(converted.bytes.subarray(first, first + 4 * width), 4 * width * flipped);
  }
  for (let at = 3; opaque && at < data.length; at += 4) data[at] = 255;
  return { width, height: image.rows, data };
}
