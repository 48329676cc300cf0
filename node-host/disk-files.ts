import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { checkFileSize, fileNotFound, pathKey, pathParts } from '../gi-bindings/script/paths.ts';
import { ScriptError } from '../interpreter/errors.ts';
import type { Files } from '../interpreter/host.ts';
import { FolderNames } from './folder-names.ts';
import { isSystemError, reasonOf } from './system-errors.ts';
import { writeWhole } from './write-whole.ts';

export interface Folders {
  /** The folder that the script may read under. */
  folder?: string;
  /** The folder that the script may write under, and read back from. It is made at the first write. */
  outDir?: string;
  /** Called with the place under `folder` of each file asked for, whether or not it is there. */
  onRead?(path: string): void;
  /** Called with the place on disk of each file written. */
  onWrite?(path: string): void;
}

function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return !isAbsolute(way) && !way.split(sep).some((name) => name.startsWith('.'));
}

/** Where a script's path lies under `root`, whether or not it exists. Links may lead only to elsewhere under `root`. */
function placeUnder(names: FolderNames, root: string, path: string): string {
  let place = root;
  for (const name of pathParts(path)) {
    const entry = names.find(place, name);
    place = join(place, entry ?? name);
    if (entry === undefined || !lstatSync(place).isSymbolicLink()) continue;
    if (!existsSync(place) || !isInside(realpathSync(root), realpathSync(place))) {
      throw new ScriptError('file', `The path "${path}" has a link that leads outside the folders that it may use.`);
    }
  }
  return place;
}

function explaining<T>(action: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    if (!isSystemError(cause)) throw cause;
    throw new ScriptError('file', `Cannot ${action} "${path}": ${reasonOf(cause)}.`, { cause });
  }
}

/** A script's files on disk, confined to its folders. It lacks `read` or `write` when no folder allows it. */
export function diskFiles({ folder, outDir, onRead, onWrite }: Folders): Partial<Files> {
  const roots = [folder, outDir].filter((root) => root !== undefined);
  const written = new Set<string>();
  const names = new FolderNames();

  function read(path: string, maxBytes: number): Uint8Array {
    const places = roots.map((root) => placeUnder(names, root, path));
    if (folder !== undefined) onRead?.(places[0]);
    const [shipped, saved] = places.flatMap((place) => (existsSync(place) ? { place, facts: statSync(place) } : []));
    if (!shipped) throw fileNotFound(path, ` as ${roots.map((root) => join(root, ...pathParts(path))).join(' or ')}`);
    // A save lasts from run to run, until the file that the script came with is edited.
    const isSaveNewer = saved && (written.has(pathKey(path)) || saved.facts.mtimeMs >= shipped.facts.mtimeMs);
    const { place, facts } = isSaveNewer ? saved : shipped;
    if (!facts.isFile()) throw new ScriptError('file', `"${path}" is not an ordinary file.`);
    checkFileSize(path, facts.size, maxBytes);
    const bytes = readFileSync(place);
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  function write(root: string, path: string, bytes: Uint8Array): void | Promise<void> {
    const place = placeUnder(names, root, path);
    writeWhole(place, bytes);
    // The write may have made folders on the way.
    for (let made = place; relative(root, made) !== ''; made = dirname(made))
      names.noteWritten(dirname(made), basename(made));
    written.add(pathKey(path));
    return onWrite?.(place);
  }

  const files: Partial<Files> = {};
  if (roots.length > 0) files.read = (path, maxBytes) => explaining('read', path, () => read(path, maxBytes));
  if (outDir !== undefined) files.write = (path, bytes) => explaining('write', path, () => write(outDir, path, bytes));
  return files;
}
