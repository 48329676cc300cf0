import { pathKey, pathParts } from '../../../gi-bindings/script/paths.ts';

/** By path, with forward slashes. Bytes are replaced and never changed, so an unchanged file is the same object. */
export type ProjectFiles = ReadonlyMap<string, Uint8Array>;

/** What the playground edits: a folder, byte for byte as it would lie on a disk. */
export interface Project {
  name: string;
  files: ProjectFiles;
}

export const MOST_BYTES = 256e6;

/** The path as a project holds it; `undefined` for one that no script may use, such as a hidden file's. */
export function usablePath(path: string): string | undefined {
  try {
    return pathParts(path).join('/');
  } catch {
    return undefined;
  }
}

/** Finds a file's own spelling of a path, as scripts find files: in any letter case. */
export function pathFinder(files: ProjectFiles): (path: string) => string | undefined {
  const paths = new Map([...files.keys()].map((path) => [pathKey(path), path]));
  return (path) => paths.get(pathKey(path));
}

export function sameBytes(first: Uint8Array | undefined, second: Uint8Array | undefined): boolean {
  if (first === second || !first || !second) return first === second;
  return first.length === second.length && first.every((byte, index) => byte === second[index]);
}

export function withFile(project: Project, path: string, bytes: Uint8Array): Project {
  return { ...project, files: new Map(project.files).set(path, bytes) };
}

/** Adds files, in place of those whose paths differ only in letter case. */
export function withFiles(project: Project, added: ProjectFiles): Project {
  const find = pathFinder(project.files);
  const files = new Map(project.files);
  for (const [path, bytes] of added) files.set(find(path) ?? path, bytes);
  return { ...project, files };
}

export function withoutFile(project: Project, path: string): Project {
  return { ...project, files: new Map([...project.files].filter(([other]) => other !== path)) };
}

/** `name`, or else `name` with a number before its extension. */
export function unusedName(name: string, isUsed: (name: string) => boolean): string {
  let unused = name;
  for (let copy = 2; isUsed(unused); copy++) unused = name.replace(/(\.\w+)?$/, `-${copy}$1`);
  return unused;
}

/** The name of a download that is made from the project, such as `game.zip` from `game.sf`. */
export function downloadName({ name }: Project, ending: string): string {
  return name.replace(/\.(sfm?|txt)$/i, '') + ending;
}
