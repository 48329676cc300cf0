import { SettingsError } from '../../interpreter/schema/validate.ts';
import { didYouMean } from '../../interpreter/tables/near-name.ts';
import { type FileTree, globMatcher, isGlob } from './file-tree.ts';
import { PROJECT_FILE, type ScriptFile } from './project-file.ts';

/**
 * The files that a project's `scripts` stand for, in the order that they run. A file counts once: where it is named
 * outright, or else at the first glob that matches it. Throws a `SettingsError` that calls the project file `name`.
 */
export function expandScripts(scripts: readonly ScriptFile[], tree: FileTree, name = PROJECT_FILE): ScriptFile[] {
  const isLeftOut = globMatcher(scripts.flatMap(({ path }) => (path.startsWith('!') ? path.slice(1) : [])));
  const files = new Map<string, ScriptFile & { outright: boolean }>();
  for (const [index, { path, encoding }] of scripts.entries()) {
    if (path.startsWith('!')) continue;
    const named = tree.find(path.split('/'));
    const outright = named.length > 0;
    const found = outright || !isGlob(path) ? named : tree.glob(path).filter((file) => !isLeftOut(file));
    if (found.length === 0) throw new SettingsError(`${name}: "scripts[${index}]": ${absence(path, tree)}`);
    for (const file of found) {
      const earlier = files.get(file);
      if (outright && !earlier?.outright) files.delete(file);
      files.set(file, {
        path: file,
        encoding: encoding ?? earlier?.encoding,
        outright: outright || !!earlier?.outright,
      });
    }
  }
  if (files.size === 0) throw new SettingsError(`${name}: "scripts" names no file.`);
  return [...files.values()].map(({ path, encoding }) => ({ path, encoding }));
}

function absence(path: string, tree: FileTree): string {
  if (isGlob(path)) return `No file matches ${path}.`;
  if (tree.glob(path).length > 0)
    return `${path} is a folder. Name its scripts, as in ${path.replace(/\/$/, '')}/*.sf.`;
  return `There is no file ${path}.${didYouMean(path, tree.glob(path.replace(/[^/]*$/, '*')))}`;
}
