import { ScriptError } from '../interpreter/errors.ts';

/** Reads a stream to its end. `checkSize` sees the size so far, and stops the reading by throwing. */
export async function readAll(
  stream: ReadableStream<Uint8Array>,
  checkSize: (size: number) => void,
): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      size += next.value.length;
      checkSize(size);
      chunks.push(next.value as BlobPart);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Fails with a `ScriptError` that calls the file `name`. */
export async function fetchBytes(
  url: URL | string,
  name: string,
  checkSize: (size: number) => void,
  signal: AbortSignal,
): Promise<Uint8Array> {
  try {
    const { ok, status, headers, body } = await fetch(url, { signal });
    if (!ok) throw new Error(`the server answers ${status}`);
    // Servers of single-page applications answer for a missing file with their home page.
    if (headers.get('content-type')?.startsWith('text/html') && !/\.html?$/i.test(name)) {
      throw new Error('the server answers with a web page instead');
    }
    return body ? await readAll(body, checkSize) : new Uint8Array();
  } catch (cause) {
    if (cause instanceof ScriptError) throw cause;
    throw new ScriptError('file', `The file "${name}" cannot be loaded: ${(cause as Error).message}.`, { cause });
  }
}
