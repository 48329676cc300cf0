// The entry `sunflurry-host/vite`.
import type { Plugin } from 'vite';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { needsParser } from './program-facts.ts';
import { type Publication, preparePublication } from './publication.ts';
import { objectWithAssets } from './script-module.ts';

export interface PluginOptions {
  /** Of scripts and text files that have no byte-order mark. Default `utf-8`. */
  encoding?: string;
  /** Globs, under each script's folder, for the files to publish in place of those that the script names. */
  assets?: readonly string[];
}

const SCRIPT = /\.sf$/i;

function moduleCode({ programs, assets }: Publication, encoding: string | undefined): string {
  const declaration = objectWithAssets('script', { ...programs[0], encoding }, assets);
  if (!needsParser(programs)) return `${declaration}\nexport default script;`;
  return `import { parser } from 'sunflurry-host/web';\n${declaration}\nexport default { ...script, parser };`;
}

/** Makes `import game from './game.sf'` give the parsed script with the addresses of its assets. */
export default function sunflurry(options: PluginOptions = {}): Plugin {
  let building = false;
  return {
    name: 'sunflurry',
    enforce: 'pre',
    configResolved({ command }): void {
      building = command === 'build';
    },
    // The bundler would refuse a file that is not UTF-8. The development server is left to load it, because that is
    // where it checks `server.fs.allow`.
    load: (id) => (building && SCRIPT.test(id) ? '' : undefined),
    transform(_text, id) {
      if (!SCRIPT.test(id)) return undefined;
      try {
        const publication = preparePublication([id], options);
        this.addWatchFile(id);
        for (const warning of publication.warnings) this.warn(formatDiagnostic(warning));
        return { code: moduleCode(publication, options.encoding), map: { mappings: '' }, moduleType: 'js' };
      } catch (error) {
        const place = error instanceof ScriptFailure ? error.diagnostics[0].place : undefined;
        const loc = place && { file: id, line: place.line, column: place.column - 1 };
        // The message has the line and the caret already, and a JavaScript stack would only hide them.
        return this.error({ message: (error as Error).message, id, loc, frame: ' ', stack: '' });
      }
    },
  };
}

export { sunflurry };
