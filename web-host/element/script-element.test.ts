import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { centreColour } from '../test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from '../test-support/scripts.ts';
import { eventually, useChromium, useWebSite } from '../test-support/web-page.ts';

const open = useChromium();
const site = useWebSite();

const TAG = 'sunflurry-script';

function inline(text, attributes = '') {
  return `<${TAG} ${attributes}><script type="text/sunflurry">${text}</script></${TAG}>`;
}

function frameOf(page) {
  return page.locator(TAG).evaluate((element) => element.script?.frame ?? 0);
}

/** How many frames the script draws while the page draws ten. */
function framesGained(page) {
  return page.locator(TAG).evaluate(async ({ script }) => {
    const before = script.frame;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return script.frame - before;
  });
}

/** Counts, in the page, the contexts and GL objects that were made and not freed. */
function countGlObjects() {
  window.live = { contextsMade: 0, objects: 0, objectsMade: 0 };
  const after = (owner, name, count) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      count(result, ...args);
      return result;
    };
  };
  after(OffscreenCanvas.prototype, 'getContext', (gl, kind) => {
    if (kind !== 'webgl2') return;
    window.lastContext = new WeakRef(gl);
    live.contextsMade++;
  });
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    const owner = WebGL2RenderingContext.prototype;
    if (/^create|^fenceSync/.test(name)) after(owner, name, () => [live.objects++, live.objectsMade++]);
    if (/^delete/.test(name)) after(owner, name, (_, object) => object && live.objects--);
  }
}

it('runs the script at src, with the files beside it, at the size of the element', async () => {
  const { url } = site(`<${TAG} src="game/main.sf" messages></${TAG}>`, {
    '/game/main.sf': `\uFEFF${texturedScript('art\\wall.png')} Message("<b>"+g.Width+"x"+g.Height);`,
    '/game/art/wall.png': onePixelPng(255, 0, 255),
    '/page.css': `${TAG} { width: 300px; height: 250px }`,
  });
  const { page } = await open(url);
  await eventually(() => centreColour(page.locator(TAG))).toEqual([255, 0, 255]);
  await eventually(() => page.getByRole('log').textContent()).toBe('<b>300x250');
});

it('takes a fixed size, a pixel ratio and an encoding from attributes', async () => {
  const size = 'g:=GI.Init(Form.W); Message(""+g.Width+"x"+g.Height);';
  const body = inline(size, 'messages width="90" height="60"') + inline(size, 'messages pixel-ratio="device"');
  const { url } = site(`${body}<${TAG} src="old.sf" encoding="windows-1251" messages></${TAG}>`, {
    '/old.sf': Buffer.from('Message("\xc4\xe0");', 'latin1'),
  });
  const { page } = await open(url, { deviceScaleFactor: 2, viewport: { width: 1500, height: 600 } });
  await eventually(() => page.getByRole('log').allTextContents()).toEqual(['90x60', '1280x960', 'Да']);
});

it('runs anew when its base changes', async () => {
  const files = { '/red/a.png': onePixelPng(255, 0, 0), '/blue/a.png': onePixelPng(0, 0, 255) };
  const { page } = await open(site(inline(texturedScript('a.png'), 'base="red/"'), files).url);
  await eventually(() => centreColour(page.locator(TAG))).toEqual([255, 0, 0]);
  await page.locator(TAG).evaluate((element) => element.setAttribute('base', 'blue/'));
  await eventually(() => centreColour(page.locator(TAG))).toEqual([0, 0, 255]);
});

it.each([
  ['a syntax error', inline('x:=;'), /script:1:2: error[\s\S]*x:=;\n +\^/],
  ['an error at run time', inline('Raise "<img src=x>";'), /script:1:1: error: <img src=x>/],
  ['a missing file', `<${TAG} src="none.sf"></${TAG}>`, /"none.sf" cannot be loaded: the server answers 404/],
  ['a wrong encoding', `<${TAG} src="old.sf"></${TAG}>`, /old.sf.*utf-8/i],
  ['a wrong attribute', inline('x:=1;', 'width="wide"'), /width must be a whole number above 0, not "wide"/],
])('shows %s in place, once', async (_, body, expected) => {
  const { page, errors } = await open(site(body, { '/old.sf': Buffer.from('x:="\xc4\xe0";', 'latin1') }).url);
  const shown = await page.getByRole('alert').textContent();
  expect(shown).toMatch(expected);
  expect(shown.match(/error:/g)).toHaveLength(1);
  expect(errors.splice(0).filter((error) => !error.includes('404'))).toEqual([]);
});

it('shows a lost context, and runs again on request', async () => {
  const { page } = await open(site(inline(fillingScript('0,1,0'))).url, {}, countGlObjects);
  await eventually(() => frameOf(page)).toBeGreaterThan(0);
  await page.evaluate(() => lastContext.deref().getExtension('WEBGL_lose_context').loseContext());
  expect(await page.getByRole('alert').textContent()).toMatch(/WebGL context is lost/);
  await page.getByRole('button', { name: 'Run again' }).click();
  await eventually(() => centreColour(page.locator(TAG))).toEqual([0, 255, 0]);
  expect(await page.getByRole('alert').isVisible()).toBe(false);
});

it('offers the last version of a saved file as a download', async () => {
  const save = (line) => `t:=Text.Create(); t.AddLine("${line}"); t.Save("c:\\saves\\итог.txt");`;
  const { page } = await open(site(inline(save('first') + save('second'))).url);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()]);
  expect(await page.getByRole('link').getAttribute('download')).toBe('итог.txt');
  expect(readFileSync(await download.path(), 'utf8').trim()).toBe('second');
});

it('adds a canvas for each further form element when allowed to', async () => {
  const fill = (name, colour) =>
    `g:=GI.Init(Form.${name}); g.glClearColor(${colour},1); g.glClear(g.GL_COLOR_BUFFER_BIT); g.InitiateRedraw();`;
  const { page } = await open(site(inline(fill('A', '1,0,0') + fill('B', '0,0,1'), 'extra-canvases')).url);
  await eventually(() => centreColour(page.locator('canvas').nth(1))).toEqual([0, 0, 255]);
  expect(await centreColour(page.locator('canvas').nth(0))).toEqual([255, 0, 0]);
});

it('rests while it is out of sight, hidden or paused', async () => {
  const { page } = await open(site(inline(fillingScript('0,0,0')), { '/page.css': 'body { height: 3000px }' }).url);
  await eventually(() => frameOf(page)).toBeGreaterThan(0);
  const switches = [
    (_, on) => scrollTo(0, on ? 2000 : 0),
    (element, on) => element.toggleAttribute('hidden', on),
    (element, on) => element.toggleAttribute('paused', on),
  ];
  for (const toggle of switches) {
    await page.locator(TAG).evaluate(toggle, true);
    await eventually(() => framesGained(page)).toBe(0);
    await page.locator(TAG).evaluate(toggle, false);
    await eventually(() => framesGained(page)).toBeGreaterThan(0);
  }
});

it('leaves nothing behind when it is added and removed 100 times', async () => {
  const drawing = `g.AntiAliasing(1); g.TextureAddBlank(0,0,64,64); b:=List.Create();
    For i:=1 To 20000 Do b.Add(""+i); EndDo;
    g.glBegin(g.GL_POINTS); g.glVertex2f(0,0); g.glEnd();`;
  const { page } = await open(site('').url, {}, countGlObjects);
  const devtools = await page.context().newCDPSession(page);
  const cycle = async (times) => {
    await page.evaluate(
      async ([source, count]) => {
        for (let turn = 0; turn < count; turn++) {
          const element = Object.assign(document.createElement('sunflurry-script'), { source });
          await new Promise((onFrame) => {
            element.options = { onFrame, width: 64, height: 64 };
            document.body.append(element);
          });
          element.remove();
        }
        await new Promise((resolve) => setTimeout(resolve, 200));
      },
      [fillingScript('0,0,1', drawing), times],
    );
    for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
    return { ...(await devtools.send('Runtime.getHeapUsage')), ...(await devtools.send('Memory.getDOMCounters')) };
  };
  const before = await cycle(20);
  const after = await cycle(80);
  const live = await page.evaluate(() => window.live);
  expect(live).toMatchObject({ contextsMade: 1, objects: 0 });
  expect(live.objectsMade).toBeGreaterThan(500);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  expect(after.jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
  // One script that stayed would hold over 500 KB; what the browser compiles meanwhile is less than two.
  expect(after.usedSize - before.usedSize).toBeLessThan(1_000_000);
});
