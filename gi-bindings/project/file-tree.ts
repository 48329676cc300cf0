// Finds files by name as Windows does, in any letter case, reading only the folders that could hold them.
import picomatch from 'picomatch';
import { foldName } from '../script/paths.ts';

export interface TreeEntry {
  name: string;
  isFolder: boolean;
}

/** What a folder holds. Its path is empty for the root, and otherwise ends in `/`. */
export type ListFolder = (folder: string) => TreeEntry[];

export function byName(first: string, second: string): number {
  const [one, other] = [foldName(first), foldName(second)];
  return one < other || (one === other && first < second) ? -1 : 1;
}

export function isGlob(path: string): boolean {
  return /[*?[{]/.test(path);
}

/** Tells the paths that any of `globs` matches. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  // Brackets are common in file names, as in `level (2).txt`, and would otherwise make a group.
  const matches = picomatch(globs.map((glob) => foldName(glob).replace(/[()]/g, '\\$&')));
  return (path) => matches(foldName(path));
}

/** The files of a project. Paths are relative to its folder, with forward slashes. */
export class FileTree {
  private readonly list: ListFolder;
  private readonly folders = new Map<string, Map<string, TreeEntry[]>>();

  constructor(list: ListFolder) {
    this.list = list;
  }

  static of(paths: Iterable<string>): FileTree {
    const folders = new Map<string, Map<string, TreeEntry>>();
    for (const path of paths) {
      let folder = '';
      for (const name of path.split('/')) {
        const entries = folders.get(folder) ?? new Map();
        folders.set(folder, entries.set(name, { name, isFolder: folder + name !== path }));
        folder += `${name}/`;
      }
    }
    return new FileTree((folder) => [...(folders.get(folder)?.values() ?? [])]);
  }

  /** The files whose folders and name fit `steps`, each a name or a pattern for its folded form. */
  find(steps: readonly (string | RegExp)[]): string[] {
    return this.follow(steps, false);
  }

  /** The file of this very name, or else those that it matches as a glob or stands for as a folder; in name order. */
  glob(glob: string): string[] {
    const steps = glob.split('/').filter((step) => step !== '');
    const exact = this.find(steps);
    if (exact.length > 0) return exact;
    const firstWild = steps.findIndex(isGlob);
    if (firstWild < 0)
      return this.follow(steps, true)
        .flatMap((folder) => this.filesUnder(folder))
        .sort(byName);
    const depth = /\*\*|\{/.test(glob) ? undefined : steps.length - firstWild;
    const matches = globMatcher([steps.slice(firstWild).join('/')]);
    return this.follow(steps.slice(0, firstWild), true)
      .flatMap((base) => this.filesUnder(base, depth).filter((path) => matches(path.slice(base.length))))
      .sort(byName);
  }

  private follow(steps: readonly (string | RegExp)[], toFolder: boolean): string[] {
    let reached = [''];
    for (const [index, step] of steps.entries()) {
      const wantsFolder = toFolder || index < steps.length - 1;
      reached = reached.flatMap((folder) =>
        this.fitting(folder, step)
          .filter(({ isFolder }) => isFolder === wantsFolder)
          .map(({ name }) => folder + name + (wantsFolder ? '/' : '')),
      );
    }
    return reached;
  }

  private fitting(folder: string, step: string | RegExp): TreeEntry[] {
    if (step === '..') return [{ name: step, isFolder: true }];
    const entries = this.entries(folder);
    if (typeof step !== 'string') return [...entries].flatMap(([key, alike]) => (step.test(key) ? alike : []));
    // Names that differ only in case can lie side by side outside Windows.
    const alike = entries.get(foldName(step)) ?? [];
    return alike.length > 1 ? [alike.find(({ name }) => name === step) ?? alike[0]] : alike;
  }

  private filesUnder(folder: string, depth = Number.POSITIVE_INFINITY): string[] {
    if (depth === 0) return [];
    return [...this.entries(folder).values()]
      .flat()
      .flatMap(({ name, isFolder }) => (isFolder ? this.filesUnder(`${folder}${name}/`, depth - 1) : folder + name));
  }

  /** By folded name. Hidden files and packages belong to no project. */
  private entries(folder: string): Map<string, TreeEntry[]> {
    let entries = this.folders.get(folder);
    if (entries) return entries;
    entries = new Map();
    for (const entry of this.list(folder).sort((first, second) => (first.name < second.name ? -1 : 1))) {
      const key = foldName(entry.name);
      if (!isHidden(key)) entries.set(key, [...(entries.get(key) ?? []), entry]);
    }
    this.folders.set(folder, entries);
    return entries;
  }
}

export function isHidden(name: string): boolean {
  return /^(\.|node_modules$)/i.test(name);
}
