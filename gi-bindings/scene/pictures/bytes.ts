/** A piece takes more memory than its few bytes in the file. A real file of the largest size has about 30,000. */
const MOST_PIECES = 250_000;

export function checkPieceCount(count: number): void {
  if (count > MOST_PIECES) throw new Error(`it is cut into over ${MOST_PIECES} pieces`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** The `index`-th number of a row that packs them into 1 to 8 bits each, the first in the highest bits. */
export function packedNumber(bytes: Uint8Array, row: number, index: number, bits: number): number {
  return (bytes[row + ((index * bits) >> 3)] >> (8 - bits - ((index * bits) & 7))) & ((1 << bits) - 1);
}
