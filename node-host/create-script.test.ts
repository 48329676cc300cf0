import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Glyphs } from '../gi-bindings/script/glyphs.ts';
import { loadFontPlatform } from './font-platform.ts';
import { closeContext, openContext } from './gl/contexts.ts';
import { createScript, loadPicture, loadScript, runScript, savePicture } from './index.ts';
import { packagePath } from './package-root.ts';
import { Sandbox } from './test-support/sandbox.ts';
import { ENDLESS, filled } from './test-support/scripts.ts';

const SAVING = `${filled('0,0,1')} g.BufferSavePicture(0,0,0,8,8,2,"c:\\a.png","png");`;

describe('runScript', () => {
  it('keeps files in memory unless given folders', async () => {
    expect(Object.keys((await runScript(SAVING)).files)).toEqual(['a.png']);
    await expect(runScript('t:=Text.Create(); t.Load("package.json");')).rejects.toThrow(/not found/);
    const box = new Sandbox({ 'in/a.txt': 'disk' });
    const { messages, files } = await runScript(`${SAVING} t:=Text.Create(); t.Load("A.txt"); Message(t[1]);`, {
      folder: box.path('in'),
      outDir: box.path('out'),
    });
    expect([messages, files, box.list('out')]).toEqual([['disk'], {}, ['a.png']]);
  });

  it('refuses 0 frames', async () => {
    await expect(runScript('', { frames: 0 })).rejects.toThrow('The option frames must be');
  });

  it("counts the messages that it keeps together with the script's memory", async () => {
    const limits = { memory: 1_000_000 };
    const messages = 'For i:=1 To 10000 Do Message(i); EndDo;';
    const buffer = 'b:=Buffer.Create(800000);';
    for (const text of [messages, buffer]) await runScript(text, { limits });
    await expect(runScript(buffer + messages, { limits })).rejects.toThrow('limit memory');
  });

  it('loads a script and saves its picture', async () => {
    const box = new Sandbox({ 'a.sf': ENDLESS });
    const { picture, frames } = await runScript(loadScript(box.path('a.sf')), { width: 3, height: 2 });
    await savePicture(picture, box.path('a.png'));
    expect([frames, await loadPicture(box.path('a.png'))]).toEqual([600, picture]);
  });

  it('counts the messages that it collects against the memory limit', async () => {
    await expect(runScript('While 1 Do Message(1); EndDo;', { limits: { memory: 1e6 } })).rejects.toThrow(
      /limit memory/,
    );
  });

  it('leaves no WebGL state for the next script', async () => {
    const stateOf = (gl) => {
      const state = {};
      for (const name in gl) if (/^[A-Z]/.test(name)) state[name] = gl.getParameter(gl[name]);
      for (let index = 0; index < 16; index++) {
        state[index] = [gl.CURRENT_VERTEX_ATTRIB, gl.VERTEX_ATTRIB_ARRAY_ENABLED].map((name) =>
          gl.getVertexAttrib(index, name),
        );
      }
      closeContext(gl);
      return { ...state, VIEWPORT: undefined, SCISSOR_BOX: undefined };
    };
    const before = stateOf(await openContext());
    const switches = ['BLEND', 'CULL_FACE', 'DEPTH_TEST', 'SCISSOR_TEST', 'STENCIL_TEST', 'POLYGON_OFFSET_FILL'];
    const script = createScript(`${filled('1,0,0')} ${switches.map((name) => `g.glEnable(g.GL_${name});`).join('')}
      g.glBlendFunc(g.GL_ONE, g.GL_ONE); g.glBlendColor(1,1,1,1); g.glBlendEquation(g.GL_MAX); g.glColorMask(1,0,0,0);
      g.glDepthMask(0); g.glDepthFunc(g.GL_ALWAYS); g.glDepthRange(0.2,0.3); g.glFrontFace(g.GL_CW); g.glPolygonOffset(1,1);
      g.glStencilFunc(g.GL_EQUAL,1,3); g.glStencilOp(g.GL_INCR,g.GL_INCR,g.GL_INCR); g.glStencilMask(1);
      g.glClearDepth(0.5); g.glClearStencil(2); g.glClear(g.GL_DEPTH_BUFFER_BIT or g.GL_STENCIL_BUFFER_BIT);
      g.RenderText("Я","Arial,9",0,0,0,0); g.glColor3f(0,1,0); g.glRectf(0,0,1,1); g.glFinish();`);
    await script.run();
    script.dispose();
    expect(stateOf(await openContext())).toEqual(before);
  });

  it('ticks on the real clock', async () => {
    expect((await runScript(ENDLESS, { clock: 'real', frames: 3, width: 2, height: 2 })).picture.data[0]).toBe(3);
  });

  it('gives its context back clean, so that the next script reuses it', async () => {
    const gl = await openContext();
    closeContext(gl);
    await runScript(`${SAVING} g.AntiAliasing(1); g.RenderText("Я","Arial,9",0,0,0,0); g.glBegin(g.GL_POINTS);`);
    expect(await openContext()).toBe(gl);
    closeContext(gl);
  });

  it.each([0, 1])("reuses the last script's images and shows nothing of them, with AntiAliasing(%i)", async (mode) => {
    const start = `g:=GI.Init(,,5,3); g.AntiAliasing(${mode});`;
    await runScript(`${start} g.glClearColor(1,1,1,1); g.glClearDepth(0); g.glClearStencil(7);
      g.glClear(g.GL_COLOR_BUFFER_BIT or g.GL_DEPTH_BUFFER_BIT or g.GL_STENCIL_BUFFER_BIT);`);
    const gl = await openContext();
    closeContext(gl);
    const allocate = vi.spyOn(gl, 'renderbufferStorageMultisample');
    onTestFinished(() => allocate.mockRestore());
    const { messages, picture } = await runScript(`${start}
      g.glReadPixels(4,2,1,1,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,z); Message(z);
      g.glReadPixels(4,2,1,1,g.GL_STENCIL_INDEX,g.GL_UNSIGNED_BYTE,s); Message(s);`);
    expect([messages, [...picture.data]]).toEqual([['1', '0'], Array(15).fill([0, 0, 0, 255]).flat()]);
    expect(allocate).not.toHaveBeenCalled();
  });
});

it('steps two scripts in turn without their seeing each other', async () => {
  const [first, second] = [1, 2].map(() => createScript(ENDLESS, { width: 2, height: 2 }));
  await first.step(2);
  second.send({ type: 'keydown', code: 'KeyW' });
  await second.step(5);
  await first.step();
  expect([first, second].map((script) => [...script.readPixels().data.subarray(0, 2)])).toEqual([
    [3, 0],
    [5, 255],
  ]);
  first.dispose();
  second.dispose();
});

describe('fonts', () => {
  const request = (family) => ({ family, bold: false, italic: false });
  const widthIn = (glyphs, family) => {
    const context = glyphs.createContext(1, 1);
    context.font = `100px ${glyphs.families(request(family), 'ж')}`;
    return context.measureText('ж').width;
  };

  it("uses none of the machine's unless asked", async () => {
    const glyphs = await Glyphs.open(await loadFontPlatform(), {});
    expect(glyphs.families(request('DejaVu Sans'), 'Ж')).toBe('"SunFlurry Arimo"');
    expect(glyphs.families(request('DejaVu Sans'), 'ա')).toBeUndefined();
    const open = await Glyphs.open(await loadFontPlatform(), { systemFonts: true });
    expect(open.families(request('Deja"Vu'), 'ж')).toBe('"DejaVu", "SunFlurry Arimo"');
  });

  it('shows a supplied font only to its own script', async () => {
    const data = readFileSync(packagePath('gi-bindings/script/fonts/arimo-bold.woff2'));
    const own = await Glyphs.open(await loadFontPlatform(), { fonts: [{ family: 'Heavy', data }] });
    const other = await Glyphs.open(await loadFontPlatform(), {});
    expect(widthIn(own, 'HEAVY')).toBeGreaterThan(widthIn(own, 'Arial'));
    expect(widthIn(other, 'Heavy')).toBe(widthIn(own, 'Arial'));
    own.dispose();
  });
});
