import { expect, test } from 'vitest';
import { runText } from '../test-support/run-text.ts';
import { numericMethod } from './member.ts';
import { replacement } from './override.ts';
import { optional, real } from './params.ts';

const described = { doc: '', origin: 'ours' };
const params = [real('a'), optional(real('b')), real('c', 7), optional(real('d'))];
const own = {
  functions: { Show: numericMethod({ ...described, params, run: (_runtime, numbers) => numbers.join(' ') }) },
};
const passing = {
  functions: { Show: replacement({ ...described, run: (original, _runtime, ...args) => original(...args) }) },
};

test.each([
  ['directly', [own]],
  ['as an original', [own, passing]],
])(
  'a numeric method that is called %s gets converted numbers, defaults, and NaN for the rest',
  async (_how, libraries) => {
    const text =
      'Message(Show(1,2,3,4)); For i:=1 To 2 Do Message(Show(""+i,?(i=1,0.5,Nothing))); EndDo; Message(Show(1,,,2));';
    expect(await runText(text, { libraries })).toEqual(['1 2 3 4', '1 0.5 7 NaN', '2 NaN 7 NaN', '1 NaN 7 2']);
    await expect(runText('Show(1,"x");', { libraries })).rejects.toThrow('the string "x"');
    await expect(runText('Show(1,never);', { libraries })).rejects.toThrow('never has no value');
  },
);
