// A link's fragment is `v2=`, the project's files as a zip archive in base64url, `&name=` and its name.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { readAll } from '../../../gi-bindings/join-bytes.ts';
import { unzip, zip } from './archive.ts';
import type { Project } from './project.ts';
import { fromVersion1 } from './version-1.ts';

/** Firefox opens an address of up to 1 MiB, and Chromium one of up to 2. */
const LONGEST_LINK = 1e6;
const MOST_VERSION_1_BYTES = 32 * 1024 * 1024;

/** A link to the playground at `page`. Throws when a browser could not open it. */
export function linkTo({ name, files }: Project, page: string): string {
  const link = `${page.replace(/#.*/s, '')}#v2=${toBase64url(zip(files))}&name=${encodeURIComponent(name)}`;
  if (link.length <= LONGEST_LINK) return link;
  const size = (Math.ceil(link.length / 1e5) / 10).toFixed(1);
  throw new Error(`No link was made: it would take ${size} MB, and some browsers open only 1 MB. Use Download.`);
}

async function unpackVersion1(data: Uint8Array): Promise<string> {
  const unpacked = new Blob([data as BlobPart]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = await readAll(unpacked, (size) => {
    if (size > MOST_VERSION_1_BYTES) throw new RangeError(`It unpacks to over ${MOST_VERSION_1_BYTES} bytes.`);
  });
  return new TextDecoder().decode(bytes);
}

/** Gives `undefined` for a fragment that is not a link to a project. Throws when it is one that cannot be read. */
export async function decodeLink(fragment: string, samples: readonly Project[]): Promise<Project | undefined> {
  const [, version, data] = /^v(\d+)=([^&]*)/.exec(fragment) ?? [];
  if (version === undefined) return undefined;
  if (version !== '1' && version !== '2') throw new Error('This link was made by a newer playground.');
  try {
    if (version === '1') return await fromVersion1(await unpackVersion1(fromBase64url(data)), samples);
    return { name: new URLSearchParams(fragment).get('name') || 'untitled', files: unzip(fromBase64url(data)) };
  } catch (cause) {
    throw new Error('This link is damaged, cut short or too large.', { cause });
  }
}
