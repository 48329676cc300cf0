// What needs Chromium's own tools: downloads, the heap, touch screens.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inline, stillScript, TAG } from '../../web-host/test-support/elements.ts';
import { Fingers, PHONE } from '../../web-host/test-support/fingers.ts';
import { centreColour } from '../../web-host/test-support/screen.ts';
import { fillingScript } from '../../web-host/test-support/scripts.ts';
import { eventually, useChromium, useWebSite } from '../../web-host/test-support/web-page.ts';

const open = useChromium();
const site = useWebSite();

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
  after(OffscreenCanvas.prototype, 'getContext', (_, kind) => {
    if (kind !== 'webgl2') return;
    live.contextsMade++;
  });
  for (const name of Object.getOwnPropertyNames(WebGL2RenderingContext.prototype)) {
    const owner = WebGL2RenderingContext.prototype;
    if (/^create|^fenceSync/.test(name)) after(owner, name, () => [live.objects++, live.objectsMade++]);
    if (/^delete/.test(name)) after(owner, name, (_, object) => object && live.objects--);
  }
}

it('offers the last version of a saved file as a download', async () => {
  const save = (line) => `t:=Text.Create(); t.AddLine("${line}"); t.Save("c:\\saves\\итог.txt");`;
  const { page } = await open(site(inline(save('first') + save('second'))).url);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link').click()]);
  expect(await page.getByRole('link').getAttribute('download')).toBe('итог.txt');
  expect(readFileSync(await download.path(), 'utf8').trim()).toBe('second');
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

const PHONE_PAGE = '<meta name="viewport" content="width=device-width">';

it.each([
  ['scrolls the page over a script that ignores it', 'type=11', true],
  ['belongs to a script that follows it', 'type=0', false],
])('after a tap, a dragging finger %s', async (_, condition, scrolls) => {
  const text = `Function OnInput(g,extra,type) If ${condition} Then Exit; EndIf; EndFunction
    g:=GI.Init(Form.W,,0); g.LinkEvent("OnNewInput","OnInput");`;
  const { page } = await open(site(PHONE_PAGE + inline(text), { '/page.css': 'body { height: 3000px }' }).url, PHONE);
  await eventually(() => page.locator(TAG).evaluate(({ script }) => script?.frame)).toBeGreaterThan(0);
  await page.locator(TAG).tap();
  const fingers = await Fingers.on(page);
  await fingers.move(await fingers.press(page.locator(TAG)), 0, -100);
  await fingers.lift();
  await eventually(() => page.evaluate(() => scrollY > 0)).toBe(scrolls);
});

it('offers keys only on a touch screen, under a picture that keeps its shape, and repeats a held one', async () => {
  const text = `Function OnInput(g,extra,type,key,repeated,unused,modifiers)
      If (type=11) or (type=12) Then Seen.Add(""+type+":"+key+","+repeated+","+modifiers); EndIf;
    EndFunction
    Seen:=List.Create(); g:=GI.Init(Form.W,,0); g.LinkEvent("OnNewInput","OnInput");`;
  const { url } = site(PHONE_PAGE + inline(text, 'keys="KeyW ShiftLeft"'), { '/page.css': `${TAG} { width: 320px }` });
  const desktop = await open(url);
  await desktop.page.locator('[part=key]').first().waitFor({ state: 'attached' });
  expect(await desktop.page.getByRole('button').count()).toBe(0);
  const { page } = await open(url, PHONE);
  const seen = () => page.locator(TAG).evaluate(({ script }) => script?.frame && script.get('Seen'));
  await eventually(seen).toEqual([]);
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 320, height: 240 });
  const fingers = await Fingers.on(page);
  for (const name of ['ShiftLeft', 'KeyW']) await fingers.press(page.getByRole('button', { name }));
  await eventually(seen).toEqual(expect.arrayContaining(['11:16,0,1', '11:87,0,1', '11:87,1,1']));
  await fingers.lift();
  await eventually(async () => (await seen()).filter((line) => line.startsWith('12:')).length).toBe(2);
});

it('draws with text and saves a JPEG where there is no OffscreenCanvas', async () => {
  const text = `${stillScript('0,1,0')} g.RenderText("Ж","Arial,9",0,0,0);
    g.TextureSavePicture(g.TextureAddBlank(0,0,4,4),2,"a.jpg","jpeg"); Message("done");`;
  const { page } = await open(site(inline(text, 'messages')).url, {}, () => delete window.OffscreenCanvas);
  await eventually(() => page.getByRole('log').textContent()).toBe('done');
  expect(await centreColour(page.locator('canvas'))).toEqual([0, 255, 0]);
});

it('keeps a finished picture when the graphics process dies', async () => {
  const { page } = await open(site(inline(stillScript('1,0,0'))).url);
  await eventually(() => centreColour(page.locator(TAG))).toEqual([255, 0, 0]);
  await page.evaluate(async () => {
    await new Promise((resolve) => setTimeout(resolve, 150));
    window.witness = new OffscreenCanvas(1, 1).getContext('webgl2');
  });
  await (await page.context().browser().newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await eventually(() => page.evaluate(() => witness.isContextLost())).toBe(true);
  await eventually(() => centreColour(page.locator(TAG))).toEqual([255, 0, 0]);
  expect(await page.getByRole('alert').isVisible()).toBe(false);
});
