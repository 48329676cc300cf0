// The manual's recipes for React and for a worker, bundled as a user would.
import { symlinkSync } from 'node:fs';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../node-host/package-root.ts';
import { outcomeOf, Sandbox } from '../../node-host/test-support/sandbox.ts';
import { browserName, coloursAt, useTab } from '../../web-host/test-support/browsers/any-browser.ts';
import { startSite } from '../../web-host/test-support/site.ts';
import { eventually } from '../../web-host/test-support/web-page.ts';
import { codeBlocksOf } from '../code-blocks.ts';

const tab = useTab();

function projectOf(page, more) {
  const blocks = codeBlocksOf(packagePath('docs', page)).filter(({ file }) => file);
  const box = new Sandbox({ ...Object.fromEntries(blocks.map(({ file, code }) => [file, code])), ...more });
  box.installPackage();
  for (const name of ['react', 'react-dom'])
    symlinkSync(packagePath('node_modules', name), box.path(`node_modules/${name}`));
  return box;
}

async function open(box) {
  const { output } = await build({
    root: box.root,
    configFile: false,
    logLevel: 'error',
    // StrictMode does its work only in development.
    define: { 'process.env.NODE_ENV': '"development"' },
    worker: { format: 'es' },
    build: { write: false, minify: false },
  });
  const site = await startSite(
    Object.fromEntries(output.map(({ fileName, code, source }) => [`/${fileName}`, code ?? source])),
  );
  onTestFinished(site.close);
  await tab.goto(site.url);
}

const page = (body, main) =>
  `<!doctype html><body style="margin: 0">${body}<script type="module" src="/${main}"></script>`;

it('holds in React under StrictMode, and has types', async () => {
  const box = projectOf('react.md', {
    'index.html': page('<div id="root"></div>', 'main.tsx'),
    'main.tsx': `import { StrictMode } from 'react';
      import { createRoot } from 'react-dom/client';
      import { Lamp } from './Lamp.tsx';
      import { Picture } from './Picture.tsx';
      import source from './lamp.sf?raw';
      // @ts-expect-error
      export const mistake = <sunflurry-script options={{ seed: 'one' }} />;
      document.addEventListener('start', () => { document.title += '+'; }, true);
      const root = createRoot(document.getElementById('root')!);
      root.render(<StrictMode><Lamp /><Picture source={'Function Level() Exit 1; EndFunction ' + source} /></StrictMode>);`,
  });
  const options = '--noEmit --strict --skipLibCheck --module preserve --jsx react-jsx --allowImportingTsExtensions';
  const compiler = [packagePath('node_modules/typescript/bin/tsc'), ...options.split(' '), '--types', 'vite/client'];
  expect(await outcomeOf(box.startNode(...compiler, 'main.tsx'))).toMatchObject({ code: 0, out: '' });
  await open(box);
  const middles = () =>
    tab.evaluate(() =>
      ['sunflurry-script', 'canvas', 'button'].map((tag) => {
        const { x, y, width, height } = document.querySelector(tag).getBoundingClientRect();
        return [Math.floor(x + width / 2), Math.floor(y + height / 2)];
      }),
    );
  const colours = async () => coloursAt(tab, (await middles()).slice(0, 2));
  await eventually(colours).toEqual([
    [0, 0, 255],
    [255, 255, 255],
  ]);
  await tab.click(...(await middles())[2]);
  await eventually(colours).toEqual([
    [255, 255, 255],
    [255, 255, 255],
  ]);
  await eventually(() => tab.evaluate(() => document.querySelector('output').textContent)).toBe('Level 1');
  expect(await tab.evaluate(() => document.title)).toBe('+');
});

it.skipIf(browserName === 'webkit')('runs in a worker', async () => {
  await open(
    projectOf('web.md', {
      'index.html': page('<canvas width="80" height="60"></canvas>', 'page.js'),
      'game.sf': `Function OnDraw(g) g.glClearColor(Down,1,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT); EndFunction
        Function OnInput(g,extra,type) Down:=Down or (type=11); g.InitiateRedraw(); EndFunction
        Var Down; Down:=0; g:=GI.Init(Form.W,,0); g.LinkEvent("OnDraw","OnDraw"); g.LinkEvent("OnNewInput","OnInput");`,
    }),
  );
  await eventually(() => coloursAt(tab, [[40, 30]])).toEqual([[0, 255, 0]]);
  await tab.click(40, 30);
  await tab.press('Space');
  await eventually(() => coloursAt(tab, [[40, 30]])).toEqual([[255, 255, 0]]);
});
