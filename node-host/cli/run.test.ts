import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPicture } from '../picture-files.ts';
import { Sandbox } from '../test-support/sandbox.ts';
import { ENDLESS, filled } from '../test-support/scripts.ts';

async function corner(box, name) {
  const { width, height, data } = await loadPicture(box.path(name));
  return [width, height, ...data.subarray(0, 3)];
}

describe('sunflurry run', () => {
  it('keeps standard output for messages, and writes under the output folder', async () => {
    const box = new Sandbox({
      'a.sf': filled('1,0,0'),
      'b.sf': 'g.BufferSavePicture(0,0,0,8,8,2,"c:\\Пример.png","png"); Message("готово");',
    });
    expect(await box.sunflurry('run', 'a.sf', 'b.sf')).toEqual({
      code: 0,
      out: 'готово\n',
      err: 'Saved out/Пример.png\n',
    });
    expect(await corner(box, 'out/Пример.png')).toEqual([8, 8, 255, 0, 0]);
  });

  it('takes frames, size and input', async () => {
    const box = new Sandbox({ 'a.sf': ENDLESS, 'w.json': '\uFEFF[{"frame":2,"type":"keydown","code":"KeyW"}]' });
    await box.sunflurry('run', 'a.sf', '--frames', '3', '--size', '20x10', '--input', 'w.json', '--out', 'f/a.png');
    expect(await corner(box, 'f/a.png')).toEqual([20, 10, 3, 255, 0]);
  });

  it('stops an endless script at frame 600, with a note', async () => {
    const { code, err } = await new Sandbox({ 'a.sf': ENDLESS }).sunflurry('run', 'a.sf', '--size', '4x4');
    expect([code, err]).toEqual([0, expect.stringContaining('Stopped at frame 600')]);
  });

  it('saves a numbered sequence', async () => {
    const box = new Sandbox({ 'a.sf': ENDLESS });
    await box.sunflurry('run', 'a.sf', '--frames', '5', '--every', '2', '--size', '4x4', '--out', 'f/%03d.png');
    expect(box.list('f')).toEqual(['002.png', '004.png', '005.png']);
    expect(await corner(box, 'f/004.png')).toEqual([4, 4, 4, 0, 0]);
  });

  it.each([
    ['6', '18', [10, 10, 10]],
    ['3', '9', [5, 5, 5]],
    ['1', '60', Array(50).fill(2)],
  ])("saves a GIF that keeps the script's time, with --every %s", async (every, frames, expected) => {
    const box = new Sandbox({ 'a.sf': ENDLESS });
    await box.sunflurry('run', 'a.sf', '--frames', frames, '--every', every, '--size', '4x4', '--out', 'a.gif');
    const gif = readFileSync(box.path('a.gif'), 'latin1');
    const delays = gif
      .split('\x21\xf9\x04')
      .slice(1)
      .map((control) => control.charCodeAt(1));
    expect([gif.slice(0, 6), delays]).toEqual(['GIF89a', expected]);
  });

  it('sets variables, the seed and the clock', async () => {
    const box = new Sandbox({
      'a.sf': 'Message(Н+1); Message(s+1); Message(q+1);',
      'r.sf': 'Sleep(1); Message(Random(1000000));',
    });
    const { out } = await box.sunflurry('run', 'a.sf', '--set', 'Н=-2.5', '--set', 's=a=b', '--set', 'q="2"');
    expect(out).toBe('-1.5\na=b1\n21\n');
    const draw = async (...args) => (await box.sunflurry('run', 'r.sf', ...args)).out;
    const seven = await draw('--seed', '7');
    expect(await draw('--seed', '7', '--clock', 'real')).toBe(seven);
    expect(await draw()).not.toBe(seven);
  });

  it('reads Windows-1251 when told to, and names the flag when not', async () => {
    const box = new Sandbox({ 'a.sf': Buffer.from('Message("\xc4\xe0");', 'latin1') });
    expect((await box.sunflurry('run', 'a.sf', '--encoding', 'cp1251')).out).toBe('Да\n');
    expect(await box.sunflurry('run', 'a.sf')).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('--encoding'),
    });
  });

  it.each([
    ['a syntax error', 'x:=(1;', [], /^a\.sf:1:\d+: error: .*\n {2}x:=\(1;\n +\^+\n$/],
    ['a run-time error', '\nx:=1/0;', [], /^a\.sf:2:\d+: error: .*\n {2}x:=1\/0;\n +\^+\n$/],
    ['a timeout', 'While 1 Do Try x:=1; Except EndTry; EndDo;', ['--timeout', '0.1'], /^a\.sf:1:\d+: error: /],
    ['a limit', 's:="ab"; s:=s+s+s;', ['--limit', 'stringLength=5'], /limit stringLength/],
    ['nothing to save', 'x:=1;', ['--out', 'a.png'], /made no GI/],
    ['a huge window', ENDLESS, ['--size', '100000x10'], /limit windowSize/],
    [
      'a damaged font',
      `${filled('0,0,0')} g.RenderText("a","F,9",0,0,0,0);`,
      ['--font', 'F=a.sf'],
      /font "F" is damaged/,
    ],
  ])('exits with 1 for %s', async (_, script, args, message) => {
    const { code, err } = await new Sandbox({ 'a.sf': script }).sunflurry('run', 'a.sf', ...args);
    expect([code, err]).toEqual([1, expect.stringMatching(message)]);
    expect(err).not.toMatch(/\.js:\d/);
  });

  it.each([
    [['missing.sf'], /Cannot read missing.sf: no such file/],
    [['.'], /has no sunflurry.json/],
    [['a.sf', '--frames', '0'], /whole number from 1/],
    [['a.sf', '--size', '640'], /640x480/],
    [['a.sf', '--limit', 'memry=1'], /Did you mean memory/],
    [['a.sf', '--encoding', 'klingon'], /windows-1251/],
    [['a.sf', '--out', 'a.tiff'], /\.png/],
    [['a.sf', '--input', 'a.sf'], /a\.sf is not valid JSON/],
    [['a.sf', '--frams', '1'], /--frames/],
  ])('exits with 2 for %j', async (args, message) => {
    const { code, out, err } = await new Sandbox({ 'a.sf': 'Message(1);' }).sunflurry('run', ...args);
    expect([code, out, err]).toEqual([2, '', expect.stringMatching(message)]);
    expect(err).not.toMatch(/\.js:\d/);
  });
});
