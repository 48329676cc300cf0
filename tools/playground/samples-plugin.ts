import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { preparePublication } from '../../node-host/publish/publication.ts';
import { objectWithAssets } from '../../node-host/publish/script-module.ts';
import { readSettings } from '../../node-host/testing/read-settings.ts';
import type { Sample } from '../../web-host/playground/sample.ts';

const ID = 'virtual:samples';

/** Each `NAME.sf` and `NAME/NAME.sf`. */
function scriptsIn(folder: string): string[] {
  const names = readdirSync(folder).sort();
  return names.map((name) => join(folder, name, name.endsWith('.sf') ? '' : `${name}.sf`)).filter(existsSync);
}

function describe(script: string): Omit<Sample, 'assets'> {
  const settingsFile = script.replace(/\.sf$/, '.test.json');
  const cases = existsSync(settingsFile) ? readSettings(settingsFile) : [];
  // A named test is a variation, whose variables the sample does not need.
  const plain = cases.find(({ name }) => name === undefined);
  return {
    name: basename(script, '.sf'),
    text: readFileSync(script, 'utf8'),
    options: { globals: plain?.set, limits: plain?.limit },
    ...(plain ?? cases[0])?.size,
  };
}

/** Gives the playground the samples in `folder` as data. */
export function samplesPlugin(folder: string): Plugin {
  return {
    name: 'samples',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      const samples = scriptsIn(folder).map((script, index) => {
        this.addWatchFile(script);
        return objectWithAssets(`sample${index}`, describe(script), preparePublication([script], {}).assets);
      });
      return `${samples.join('\n')}\nexport default [${samples.map((_, index) => `sample${index}`)}];`;
    },
  };
}
