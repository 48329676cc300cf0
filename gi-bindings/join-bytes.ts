export function joinBytes(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** Reads a stream to its end. `checkSize` sees the size so far, and stops the reading by throwing. */
export async function readAll(
  stream: ReadableStream<Uint8Array>,
  checkSize?: (size: number) => void,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const pieces: Uint8Array[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      checkSize?.(size);
      pieces.push(next.value);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return joinBytes(pieces);
}
