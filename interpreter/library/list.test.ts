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
  const agrees = (steps, unnamed) => {
    const list = new List(new Budget());
    let names = new Array(unnamed).fill('');
    for (const _ of names) list.add(0);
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
  fc.assert(fc.property(fc.array(step, { maxLength: 60, size: 'max' }), fc.nat(20), agrees), { seed: 1, numRuns: 200 });
});

it('keeps finding names when many entries are inserted at one place', () => {
  const list = new List(new Budget(), [0]);
  list.add(0, 'last');
  for (let count = 1; count <= 200; count++) {
    list.insert(count, count, `n${count}`);
    expect([list.findByName(`n${count}`), list.findByName('last')]).toEqual([count, count + 1]);
  }
});

it('agrees with an array while a long List is changed at both ends and in the middle', () => {
  const places = { front: () => 0, second: () => 1, anywhere: (size, turn) => (turn * 7919) % size };
  const phase = fc.tuple(
    fc.constantFrom('insert', 'remove', 'set'),
    fc.constantFrom(...Object.keys(places)),
    fc.nat(1500),
  );
  const agrees = (phases, kinds) => {
    const list = new List(new Budget());
    const entries = [];
    let made = 0;
    for (const [kind, place, turns] of [['insert', 'front', 1200], ...phases]) {
      for (let turn = 0; turn < turns && (kind === 'insert' || entries.length > 2); turn++) {
        const position = places[place](entries.length, turn);
        if (kind === 'insert') {
          entries.splice(position, 0, { value: ++made, name: `n${made % kinds}` });
          list.insert(position, made, entries[position].name);
        } else if (kind === 'remove') {
          entries.splice(position, 1);
          list.remove(position);
        } else {
          entries[position].value = -turn;
          list.set(position, -turn);
        }
      }
      const names = entries.map(({ name }) => name);
      expect(names.map((name) => list.findByName(name))).toEqual(names.map((name) => names.indexOf(name)));
      expect(list.at(list.size - 1)).toBe(entries.at(-1).value);
    }
    expect(list.values).toEqual(entries.map(({ value }) => value));
  };
  fc.assert(fc.property(fc.array(phase, { maxLength: 5 }), fc.constantFrom(2, 100_000), agrees), {
    seed: 1,
    numRuns: 25,
  });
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
