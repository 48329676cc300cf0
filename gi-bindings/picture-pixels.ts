import type { Picture } from './host.ts';

export function blankPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8Array(4 * width * height) };
}

export function isOpaque({ data }: Picture): boolean {
  for (let offset = 3; offset < data.length; offset += 4) if (data[offset] !== 255) return false;
  return true;
}

export function makeOpaque(picture: Picture): Picture {
  const { data } = picture;
  for (let offset = 3; offset < data.length; offset += 4) data[offset] = 255;
  return picture;
}

/** Reverses the rows of each slice in place: pictures start at the top and OpenGL's images at the bottom. */
export function flipRows(picture: Picture, sliceHeight = picture.height): Picture {
  const { data } = picture;
  const stride = 4 * picture.width;
  const sliceSize = sliceHeight * stride;
  const spare = new Uint8Array(stride);
  for (let start = 0; start < picture.height * stride; start += sliceSize) {
    for (let top = start, bottom = start + sliceSize - stride; top < bottom; top += stride, bottom -= stride) {
      spare.set(data.subarray(top, top + stride));
      data.copyWithin(top, bottom, bottom + stride);
      data.set(spare, bottom);
    }
  }
  return picture;
}
