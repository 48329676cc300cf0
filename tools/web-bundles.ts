// The browser's share of the build: the entries `.`, `./web` and `./runtime`, and the players of `serve` and `build`.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildEnvironmentOptions, build, type LibraryOptions, type Rolldown } from 'vite';
import { BUNDLED_FAMILIES, type BundledFamily, facesOf } from '../gi-bindings/script/fonts/bundled-font.ts';
import { packagePath } from '../node-host/package-root.ts';

/** A page travels without the package's licence files. */
const PAGE_NOTICE =
  '/*! sunflurry-host. Holds libraries whose licences are in ' + "the package's dist/web/THIRD-PARTY-LICENSES.md. */";

async function bundle(options: BuildEnvironmentOptions, forPage = false): Promise<Rolldown.RolldownOutput['output']> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: forPage ? { './bundled-faces.ts': packagePath('web-host/page/page-faces.ts') } : {} },
    build: {
      target: 'es2023',
      reportCompressedSize: false,
      emptyOutDir: false,
      // A page may load these as they are, with no bundler of its own.
      rolldownOptions: {
        optimization: { inlineConst: { mode: 'all', pass: 2 } },
        output: { minify: true, comments: false, postBanner: forPage ? PAGE_NOTICE : undefined },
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

/** What a page puts before its player to have this font. */
function fontScript(family: BundledFamily): string {
  const files = facesOf(family).map(({ file }) => [
    file,
    readFileSync(packagePath('gi-bindings/script/fonts', file), 'base64'),
  ]);
  const notice = `/*! The ${family} font. Copyright 2010 Google Inc., under the SIL Open Font License 1.1. */`;
  return `${notice}\nvar sunflurryFaces = Object.assign(${JSON.stringify(Object.fromEntries(files))}, sunflurryFaces);`;
}

function pageScript(name: string): LibraryOptions {
  const entry = packagePath('web-host/page', `${name}.ts`);
  return { entry, name: 'player', formats: ['iife'], fileName: () => `${name}.js` };
}

/** Writes `web/` and `page/` under `folder`. */
export async function buildBrowserBundles(folder: string): Promise<void> {
  await bundleEntries({ outDir: resolve(folder, 'web'), emptyOutDir: true });
  for (const name of ['player', 'player-with-parser'])
    await bundle({ outDir: resolve(folder, 'page'), lib: pageScript(name) }, true);
  for (const name of ['driven', 'debugged']) await bundle({ outDir: resolve(folder, 'page'), lib: pageScript(name) });
  for (const family of BUNDLED_FAMILIES) writeFileSync(resolve(folder, 'page', `${family}.js`), fontScript(family));
}
