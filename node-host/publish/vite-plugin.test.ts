import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer, preview } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { centreColour } from '../../web-host/test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from '../../web-host/test-support/scripts.ts';
import { eventually, useChromium } from '../../web-host/test-support/web-page.ts';
import { packagePath } from '../package-root.ts';
import { folderWith } from '../test-support/folders.ts';
import sunflurry from './vite-plugin.ts';

const open = useChromium();

const LOOPBACK = { host: '127.0.0.1', port: 0 };

function app(files, options?) {
  const root = folderWith({
    'index.html': '<canvas></canvas><script type="module" src="/main.js"></script>',
    'main.js': `import { runScript } from 'sunflurry-host/runtime';
      import game from './game/game.sf';
      runScript(game, { canvas: document.querySelector('canvas'), onMessage: (text) => (document.title = text) });`,
    ...files,
  });
  const alias = {
    'sunflurry-host/runtime': packagePath('web-host/runtime.ts'),
    'sunflurry-host/web': packagePath('web-host/index.ts'),
  };
  return {
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [sunflurry(options)],
    resolve: { alias },
    preview: LOOPBACK,
  };
}

async function openBuilt(config) {
  const { output } = await build(config);
  const server = await preview(config);
  onTestFinished(() => server.close());
  const hasParser = output.some(({ moduleIds = [] }) => moduleIds.some((id) => id.includes('ohm-js')));
  return { hasParser, ...(await open(server.resolvedUrls.local[0])) };
}

it('builds an application that has the script with its assets, and no parser', async () => {
  const files = { 'game/game.sf': texturedScript('WALL #1.png'), 'game/wall #1.png': onePixelPng(255, 255, 0) };
  const { page, hasParser } = await openBuilt(app(files));
  await eventually(() => centreColour(page.locator('canvas'))).toEqual([255, 255, 0]);
  expect(hasParser).toBe(false);
});

it('brings the parser for Eval, and reads other encodings', async () => {
  const files = { 'game/game.sf': Buffer.from('Message("\xc4\xe0"+Eval("6*7"));', 'latin1') };
  const { page } = await openBuilt(app(files, { encoding: 'windows-1251' }));
  await eventually(() => page.title()).toBe('Да42');
});

/** Too large to be inlined. */
const large = (line) => line.padEnd(5000, '\n');

const mainWith = (imports, input) => `import { runScript } from 'sunflurry-host/runtime'; ${imports}
  runScript(${input}, { onMessage: (text) => (document.title = text) });`;

it('finds the assets of a module made of several imports, and no others', async () => {
  const config = app({
    'main.js': mainWith("import game from './game/game.sf'; import lib from './lib/lib.sf';", '[game, lib]'),
    'game/game.sf': 'Message(Read("a")+Title()+Text.Load("notes.txt")[1]);',
    'lib/lib.sf':
      'Function Read(s) Exit Text.Load(s+".txt")[1]; EndFunction Function Title() Exit Text.Load("t.txt")[1]; EndFunction',
    'game/a.txt': large('A'),
    'game/t.txt': large('T'),
    'game/notes.txt': large('N'),
    'lib/notes.txt': large('private'),
  });
  const { page } = await openBuilt(config);
  await eventually(() => page.title()).toBe('ATN');
  expect(readdirSync(join(config.root, 'dist/assets')).filter((name) => name.endsWith('.txt'))).toHaveLength(3);
});

it('imports a project with its settings, and a host module', async () => {
  const files = {
    'main.js': mainWith("import game from './game/sunflurry.json?project';", 'game'),
    'game/sunflurry.json': '{"scripts": ["lib/*.txt", "main.sfm"], "set": {"Level": 2}}',
    'game/lib/a.txt': 'Function Name() Exit Text.Load("level"+Level+".dat")[1]; EndFunction',
    'game/main.sfm': 'Message(Shout(Name()));',
    'game/level2.dat': 'cave',
    'host.js': 'export default { functions: { Shout: (text) => text.toUpperCase() } };',
  };
  const { page } = await openBuilt(app(files, { host: 'host.js' }));
  await eventually(() => page.title()).toBe('CAVE');
});

it('fails the build at the place of a syntax error', async () => {
  await expect(build(app({ 'game/game.sf': 'x:=1;\ny:=;' }))).rejects.toThrow(/game.sf:2:2/);
});

it("shows errors in Vite's overlay, and reloads on save", async () => {
  const config = app({ 'game/game.sf': fillingScript('1,0,0') });
  const server = await createServer({
    ...config,
    server: { ...LOOPBACK, fs: { allow: [config.root, packagePath()] } },
  });
  onTestFinished(() => server.close());
  const { page, errors } = await open((await server.listen()).resolvedUrls.local[0]);
  // A look at a page that is reloading may never be answered.
  page.setDefaultTimeout(3000);
  const overlay = () =>
    page
      .locator('vite-error-overlay .message')
      .textContent()
      .catch(() => 'reloading');
  const colour = () => centreColour(page.locator('canvas')).catch(() => 'reloading');
  await eventually(colour).toEqual([255, 0, 0]);
  writeFileSync(join(config.root, 'game/game.sf'), 'x:=1;\ny:=;');
  await eventually(overlay).toMatch(/game.sf:2:2/);
  writeFileSync(join(config.root, 'game/game.sf'), fillingScript('0,0,1'));
  await eventually(colour).toEqual([0, 0, 255]);
  writeFileSync(join(config.root, 'game/game.sf'), texturedScript('new #1.png'));
  await eventually(overlay).toMatch(/game.sf:\d+:\d+: error: The file "new #1.png" is not found/);
  writeFileSync(join(config.root, 'game/new #1.png'), onePixelPng(0, 255, 0));
  await eventually(colour).toEqual([0, 255, 0]);
  expect(errors.splice(0).filter((error) => !/500|game.sf/.test(error))).toEqual([]);
});
