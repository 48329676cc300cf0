import { resolve } from 'node:path';
import type { UserConfig } from 'vite';
import { packagePath } from '../../node-host/package-root.ts';
import { pageCodePlugin } from './page-code-plugin.ts';
import { samplesPlugin } from './samples-plugin.ts';

/** How the playground is served and built. `dist` is a build that has `page/` already. */
export function playgroundConfig(dist: string, outDir: string): UserConfig {
  return {
    root: packagePath('web-host', 'playground'),
    // The static build works from any folder of any site.
    base: './',
    plugins: [samplesPlugin(packagePath('samples')), pageCodePlugin(resolve(dist, 'page'))],
    // On another port the browser would show none of the user's projects.
    server: { host: '127.0.0.1', strictPort: true },
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      target: 'es2023',
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
    },
  };
}
