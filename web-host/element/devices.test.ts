// What needs Chromium's own tools: downloads, the heap, touch screens.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inline } from '../test-support/elements.ts';
import { fillingScript } from '../test-support/scripts.ts';
import { useChromium, useWebSite } from '../test-support/web-page.ts';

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
