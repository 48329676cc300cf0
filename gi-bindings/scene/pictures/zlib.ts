// The platform's zlib, through the streams that browsers and Node share.
import { readAll } from '../../join-bytes.ts';

/** Inflates to at most about 16 MB, which a browser does in one go. */
const SLICE_BYTES = 16_384;
const MOST_PIECES_OF_A_SLICE = 512;

/** A stream ends with a checksum of this size, so no piece this small holds both data and what follows the stream. */
const CHECKSUM_BYTES = 4;

/** Each piece is worked on only as the output is read. A failure shows there too, and in the piece's write. */
function feed({ writable }: CompressionStream | DecompressionStream, pieces: Uint8Array[]): Promise<boolean[]> {
  const writer = writable.getWriter();
  const writes = pieces.map((piece) => writer.write(piece as BufferSource));
  writer.close().catch(() => {});
  return Promise.allSettled(writes).then((outcomes) => outcomes.map(({ status }) => status === 'fulfilled'));
}

export function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new CompressionStream('deflate');
  feed(stream, [bytes]);
  return readAll(stream.readable);
}

function cut(bytes: Uint8Array, size: number): Uint8Array[] {
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
}

/** Fills `bytes`. When the pieces fall short, gives the index of the one that was refused, or -1. */
async function inflateInto(bytes: Uint8Array, pieces: Uint8Array[]): Promise<number | undefined> {
  const stream = new DecompressionStream('deflate');
  const accepted = feed(stream, pieces);
  const reader = stream.readable.getReader();
  const read = (): Promise<{ value?: Uint8Array }> => reader.read().catch(() => ({}));
  // A failure drops all output that no read is already waiting for.
  const reads = Array.from({ length: Math.min(Math.ceil(bytes.length / SLICE_BYTES), MOST_PIECES_OF_A_SLICE) }, read);
  for (let filled = 0; filled < bytes.length; reads.push(read())) {
    const value = (await reads.shift())?.value;
    if (value === undefined) return (await accepted).indexOf(false);
    bytes.set(value.subarray(0, bytes.length - filled), filled);
    filled += value.length;
  }
  reader.cancel().catch(() => {});
  return undefined;
}

/** The first `size` bytes. What follows them is never inflated, so a small file cannot fill the memory. */
export async function inflate(packed: Uint8Array, size: number): Promise<Uint8Array> {
  const bytes = new Uint8Array(size);
  const slices = cut(packed, SLICE_BYTES);
  let refused = await inflateInto(bytes, slices);
  // Some programs pad the stream. Browsers fail there, and WebKit gives nothing of the slice with the padding.
  if (refused !== undefined && refused >= 0) {
    refused = await inflateInto(bytes, [...slices.slice(0, refused), ...cut(slices[refused], CHECKSUM_BYTES)]);
  }
  if (refused !== undefined) throw new Error('it holds fewer pixels than its header says');
  return bytes;
}
