import { unzipSync, type Zippable, zipSync } from 'fflate';
import { MOST_BYTES, type ProjectFiles, usablePath } from './project.ts';

const COMPRESSED_ALREADY = /\.(png|jpe?g|gif|webp|woff2?|mp3|ogg|zip)$/i;
/** A name that is not marked as UTF-8 is read as Latin-1, where Cyrillic letters come out as signs. */
const GARBLED = /^[ -\xff]*[\x80-\xaa][ -\xff]*$/;

export function zip(files: ProjectFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of files) entries[path] = [bytes, { level: COMPRESSED_ALREADY.test(path) ? 0 : 6 }];
  return zipSync(entries);
}

/** Leaves out what no script may use. Throws when the archive is damaged or unpacks to too much. */
export function unzip(archive: Uint8Array): ProjectFiles {
  let total = 0;
  const entries = unzipSync(archive, {
    filter({ name, size, originalSize }): boolean {
      if (GARBLED.test(name)) throw new Error('its file names are in an old encoding. Unpack it, and open the folder');
      if (usablePath(name) === undefined) return false;
      total += Math.max(size, originalSize);
      if (total > MOST_BYTES) throw new RangeError(`it unpacks to over ${MOST_BYTES / 1e6} MB`);
      return true;
    },
  });
  return new Map(Object.entries(entries).map(([name, bytes]) => [usablePath(name) as string, bytes]));
}
