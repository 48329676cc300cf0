import { toBase64 } from '@exodus/bytes/base64.js';
import { decodeSource } from '../../gi-bindings/embedding/decode-source.ts';
import type { Source } from '../../lang/source.ts';
import type { Work } from './work.ts';

const MOST_MEGABYTES = 16;

function decodeAsking(name: string, bytes: Uint8Array): Source {
  try {
    return decodeSource(name, bytes);
  } catch (cause) {
    const encoding = prompt(`${name} is not UTF-8 text. Which encoding is it in?`, 'windows-1251');
    if (encoding === null) throw new Error(`${name} was not opened.`, { cause });
    return decodeSource(name, bytes, encoding);
  }
}

/** Files chosen together: a script with its assets, or further assets for `current`. */
export async function workFromFiles(chosen: readonly File[], current: Work): Promise<Work> {
  if (chosen.reduce((sum, { size }) => sum + size, 0) > MOST_MEGABYTES * 1e6) {
    throw new Error(`The playground opens at most ${MOST_MEGABYTES} MB at a time.`);
  }
  const script = chosen.find(({ name }) => /\.sf$/i.test(name));
  const files = script ? {} : { ...current.files };
  for (const file of chosen) {
    if (file !== script) files[file.name] = `data:;base64,${toBase64(new Uint8Array(await file.arrayBuffer()))}`;
  }
  if (script === undefined) return { ...current, files };
  return { ...decodeAsking(script.name, new Uint8Array(await script.arrayBuffer())), files };
}
