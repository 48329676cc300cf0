import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Glyphs } from '../gi-bindings/embedding/glyphs.ts';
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

  it('loads a script and saves its picture', async () => {
    const box = new Sandbox({ 'a.sf': ENDLESS });
    const { picture, frames } = await runScript(loadScript(box.path('a.sf')), { width: 3, height: 2 });
    await savePicture(picture, box.path('a.png'));
    expect([frames, await loadPicture(box.path('a.png'))]).toEqual([600, picture]);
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
    expect(open.families(request('Deja"Vu'), 'ա')).toBe('"DejaVu", "SunFlurry Arimo"');
  });

  it('shows a supplied font only to its own script', async () => {
    const data = readFileSync(packagePath('gi-bindings/embedding/fonts/arimo-bold.woff2'));
    const own = await Glyphs.open(await loadFontPlatform(), { fonts: [{ family: 'Heavy', data }] });
    const other = await Glyphs.open(await loadFontPlatform(), {});
    expect(widthIn(own, 'HEAVY')).toBeGreaterThan(widthIn(own, 'Arial'));
    expect(widthIn(other, 'Heavy')).toBe(widthIn(own, 'Arial'));
    own.dispose();
  });
});
