import { chmodSync, readFileSync, statSync } from 'node:fs';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';

const UNTIDY = 'If  Да Then // ёж\r\nИмя := "а  б" ;\r\nEndIf';
const TIDY = 'If Да Then // ёж\r\n  Имя:="а  б";\r\nEndIf';

const filesOf = (text) => ({
  'игра/старый.sfm': createSinglebyteEncoder('windows-1251')(text),
  'игра/с меткой.sf': Buffer.from(`\uFEFF${text}`),
  'игра/широкий.sf': Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
});

it("checks and formats a project, keeping each file's encoding, line ends and permissions", async () => {
  const project = JSON.stringify({ scripts: ['*.sf', '*.sfm'], encoding: 'windows-1251' });
  const box = new Sandbox({ 'игра/sunflurry.json': project, ...filesOf(UNTIDY) });
  const holds = (text) => {
    for (const [name, bytes] of Object.entries(filesOf(text)))
      expect(readFileSync(box.path(name))).toEqual(Buffer.from(bytes));
  };
  chmodSync(box.path('игра/старый.sfm'), 0o600);
  expect(await box.sunflurry('format', '--check', 'игра/старый.sfm')).toEqual({
    code: 1,
    out: 'игра/старый.sfm\n',
    err: '1 of 1 file would change.\n',
  });
  holds(UNTIDY);
  expect(await box.sunflurry('format', 'игра')).toMatchObject({ code: 0, err: '3 of 3 files changed.\n' });
  holds(TIDY);
  expect(statSync(box.path('игра/старый.sfm')).mode & 0o777).toBe(0o600);
  expect(await box.sunflurry('format', '--check', 'игра')).toMatchObject({ code: 0, out: '' });
});

it('leaves a file that it cannot read or parse as it is, and goes on', async () => {
  const box = new Sandbox({ 'a.sf': 'x := ;', 'b.sf': filesOf(UNTIDY)['игра/старый.sfm'], 'c.sf': UNTIDY });
  const { code, err } = await box.sunflurry('format', '.', '--indent', 'tab');
  expect([code, box.text('a.sf'), box.text('c.sf')]).toEqual([1, 'x := ;', TIDY.replace('\n  ', '\n\t')]);
  expect(err).toMatch(/a\.sf:1:3: error: A value is missing.*--encoding windows-1251.*2 could not be formatted/s);
});
