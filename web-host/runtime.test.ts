import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { beforeAll, expect, it } from 'vitest';

let chunks: Rolldown.OutputChunk[];

beforeAll(async () => {
  const entry = fileURLToPath(new URL('runtime.ts', import.meta.url));
  const options = {
    write: false,
    target: 'es2023',
    lib: { entry, formats: ['es'] },
    rolldownOptions: { output: { minify: true } },
  };
  [{ output: chunks }] = await build({ configFile: false, logLevel: 'error', publicDir: false, build: options });
});

it('is at most 150 KB gzipped, with all that it loads later but the font', () => {
  const code = chunks.filter(({ name }) => name !== 'bundled-faces').map((chunk) => chunk.code);
  const size = code.reduce((sum, text) => sum + gzipSync(text).length, 0);
  console.log(`The runtime is ${size} bytes gzipped.`);
  expect(size).toBeLessThanOrEqual(150_000);
});

it('has no parser and nothing from Node', () => {
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
  expect(modules.some((id) => id.endsWith('web-script.ts'))).toBe(true);
  expect(modules.filter((id) => /ohm-js|lang\/parser|node-host|browser-external|^node:/.test(id))).toEqual([]);
});

it('can be imported where there is no DOM', async () => {
  const { runScript } = await import('./index.ts');
  expect((await runScript('Message(6*7);')).messages).toEqual(['42']);
});
