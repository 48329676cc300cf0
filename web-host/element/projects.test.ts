import { describe, expect, it } from 'vitest';
import { eventually, useChromium, useWebSite } from '../test-support/web-page.ts';

const open = useChromium();
const siteWith = useWebSite();

const logs = (page) => page.getByRole('log').allTextContents();

describe('a project at src', () => {
  const files = {
    '/game/sunflurry.json': JSON.stringify({
      scripts: ['lib/*.sfm', { path: 'главный #1.txt', encoding: 'utf-8' }],
      encoding: 'windows-1251',
      size: '200x100',
      set: { Level: 2 },
    }),
    '/game/lib/index.html':
      '<a href="../">up</a><a href="?C=N">sort</a><a href="b.sfm">b</a><a href="/game/lib/a.sfm">a</a>',
    '/game/lib/a.sfm': Buffer.from('x:="\xc4\xe0";', 'latin1'),
    '/game/lib/b.sfm': 'x:=x+Text.Load("level"+Level+".dat")[1];',
    '/game/level2.dat': Buffer.from('\xff', 'latin1'),
    '/game/главный #1.txt': 'Message(x+"ж"+GI.Init(Form.W).Width);',
  };

  it('runs with its settings, which attributes override', async () => {
    const body = `<sunflurry-script src="game/" messages></sunflurry-script>
      <sunflurry-script src="game/sunflurry.json" width="50" height="50" messages></sunflurry-script>`;
    const { page } = await open(siteWith(body, files).url);
    await eventually(() => logs(page)).toEqual(['Даяж200', 'Даяж50']);
  });

  it('says so when the server cannot expand a glob', async () => {
    const site = siteWith('<sunflurry-script src="game/"></sunflurry-script>', {
      ...files,
      '/game/lib/index.html': '',
    });
    const { page } = await open(site.url);
    await eventually(() => page.getByRole('alert').textContent()).toMatch(/lib\/\*.sfm cannot be expanded/);
  });
});

describe('saved files', () => {
  const COUNTER = `g:=GI.Init(Form.W); t:=Text.Load("Count.txt"); t[1]:=Number(t[1])+1; t.Save("count.TXT");
    g.BufferSavePicture(0,0,0,1,1,2,"shot.png","png"); Message(t[1]);`;
  const element = (attributes) => `<sunflurry-script ${attributes} width="99" height="60" messages></sunflurry-script>`;

  it('last for each page and script until they are cleared, and only a picture is offered', async () => {
    const body = element('src="a.sf"') + element('src="b.sf"') + element('src="a.sf" saves="off"');
    const page2 = `<!doctype html><script src="/web.js"></script>${element('src="a.sf"')}`;
    const { url } = siteWith(body, { '/a.sf': COUNTER, '/b.sf': COUNTER, '/Count.txt': '10', '/2.html': page2 });
    const { page } = await open(url);
    await eventually(() => logs(page)).toEqual(['11', '11', '11']);
    expect(await page.getByRole('link').allTextContents()).toEqual(['shot.png', 'shot.png', 'count.TXT', 'shot.png']);
    await page.reload();
    await eventually(() => logs(page)).toEqual(['12', '12', '11']);
    await page.evaluate(() => document.querySelector('sunflurry-script').clearSaves());
    await eventually(() => logs(page)).toEqual(['11', '12', '11']);
    await page.goto(`${url}2.html`);
    await eventually(() => logs(page)).toEqual(['11']);
  });

  it('can be read back, with a warning, where the browser refuses storage', async () => {
    const script = 'Text.Create("a").Save("a.txt"); Sleep(1); Message(Text.Load("a.txt")[1]);';
    const { url } = siteWith(element('src="c.sf" warnings'), { '/c.sf': script });
    const { page } = await open(url, {}, () => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await eventually(async () => (await logs(page))[0]).toMatch(/does not keep the script's files.*a$/s);
  });
});

it('gives a form element a canvas only when a GI draws on it', async () => {
  const script = 'label:=Form.Label; button:=Form.Button; Message(GI.Init(Form.Screen.Handle).Width);';
  const site = siteWith('<sunflurry-script src="d.sf" width="70" height="70" messages></sunflurry-script>', {
    '/d.sf': script,
  });
  const { page } = await open(site.url);
  await eventually(() => logs(page)).toEqual(['70']);
  expect(await page.locator('canvas').count()).toBe(1);
});
