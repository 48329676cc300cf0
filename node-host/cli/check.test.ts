import { describe, expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';

const WINDOWS_1251 = Buffer.from('\xE1:=1;', 'latin1');

describe('sunflurry check', () => {
  it('takes named files as one module, unless told otherwise', async () => {
    const box = new Sandbox({ 'a.sf': 'x:=level;', 'b.sf': 'Message(x);' });
    expect(await box.sunflurry('check', 'a.sf', 'b.sf', '--set', 'level=1')).toEqual({
      code: 0,
      out: '',
      err: 'Porting summary\n  ready  a.sf + b.sf\n1 of 1 script ready; 0 errors, 0 warnings.\n',
    });
    const { code, err } = await box.sunflurry('check', 'a.sf', 'b.sf', '--each');
    expect([code, err]).toEqual([1, expect.stringContaining('b.sf:1:9: error: The variable x is never assigned.')]);
  });

  it('checks each script of a folder, past one that it cannot read', async () => {
    const box = new Sandbox({
      'old/а.sf': 'Old();',
      'old/b.SF': WINDOWS_1251,
      'old/sub/c.sf': '...',
      'old/d.txt': '(',
    });
    const { code, err } = await box.sunflurry('check', 'old');
    expect(code).toBe(1);
    expect(err).toContain('--encoding windows-1251');
    expect(err).toMatch(/Old +unknown function +1 use in 1 script\n1 of 3 scripts ready; 2 errors, 1 warning.\n$/);
    expect((await box.sunflurry('check', 'old/b.SF', '--encoding', 'windows-1251')).code).toBe(0);
  });

  it('prints the project file for files that need each other, whatever their extension', async () => {
    const files = { 'old/main.sfm': 'Message(F());', 'old/lib/main.txt': 'Function F() EndFunction', 'old/1.txt': '' };
    const box = new Sandbox(files);
    const { code, err } = await box.sunflurry('check', 'old', '--ext', 'sfm,.TXT');
    const project = /save this as old.sunflurry\.json:\n(.*)/s.exec(err)[1];
    expect([code, JSON.parse(project)]).toEqual([0, { scripts: ['lib/main.txt', 'main.sfm'] }]);
  });

  it('passes over the data that scripts load, and quotes a path that is to be typed', async () => {
    const main = 'Text.Load("level"+Random(2)+".txt"); Old();';
    const box = new Sandbox({ 'my game/main.txt': main, 'my game/level1.txt': '#.#', 'my game/broken.txt': '(' });
    const { err } = await box.sunflurry('check', 'my game', '--ext', 'txt', '--stubs', 'my game/host.js');
    expect(err).toMatch(/data: my game.level1.txt\n.*broken.txt:1.*0 of 2 scripts ready.*--host ['"]my game/s);
  });

  it('does not offer --encoding for a project file, which it has no bearing on', async () => {
    const { err } = await new Sandbox({ 'old/sunflurry.json': WINDOWS_1251 }).sunflurry('check', 'old');
    expect(err).toMatch(/sunflurry.json:1:\d+: error: Line 1 is not UTF-8 text. Save it as UTF-8/);
  });

  it.each(['host.js', 'host.ts'])(
    'writes stubs as %s that pass check, raise, and are not overwritten',
    async (host) => {
      const text = `Function Fill(t) t.AddLine(1); t.AddLine(1,2,3); t.Width:=_WIDE; EndFunction
      Form.Title.Caption:=Beep(1,2); Fill(Tab.Create()); x:=List.Create().Last(); y:=Dial().Number;`;
      const box = new Sandbox({ 'a.sf': text });
      expect((await box.sunflurry('check', 'a.sf', '--stubs', host)).err).toContain('with 9 stubs');
      expect(box.text(host)).toContain('Called with 1 or 3 arguments');
      const [checked, ran, again] = await Promise.all([
        box.sunflurry('check', 'a.sf', '--host', host),
        box.sunflurry('run', 'a.sf', '--host', host),
        box.sunflurry('check', 'a.sf', '--stubs', host),
      ]);
      expect([checked.code, again.code]).toEqual([0, 2]);
      expect(ran.err).toMatch(/^a.sf:2:\d+: error: Beep is not written yet/);
    },
  );

  it('writes JSON in a fixed form', async () => {
    const { code, out, err } = await new Sandbox({ 'a.sf': 'Old();' }).sunflurry('check', 'a.sf', '--json');
    expect([code, err]).toEqual([1, '']);
    expect(JSON.parse(out)).toEqual({
      version: 1,
      diagnostics: [
        {
          severity: 'error',
          code: 'unknown-function',
          message: 'There is no function Old.',
          subject: 'Old',
          place: { file: 'a.sf', line: 1, column: 1, length: 3, lineText: 'Old();' },
        },
      ],
      summary: {
        errors: 1,
        warnings: 0,
        scripts: [{ files: ['a.sf'], ready: false, errors: 1, warnings: 0 }],
        missing: [{ name: 'Old', code: 'unknown-function', uses: 1, scripts: 1 }],
      },
    });
  });

  it('calls a missing path or a folder with no scripts wrong usage', async () => {
    const box = new Sandbox({ 'empty/a.txt': '' });
    for (const path of ['nope.sf', 'empty']) {
      expect(await box.sunflurry('check', path)).toMatchObject({ code: 2, err: expect.stringContaining(path) });
    }
  });
});
