import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:samples';
const FOR_TESTS = /\.(expected\.\w+|test\.\w+)$/;
const HOST_MODULE = /\.[cm]?[jt]s$/;

/** The files of `NAME.sf` or of the folder `NAME`, by their paths in the project. */
function filesOf(folder: string, name: string): [path: string, file: string][] {
  if (name.endsWith('.sf')) return [[name, join(folder, name)]];
  const root = join(folder, name);
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !FOR_TESTS.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(root, file).replaceAll(sep, '/'), file]);
}

/** Gives the playground the samples in `folder` as data. It loads no code, so those with a host module are left out. */
export function samplesPlugin(folder: string): Plugin {
  return {
    name: 'samples',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const samples = readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() || entry.name.endsWith('.sf'))
        .map(({ name }) => ({ name: name.replace(/\.sf$/, ''), files: filesOf(folder, name) }))
        .filter(({ files }) => !files.some(([path]) => HOST_MODULE.test(path)))
        .sort((a, b) => (a.name < b.name ? -1 : 1));
      for (const [, file] of samples.flatMap(({ files }) => files)) this.addWatchFile(file);
      const packed = samples.map(({ name, files }) => ({
        name,
        files: Object.fromEntries(files.map(([path, file]) => [path, readFileSync(file, 'base64')])),
      }));
      return `export default ${JSON.stringify(packed)};`;
    },
  };
}
