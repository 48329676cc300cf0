// A link's fragment is `v1=` and then the work as JSON, in UTF-8, compressed with gzip, in base64url.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { readAll } from '../../gi-bindings/join-bytes.ts';
import { parseWork, type Work } from './work.ts';

const MAX_BYTES = 32 * 1024 * 1024;

export async function encodeLink(work: Work): Promise<string> {
  const packed = new Blob([JSON.stringify(work)]).stream().pipeThrough(new CompressionStream('gzip'));
  return `v1=${toBase64url(await readAll(packed))}`;
}

/** Gives `undefined` for a fragment that is not a link to a script. Throws when it is one that cannot be read. */
export async function decodeLink(fragment: string): Promise<Work | undefined> {
  const [, version, data] = /^v(\d+)=(.*)$/.exec(fragment) ?? [];
  if (version === undefined) return undefined;
  if (version !== '1') throw new Error('This link was made by a newer playground.');
  try {
    const unpacked = new Blob([fromBase64url(data)]).stream().pipeThrough(new DecompressionStream('gzip'));
    return parseWork(new TextDecoder().decode(await readAll(unpacked, checkSize)));
  } catch (cause) {
    throw new Error('This link is damaged, cut short or too large.', { cause });
  }
}

function checkSize(size: number): void {
  if (size > MAX_BYTES) throw new RangeError(`It unpacks to over ${MAX_BYTES} bytes.`);
}
