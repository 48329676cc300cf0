import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import type { PlayerSource } from '../../web-host/page/render-page.ts';
import { centreColour } from '../../web-host/test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from '../../web-host/test-support/scripts.ts';
import { eventually, useChromium } from '../../web-host/test-support/web-page.ts';
import { folderWith } from '../test-support/folders.ts';
import { buildPage } from './build-page.ts';
import { startServer } from './server.ts';
import { playersFromSource } from './test-support/players.ts';

const open = useChromium();
let players: PlayerSource;

beforeAll(async () => {
  players = await playersFromSource();
});

describe('a built page', () => {
  async function openBuilt(files, options = {}) {
    const folder = folderWith(files);
    const { html } = await buildPage([join(folder, Object.keys(files)[0])], options, players);
    const file = join(folderWith({ 'page.html': html }), 'page.html');
    return { html, folder, ...(await open(pathToFileURL(file).href, { offline: true })) };
  }

  it('works from file:// with its assets and font inside, and without the parser', async () => {
    const text = `${texturedScript('Art\\WALL.png')}
      g.RenderText("Ж","Arial,9",0,0,0); Form.Caption:="Стена"; Message(""+g.Width+"x"+g.Height);`;
    const { page, html, folder } = await openBuilt({ 'game.sf': text, 'art/wall.png': onePixelPng(0, 255, 0) });
    await eventually(() => page.getByRole('log').textContent()).toBe('800x600');
    expect(await centreColour(page)).toEqual([0, 255, 0]);
    expect(await page.title()).toBe('Стена');
    expect(html).not.toContain('ohm-js');
    expect(html).not.toContain(folder);
  });

  it('keeps markup in the script and in its name as text', async () => {
    const markup = "</script><script>document.title='run'</script><!-- $& <script> \u2028";
    const { page } = await openBuilt({ '<b>&.sf': `// ${markup.trim()}\nMessage("${markup}");` });
    await eventually(() => page.getByRole('log').textContent()).toBe(markup);
    expect(await page.title()).toBe('<b>&');
  });

  it('has the parser when the script uses Eval, and takes a fixed size', async () => {
    const text = 'g:=GI.Init(Form.W); Message(Eval("g.Width*2"));';
    const { page, html } = await openBuilt({ 'a.sf': text }, { size: { width: 210, height: 100 } });
    await eventually(() => page.getByRole('log').textContent()).toBe('420');
    expect(html).toContain('ohm-js');
  });

  it('runs a host module within its policy, with the variables that it was given', async () => {
    const host = `import { method, params } from 'sunflurry-host'; // a private remark
      const Twice = method({ doc: '', origin: 'ours', params: [params.numeric('n')], run: (_, n) => n + n });
      export default { libraries: [{ functions: { Twice } }], functions: { Tag: () => '</script>' } };`;
    const folder = folderWith({ 'a.sf': 'Message(Tag()+Twice(N));', 'host.js': host });
    const options = { host: join(folder, 'host.js'), set: { N: 2n ** 60n + 1n } };
    const { html } = await buildPage([join(folder, 'a.sf')], options, players);
    writeFileSync(join(folder, 'a.html'), html);
    const { page } = await open(pathToFileURL(join(folder, 'a.html')).href, { offline: true });
    await eventually(() => page.getByRole('log').textContent()).toBe(`</script>${2n ** 61n + 2n}`);
    // What a host module adds to the dark page inherits this.
    expect(await page.evaluate(() => getComputedStyle(document.body).color)).toBe('rgb(232, 234, 240)');
    expect([html.includes(folder), html.includes('private remark')]).toEqual([false, false]);
  });

  it('is not made from a script with a syntax error', async () => {
    await expect(buildPage([join(folderWith({ 'a.sf': 'x:=1;\ny:=;' }), 'a.sf')], {}, players)).rejects.toThrow(
      /a.sf:2:2/,
    );
  });
});

describe('the server', () => {
  async function serve(script) {
    const server = await startServer([script], { port: 0 }, players);
    onTestFinished(() => server.close());
    return server.url;
  }

  it('shows warnings, which a built page keeps from its visitors', async () => {
    const text = 'g:=GI.Init(Form.W); g.glFrustum(0,1,0,1,0,1); g.InitiateRedraw(); Message("done");';
    const script = join(folderWith({ 'a.sf': text }), 'a.sf');
    const served = await open(await serve(script));
    await eventually(() => served.page.getByRole('log').textContent()).toMatch(/warning.*glFrustum/s);
    const built = join(folderWith({ 'page.html': (await buildPage([script], {}, players)).html }), 'page.html');
    const { page } = await open(pathToFileURL(built).href);
    await eventually(() => page.getByRole('log').textContent()).toBe('done');
  });

  /** Sends the path as it is; `fetch` would tidy it. */
  function status(url, path, options = {}) {
    return new Promise((resolve, reject) => {
      request(url, { path, ...options }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end();
    });
  }

  it('reloads the page when the script or an asset is saved, through errors and back', async () => {
    const folder = folderWith({ 'a.sf': fillingScript('1,0,0'), 'стена #1.png': onePixelPng(0, 255, 0) });
    const script = join(folder, 'a.sf');
    const { page } = await open(await serve(script));
    // A look at a page that is reloading may never be answered.
    page.setDefaultTimeout(3000);
    const colour = () => centreColour(page).catch(() => 'reloading');
    const error = () =>
      page
        .getByRole('alert')
        .textContent()
        .catch(() => 'reloading');
    await eventually(colour).toEqual([255, 0, 0]);
    writeFileSync(script, 'x:=;');
    await eventually(error).toMatch(/a.sf:1:2/);
    rmSync(script);
    await eventually(error).not.toMatch(/:1:2|reloading/);
    writeFileSync(join(folder, 'new'), texturedScript('стена #1.png'));
    renameSync(join(folder, 'new'), script);
    await eventually(colour).toEqual([0, 255, 0]);
    writeFileSync(join(folder, 'стена #1.png'), onePixelPng(0, 0, 255));
    await eventually(colour).toEqual([0, 0, 255]);
    rmSync(join(folder, 'стена #1.png'));
    await eventually(error).toMatch(/is not found/);
    writeFileSync(join(folder, 'стена #1.png'), onePixelPng(255, 0, 255));
    await eventually(colour).toEqual([255, 0, 255]);
  });

  it("gives nothing but the page and the script's assets, and only under a local name", async () => {
    const names = 'F("a.txt",".env","../secret.txt","link.txt");';
    const root = folderWith({ 'in/a.sf': names, 'in/a.txt': '', 'in/b.txt': '', 'in/.env': '', 'secret.txt': '' });
    symlinkSync('../secret.txt', join(root, 'in/link.txt'));
    const url = await serve(join(root, 'in/a.sf'));
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await status(url, '/assets/a.txt')).toBe(200);
    for (const path of ['b.txt', '.env', 'link.txt', '../secret.txt', '..%2Fsecret.txt', '../../secret.txt', '%', '']) {
      expect(await status(url, `/assets/${path}`), path).toBe(404);
    }
    expect(await status(url, '/', { headers: { host: 'localhost.example' } })).toBe(403);
    expect(await status(url, '/', { method: 'POST' })).toBe(405);
    rmSync(join(root, 'in/a.txt'));
    symlinkSync('../secret.txt', join(root, 'in/a.txt'));
    expect(await status(url, '/assets/a.txt')).toBe(404);
  });
});
