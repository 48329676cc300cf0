// fast-png inflates without bound, so it is handed only the chunks that make pixels, and only after a size check.
import { gzipSync, Unzlib } from 'fflate';
import { viewOf } from './pixels.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const NEEDED = new Set(['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND']);
/** The length, the type and the checksum. */
const FRAME_BYTES = 12;
/** Inflates to at most about 16 MB. */
const SLICE_BYTES = 16_384;

export interface Chunk {
  type: string;
  /** The whole chunk, as in a file. */
  bytes: Uint8Array;
}

export function contentOf({ bytes }: Chunk): Uint8Array {
  return bytes.subarray(8, -4);
}

export function readChunks(file: Uint8Array): Chunk[] {
  const view = viewOf(file);
  const chunks: Chunk[] = [];
  for (let offset = SIGNATURE.length; chunks.at(-1)?.type !== 'IEND'; ) {
    const end = offset + FRAME_BYTES + view.getUint32(offset);
    const type = String.fromCharCode(...file.subarray(offset + 4, offset + 8));
    if (end > file.length) throw new Error('it is cut short');
    if ((type === 'IHDR') !== (offset === SIGNATURE.length)) throw new Error('its header is out of place');
    if (NEEDED.has(type)) chunks.push({ type, bytes: file.subarray(offset, end) });
    offset = end;
  }
  return chunks;
}

export function makeChunk(type: string, content: Uint8Array): Chunk {
  const bytes = new Uint8Array(FRAME_BYTES + content.length);
  viewOf(bytes).setUint32(0, content.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(content, 8);
  // fflate has no CRC-32 of its own to call, but a gzip stream ends with that checksum and a length.
  bytes.set(gzipSync(bytes.subarray(4, -4), { level: 0 }).slice(-8, -4).reverse(), 8 + content.length);
  return { type, bytes };
}

export function joinChunks(chunks: Chunk[]): Uint8Array {
  const file = new Uint8Array(chunks.reduce((size, { bytes }) => size + bytes.length, SIGNATURE.length));
  file.set(SIGNATURE);
  let offset = SIGNATURE.length;
  for (const { bytes } of chunks) {
    file.set(bytes, offset);
    offset += bytes.length;
  }
  return file;
}

/** The filtered rows, which must be exactly `size` bytes. */
export function inflateRows(chunks: Chunk[], size: number): Uint8Array {
  const rows = new Uint8Array(size);
  let filled = 0;
  const inflater = new Unzlib((piece) => {
    if (filled + piece.length > size) throw new Error('it holds more pixels than its header says');
    rows.set(piece, filled);
    filled += piece.length;
  });
  for (const content of chunks.filter(({ type }) => type === 'IDAT').map(contentOf)) {
    for (let at = 0; at < content.length; at += SLICE_BYTES) inflater.push(content.subarray(at, at + SLICE_BYTES));
  }
  if (filled < size) throw new Error('it holds fewer pixels than its header says');
  return rows;
}
