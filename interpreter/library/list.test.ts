import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Budget } from '../budget.ts';
import { runText } from '../test-support/run-text.ts';
import { List } from './list.ts';

const NAMES = ['', 'a', 'b', 'c', 'd'];

it('finds the first entry of each name through any series of changes', () => {
  const step = fc.tuple(
    fc.constantFrom('add', 'insert', 'remove', 'rename', 'reverse'),
    fc.nat(),
    fc.constantFrom(...NAMES),
  );
  const agrees = (steps) => {
    const list = new List(new Budget());
    let names = [];
    for (const [kind, number, name] of steps) {
      const position = number % (names.length || 1);
      if (kind === 'add') {
        list.add(0, name);
        names.push(name);
      } else if (kind === 'insert') {
        list.insert(position, 0, name);
        names.splice(position, 0, name);
      } else if (kind === 'reverse') {
        list.reorder(names.map((_, index) => names.length - 1 - index));
        names = names.toReversed();
      } else if (names.length > 0 && kind === 'remove') {
        list.remove(position);
        names.splice(position, 1);
      } else if (names.length > 0) {
        list.rename(position, name);
        names[position] = name;
      }
      expect(NAMES.map((each) => list.findByName(each))).toEqual(
        NAMES.map((each) => (each ? names.indexOf(each) : -1)),
      );
    }
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 60, size: 'max' }), agrees), { seed: 1, numRuns: 200 });
});

it('keeps finding names when many entries are inserted at one place', () => {
  const list = new List(new Budget(), [0]);
  list.add(0, 'last');
  for (let count = 1; count <= 200; count++) {
    list.insert(count, count, `n${count}`);
    expect([list.findByName(`n${count}`), list.findByName('last')]).toEqual([count, count + 1]);
  }
});

it.each([
  ['List entries', 'l:=List.Create(); While 1 Do l.Add(1) EndDo'],
  ['List names', 'l:=List.Create(); For i:=1 To 1000 Do l.Add(1,PadLeft(i,10000)) EndDo'],
  ['Buffers', 'l:=List.Create(); For i:=1 To 1000 Do l.Add(Buffer.Create(10000)) EndDo'],
  ['lines of a Text', 't:=Text.Create(); For i:=1 To 1000 Do t.AddLine(PadLeft(i,10000)) EndDo'],
])('counts %s toward the memory limit', async (_, script) => {
  await expect(runText(script, { limits: { memory: 1_000_000 } })).rejects.toThrow('The limit memory');
});

it('does not count what a script has dropped', async () => {
  const script = 'For i:=1 To 1000 Do b:=Buffer.Create(10000); l:=List.Filled(1000,b) EndDo; Message("done")';
  expect(await runText(script, { limits: { memory: 1_000_000 } })).toEqual(['done']);
});
