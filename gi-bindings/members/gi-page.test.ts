// What the wiki's GI page says of frames, the camera, direct drawing and input.
import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { pixelScene } from '../test-support/pixel-scene.ts';
import { sketch } from '../test-support/pixels.ts';

const ON_REQUEST = `g := GI.Init(Form.Canvas, , 0); g.LinkEvent("OnDraw", "Draw");
  Function Draw() Message("drawn"); EndFunction`;
const KEYS = `g := GI.Init(Form.Canvas); g.LinkEvent("OnNewInput", "Input");
  Function Input(gi, extra, type, code) Message("" + type + " " + DecToBase(code, 16)); EndFunction
  g.InitiateRedraw();`;
const down = (code, key, more) => ({ frame: 1, type: 'keydown', code, key, ...more });
const up = (code, key) => ({ frame: 1, type: 'keyup', code, key });

describeInBothHosts('the GI page', (render) => {
  const small = (script, options) => render(script, { width: 4, height: 1, ...options });

  it.each([
    ['sleeps', 'While 1 Do g.InitiateRedraw(); Sleep(50); EndDo;'],
    ['sleeps for less than a refresh', 'g.InitiateRedraw(); While 1 Do Sleep(1); g.InitiateRedraw(); EndDo;'],
    ['only asks', 'While 1 Do g.InitiateRedraw(); EndDo;'],
    [
      'runs in a thread while the module body is busy',
      `Function Ask(gi) While 1 Do gi.InitiateRedraw(); Sleep(20); EndDo; EndFunction
       Mutex.ExecuteFunctionInSeparateThread("Ask", 0, g); While 1 Do Sleep(1000); EndDo;`,
    ],
  ])('draws the frames requested by a loop that %s', async (_, loop) => {
    expect((await small(`${ON_REQUEST} ${loop}`, { frames: 3 })).messages).toEqual(['drawn', 'drawn', 'drawn']);
  });

  it('draws once for several requests, after they return, and sleeps for the whole time', async () => {
    const { messages } = await small(`${ON_REQUEST}
      g.InitiateRedraw(); g.InitiateRedraw(); Message("asked");
      before := Date(); Sleep(100); Message(GetPeriodMs(before));`);
    expect(messages).toEqual(['asked', 'drawn', '100']);
  });

  it('does not nest a frame in a handler that asks and sleeps', async () => {
    const script = `g := GI.Init(Form.Canvas, , 0); g.LinkEvent("OnDraw", "Draw");
      Function Draw(gi) Message("in"); gi.InitiateRedraw(); Sleep(40); Message("out"); EndFunction`;
    expect((await small(script, { frames: 2 })).messages).toEqual(['in', 'out', 'in', 'out']);
  });

  it('makes a frame of DrawScene in a dedicated loop', async () => {
    const script = `g := GI.Init(Form.Canvas); g.glClearColor(0, 1, 0, 1);
      While 1 Do g.glClear(GI.GL_COLOR_BUFFER_BIT); g.DrawScene(); EndDo;`;
    const { frames, picture } = await small(script, { frames: 3 });
    expect([frames, sketch(picture)]).toEqual([3, ['gggg']]);
  });

  it('applies the camera without a perspective, anew in each frame', async () => {
    const { picture, warnings } = await render(`g := GI.Init(, , 4, 1); g.MoveAndRotate(1, 0, 0);
      Function Draw(gi) gi.glClear(GI.GL_COLOR_BUFFER_BIT); gi.glRectf(0, -1, 1, 1); EndFunction
      g.LinkEvent("OnDraw", "Draw"); g.InitiateRedraw(); g.InitiateRedraw();`);
    expect([sketch(picture), warnings]).toEqual([['ww..'], []]);
  });

  it('neither clips nor shrinks by z under the text perspective', async () => {
    const { picture } = await render(`g := GI.Init(, , 4, 1); g.WorldPerspective(0); g.TextWorldPerspective(1);
      g.glTranslatef(0, 0, -2); g.glRectf(0, 0, 1, 1); g.glTranslatef(0, 0, 50000); g.glRectf(2, 0, 3, 1);`);
    expect(sketch(picture)).toEqual(['w.w.']);
  });

  it('removes a model for an empty string', async () => {
    const { messages } = await render(`${pixelScene()} o := Put(g, "", red); o.Model(""); Message(IsEmpty(o.Model));`);
    expect(messages).toEqual(['1']);
  });

  it('draws an object that has no model directly by its OnDraw, with its children, once', async () => {
    const { picture, messages } = await render(`${pixelScene(4)}
      o := Put(g, "", 0, 1); Put(o, "", green, 1); o.LinkEvent("OnDraw", "Shape", 0);
      Function Shape(gi) Message("shape"); gi.glColor3f(1, 0, 0); gi.glRectf(0, 0, 1, 1); gi.glTranslatef(9, 0, 0); EndFunction
      Function Whole(gi) o.DrawObject(); Message("direct"); gi.DrawScene(); EndFunction
      g.LinkEvent("OnDraw", "Whole"); Frame();`);
    expect([sketch(picture), messages]).toEqual([['.rg.'], ['shape', 'direct']]);
  });

  it('moves u_mouse, and nothing else, for a pointer outside the window', async () => {
    const script = `${KEYS} g.ShaderProgramUse(g.ShaderProgramAdd(g.ShaderAdd(1, "uniform vec2 u_mouse;
      void main() { gl_FragColor = vec4(u_mouse.x == -7.0, u_mouse.y == 21.0, 0, 1); }"))); g.glRectf(-1, -1, 1, 1);`;
    const input = [{ frame: 1, type: 'mousemove', offsetX: -7, offsetY: -20, outside: true }];
    const { picture, messages } = await small(script, { input });
    expect([sketch(picture), messages]).toEqual([['yyyy'], []]);
  });

  it.each([
    ['the keypad with NumLock off', [down('Numpad4', 'ArrowLeft'), down('Numpad5', 'Clear')], '11 25,11 C'],
    ['the keypad with NumLock on', [down('Numpad4', '4')], '11 64,13 34'],
    ['a keypad key across a change of NumLock', [down('Numpad4', 'ArrowLeft'), up('Numpad4', '4')], '11 25,12 25'],
    ['a character typed with Option', [down('KeyL', '@', { altKey: true })], '11 4C,13 40'],
    ['a bracket typed with Option', [down('Digit5', '[', { altKey: true })], '11 35,13 5B'],
    ["a digit's own symbol typed with Option", [down('Digit3', '#', { altKey: true })], '11 33,13 23'],
    ['Alt with Shift and a digit', [down('Digit3', '#', { altKey: true, shiftKey: true })], '11 33'],
    ['Alt shortcuts', [down('KeyL', 'д', { altKey: true }), down('Minus', '-', { altKey: true })], '11 4C,11 BD'],
    ['a Cmd shortcut', [down('MetaLeft'), down('KeyC', 'c'), up('MetaLeft')], '11 5B,11 43,12 43,12 5B'],
  ])('reports %s as Windows does', async (_, input, expected) => {
    expect((await small(KEYS, { input })).messages.join()).toBe(expected);
  });
});
