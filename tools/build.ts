// Builds dist/. With --if-stale, does nothing when the source is as it was at the last build.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { packagePath } from '../node-host/package-root.ts';

const SOURCE_FOLDERS = ['lang', 'interpreter', 'gi-bindings', 'web-host', 'node-host', 'samples', 'tools/playground'];
const SOURCE_FILES = [
  'index.ts',
  'interpreter.ts',
  'package.json',
  'package-lock.json',
  'tools/build.ts',
  'tools/web-bundles.ts',
];
const STAMP = '.source-hash';

function sourceHash(): string {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const hash = createHash('sha256');
  for (const path of [...SOURCE_FILES, ...inFolders].sort()) {
    if (!path.endsWith('.test.ts') && fs.statSync(path).isFile()) hash.update(path).update(fs.readFileSync(path));
  }
  return hash.digest('hex');
}

/** The tables of the East Asian encodings stay text until a script needs one. As code, they slow every start. */
const encodingTablesAsText: Plugin = {
  name: 'encoding-tables-as-text',
  load(id) {
    if (!id.endsWith('multi-byte.encodings.cjs')) return undefined;
    const tables = JSON.stringify(JSON.parse(fs.readFileSync(id.replace(/cjs$/, 'json'), 'utf8')));
    return `let tables; module.exports = () => (tables ??= JSON.parse(${JSON.stringify(tables)}));`;
  },
};

/** One build for all the entries, so that they share each class. Libraries are bundled: it shortens a cold start. */
async function buildForNode(folder: string): Promise<void> {
  const { build } = await import('vite');
  const input = {
    cli: 'node-host/cli/main.ts',
    core: 'index.ts',
    index: 'node-host/index.ts',
    interpreter: 'interpreter.ts',
    'pool-worker': 'node-host/pool/pool-worker.ts',
    vite: 'node-host/publish/vite-plugin.ts',
    vitest: 'node-host/testing/vitest.ts',
  };
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [encodingTablesAsText],
    ssr: { noExternal: true, external: ['@napi-rs/canvas', 'esbuild', 'playwright-core', 'vite', 'vitest'] },
    build: {
      ssr: true,
      target: 'node20.19',
      outDir: join(folder, 'node'),
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: { input, output: { chunkFileNames: '[name]-[hash].js' } },
    },
  });
  fs.chmodSync(join(folder, 'node', 'cli.js'), 0o755);
}

async function buildPlayground(folder: string): Promise<void> {
  const [{ build }, { playgroundConfig }] = await Promise.all([import('vite'), import('./playground/config.ts')]);
  await build({ ...playgroundConfig(folder, join(folder, 'playground')), configFile: false, logLevel: 'warn' });
}

/** Tells whether they are complete. */
function buildDeclarations(folder: string): boolean {
  const compiler = join('node_modules', 'typescript', 'bin', 'tsc');
  const args = [compiler, '-p', 'tsconfig.types.json', '--outDir', join(folder, 'types')];
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  fs.cpSync('node-host/publish/client.d.ts', join(folder, 'types/node-host/publish/client.d.ts'));
  return status === 0;
}

/** The build is made aside and swapped in, so that `dist` is never half written. */
async function buildAll(hash: string): Promise<void> {
  const aside = fs.mkdtempSync('.build-');
  const fresh = join(aside, 'dist');
  try {
    await buildForNode(fresh);
    await (await import('./web-bundles.ts')).buildBrowserBundles(fresh);
    await buildPlayground(fresh);
    if (buildDeclarations(fresh)) fs.writeFileSync(join(fresh, STAMP), hash);
    else process.exitCode = 1;
    if (fs.existsSync('dist')) fs.renameSync('dist', join(aside, 'old'));
    fs.renameSync(fresh, 'dist');
  } finally {
    fs.rmSync(aside, { recursive: true, force: true });
  }
}

process.chdir(packagePath());
const hash = sourceHash();
const stamp = join('dist', STAMP);
if (!process.argv.includes('--if-stale') || !fs.existsSync(stamp) || fs.readFileSync(stamp, 'utf8') !== hash) {
  console.error('Building dist/');
  await buildAll(hash);
}
