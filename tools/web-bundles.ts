// The browser's share of the build: the entries `.`, `./web` and `./runtime`, and the players of `serve` and `build`.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildEnvironmentOptions, build } from 'vite';

function source(path: string): string {
  return fileURLToPath(new URL(`../web-host/${path}.ts`, import.meta.url));
}

function bundle(options: BuildEnvironmentOptions): Promise<unknown> {
  return build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { target: 'es2023', reportCompressedSize: false, emptyOutDir: false, ...options },
  });
}

/** Writes `web/` and `page/` under `folder`. */
export async function buildBrowserBundles(folder: string): Promise<void> {
  await bundle({
    outDir: resolve(folder, 'web'),
    emptyOutDir: true,
    lib: { entry: { index: source('index'), runtime: source('runtime'), core: source('../index') }, formats: ['es'] },
    // A page may load these as they are, with no bundler of its own.
    rolldownOptions: { output: { minify: true } },
  });
  for (const name of ['player', 'player-with-parser']) {
    await bundle({
      outDir: resolve(folder, 'page'),
      lib: { entry: source(`page/${name}`), name: 'player', formats: ['iife'], fileName: () => `${name}.js` },
    });
  }
}
