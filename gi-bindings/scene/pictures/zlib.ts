// The platform's zlib, through the streams that browsers and Node share.
import { readAll } from '../../join-bytes.ts';

/** Inflates to at most about 16 MB, which a browser does in one go. */
const SLICE_BYTES = 16_384;
const MOST_PIECES_OF_A_SLICE = 512;

/** Each piece is worked on only as the output is read. A failure shows there too. */
function feed(
  { readable, writable }: CompressionStream | DecompressionStream,
  pieces: Uint8Array[],
): ReadableStream<Uint8Array> {
  const writer = writable.getWriter();
  Promise.allSettled([...pieces.map((piece) => writer.write(piece as BufferSource)), writer.close()]);
  return readable;
}

export function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  return readAll(feed(new CompressionStream('deflate'), [bytes]));
}

/** The first `size` bytes. What follows them is never inflated, so a small file cannot fill the memory. */
export async function inflate(packed: Uint8Array, size: number): Promise<Uint8Array> {
  const slices = Array.from({ length: Math.ceil(packed.length / SLICE_BYTES) }, (_, index) =>
    packed.subarray(index * SLICE_BYTES, (index + 1) * SLICE_BYTES),
  );
  const reader = feed(new DecompressionStream('deflate'), slices).getReader();
  const bytes = new Uint8Array(size);
  const read = (): Promise<{ value?: Uint8Array }> => reader.read().catch(() => ({}));
  // Some programs pad the stream. A browser fails there, and drops all output that no read is already waiting for.
  const reads = Array.from({ length: Math.min(Math.ceil(size / SLICE_BYTES), MOST_PIECES_OF_A_SLICE) }, read);
  for (let filled = 0; filled < size; reads.push(read())) {
    const value = (await reads.shift())?.value;
    if (value === undefined) throw new Error('it holds fewer pixels than its header says');
    bytes.set(value.subarray(0, size - filled), filled);
    filled += value.length;
  }
  reader.cancel().catch(() => {});
  return bytes;
}
