import { join, sep } from 'node:path';
import type { Plugin } from 'vite';
import { BUNDLED_FAMILIES } from '../../gi-bindings/script/fonts/bundled-font.ts';

const ID = 'virtual:page-code';
const PARTS = ['player', 'player-with-parser', ...BUNDLED_FAMILIES];

/** Gives the playground the built players and fonts in `folder` as text, each loaded when a page is exported. */
export function pageCodePlugin(folder: string): Plugin {
  return {
    name: 'page-code',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const loaders = PARTS.map((name) => {
        const file = JSON.stringify(`${join(folder, name).replaceAll(sep, '/')}.js?raw`);
        return `${JSON.stringify(name)}: async () => (await import(${file})).default`;
      });
      return `export default { ${loaders.join(', ')} };`;
    },
  };
}
