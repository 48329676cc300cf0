import { type DecodedPng, decode } from 'fast-png';
import { zlibSync } from 'fflate';
import type { Picture, Size } from '../../host.ts';
import type { Codec } from './formats.ts';
import { blankPicture, viewOf } from './pixels.ts';
import { type Chunk, contentOf, inflateRows, joinChunks, makeChunk, readChunks } from './png-chunks.ts';

/** Every `stepX`-th pixel of every `stepY`-th row, from (`x`, `y`). */
type Grid = [x: number, y: number, stepX: number, stepY: number];

interface Pass extends Size {
  grid: Grid;
  /** Bytes of filtered rows. */
  size: number;
}

const WHOLE: Grid = [0, 0, 1, 1];
const INTERLACED: Grid[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const CHANNELS_BY_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4];
/** A file this small inflates to at most about 64 MB, so it is spared the trial run that checks its size. */
const HARMLESS_FILE_BYTES = 65_536;
const HEADER = { depth: 8, colourType: 9, interlace: 12 };
const RGBA = 6;
const FILTER_UP = 2;

function readSize(bytes: Uint8Array): Size {
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

function setSize(header: Uint8Array, { width, height }: Size): void {
  viewOf(header).setUint32(0, width);
  viewOf(header).setUint32(4, height);
}

function passesOf(whole: Size, header: Uint8Array): Pass[] {
  const bits = header[HEADER.depth] * CHANNELS_BY_COLOUR_TYPE[header[HEADER.colourType]];
  if (!(bits > 0 && bits <= 64)) throw new Error('its header is malformed');
  return (header[HEADER.interlace] ? INTERLACED : [WHOLE]).flatMap((grid) => {
    const width = Math.ceil((whole.width - grid[0]) / grid[2]);
    const height = Math.ceil((whole.height - grid[1]) / grid[3]);
    return width > 0 && height > 0 ? [{ grid, width, height, size: height * (1 + Math.ceil((width * bits) / 8)) }] : [];
  });
}

/** Writes palette, grey and 16-bit pixels into `picture` as 8-bit RGBA. */
function expand(png: DecodedPng, picture: Picture, [startX, startY, stepX, stepY]: Grid): void {
  const { data, depth, channels, transparency } = png;
  const palette = channels === 1 ? png.palette : undefined;
  const largest = 2 ** depth - 1;
  const stride = data.length / png.height;
  const target = picture.data;
  const [green, blue] = channels > 2 ? [1, 2] : [0, 0];
  const sample = (row: number, index: number): number =>
    depth >= 8
      ? data[row + index]
      : (data[row + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & largest;
  const toByte = (value: number): number => (depth === 8 ? value : Math.round((value * 255) / largest));
  for (let y = 0; y < png.height; y++) {
    const row = y * stride;
    let offset = 4 * ((startY + y * stepY) * picture.width + startX);
    for (let index = 0; index < png.width * channels; index += channels, offset += 4 * stepX) {
      const first = sample(row, index);
      if (palette !== undefined) {
        target[offset + 3] = 255;
        target.set(palette[first], offset);
        continue;
      }
      const second = sample(row, index + green);
      const third = sample(row, index + blue);
      const keyedOut = transparency?.[0] === first && transparency[green] === second && transparency[blue] === third;
      target[offset] = toByte(first);
      target[offset + 1] = toByte(second);
      target[offset + 2] = toByte(third);
      target[offset + 3] = channels % 2 === 0 ? toByte(sample(row, index + channels - 1)) : keyedOut ? 0 : 255;
    }
  }
}

/** fast-png misreads interlaced pictures of under 8 bits a pixel, so each pass goes to it as a picture of its own. */
function decodePass(chunks: Chunk[], size: Size, rows: Uint8Array): DecodedPng {
  const header = contentOf(chunks[0]).slice();
  setSize(header, size);
  header[HEADER.interlace] = 0;
  const pixels = makeChunk('IDAT', zlibSync(rows, { level: 0 }));
  return decode(
    joinChunks([makeChunk('IHDR', header), pixels, ...chunks.slice(1).filter(({ type }) => type !== 'IDAT')]),
  );
}

function decodePng(bytes: Uint8Array): Picture {
  const { width, height } = readSize(bytes);
  const chunks = readChunks(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
  const header = contentOf(chunks[0]);
  const passes = passesOf({ width, height }, header);
  const rowBytes = passes.reduce((size, pass) => size + pass.size, 0);
  const picture = blankPicture(width, height);
  if (header[HEADER.interlace] && header[HEADER.depth] < 8) {
    let rows = inflateRows(chunks, rowBytes);
    for (const pass of passes) {
      expand(decodePass(chunks, pass, rows.subarray(0, pass.size)), picture, pass.grid);
      rows = rows.subarray(pass.size);
    }
    return picture;
  }
  if (bytes.length > HARMLESS_FILE_BYTES) inflateRows(chunks, rowBytes);
  const png = decode(joinChunks(chunks), { checkCrc: true });
  if (png.depth === 8 && png.channels === 4) picture.data.set(png.data);
  else expand(png, picture, WHOLE);
  return picture;
}

/** fast-png writes rows unfiltered. Their differences from the row above pack far smaller, and faster. */
function encodePng({ width, height, data }: Picture): Uint8Array {
  const stride = 4 * width;
  const rows = new Uint8Array(height * (1 + stride));
  for (let from = 0, to = 0; from < data.length; ) {
    rows[to++] = FILTER_UP;
    for (const end = from + stride; from < end; from++)
      rows[to++] = data[from] - (from < stride ? 0 : data[from - stride]);
  }
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, RGBA, 0, 0, 0);
  setSize(header, { width, height });
  const pixels = zlibSync(rows, { level: 3 });
  return joinChunks([makeChunk('IHDR', header), makeChunk('IDAT', pixels), makeChunk('IEND', new Uint8Array(0))]);
}

export const codec: Codec = { readSize, decode: decodePng, encode: encodePng };
