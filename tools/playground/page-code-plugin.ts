import { readdirSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import type { Plugin } from 'vite';

const ID = 'virtual:page-code';

/** Gives the playground the built players and fonts in `folder` as text, each loaded when a page is exported. */
export function pageCodePlugin(folder: string): Plugin {
  return {
    name: 'page-code',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const loaders = readdirSync(folder).map((name) => {
        const file = JSON.stringify(`${join(folder, name).replaceAll(sep, '/')}?raw`);
        return `${JSON.stringify(basename(name, '.js'))}: async () => (await import(${file})).default`;
      });
      return `export default { ${loaders.join(', ')} };`;
    },
  };
}
