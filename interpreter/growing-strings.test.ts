import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Budget } from './budget.ts';
import { cut, joinStrings } from './library/strings.ts';
import { runText } from './test-support/run-text.ts';

it('gives the right piece of strings that grow at either end, of equal lengths too', () => {
  const step = fc.tuple(fc.nat(2), fc.boolean(), fc.string({ maxLength: 2 }), fc.nat(70), fc.nat(70), fc.boolean());
  const agrees = (steps) => {
    const budget = new Budget();
    const texts = ['a', 'b', 'c'].map((letter) => letter.repeat(300));
    for (const [which, appends, added, skipped, count, atEnd] of steps) {
      const text = appends ? joinStrings(budget, texts[which], added) : joinStrings(budget, added, texts[which]);
      texts[which] = text;
      const start = atEnd ? text.length - skipped : skipped - 5;
      expect(cut(budget, text, start, start + count)).toBe(text.substring(start, start + count));
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 80, size: 'max' }), agrees), { seed: 1, numRuns: 200 });
});

it('does not count memory anew for each addition, however many strings grow', () => {
  const budget = new Budget({ memory: 20_000_000 });
  let counts = 0;
  budget.measureMemory = () => ++counts;
  const texts = Array.from({ length: 50 }, () => '');
  for (let turn = 0; turn < 50_000; turn++) {
    texts[turn % 50] = joinStrings(budget, texts[turn % 50], 'ten chars.');
    cut(budget, texts[turn % 50], texts[turn % 50].length - 1, Number.MAX_SAFE_INTEGER);
  }
  expect(counts).toBeLessThan(2);
});

it('charges in full for each copy of one long string', async () => {
  const script = 's:=PadLeft("",50000); l:=List.Create(); For i:=1 To 1000 Do l.Add(s+i) EndDo';
  await expect(runText(script, { limits: { memory: 1_000_000 } })).rejects.toThrow('The limit memory');
});
