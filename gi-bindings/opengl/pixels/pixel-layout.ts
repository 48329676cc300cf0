// What a format and a type, such as GL_BGRA and GL_UNSIGNED_BYTE, say about one pixel in the caller's memory.
import * as GL from '../constants.generated.ts';

export type PixelKind = 'color' | 'depth' | 'stencil' | 'depthStencil';

/** Where a component goes among the four numbers of a pixel. Luminance stands for all of red, green and blue. */
export const DEPTH_CHANNEL = 0;
export const STENCIL_CHANNEL = 1;
export const LUMINANCE_CHANNEL = 4;

export interface BitField {
  shift: number;
  mask: number;
}

export interface PixelLayout {
  kind: PixelKind;
  /** Its pixels are colour indices, which the pixel maps turn into colours. They lie where stencil values do. */
  isIndexed: boolean;
  type: number;
  channels: readonly number[];
  /** Bytes in one number of `type`; 0 for GL_BITMAP. */
  elementSize: number;
  pixelSize: number;
  /** For a packed type, the place of each component in the one element. */
  fields: BitField[] | undefined;
}

const CHANNELS: Record<number, number[]> = {
  [GL.RED]: [0],
  [GL.GREEN]: [1],
  [GL.BLUE]: [2],
  [GL.ALPHA]: [3],
  [GL.RG]: [0, 1],
  [GL.RGB]: [0, 1, 2],
  [GL.BGR]: [2, 1, 0],
  [GL.RGBA]: [0, 1, 2, 3],
  [GL.BGRA]: [2, 1, 0, 3],
  [GL.LUMINANCE]: [LUMINANCE_CHANNEL],
  [GL.LUMINANCE_ALPHA]: [LUMINANCE_CHANNEL, 3],
  [GL.DEPTH_COMPONENT]: [DEPTH_CHANNEL],
  [GL.COLOR_INDEX]: [STENCIL_CHANNEL],
  [GL.STENCIL_INDEX]: [STENCIL_CHANNEL],
  [GL.DEPTH_STENCIL]: [DEPTH_CHANNEL, STENCIL_CHANNEL],
};

const KINDS: Record<number, PixelKind> = {
  [GL.DEPTH_COMPONENT]: 'depth',
  [GL.STENCIL_INDEX]: 'stencil',
  [GL.DEPTH_STENCIL]: 'depthStencil',
};

const PLAIN_SIZES: Record<number, number> = {
  [GL.BITMAP]: 0,
  [GL.BYTE]: 1,
  [GL.UNSIGNED_BYTE]: 1,
  [GL.SHORT]: 2,
  [GL.UNSIGNED_SHORT]: 2,
  [GL.HALF_FLOAT]: 2,
  [GL.INT]: 4,
  [GL.UNSIGNED_INT]: 4,
  [GL.FLOAT]: 4,
};

/** The first component takes the highest bits, or the lowest when the type is reversed. */
function packed(reversed: boolean, ...widths: number[]): BitField[] {
  const total = widths.reduce((sum, width) => sum + width);
  let used = 0;
  return widths.map((width) => {
    used += width;
    return { shift: reversed ? used - width : total - used, mask: 2 ** width - 1 };
  });
}

const PACKED: Record<number, [size: number, fields: BitField[]]> = {
  [GL.UNSIGNED_BYTE_3_3_2]: [1, packed(false, 3, 3, 2)],
  [GL.UNSIGNED_BYTE_2_3_3_REV]: [1, packed(true, 3, 3, 2)],
  [GL.UNSIGNED_SHORT_5_6_5]: [2, packed(false, 5, 6, 5)],
  [GL.UNSIGNED_SHORT_5_6_5_REV]: [2, packed(true, 5, 6, 5)],
  [GL.UNSIGNED_SHORT_4_4_4_4]: [2, packed(false, 4, 4, 4, 4)],
  [GL.UNSIGNED_SHORT_4_4_4_4_REV]: [2, packed(true, 4, 4, 4, 4)],
  [GL.UNSIGNED_SHORT_5_5_5_1]: [2, packed(false, 5, 5, 5, 1)],
  [GL.UNSIGNED_SHORT_1_5_5_5_REV]: [2, packed(true, 5, 5, 5, 1)],
  [GL.UNSIGNED_INT_8_8_8_8]: [4, packed(false, 8, 8, 8, 8)],
  [GL.UNSIGNED_INT_8_8_8_8_REV]: [4, packed(true, 8, 8, 8, 8)],
  [GL.UNSIGNED_INT_10_10_10_2]: [4, packed(false, 10, 10, 10, 2)],
  [GL.UNSIGNED_INT_2_10_10_10_REV]: [4, packed(true, 10, 10, 10, 2)],
  [GL.UNSIGNED_INT_24_8]: [4, packed(false, 24, 8)],
};

/** The layout, or the GL error for a pair that has none. */
export function pixelLayout(format: number, type: number): PixelLayout | number {
  const channels = CHANNELS[format];
  const [elementSize, fields] = PACKED[type] ?? [PLAIN_SIZES[type]];
  if (!channels || elementSize === undefined) return GL.INVALID_ENUM;
  const kind = KINDS[format] ?? 'color';
  const isIndexed = format === GL.COLOR_INDEX;
  if (type === GL.BITMAP && kind !== 'stencil' && !isIndexed) return GL.INVALID_ENUM;
  if (kind === 'depthStencil' && type !== GL.UNSIGNED_INT_24_8) return GL.INVALID_ENUM;
  if (type === GL.UNSIGNED_INT_24_8 && kind !== 'depthStencil') return GL.INVALID_OPERATION;
  if (fields && (fields.length !== channels.length || format === GL.BGR)) return GL.INVALID_OPERATION;
  return {
    kind,
    isIndexed,
    type,
    channels,
    elementSize,
    pixelSize: elementSize * (fields ? 1 : channels.length),
    fields,
  };
}

/** The plain type in which a List holds the elements of a pixel type. */
export function elementType(type: number): number {
  const size = PACKED[type]?.[0];
  if (size === 1 || type === GL.BITMAP) return GL.UNSIGNED_BYTE;
  if (size === 2 || type === GL.HALF_FLOAT) return GL.UNSIGNED_SHORT;
  return size === 4 ? GL.UNSIGNED_INT : type;
}
