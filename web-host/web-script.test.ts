import { describe, expect, it } from 'vitest';
import { centreColour } from './test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from './test-support/scripts.ts';
import { eventually, useChromium, useWebSite } from './test-support/web-page.ts';

const open = useChromium();
const site = useWebSite();

const CANVAS = '<canvas width="200" height="100"></canvas>';

const PRINT_INPUT = `
  Function OnInput(g,extra,type,a1,a2,a3,a4)
    Message(""+type+":"+a1+","+a2+","+a3+","+a4+","+g.MouseCaptured);
  EndFunction
  g.LinkEvent("OnNewInput","OnInput");`;

function runToEnd(page, text, options = {}) {
  return page.evaluate(
    ([input, given]) =>
      sunflurry.runScript(input, { canvas: document.querySelector('canvas') ?? undefined, ...given }).then(
        ({ messages }) => messages,
        (error) => `${error.name}: ${error.message}`,
      ),
    [text, options],
  );
}

/** Starts an endless script on the page's canvas. Gives a reader of its messages. */
async function start(page, text, options = {}) {
  await page.evaluate(
    ([input, given]) => {
      window.messages = [];
      const canvas = document.querySelector('canvas');
      window.script = sunflurry.createScript(input, { canvas, onMessage: (line) => messages.push(line), ...given });
      script.run();
    },
    [text, options],
  );
  await eventually(() => page.evaluate(() => script.frame)).toBeGreaterThan(0);
  return () => page.evaluate(() => messages);
}

describe('the evaluator, on real time', () => {
  it('sleeps at the bottom of deep recursion, in ?() and in OnDraw', async () => {
    const { page } = await open(site(CANVAS).url);
    const text = `
      Function Down(n) If n=0 Then Sleep(5); Exit 0; EndIf; Exit 1+Down(n-1); EndFunction
      Function Slow(x) Sleep(5); Exit x; EndFunction
      Function OnDraw(g) Message("before"); Sleep(5); Message("after"); EndFunction
      Message(Down(10000));
      Message(1+?(Slow(0),Slow(10),Slow(20)));
      g:=GI.Init(Form.Окно); g.LinkEvent("OnDraw","OnDraw"); g.InitiateRedraw();
      Message(1.5e11*1.5e11=2.25e22); Message(1.5e11*1.5e11);`;
    expect(await runToEnd(page, text, { clock: 'real' })).toEqual([
      '10000',
      '21',
      'before',
      'after',
      '1',
      '22500000000000000000000',
    ]);
  });

  it('lets the page work during an endless loop', async () => {
    const { page } = await open(site('').url);
    const outcome = await page.evaluate(async () => {
      const stop = new AbortController();
      const running = sunflurry.runScript('While 1 Do EndDo;', { signal: stop.signal });
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      stop.abort();
      return running.catch((error) => error.diagnostics[0].code);
    });
    expect(outcome).toBe('abort');
  });
});

describe('a canvas', () => {
  it('keeps the last picture, opaque, and serves the next script', async () => {
    const { page } = await open(site(CANVAS).url);
    await runToEnd(page, fillingScript('1,0,0'), { frames: 2 });
    expect(await centreColour(page.locator('canvas'))).toEqual([255, 0, 0]);
    await runToEnd(page, fillingScript('0,0,1').replace('0,0,1,1', '0,0,1,0.25'), { frames: 2 });
    expect(await centreColour(page.locator('canvas'))).toEqual([0, 0, 255]);
  });

  it('keeps up with a script that has no frame limit, and shows its last frame', async () => {
    const { page } = await open(site('<canvas width="640" height="480"></canvas>').url);
    await start(page, fillingScript('0,Green,1', 'g.FrameLimiter(0);'), { globals: { Green: 0 } });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      await script.step(9);
      script.set('Green', 1);
      await script.step();
    });
    await eventually(() => centreColour(page.locator('canvas'))).toEqual([0, 255, 255]);
  });

  it.each([1, 2, 3, 4])('shows the last of %i frames drawn before a refresh', async (frames) => {
    const { page } = await open(site(CANVAS).url);
    await page.evaluate(
      async ([text, count]) => {
        const waiting = [];
        window.requestAnimationFrame = (callback) => waiting.push(callback);
        await sunflurry.createScript(text, { canvas: document.querySelector('canvas'), clock: 'virtual' }).step(count);
        for (const callback of waiting) callback();
      },
      [fillingScript('0,1,1', 'g.FrameLimiter(0);'), frames],
    );
    expect(await centreColour(page.locator('canvas'))).toEqual([0, 255, 255]);
  });

  it('shows a GI that has no window', async () => {
    const { page } = await open(site(CANVAS).url);
    await runToEnd(page, 'g:=GI.Init(,,30,30); g.glClearColor(0,1,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);');
    expect(await centreColour(page.locator('canvas'))).toEqual([0, 255, 0]);
  });

  it('gives the script its CSS size times the pixel ratio, without growing', async () => {
    const { page } = await open(site(CANVAS).url, { deviceScaleFactor: 2 });
    const onResize =
      'Function OnResize(g) Message(""+g.Width+"x"+g.Height); EndFunction g.LinkEvent("OnResize","OnResize"); OnResize(g);';
    const messages = await start(page, fillingScript('1,0,0', onResize), { pixelRatio: 'device' });
    await page.locator('canvas').evaluate((canvas) => Object.assign(canvas.style, { width: '300px' }));
    await eventually(messages).toEqual(['400x200', '600x300']);
    expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 300, height: 150 });
  });

  it('is refused, by name, for a second form element unless the page offers one', async () => {
    const { page } = await open(site(CANVAS).url);
    expect(await runToEnd(page, 'GI.Init(Form.A); GI.Init(Form.Second);')).toMatch(/ScriptFailure.*Second/);
  });
});

describe('input', () => {
  it('gives keys by position, and keeps them from scrolling the page', async () => {
    const { page } = await open(site(CANVAS, { '/page.css': 'body { height: 3000px }' }).url);
    const messages = await start(page, fillingScript('0,0,0', PRINT_INPUT));
    await page.locator('canvas').focus();
    for (const key of ['Space', 'ArrowDown']) await page.keyboard.press(key);
    await page.locator('canvas').dispatchEvent('keydown', { code: 'KeyW', key: 'ц', shiftKey: true });
    await eventually(messages).toEqual(expect.arrayContaining(['11:32,0,0,0,0', '12:40,0,0,0,0', '11:87,0,0,1,0']));
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  it('gives buttons and the wheel in script pixels, and a release outside the canvas', async () => {
    const { page } = await open(site(CANVAS, { '/page.css': 'body { margin: 0 } canvas { width: 400px }' }).url);
    const messages = await start(page, fillingScript('0,0,0', PRINT_INPUT), { width: 200, height: 100 });
    await page.mouse.move(100, 60);
    await page.mouse.down();
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.mouse.wheel(0, 100);
    await eventually(messages).toContain('3:-120,50,30,0,0');
    await page.mouse.move(600, 60);
    await page.mouse.up();
    const buttons = async () => (await messages()).filter((line) => /^[12]:/.test(line));
    await eventually(buttons).toEqual(['1:1,50,30,0,0', '1:2,50,30,0,0', '2:2,50,30,0,0', '2:1,300,30,0,0']);
  });

  it('captures the mouse at the first click after the script asks, and sends Esc when the lock is lost', async () => {
    const { page } = await open(site(CANVAS).url);
    const messages = await start(page, fillingScript('0,0,0', `${PRINT_INPUT} g.MouseMode(2); g.CaptureMouse();`));
    // The browser sets pointerLockElement before it tells the page, so wait for the event.
    await page.evaluate(() => {
      document.onpointerlockchange = () => {
        window.lockedOn = document.pointerLockElement?.tagName;
      };
    });
    await page.locator('canvas').click();
    await eventually(() => page.evaluate(() => window.lockedOn)).toBe('CANVAS');
    await page.keyboard.press('KeyA');
    await eventually(messages).toContain('11:65,0,0,0,1');
    await page.evaluate(() => document.exitPointerLock());
    await eventually(messages).toContain('11:27,0,0,0,0');
  });

  it('turns a dragging finger into captured movement', async () => {
    const { page } = await open(site(CANVAS, { '/page.css': 'body { margin: 0 }' }).url, { hasTouch: true });
    const messages = await start(page, fillingScript('0,0,0', `${PRINT_INPUT} g.MouseMode(2); g.CaptureMouse();`));
    await page.touchscreen.tap(20, 20);
    await eventually(async () => (await messages()).join()).toMatch(/2:1,/);
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 20, y: 20 }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 60, y: 30 }] });
    await eventually(messages).toContain('0:0,140,60,0,1');
  });
});

describe('files', () => {
  const files = {
    '/game/стена 1.png': onePixelPng(0, 255, 255),
    '/secret.txt': 'secret',
    '/game/big.bin': 'x'.repeat(999),
  };

  it('come from listed addresses in any letter case, or from under a base address', async () => {
    const { page } = await open(site(CANVAS, files).url);
    await runToEnd(page, texturedScript('c:\\Textures\\WALL.png'), {
      assets: { 'textures/wall.png': '/game/стена 1.png' },
    });
    expect(await centreColour(page.locator('canvas'))).toEqual([0, 255, 255]);
    await page.reload();
    await runToEnd(page, texturedScript('стена 1.png'), { baseUrl: 'game/' });
    expect(await centreColour(page.locator('canvas'))).toEqual([0, 255, 255]);
  });

  it('are never fetched from anywhere else', async () => {
    const { url, requests } = site('', files);
    const { page, errors } = await open(url);
    const load = (path) => `t:=Text.Create(); t.Load("${path}"); Message(t[1]);`;
    expect(await runToEnd(page, load('secret.txt'))).toMatch(/not found/);
    for (const path of [
      '..\\secret.txt',
      '/secret.txt',
      '%2e%2e/secret.txt',
      `${url}secret.txt`,
      `${url.slice(5)}secret.txt`,
    ]) {
      expect(await runToEnd(page, load(path), { baseUrl: 'game/' })).toMatch(/^ScriptFailure/);
    }
    expect(requests.filter((path) => path.includes('secret') && !path.startsWith('/game/'))).toEqual([]);
    expect(await runToEnd(page, load('big.bin'), { baseUrl: 'game/', limits: { bufferSize: 99 } })).toMatch(
      /bufferSize/,
    );
    expect(errors.splice(0).join()).toMatch(/404/);
  });
});

it('draws Cyrillic with the bundled font', async () => {
  const { page } = await open(site('').url);
  const inked = await page.evaluate(async () => {
    const text = `g:=GI.Init(,,100,50); g.glClear(g.GL_COLOR_BUFFER_BIT); g.TextWorldPerspective(1);
      g.RenderText("Жук","No Such Font,20,,FFFFFF",0,0,0);`;
    const result = await sunflurry.runScript(text, { systemFonts: false });
    return result.picture.data.filter((value, at) => at % 4 === 0 && value > 128).length;
  });
  expect(inked).toBeGreaterThan(150);
});
