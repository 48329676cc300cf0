import { setTimeout } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { outcomeOf, Sandbox } from '../test-support/sandbox.ts';

it('holds a script back for a slow reader, and loses nothing', async () => {
  const box = new Sandbox({
    'a.sf': 'For i:=1 To 3000 Do Message(PadLeft(i,999)); EndDo; Text.Create().Save("done");',
  });
  const child = box.start('run', 'a.sf');
  await new Promise((resolve) => child.stdout.once('readable', resolve));
  await setTimeout(300);
  expect(box.has('out/done')).toBe(false);
  const { code, out } = await outcomeOf(child);
  expect([code, out.length, box.has('out/done')]).toEqual([0, 3_000_000, true]);
});

it('fails a run whose reader leaves before the script has done its work', async () => {
  const box = new Sandbox({ 'a.sf': 'While 1 Do Try Message(1); Except EndTry; EndDo;' });
  const child = box.start('run', 'a.sf');
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await outcomeOf(child)).toMatchObject({ code: 1, err: expect.stringMatching(/^a\.sf:1:.*output was closed/) });
});

it("keeps a command's own exit code when nobody reads its report", async () => {
  const child = new Sandbox({ 'a.sf': 'x:=(;' }).start('check', 'a.sf', '--json');
  child.stdout.destroy();
  expect(await outcomeOf(child)).toMatchObject({ code: 1, err: '' });
});
