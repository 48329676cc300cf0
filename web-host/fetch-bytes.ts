import { readAll } from '../gi-bindings/join-bytes.ts';
import { ScriptError } from '../interpreter/errors.ts';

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
