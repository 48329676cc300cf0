import { describe, expect, it } from 'vitest';
import { loadPicture } from '../picture-files.ts';
import { Sandbox } from '../test-support/sandbox.ts';
import { ENDLESS, filled } from '../test-support/scripts.ts';

describe('sunflurry test', () => {
  it('fails without baselines, accepts them with --update, and reports changes', async () => {
    const box = new Sandbox({ 't/a.sf': filled('1,0,0'), 't/deep/b.sf': 'Message("<b>one");', 't/silent.sf': 'x:=1;' });
    const first = await box.sunflurry('test', 't');
    expect([first.code, first.out, first.err.match(/is missing/g).length]).toEqual([1, '', 3]);
    expect((await box.sunflurry('test', 't', '--update')).err).toContain('3 tests: 3 updated');
    expect(box.text('t/deep/b.expected.txt')).toBe('<b>one\n');
    box.write({ 't/deep/b.expected.txt': '\uFEFF<b>one\r\n' });
    expect((await box.sunflurry('test', 't')).code).toBe(0);
    expect(box.list('out/test-report/t')).toEqual([]);

    box.write({ 't/a.sf': filled('0.99,0,0'), 't/deep/b.sf': 'Message("<script>two");' });
    const { code, err } = await box.sunflurry('test', 't');
    expect(code).toBe(1);
    expect(err).toContain(
      '64 of 64 pixels differ, by up to 3 of 255, first at x=0, y=0. Tolerances: channel 1, pixels 0.',
    );
    expect(err).toContain('t/deep/b.expected.txt: The output differs from line 1');
    expect(err).toContain('    -<b>one\n    +<script>two\n');
    expect(err).toContain('3 tests: 1 passed, 2 failed');
    expect(box.list('out/test-report/t')).toEqual([
      '1-a.actual.png',
      '1-a.difference.png',
      '1-a.expected.png',
      'index.html',
    ]);
    expect(box.text('out/test-report/t/index.html')).not.toMatch(/<script|<b>/);
    expect((await box.sunflurry('test', 't/a.sf', '--channel-tolerance', '3')).code).toBe(0);
  });

  it('gives the command that accepts one test, and what was printed before an error', async () => {
    const box = new Sandbox({
      'мои/a.sf': `Message(N); ${ENDLESS}`,
      'мои/a.test.json': '[{ "frames": 1 }, { "name": "more", "frames": 2 }]',
      'other/b.sf': 'For i:=1 To 25 Do Message("<i>"+i); EndDo; x:=1/0;',
    });
    box.env.npm_lifecycle_event = undefined;
    const test = (...args) => box.sunflurry('test', 'other', 'мои', '--workers', '1', ...args);
    await test('--update', '--size', '4x4', '--set', 'N=1');
    const { err } = await test('--size', '8x2', '--set', 'N=2');
    expect(err).toMatch(/The last 20 of 25 messages before the error:\n {4}<i>6\n.*<i>25\n {2}other.b\.sf:1:/s);
    const [first, second] = err.match(/(?<=To accept it: .*cli\.js'? ).*/g);
    expect([first, second]).toEqual(
      ['a', 'a.more'].map((name) => `test мои --size 8x2 --set N=2 --only мои/${name} --update`),
    );
    expect((await box.sunflurry(...first.split(' '))).err).toContain('1 test: 1 updated');
    expect([box.text('мои/a.expected.txt'), box.text('мои/a.more.expected.txt')]).toEqual(['2\n', '1\n']);

    const report = box.text(/Report: (.*)/.exec(err)[1]);
    for (const part of [second, 'мои/a.more.expected.png', '&#60;i&#62;25', '<del>-1</del><ins>+2</ins>'])
      expect(report).toContain(part);
    expect(report).toMatch(/width="4" height="4" style="width: 50%".*width="8" height="2" style="width: 100%"/);
  });

  it('reads every setting of the stored format', async () => {
    const box = new Sandbox({
      'loop.sf': ENDLESS,
      'start.sf': 'Message(Name+Level);',
      'w.json': '[{"frame":1,"type":"keydown","code":"KeyW"}]',
      'loop.test.json': `[
        { "frames": 2 },
        { "name": "all", "scripts": ["start.sf", "loop.sf"], "frames": 3, "size": "6x4", "input": "w.json",
          "set": { "Name": "a", "Level": 1 }, "seed": 5, "encoding": "windows-1251", "timeout": 20,
          "limit": { "threads": 4 }, "tolerance": { "channel": 2, "pixels": 3 }, "skip": false },
        { "name": "inline", "frames": 1, "input": [{ "frame": 1, "type": "keydown", "code": "KeyW" }] },
        { "name": "later", "skip": true }
      ]`,
    });
    expect((await box.sunflurry('test', '.', '--update', '--size', '2x2')).err).toContain('3 tests: 3 updated');
    const corners = [];
    for (const name of ['loop', 'loop.all', 'loop.inline']) {
      const { width, data } = await loadPicture(box.path(`${name}.expected.png`));
      corners.push([width, data[0], data[1]]);
    }
    expect(corners).toEqual([
      [2, 2, 0],
      [6, 3, 255],
      [2, 1, 255],
    ]);
    expect(box.text('loop.all.expected.txt')).toBe('a1\n');
  });

  it('fails only the test that is broken, even under --update', async () => {
    const box = new Sandbox({
      'endless.sf': 'While 1 Do EndDo;',
      'endless.test.json': '{"timeout": 0.2}',
      'error.sf': 'x:=1/0;',
      'good.sf': 'Message(1);',
      'typo.sf': '',
      'typo.test.json': '{"frame": 1}',
    });
    const { code, err } = await box.sunflurry('test', '.', '--update', '--workers', '1');
    expect([code, err]).toEqual([1, expect.stringContaining('4 tests: 1 updated, 3 failed')]);
    expect(err).toMatch(/endless\.sf:1:.*error\.sf:1:.*no setting "frame"\. Did you mean frames/s);
  });

  it('fails a damaged baseline, and one whose picture is no longer drawn', async () => {
    const box = new Sandbox({
      'a.sf': filled('0,0,1'),
      'a.expected.png': 'junk',
      'b.sf': '',
      'b.expected.png': 'junk',
    });
    expect((await box.sunflurry('test', '.')).err).toMatch(/a\.expected\.png is not a PNG.*made no picture/s);
    await box.sunflurry('test', '.', '--update');
    expect([(await box.sunflurry('test', '.')).code, box.has('b.expected.png')]).toEqual([0, false]);
  });

  it('shares tests among shards, and refuses a folder with none', async () => {
    const box = new Sandbox({ 'a.sf': '', 'b.sf': '', 'c.sf': '', 'empty/notes.txt': '' });
    expect((await box.sunflurry('test', '.', '--shard', '2/2', '--update')).err).toMatch(/^\[1\/1\] updated b\.sf\n/);
    expect((await box.sunflurry('test', 'empty')).code).toBe(2);
  });
});
