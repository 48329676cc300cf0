import { expect, test } from 'vitest';
import { createInterpreter, method, objectType, override, property, settled } from '../../index.ts';

const described = { doc: '', origin: 'ours' };

async function shown(member, use = 'l.Size()') {
  const messages = [];
  await createInterpreter(`l:=List.Create(1,2); Message(${use});`, {
    libraries: [{ types: [objectType({ name: 'List', ...described, members: { Size: member } })] }],
    onMessage: (text) => messages.push(text),
  }).run();
  return messages[0];
}

test.each([
  [(list) => list.values.toReversed(), '[2, 1]'],
  [(list) => list, '[1, 2]'],
  [async (list) => ({ last: list.at(list.size - 1) }), '[last: 2]'],
  [() => new Date(Date.UTC(2003, 0, 2)), '02.01.2003'],
  [
    function* () {
      return [yield* settled(Promise.resolve(true))];
    },
    '[1]',
  ],
])('a member gives what a host function may: %#', async (run, expected) => {
  expect(await shown(method({ ...described, params: [], run }))).toBe(expected);
  expect(await shown(property({ ...described, get: run }), 'l.Size')).toBe(expected);
  expect(await shown(override({ ...described, run: (_original, list) => run(list) }))).toBe(expected);
});

test('a result that no script can hold is refused by name', () =>
  expect(shown(method({ ...described, params: [], run: () => Number.NaN }))).rejects.toThrow('The host gave NaN'));
