// The entry `sunflurry-host/vite`.
import { readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import * as v from 'valibot';
import { isFileLoadingAllowed, normalizePath, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { ScriptFailure } from '../../interpreter/errors.ts';
import { checkOptions } from '../../interpreter/schema/options.ts';
import { encodingLabel } from '../../interpreter/schema/values.ts';
import { formatDiagnostic } from '../../lang/diagnostic.ts';
import { storedOptions } from '../../web-host/project-options.ts';
import { withFellows } from './fellow-imports.ts';
import { describeFile, type Publication, preparePublication, publicPrograms } from './publication.ts';
import { emitAssets } from './vite-assets.ts';
import { Development, REPORT_ERRORS } from './vite-development.ts';

export interface PluginOptions {
  /** Of scripts and text files that have no byte-order mark. Default: the project's, or `utf-8`. */
  encoding?: string;
  /** Globs, under each script's folder, for the files to publish in place of those that the script names. */
  assets?: readonly string[];
  /** The host module that every imported script brings with it, relative to Vite's root. */
  host?: string;
}

const PLUGIN_OPTIONS = {
  encoding: encodingLabel,
  assets: v.array(v.string('a glob'), 'a list of globs'),
  host: v.string('the path of a module'),
} satisfies Record<keyof PluginOptions, unknown>;

const SCRIPT = /\.sf$/i;
const SCRIPT_IMPORT = /["']([^"'\n]+\.sf)["']/gi;
const PROJECT_IMPORT = /^(?:.*\/)?sunflurry\.json(?=(\?project)?$)/;
/** A project's id names no file, or Vite would read the code that stands for it as JSON. */
const PROJECT_ID = '\0sunflurry-project:';

const quote = JSON.stringify;

/** Makes `import game from './game.sf'`, or from a project's `sunflurry.json`, give it parsed, with its assets. */
export default function sunflurry(options: PluginOptions = {}): Plugin {
  checkOptions(PLUGIN_OPTIONS, options);
  let config: ResolvedConfig;
  let development: Development | undefined;
  const importers = new Map<string, Set<string>>();
  const listed = new Map<string, string>();

  async function fellowsOf(context: Rolldown.PluginContext, id: string): Promise<string[]> {
    const fellows = new Set<string>();
    for (const importer of importers.get(id) ?? []) {
      for (const [, source] of readFileSync(importer, 'utf8').matchAll(SCRIPT_IMPORT)) {
        const found = await context.resolve(source, importer);
        if (found && found.id !== id) fellows.add(found.id);
      }
    }
    return [...fellows];
  }

  function announce(context: Rolldown.PluginContext, path: string, { programs, warnings, assets }: Publication): void {
    for (const warning of [...programs.flatMap(({ diagnostics }) => diagnostics), ...warnings])
      context.warn(formatDiagnostic(warning));
    const lines = assets.map((asset) => `${relative(config.root, path)} publishes ${describeFile(asset)}`).join('\n');
    if (lines !== '' && lines !== listed.get(path)) config.logger.info(lines);
    listed.set(path, lines);
  }

  /** `path` is a script or a project file. */
  async function moduleCode(context: Rolldown.PluginContext, id: string, path: string): Promise<string> {
    const fellows = options.assets ? [] : await fellowsOf(context, id);
    const inputs = development?.watch(id, dirname(path));
    const alone = preparePublication([path], options, inputs);
    const publication = fellows.length > 0 ? withFellows(alone, fellows, inputs) : alone;
    const { project, assets, names } = publication;
    for (const file of [path, ...project.scripts.map((script) => script.path)]) context.addWatchFile(file);
    announce(context, path, publication);
    const host = options.host && normalizePath(resolve(config.root, options.host));
    const data = { programs: publicPrograms(publication), options: storedOptions(project.settings) };
    const extras = [
      `assets: ${development ? development.assets.list(id, project.folder, assets) : emitAssets(context, assets)}`,
      ...(names.needsParser ? ['parser'] : []),
      ...(host ? ['host'] : []),
      ...(development ? [`onError: ${REPORT_ERRORS}`] : []),
    ];
    return [
      names.needsParser ? "import { parser } from 'sunflurry-host/web';" : '',
      host ? `import host from ${quote(host)};` : '',
      `const { programs, options } = JSON.parse(${quote(quote(data))});`,
      `Object.assign(programs[0], { options, encoding: options.encoding, ${extras.join(', ')} });`,
      `export default programs${project.file ? '' : '[0]'};`,
    ].join('\n');
  }

  async function compile(
    context: Rolldown.PluginContext,
    id: string,
    path: string,
  ): Promise<Rolldown.SourceDescription> {
    try {
      return { code: await moduleCode(context, id, path), map: { mappings: '' }, moduleType: 'js' };
    } catch (error) {
      const place = error instanceof ScriptFailure ? error.diagnostics[0].place : undefined;
      const loc = place && { file: place.file, line: place.line, column: place.column - 1 };
      // The message has the line and the caret already, and a JavaScript stack would only hide them.
      return context.error({ message: (error as Error).message, id: path, loc, frame: ' ', stack: '' });
    }
  }

  const projects = new Map<string, string>();
  return {
    name: 'sunflurry',
    enforce: 'pre',
    configResolved(resolved): void {
      config = resolved;
    },
    configureServer(server): void {
      development = new Development(server);
    },
    async resolveId(source, importer) {
      if (projects.has(source)) return source;
      const project = PROJECT_IMPORT.exec(source)?.[0];
      if (!project && !SCRIPT.test(source)) return undefined;
      const found = await this.resolve(project ?? source, importer);
      if (!found) return undefined;
      if (!project) {
        const file = importer?.replace(/\?.*/, '');
        if (file && /\.(?!html$)\w+$/.test(file) && !file.startsWith('\0'))
          importers.set(found.id, (importers.get(found.id) ?? new Set()).add(file));
        return found;
      }
      if (development && !isFileLoadingAllowed(this.environment.config, found.id)) return undefined;
      projects.set(PROJECT_ID + dirname(found.id), found.id);
      return PROJECT_ID + dirname(found.id);
    },
    load(id) {
      const project = projects.get(id);
      if (project) return compile(this, id, project);
      // The bundler would refuse a file that is not UTF-8. The development server is left to load it, because that is
      // where it checks `server.fs.allow`.
      return !development && SCRIPT.test(id) ? '' : undefined;
    },
    transform(_text, id) {
      return SCRIPT.test(id) && !projects.has(id) ? compile(this, id, id) : undefined;
    },
  };
}

export { sunflurry };
