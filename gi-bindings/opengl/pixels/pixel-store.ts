import * as GL from '../constants.generated.ts';

/** How rows lie in the caller's memory, in one direction: packing or unpacking. */
export interface PixelStore {
  swapBytes: number;
  lsbFirst: number;
  rowLength: number;
  skipRows: number;
  skipPixels: number;
  alignment: number;
  skipImages: number;
  imageHeight: number;
}

export function defaultPixelStore(alignment = 4): PixelStore {
  return {
    swapBytes: 0,
    lsbFirst: 0,
    rowLength: 0,
    skipRows: 0,
    skipPixels: 0,
    alignment,
    skipImages: 0,
    imageHeight: 0,
  };
}

export const PIXEL_STORE_FIELDS: Record<number, [direction: 'pack' | 'unpack', field: keyof PixelStore]> = {
  [GL.UNPACK_SWAP_BYTES]: ['unpack', 'swapBytes'],
  [GL.UNPACK_LSB_FIRST]: ['unpack', 'lsbFirst'],
  [GL.UNPACK_ROW_LENGTH]: ['unpack', 'rowLength'],
  [GL.UNPACK_SKIP_ROWS]: ['unpack', 'skipRows'],
  [GL.UNPACK_SKIP_PIXELS]: ['unpack', 'skipPixels'],
  [GL.UNPACK_ALIGNMENT]: ['unpack', 'alignment'],
  [GL.UNPACK_SKIP_IMAGES]: ['unpack', 'skipImages'],
  [GL.UNPACK_IMAGE_HEIGHT]: ['unpack', 'imageHeight'],
  [GL.PACK_SWAP_BYTES]: ['pack', 'swapBytes'],
  [GL.PACK_LSB_FIRST]: ['pack', 'lsbFirst'],
  [GL.PACK_ROW_LENGTH]: ['pack', 'rowLength'],
  [GL.PACK_SKIP_ROWS]: ['pack', 'skipRows'],
  [GL.PACK_SKIP_PIXELS]: ['pack', 'skipPixels'],
  [GL.PACK_ALIGNMENT]: ['pack', 'alignment'],
  [GL.PACK_SKIP_IMAGES]: ['pack', 'skipImages'],
  [GL.PACK_IMAGE_HEIGHT]: ['pack', 'imageHeight'],
};
