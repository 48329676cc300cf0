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
