// Checks the links of the README and the docs, and runs their code blocks against the built package. A block whose
// fence says `file=NAME` is first saved under that name, for the other blocks of its page. `// prints: TEXT` comments
// are checked.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkScript } from '../interpreter/test-support/check-script.ts';
import { launchChromium } from '../node-host/browser/launch.ts';
import { runScript } from '../node-host/index.ts';
import { packagePath } from '../node-host/package-root.ts';
import sunflurry from '../node-host/publish/vite-plugin.ts';
import { outcomeOf, Sandbox } from '../node-host/test-support/sandbox.ts';
import { startSite } from '../web-host/test-support/site.ts';
import { codeBlocksOf } from './code-blocks.ts';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(packagePath(folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

/** A user's project, with the package and its usual companions installed and the page's files saved. */
function projectFor(blocks) {
  const files = blocks
    .filter((block) => block.file || block.language === 'ts')
    .map((block) => [fileOf(block), block.code]);
  const box = new Sandbox({
    'index.html': '<canvas></canvas>',
    ...Object.fromEntries(files),
  });
  box.installPackage();
  return box;
}

function fileOf({ file, line, code }) {
  return file ?? `line-${line}${code.includes("from 'vitest'") ? '.test' : ''}.ts`;
}

async function succeed(box, ...args) {
  const { code, out, err } = await outcomeOf(box.startNode(...args));
  expect(code, out + err).toBe(0);
  return out;
}

async function runInChromium(box, file, expected) {
  const [{ output }] = await build({
    root: box.root,
    configFile: false,
    logLevel: 'error',
    plugins: [sunflurry()],
    build: { write: false, minify: false, lib: { entry: file, formats: ['es'], fileName: () => 'block.js' } },
  });
  const built = output.map(({ fileName, code, source }) => [`/${fileName}`, code ?? source]);
  // The block is loaded below, in place of the page's own scripts.
  box.write({ 'index.html': box.text('index.html').replace(/<script.*?<\/script>/gs, '') });
  const given = box
    .list()
    .filter((name) => /^[^/]+\.\w+$/.test(name))
    .map((name) => [`/${name}`, box.text(name)]);
  const site = await startSite(Object.fromEntries([...given, ...built]));
  const browser = await launchChromium();
  onTestFinished(() => browser.close().finally(site.close));
  const page = await browser.newPage();
  const printed = [];
  const errors = [];
  page.on('console', (message) => message.type() === 'log' && printed.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(site.url);
  // A program may wait for a script that draws for ever.
  await Promise.race([page.evaluate('import("/block.js").then(() => {})'), page.waitForTimeout(2000)]);
  await vi.waitFor(() => expect(printed.slice(0, expected.length)).toEqual(expected), { timeout: 30_000 });
  expect(errors).toEqual([]);
}

async function runTypeScript(box, block) {
  const file = fileOf(block);
  const expected = Array.from(block.code.matchAll(/\/\/ prints: ?(.*)/g), ([, text]) => text.trimEnd());
  if (file.endsWith('.test.ts')) await succeed(box, 'node_modules/vitest/vitest.mjs', 'run', file, '--update');
  else if (/^import .*('sunflurry-host\/(web|runtime)'|\.sf')/m.test(block.code))
    await runInChromium(box, file, expected);
  else {
    const out = await succeed(box, '--import', 'tsx', file);
    if (expected.length > 0) expect(out.trimEnd().split('\n')).toEqual(expected);
  }
}

function proseOf(page) {
  return readFileSync(packagePath(page), 'utf8').replace(/^ *```[\s\S]*?^ *```$/gm, '');
}

/** As GitHub makes them from headings. */
function anchorsOf(page) {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

it.for([...PAGES, 'tools/oracle/README.md'])('%s links only to files and headings that exist', (page) => {
  const links =
    proseOf(page)
      .replace(/`[^`]*`/g, '')
      .match(/(?<=\]\(|<img src=")(?!https?:)[^)"]+/g) ?? [];
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

for (const page of PAGES) {
  const blocks = codeBlocksOf(packagePath(page));
  const [scripts, programs] = ['sunflurry', 'ts'].map((tag) => blocks.filter(({ language }) => language === tag));
  if (scripts.length + programs.length === 0) continue;

  describe(page, () => {
    it.for(scripts)('runs the script at line $line', async ({ code }) => {
      const folder = projectFor(blocks).root;
      await checkScript(code, async (text, options) => {
        const { warnings } = await runScript(text, { ...options, files: {}, folder, frames: 5 });
        if (!code.includes('// warning:')) expect(warnings).toEqual([]);
      });
    });

    it.for(programs)('runs the program at line $line', (block) => runTypeScript(projectFor(blocks), block));

    if (programs.length === 0) return;
    it('has programs whose types are right', async () => {
      const options = '--noEmit --strict --skipLibCheck --module preserve --types node,sunflurry-host/client'.split(
        ' ',
      );
      await succeed(
        projectFor(blocks),
        packagePath('node_modules/typescript/bin/tsc'),
        ...options,
        ...programs.map(fileOf),
      );
    });
  });
}
