import { readdirSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { FileTree, isHidden, type TreeEntry } from '../../gi-bindings/project/file-tree.ts';

/** Whether `path`, with its links followed, is among the visible files of `folder`. */
export function staysInside(folder: string, path: string): boolean {
  try {
    const way = relative(realpathSync(folder), realpathSync(join(folder, path)));
    return !isAbsolute(way) && !way.split(sep).some(isHidden);
  } catch {
    return false;
  }
}

/** A link to a folder that it lies in would make the tree endless. */
function leadsBack(root: string, path: string): boolean {
  const target = realpathSync(join(root, path));
  const steps = path.split('/');
  return steps.some((_, depth) => (realpathSync(join(root, ...steps.slice(0, depth))) + sep).startsWith(target + sep));
}

function list(root: string, folder: string, confined: boolean): TreeEntry[] {
  if (confined && !staysInside(root, folder)) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const { name } = entry;
    const path = folder + name;
    const isLink = entry.isSymbolicLink();
    if (isLink && confined && !staysInside(root, path)) return [];
    const kind = isLink ? statSync(join(root, path), { throwIfNoEntry: false }) : entry;
    if (kind?.isDirectory()) return isLink && leadsBack(root, path) ? [] : { name, isFolder: true };
    return kind?.isFile() ? { name, isFolder: false } : [];
  });
}

/** The files under `root`, each folder read once. A `confined` tree has nothing that lies outside it. */
export function diskTree(root: string, { confined }: { confined: boolean }): FileTree {
  return new FileTree((folder) => list(root, folder, confined));
}
