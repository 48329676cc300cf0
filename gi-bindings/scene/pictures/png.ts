import type { Picture, Size } from '../../host.ts';
import { blankPicture } from '../../picture-pixels.ts';
import { viewOf } from './bytes.ts';
import type { Codec } from './codec.ts';
import { readChunks, writeChunks } from './png-chunks.ts';
import { coloursOf, RGBA } from './png-colours.ts';
import { filterRows, unfilter } from './png-filters.ts';
import { deflate, inflate } from './zlib.ts';

/** Every `stepX`-th pixel of every `stepY`-th row, from (`x`, `y`). */
type Grid = [x: number, y: number, stepX: number, stepY: number];

interface Pass extends Size {
  grid: Grid;
  /** Bytes in a row, without its filter's number. */
  stride: number;
}

const WHOLE: Grid[] = [[0, 0, 1, 1]];
const INTERLACED: Grid[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const HEADER = { depth: 8, colourType: 9, interlace: 12 };

function readSize(bytes: Uint8Array): Size {
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

function passesOf(whole: Size, grids: Grid[], bitsPerPixel: number): Pass[] {
  return grids.flatMap((grid) => {
    const width = Math.ceil((whole.width - grid[0]) / grid[2]);
    const height = Math.ceil((whole.height - grid[1]) / grid[3]);
    return width > 0 && height > 0 ? [{ grid, width, height, stride: Math.ceil((width * bitsPerPixel) / 8) }] : [];
  });
}

async function decode(bytes: Uint8Array): Promise<Picture> {
  const size = readSize(bytes);
  const chunks = readChunks(bytes);
  const { IHDR, IDAT } = chunks;
  const { bitsPerPixel, expand } = coloursOf(IHDR[HEADER.colourType], IHDR[HEADER.depth], chunks);
  const passes = passesOf(size, IHDR[HEADER.interlace] ? INTERLACED : WHOLE, bitsPerPixel);
  const rowBytes = passes.reduce((sum, { height, stride }) => sum + height * (1 + stride), 0);
  const rows = await inflate(IDAT, rowBytes);
  const picture = blankPicture(size.width, size.height);
  let offset = 0;
  for (const { grid, width, height, stride } of passes) {
    const [startX, startY, stepX, stepY] = grid;
    let above: Uint8Array = new Uint8Array(stride);
    for (let y = 0; y < height; y++, offset += 1 + stride) {
      const row = rows.subarray(offset + 1, offset + 1 + stride);
      unfilter(rows[offset], row, above, Math.ceil(bitsPerPixel / 8));
      expand(row, width, picture.data, 4 * ((startY + y * stepY) * size.width + startX), 4 * stepX);
      above = row;
    }
  }
  return picture;
}

async function encode({ width, height, data }: Picture): Promise<Uint8Array> {
  const IHDR = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, RGBA, 0, 0, 0);
  viewOf(IHDR).setUint32(0, width);
  viewOf(IHDR).setUint32(4, height);
  return writeChunks({ IHDR, IDAT: await deflate(filterRows(data, 4 * width)) });
}

export const pngCodec: Codec = { readSize, decode, encode };
