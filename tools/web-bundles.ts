// The browser's share of the build: the entries `.`, `./web` and `./runtime`, and the players of `serve` and `build`.
import { resolve } from 'node:path';
import { type BuildEnvironmentOptions, build, type LibraryOptions, type Rolldown } from 'vite';
import { packagePath } from '../node-host/package-root.ts';

/** A page travels without the package's licence files. */
const PAGE_NOTICE =
  '/*! sunflurry-host. Holds the Arimo font (SIL Open Font License 1.1) and libraries whose licences are in ' +
  "the package's dist/web/THIRD-PARTY-LICENSES.md. */";

async function bundle(
  options: BuildEnvironmentOptions,
  postBanner?: string,
): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      target: 'es2023',
      reportCompressedSize: false,
      emptyOutDir: false,
      // A page may load these as they are, with no bundler of its own.
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        output: { minify: true, comments: false, postBanner },
      },
      ...options,
    },
  })) as Rolldown.RolldownOutput[];
  return output;
}

/** The modules of `dist/web/`. */
export function bundleEntries(options: BuildEnvironmentOptions): Promise<Rolldown.RolldownOutput['output']> {
  const entry = {
    index: packagePath('web-host/index.ts'),
    runtime: packagePath('web-host/runtime.ts'),
    core: packagePath('index.ts'),
  };
  return bundle({ lib: { entry, formats: ['es'] }, license: { fileName: 'THIRD-PARTY-LICENSES.md' }, ...options });
}

/** Writes `web/` and `page/` under `folder`. */
export async function buildBrowserBundles(folder: string): Promise<void> {
  await bundleEntries({ outDir: resolve(folder, 'web'), emptyOutDir: true });
  for (const name of ['player', 'player-with-parser']) {
    const entry = packagePath('web-host/page', `${name}.ts`);
    const lib: LibraryOptions = { entry, name: 'player', formats: ['iife'], fileName: () => `${name}.js` };
    await bundle({ outDir: resolve(folder, 'page'), lib }, PAGE_NOTICE);
  }
}
