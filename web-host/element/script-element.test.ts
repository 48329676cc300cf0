// These run in every browser. What needs Chromium's own tools is in tools/browsers/devices.chromium.test.ts.
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { writeChunks } from '../../gi-bindings/scene/pictures/png-chunks.ts';
import { browserName, coloursAt, useTab } from '../test-support/browsers/any-browser.ts';
import {
  canvasColours,
  centreOf,
  errorsShown,
  inline,
  partsOf,
  stillScript,
  TAG,
  textsOf,
} from '../test-support/elements.ts';
import { fillingScript, onePixelPng, texturedScript } from '../test-support/scripts.ts';
import { eventually, useWebSite } from '../test-support/web-page.ts';

const tab = useTab();
const site = useWebSite();

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];

function open(body, style = '', files = {}) {
  return tab.goto(site(body, { '/page.css': `body { margin: 0 } ${TAG} { width: 160px } ${style}`, ...files }).url);
}

const colours = () => canvasColours(tab);
const messages = () => textsOf(tab, '[role=log] > *');
const started = () =>
  eventually(() => tab.evaluate(() => document.querySelector('sunflurry-script').script?.frame ?? 0)).toBeGreaterThan(
    0,
  );

/** How many frames the script draws while the page draws ten. */
function framesGained() {
  return tab.evaluate(async () => {
    const { script } = document.querySelector('sunflurry-script');
    const before = script.frame;
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return script.frame - before;
  });
}

function loseContext() {
  return tab.evaluate(async () => {
    const gl = document.querySelector('sunflurry-script').script.graphics.main.context.device.gl;
    const lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', resolve));
    gl.getExtension('WEBGL_lose_context').loseContext();
    await lost;
  });
}

it('runs the script at src, with the files beside it, at the size of the element', async () => {
  await open(`<${TAG} src="game/main.sf" messages></${TAG}>`, `${TAG} { width: 300px; height: 250px }`, {
    '/game/main.sf': `\uFEFF${texturedScript('art\\wall.png')} Message("<b>"+g.Width+"x"+g.Height);`,
    '/game/art/wall.png': onePixelPng(255, 0, 255),
  });
  await eventually(colours).toEqual([[255, 0, 255]]);
  await eventually(messages).toEqual(['<b>300x250']);
});

it('takes a fixed size, a pixel ratio and an encoding from attributes', async () => {
  const size = (attributes) =>
    inline('g:=GI.Init(Form.W); Message(""+g.Width+"x"+g.Height);', `messages ${attributes}`);
  const body = ['width="90" height="60"', 'pixel-ratio="2"', 'width="90" height="60" pixel-ratio="2"']
    .map(size)
    .join('');
  await open(`${body}<${TAG} src="old.sf" encoding="windows-1251" messages></${TAG}>`, '', {
    '/old.sf': Buffer.from('Message("\xc4\xe0");', 'latin1'),
  });
  await eventually(messages).toEqual(['90x60', '320x240', '180x120', 'Да']);
});

it('runs anew when its base changes', async () => {
  const files = { '/red/a.png': onePixelPng(...RED), '/blue/a.png': onePixelPng(...BLUE) };
  await open(inline(texturedScript('a.png'), 'base="red/"'), '', files);
  await eventually(colours).toEqual([RED]);
  await tab.evaluate(() => document.querySelector('sunflurry-script').setAttribute('base', 'blue/'));
  await eventually(colours).toEqual([BLUE]);
});

it('reads a PNG that has padding after its rows', async () => {
  const IHDR = Uint8Array.of(0, 0, 0, 1, 0, 0, 0, 1, 8, 2, 0, 0, 0);
  const IDAT = Buffer.concat([deflateSync(Uint8Array.of(0, ...GREEN)), Buffer.alloc(9)]);
  await open(inline(texturedScript('a.png'), 'base="./"'), '', { '/a.png': writeChunks({ IHDR, IDAT }) });
  await eventually(colours).toEqual([GREEN]);
});

it('shows each kind of error in place, once', async () => {
  const cases = [
    [inline('x:=;'), /script:1:\d: error[\s\S]*x:=;\n +\^/],
    [inline('Raise "<img src=x>";'), /script:1:1: error: <img src=x>/],
    [`<${TAG} src="none.sf"></${TAG}>`, /"none.sf" cannot be loaded: the server answers 404/],
    [`<${TAG} src="old.sf"></${TAG}>`, /old.sf.*utf-8/i],
    [inline('x:=1;', 'width="wide"'), /width must be a whole number above 0, not "wide"/],
    [inline('x:=1;', 'keys="Space Left"'), /keys.*"ArrowLeft", not "Left"/],
  ];
  await open(cases.map(([body]) => body).join(''), '', { '/old.sf': Buffer.from('x:="\xc4\xe0";', 'latin1') });
  await eventually(() => errorsShown(tab)).toEqual(cases.map(([, expected]) => expect.stringMatching(expected)));
  for (const shown of await errorsShown(tab)) expect(shown.match(/error:/g)).toHaveLength(1);
});

it('shows warnings only when it is asked to', async () => {
  const text = `Function OnDraw(g) g.InitiateRedraw(); EndFunction
    g:=GI.Init(Form.W,,1); g.LinkEvent("OnDraw","OnDraw"); g.InitiateRedraw(); Message("done");`;
  await open(inline(text, 'messages') + inline(text, 'messages warnings'));
  await eventually(messages).toEqual(['done', expect.stringMatching(/warning.*InitiateRedraw/), 'done']);
});

it('adds a canvas for each further form element when allowed to', async () => {
  await open(inline(stillScript('1,0,0', 'A') + stillScript('0,0,1', 'B'), 'extra-canvases'));
  await eventually(colours).toEqual([RED, BLUE]);
});

it('rests while it is out of sight, hidden or paused', async () => {
  await open(inline(fillingScript('0,0,0')), 'body { height: 3000px }');
  await started();
  const switches = [
    (on) => scrollTo(0, on ? 2000 : 0),
    (on) => document.querySelector('sunflurry-script').toggleAttribute('hidden', on),
    (on) => document.querySelector('sunflurry-script').toggleAttribute('paused', on),
  ];
  for (const toggle of switches) {
    await tab.evaluate(toggle, true);
    await eventually(framesGained).toBe(0);
    await tab.evaluate(toggle, false);
    await eventually(framesGained).toBeGreaterThan(0);
  }
});

it('goes on when equal options are assigned, with the latest callbacks, and redraws on request', async () => {
  await open(
    inline(
      `Function OnDraw(g) g.glClearColor(0,Green(),1,1); g.glClear(g.GL_COLOR_BUFFER_BIT); EndFunction
      g:=GI.Init(Form.W,,0); g.LinkEvent("OnDraw","OnDraw");`,
      'paused',
    ),
  );
  const assign = (green, seed) =>
    tab.evaluate(
      async ([level, number]) => {
        const element = document.querySelector('sunflurry-script');
        const { script } = element;
        element.options = { seed: number, globals: { A: [1] }, functions: { Green: () => level }, onFrame: () => {} };
        element.removeAttribute('paused');
        element.script?.redraw();
        return script !== undefined && element.script === script;
      },
      [green, seed],
    );
  await assign(0, 1);
  await eventually(colours).toEqual([BLUE]);
  expect(await assign(1, 1)).toBe(true);
  await eventually(colours).toEqual([[0, 255, 255]]);
  expect(await assign(1, 2)).toBe(false);
});

describe('the layout', () => {
  const talking = `${fillingScript('0,1,0', 'For i:=1 To 20 Do Message(i); EndDo;')}`;

  it.each([
    ['adds messages under the picture', '', 120],
    ['takes room for messages from a height that the page has set', `${TAG} { height: 162px }`, 100],
    ['does so as a block too', `${TAG} { display: block; height: 162px }`, 100],
  ])('%s', async (_, style, height) => {
    await open(inline(talking, 'messages'), style);
    await eventually(messages).toHaveLength(20);
    expect(await partsOf(tab, 'canvas, [role=log]')).toMatchObject([
      { y: 0, width: 160, height },
      { y: height, width: 160, height: 62 },
    ]);
    await eventually(() =>
      coloursAt(tab, [
        [2, 2],
        [157, height - 2],
      ]),
    ).toEqual([GREEN, GREEN]);
  });

  it('gives all the room to the messages of a script without a picture, until it has one', async () => {
    await open(
      inline(
        `Go:=0; For i:=1 To 5 Do Message(i); EndDo; While not Go Do Sleep(10); EndDo; ${stillScript('1,0,0')}`,
        'messages',
      ),
    );
    await eventually(() => partsOf(tab, '[role=log]')).toMatchObject([{ y: 0, text: '12345' }]);
    await tab.evaluate(() => document.querySelector('sunflurry-script').script.set('Go', 1));
    await eventually(colours).toEqual([RED]);
    // The latest is in view, in the strip of 62 pixels under a picture of 120.
    await eventually(async () => Math.floor((await partsOf(tab, '[role=log] > *'))[4].bottom)).toBeLessThanOrEqual(182);
  });

  it('scales a fixed size to fit, and gives clicks in its pixels', async () => {
    const print = `Function OnInput(g,extra,type,button,x,y) If type=1 Then Last:=""+x+","+y; EndIf; EndFunction
      Var Last;`;
    const text = print + fillingScript('0,0,1', 'g.LinkEvent("OnNewInput","OnInput");');
    await open(inline(text, 'width="400" height="400"'), `${TAG} { width: 200px; height: 100px }`);
    await eventually(colours).toEqual([BLUE]);
    expect(await partsOf(tab, 'canvas')).toMatchObject([{ x: 50, y: 0, width: 100, height: 100 }]);
    await tab.click(75, 50);
    await eventually(() => tab.evaluate(() => document.querySelector('sunflurry-script').script.get('Last'))).toBe(
      '100,200',
    );
  });
});

describe('with the focus', () => {
  const handling = (condition) =>
    `Function OnInput(g,extra,type) If ${condition} Then Seen:=1; EndIf; EndFunction
     ${fillingScript('0,0,0', 'g.LinkEvent("OnNewInput","OnInput");')}`;

  async function focused(text) {
    await open(inline(text, 'messages'), 'body { height: 3000px }');
    await started();
    await tab.click(50, 50);
    await tab.evaluate(() => {
      window.kept = [];
      for (const type of ['wheel', 'keydown']) addEventListener(type, (event) => kept.push(event.defaultPrevented));
    });
  }

  /** Whether the element kept the gesture from the page. */
  async function keeps(gesture) {
    await tab.evaluate(() => kept.splice(0));
    await gesture();
    await eventually(() => tab.evaluate(() => kept.length)).toBeGreaterThan(0);
    return tab.evaluate(() => kept[0]);
  }

  const wheel = () => tab.wheel(50, 50, 10);
  const arrow = () => tab.press('ArrowUp');

  it('shows a ring', async () => {
    await open(inline(stillScript('0,0,0')));
    await started();
    expect(await coloursAt(tab, [[162, 50]])).toEqual([[255, 255, 255]]);
    await tab.click(50, 50);
    await eventually(() => coloursAt(tab, [[162, 50]])).toEqual([[59, 130, 246]]);
  });

  it.each([
    ['no input', fillingScript('0,0,0'), false, false],
    ['held keys', fillingScript('0,0,0', 'g.KeyDown(32);'), true, false],
    ['key events', handling('(type<>11) and (21=type)'), true, false],
    ['the wheel', handling('type=3'), false, true],
    ['any input', handling('type<30'), true, true],
  ])('lets the page scroll by what a script that reads %s ignores', async (_, text, keys, wheelToo) => {
    await focused(text);
    expect([await keeps(arrow), await keeps(wheel)]).toEqual([keys, wheelToo]);
  });

  it('lets the page scroll once it is out of sight', async () => {
    await focused(handling('type=11'));
    await tab.evaluate(() => scrollTo(0, 1000));
    await eventually(() => keeps(arrow)).toBe(false);
    await eventually(() => tab.evaluate(() => scrollY)).toBeLessThan(1000);
  });

  it('captures the mouse at the click that makes the script ask', async () => {
    const text = `Function OnInput(g,extra,type) If type=1 Then g.CaptureMouse(); EndIf; EndFunction
      ${fillingScript('0,0,0', 'g.MouseMode(2); g.LinkEvent("OnNewInput","OnInput");')}`;
    await focused(text);
    await eventually(() => tab.evaluate(() => document.pointerLockElement?.localName)).toBe(TAG);
    await tab.evaluate(() => document.exitPointerLock());
  });
});

describe('a page of many', () => {
  // Each sets state that would spoil its neighbours, and relies on its own state being as it left it.
  const SPOILERS = [
    '',
    'g.glEnable(g.GL_CULL_FACE); g.glCullFace(g.GL_FRONT); g.glFrontFace(g.GL_CW);',
    'g.glEnable(g.GL_SCISSOR_TEST); g.glScissor(10,5,20,20);',
    'g.glEnable(g.GL_BLEND); g.glBlendFunc(g.GL_ONE,g.GL_ONE); g.glColorMask(1,1,1,0);',
    'g.glEnable(g.GL_STENCIL_TEST); g.glStencilFunc(g.GL_EQUAL,0,255); g.glPixelStorei(g.GL_UNPACK_ALIGNMENT,1);',
  ];
  const ENDINGS = [
    'While 1 Do g.InitiateRedraw(); Sleep(200); EndDo;',
    'g.InitiateRedraw();',
    'Sleep(50); g.InitiateRedraw();',
  ];
  const colourOf = (index) => [(index % 10) * 25, Math.floor(index / 10) * 25, 255];

  function scriptOf(index) {
    const textured = `t:=Buffer.Create(); t.AddValues(0,1,${colourOf(index)},255);
      g.TextureUse(g.TextureLoadFromMemory(0,t,1,1,1),1);`;
    return `Function OnDraw(g) g.glClear(g.GL_COLOR_BUFFER_BIT or g.GL_DEPTH_BUFFER_BIT); g.glRectf(-1,-1,1,1); EndFunction
      g:=GI.Init(Form.W,,${index % 2}); g.LinkEvent("OnDraw","OnDraw");
      ${index % 4 < 2 ? textured : `g.glColor3ub(${colourOf(index)});`}
      ${SPOILERS[index % SPOILERS.length]} ${ENDINGS[index % ENDINGS.length]}`;
  }

  it('holds 100 that run, rest or have finished, each with its own picture', async () => {
    const indexes = [...Array(100).keys()];
    await open(indexes.map((index) => inline(scriptOf(index))).join(''), `${TAG} { width: 40px; float: left }`);
    await eventually(colours, 100_000).toEqual(indexes.map(colourOf));
    await tab.evaluate(async () => {
      const scripts = [...document.querySelectorAll('sunflurry-script')].map(({ script }) => script);
      const before = scripts.map(({ frame }) => frame);
      for (const script of scripts.reverse()) script.redraw();
      while (scripts.some(({ frame }, index) => frame === before.at(-1 - index)))
        await new Promise(requestAnimationFrame);
    });
    expect(await colours()).toEqual(indexes.map(colourOf));
    expect(await errorsShown(tab)).toEqual([]);
  });

  it('keeps finished pictures when the context is lost, and runs the others again on request', async () => {
    const windowless = 'g:=GI.Init(,,30,30); g.glClearColor(0,0,1,1); g.glClear(g.GL_COLOR_BUFFER_BIT);';
    await open(
      [fillingScript('0,1,0'), stillScript('1,0,0'), windowless].map((text) => inline(text)).join(''),
      `${TAG} { height: 300px }`,
    );
    await eventually(colours).toEqual([GREEN, RED, BLUE]);
    await tab.evaluate(() => new Promise((resolve) => setTimeout(resolve, 150)));
    await loseContext();
    await eventually(() => errorsShown(tab)).toEqual([expect.stringMatching(/WebGL context is lost/)]);
    await tab.click(...centreOf((await partsOf(tab, '[part=restart]'))[0]));
    await eventually(() => errorsShown(tab)).toEqual([]);
    await started();
    await eventually(colours).toEqual([GREEN, RED, BLUE]);
  });
});

it('runs a script in a worker, with text, files and input', async () => {
  const text = `Function OnInput(g,extra,type,button,x) If type=1 Then Message(x); EndIf; EndFunction
    ${texturedScript('a.png').replace('g.InitiateRedraw();', '').replace('Окно', 'W,,0')} g.LinkEvent("OnNewInput","OnInput"); g.TextureUse(0,0);
    g.glDisable(g.GL_DEPTH_TEST); g.TextWorldPerspective(1); g.RenderText("█","Arial,30,,0000FF",0,0,0); g.InitiateRedraw();`;
  const worker = `importScripts('/web.js');
    onmessage = ({ data }) => {
      const script = sunflurry.createScript(data.text, { canvas: data.canvas, baseUrl: './', onMessage: (text) => postMessage(text) });
      script.run().then(() => postMessage('drawn'), (error) => postMessage(error.message));
      onmessage = ({ data }) => script.send(data);
    };`;
  await open('<canvas width="100" height="60"></canvas>', '', {
    '/worker.js': worker,
    '/a.png': onePixelPng(...GREEN),
  });
  await tab.evaluate((source) => {
    const thread = new Worker('/worker.js');
    const shown = document.querySelector('canvas');
    const canvas = shown.transferControlToOffscreen();
    window.said = [];
    thread.onmessage = ({ data }) => said.push(data);
    thread.postMessage({ text: source, canvas }, [canvas]);
    sunflurry.listenForInput(shown, (event) => thread.postMessage(event));
  }, text);
  const said = () => tab.evaluate(() => window.said);
  if (browserName === 'webkit') {
    await eventually(said).toEqual([expect.stringMatching(/no WebGL 2 context.*workers/)]);
    return;
  }
  await eventually(said).toEqual(['drawn']);
  await eventually(() =>
    coloursAt(tab, [
      [10, 20],
      [80, 30],
    ]),
  ).toEqual([RED, GREEN]);
  await tab.click(70, 30);
  await eventually(said).toEqual(['drawn', '70']);
});
