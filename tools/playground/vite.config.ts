import { defineConfig } from 'vite';
import { packagePath } from '../../node-host/package-root.ts';
import { samplesPlugin } from './samples-plugin.ts';

export default defineConfig({
  root: packagePath('web-host', 'playground'),
  // The static build works from any folder of any site.
  base: './',
  plugins: [samplesPlugin(packagePath('samples'))],
  server: { host: '127.0.0.1' },
  build: {
    outDir: packagePath('out', 'playground'),
    emptyOutDir: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    target: 'es2023',
    chunkSizeWarningLimit: 2000,
  },
});
