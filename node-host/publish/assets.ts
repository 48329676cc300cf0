// Chooses the files that are published with a script. Publishing a whole folder could give away what merely lies
// beside the script, so by default only the files that it could name are taken.
import { isUtf8 } from 'node:buffer';
import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import picomatch from 'picomatch';
import { pathParts } from '../../gi-bindings/embedding/paths.ts';
import { Mentions } from './mentions.ts';

export interface Asset {
  /** Under the script's folder, with forward slashes. */
  path: string;
  file: string;
  size: number;
}

interface Entry {
  name: string;
  path: string;
  file: string;
  stats: Stats;
}

const LARGEST_TEXT_SEARCHED = 1024 * 1024;

/** Where `path` really is; `undefined` when that is missing, outside `folder`, hidden or in node_modules. */
export function publishableFile(folder: string, path: string): string | undefined {
  try {
    const file = realpathSync(join(folder, path));
    const parts = [...path.split('/'), ...relative(realpathSync(folder), file).split(sep)];
    // It throws for a name that no script could use.
    pathParts(path);
    return parts.some((part) => /^(\.|node_modules$|\w:$)/i.test(part)) ? undefined : file;
  } catch {
    return undefined;
  }
}

function list(folder: string, under: string): Entry[] {
  return readdirSync(join(folder, under)).flatMap((name) => {
    const path = under + name;
    const file = publishableFile(folder, path);
    return file ? [{ name, path, file, stats: statSync(file) }] : [];
  });
}

/** Offers each entry to `wanted` again and again, until a round takes nothing. */
function collect(folder: string, wanted: (entry: Entry) => boolean): Asset[] {
  const assets: Asset[] = [];
  const entered = new Set([realpathSync(folder)]);
  const waiting = new Set(list(folder, ''));
  for (let taken = true; taken; ) {
    taken = false;
    for (const entry of waiting) {
      if (!wanted(entry)) continue;
      const { path, file, stats } = entry;
      taken = waiting.delete(entry);
      if (stats.isFile()) assets.push({ path, file, size: stats.size });
      if (!stats.isDirectory() || entered.has(file)) continue;
      entered.add(file);
      for (const child of list(folder, `${path}/`)) waiting.add(child);
    }
  }
  return assets.sort((a, b) => a.path.localeCompare(b.path));
}

/** The files that `strings`, or the text files among those files, could name. */
export function mentionedAssets(folder: string, strings: readonly string[]): Asset[] {
  const mentions = new Mentions(strings);
  return collect(folder, ({ name, file, stats }) => {
    if (stats.isDirectory()) return mentions.hasFolder(name);
    if (!stats.isFile() || !mentions.hasFile(name)) return false;
    const bytes = stats.size <= LARGEST_TEXT_SEARCHED ? readFileSync(file) : undefined;
    if (bytes && isUtf8(bytes)) mentions.add(bytes.toString());
    return true;
  });
}

export function matchingAssets(folder: string, globs: readonly string[]): Asset[] {
  const matches = picomatch([...globs], { nocase: true });
  return collect(folder, ({ path, stats }) => stats.isDirectory() || matches(path));
}
