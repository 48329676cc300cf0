import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchChromium } from '../node-host/browser/launch.ts';
import { packagePath } from '../node-host/package-root.ts';
import { centreColour, pageErrors } from '../web-host/test-support/screen.ts';
import { codeBlocksOf } from './code-blocks.ts';

async function waitForColour(page: Page, expected: number[]): Promise<void> {
  const colour = (): Promise<number[]> => centreColour(page.locator('canvas'));
  for (let tries = 0; tries < 100 && `${await colour()}` !== `${expected}`; tries++) await page.waitForTimeout(100);
  assert.deepEqual(await colour(), expected, page.url());
}

/** Runs the files of docs/pages.md and docs/element.md in a project that has the package, Vite and TypeScript installed. */
export async function checkViteApp(project: string, run: (command: string[]) => unknown): Promise<void> {
  for (const { file, code } of ['pages.md', 'element.md'].flatMap((page) => codeBlocksOf(packagePath('docs', page)))) {
    if (file) writeFileSync(join(project, file), code);
  }
  const mistakes = '// @ts-expect-error\ngame.nothing;\n// @ts-expect-error\ncreateScript(game, { canvas: 1 });';
  writeFileSync(join(project, 'mistake.ts'), readFileSync(join(project, 'main.ts'), 'utf8') + mistakes);
  const strict = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'preserve', '--target', 'es2022'];
  run(['npx', '--no', '--', 'tsc', ...strict, 'main.ts', 'vite.config.ts', 'mistake.ts']);
  run(['npx', '--no', 'vite', 'build']);

  const itsVite = createRequire(join(project, 'package.json')).resolve('vite');
  const vite: typeof import('vite') = await import(pathToFileURL(itsVite).href);
  const address = { host: '127.0.0.1', port: 0 };
  const development = await (await vite.createServer({ root: project, logLevel: 'warn', server: address })).listen();
  const built = await vite.preview({ root: project, logLevel: 'warn', preview: address });
  const unbundled = await vite.preview({ root: project, logLevel: 'error', preview: address, build: { outDir: '.' } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const errors = pageErrors(page);
    for (const { resolvedUrls } of [development, built]) {
      await page.goto(`${resolvedUrls?.local[0]}`);
      await waitForColour(page, [255, 255, 0]);
      assert.equal(await page.title(), 'Готово');
    }
    await page.goto(`${unbundled.resolvedUrls?.local[0]}plain.html`);
    await waitForColour(page, [255, 0, 0]);
    assert.deepEqual(errors, []);
  } finally {
    await Promise.all([browser, development, built, unbundled].map((each) => each.close()));
  }
}
