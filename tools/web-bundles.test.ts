import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { bundleEntries } from './web-bundles.ts';

let chunks: Rolldown.OutputChunk[];

beforeAll(async () => {
  chunks = (await bundleEntries({ write: false })).filter(({ type }) => type === 'chunk');
});

/** The chunks that `./runtime` reaches through these kinds of import, but for the font. */
function runtime(...kinds) {
  const reached = new Set(chunks.filter(({ fileName }) => fileName === 'runtime.js'));
  for (const chunk of reached) {
    for (const name of kinds.flatMap((kind) => chunk[kind]))
      reached.add(chunks.find(({ fileName }) => fileName === name));
  }
  return [...reached].filter(({ facadeModuleId }) => !facadeModuleId?.includes('.woff2'));
}

function gzipped(some) {
  return some.reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);
}

it('keeps the runtime that every page loads within 250 KB gzipped', () => {
  const first = runtime('imports');
  const later = runtime('imports', 'dynamicImports').filter((chunk) => !first.includes(chunk));
  const parts = later.map((chunk) => `${chunk.name} ${gzipped([chunk])}`);
  console.log(`Gzipped bytes: ${gzipped(first)} at first; ${gzipped(later)} on demand (${parts.join(', ')}).`);
  expect(gzipped(first)).toBeLessThanOrEqual(250_000);
});

it('leaves the parser and the editor tools out of the runtime', () => {
  const modules = runtime('imports', 'dynamicImports').flatMap(({ moduleIds }) => moduleIds);
  expect(modules.some((id) => id.endsWith('web-script.ts'))).toBe(true);
  expect(modules.filter((id) => /ohm-js|lang\/parser|language-service/.test(id))).toEqual([]);
});

it('pulls in nothing from Node', () => {
  expect(
    chunks.flatMap(({ moduleIds }) => moduleIds).filter((id) => /node-host|browser-external|^node:/.test(id)),
  ).toEqual([]);
});

it('can be imported where there is no DOM', async () => {
  const { runScript } = await import('../web-host/index.ts');
  expect((await runScript('Message(6*7);')).messages).toEqual(['42']);
});
