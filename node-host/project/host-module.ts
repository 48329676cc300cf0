// The user's own JavaScript or TypeScript, named by `--host`. It is bundled, so that it is the same in Node and in a
// page, and so that its `sunflurry-host` is the one that runs it, whatever is installed beside it.
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, type BuildOptions, build, type Plugin } from 'esbuild';
import * as v from 'valibot';
import { HOST_EVENT, type HostModule, LIBRARY_API } from '../../interpreter/embedding/host-module.ts';
import * as libraryApi from '../../interpreter/embedding/library-api.ts';
import { INTERPRETER_OPTIONS } from '../../interpreter/embedding/option-schemas.ts';
import { fields, type Schema, SettingsError, validateSettings } from '../../interpreter/schema/validate.ts';

export interface BundledHost {
  code: string;
  /** The files that went into it. */
  files: string[];
  /** Whether it cannot load without modules that were left out of it, such as Node's. */
  hasImports: boolean;
}

const PACKAGE = 'sunflurry-host';

const hostModule = fields(
  {
    functions: v.optional(INTERPRETER_OPTIONS.functions),
    globals: v.optional(INTERPRETER_OPTIONS.globals),
    libraries: v.optional(INTERPRETER_OPTIONS.libraries),
  },
  'field',
) as Schema<HostModule>;

const runningPackage: Plugin = {
  name: 'running-package',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^sunflurry-host$/ }, ({ path }) => ({ path, namespace: PACKAGE }));
    onLoad({ filter: /./, namespace: PACKAGE }, () => ({
      contents: `export const { ${Object.keys(libraryApi)} } = globalThis.${LIBRARY_API};`,
    }));
  },
};

/** Packages may have native parts, or look for files beside themselves, so Node loads them from where they lie. */
const packagesInPlace: Plugin = {
  name: 'packages-in-place',
  setup({ onResolve, resolve: find }) {
    onResolve({ filter: /^[@\w]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || kind === 'entry-point') return undefined;
      const found = await find(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0 || found.external) return undefined;
      return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};

async function bundle(file: string, options: BuildOptions): Promise<BundledHost> {
  if (!existsSync(file)) throw new SettingsError(`There is no host module ${file}.`);
  try {
    const { outputFiles, metafile } = await build({
      ...options,
      bundle: true,
      format: 'esm',
      charset: 'utf8',
      write: false,
      metafile: true,
      logLevel: 'silent',
      absWorkingDir: process.cwd(),
      plugins: [runningPackage, ...(options.plugins ?? [])],
    });
    return {
      code: outputFiles[0].text,
      files: Object.keys(metafile.inputs).filter((input) => existsSync(input)),
      hasImports: Object.values(metafile.outputs)[0].imports.some(({ kind }) => kind === 'import-statement'),
    };
  } catch (cause) {
    const [first] = (cause as BuildFailure).errors ?? [];
    if (first === undefined) throw cause;
    const { text, location: at } = first;
    const place = at && existsSync(at.file) ? `${at.file}:${at.line}:${at.column + 1}` : file;
    throw new SettingsError(`${place}: ${text}`, { cause });
  }
}

/** A module script that hands the host module to the page's player. Its comments and paths are left out. */
export function bundleHostForPage(file: string): Promise<BundledHost> {
  const contents = `import host from ${JSON.stringify(resolve(file))}; dispatchEvent(new CustomEvent('${HOST_EVENT}', { detail: host }));`;
  return bundle(file, { stdin: { contents, resolveDir: dirname(resolve(file)) }, minify: true, external: ['node:*'] });
}

export function bundleHostForNode(file: string): Promise<BundledHost> {
  const path = resolve(file);
  const url = JSON.stringify(pathToFileURL(path).href);
  return bundle(file, {
    entryPoints: [path],
    platform: 'node',
    plugins: [packagesInPlace],
    define: { 'import.meta.url': url, 'import.meta.dirname': JSON.stringify(dirname(path)) },
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(${url});` },
    footer: { js: `//# sourceURL=${pathToFileURL(path).href}` },
  });
}

let loads = 0;

/** Runs the module anew, so that no run sees what another left in it. Throws a `SettingsError`. */
export async function loadHost(file: string, bundled?: BundledHost): Promise<HostModule> {
  const { code } = bundled ?? (await bundleHostForNode(file));
  Object.assign(globalThis, { [LIBRARY_API]: libraryApi });
  const address = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}#${++loads}`;
  const loaded = await import(/* @vite-ignore */ address).catch((cause) => {
    throw new SettingsError(`${file} fails as it loads: ${cause?.message ?? cause}`, { cause });
  });
  if (typeof loaded.default !== 'object') {
    throw new SettingsError(`${file} must have a default export such as { functions, globals, libraries }.`);
  }
  return validateSettings(hostModule, file, loaded.default);
}
