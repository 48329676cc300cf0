import type { Picture } from '../../host.ts';
import { flipRows, makeOpaque } from '../../picture-pixels.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { ClientImage } from './client-image.ts';
import { inLayout, ONE, SAME_CHANNELS } from './convert-pixels.ts';

const DEPTH_AS_GREY = [0, 0, 0, ONE];

/** Turns an image top row first, and may use it up. Slices follow one another, and depth becomes grey. */
export function toPicture(context: GlCore, image: ClientImage, opaque = false): Picture {
  const conversion = { swizzle: image.layout.kind === 'color' ? SAME_CHANNELS : DEPTH_AS_GREY };
  const { bytes } = inLayout(image, GL.RGBA, GL.UNSIGNED_BYTE, conversion, context.device);
  const picture = flipRows({ width: image.width, height: image.rows, data: bytes }, image.height);
  return opaque ? makeOpaque(picture) : picture;
}
