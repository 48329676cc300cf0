// The frame of a PNG file: a signature, then chunks that each have a length, a type and a checksum.
import { joinBytes } from '../../join-bytes.ts';
import { checkPieceCount, viewOf } from './bytes.ts';

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const FRAME_BYTES = 12;

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** The contents of the chunks that make pixels. Those of one type are joined, and a missing one is empty. */
export type Chunks = Record<'IHDR' | 'PLTE' | 'tRNS' | 'IDAT', Uint8Array>;

function checksumOf(chunk: Uint8Array): number {
  let crc = -1;
  for (let at = 4, end = chunk.length - 4; at < end; at++) crc = CRC_STEPS[(crc ^ chunk[at]) & 255] ^ (crc >>> 8);
  return ~crc;
}

export function readChunks(file: Uint8Array): Chunks {
  const view = viewOf(file);
  const found = new Map(['IHDR', 'PLTE', 'tRNS', 'IDAT'].map((type): [string, Uint8Array[]] => [type, []]));
  for (let offset = SIGNATURE.length, type = '', count = 1; type !== 'IEND'; count++) {
    checkPieceCount(count);
    const end = offset + FRAME_BYTES + view.getUint32(offset);
    const chunk = file.subarray(offset, end);
    const checksum = view.getInt32(end - 4);
    type = String.fromCharCode(...chunk.subarray(4, 8));
    if ((type === 'IHDR') !== (offset === SIGNATURE.length)) throw new Error('its header is out of place');
    if (found.has(type) && checksum !== checksumOf(chunk)) throw new Error(`its ${type} chunk has a wrong checksum`);
    found.get(type)?.push(chunk.subarray(8, -4));
    offset = end;
  }
  return Object.fromEntries([...found].map(([type, contents]) => [type, joinBytes(contents)])) as Chunks;
}

/** A whole file, with the chunks in the order given. */
export function writeChunks(contents: Record<string, Uint8Array>): Uint8Array {
  const chunks = Object.entries({ ...contents, IEND: [] }).map(([type, content]) => {
    const chunk = new Uint8Array(FRAME_BYTES + content.length);
    viewOf(chunk).setUint32(0, content.length);
    chunk.set(new TextEncoder().encode(type), 4);
    chunk.set(content, 8);
    viewOf(chunk).setInt32(chunk.length - 4, checksumOf(chunk));
    return chunk;
  });
  return joinBytes([SIGNATURE, ...chunks]);
}
