import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { outcomeOf, Sandbox } from '../test-support/sandbox.ts';

const windows1251 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (letter >= 'А' ? 0x350 : 0));

const GAME = {
  'game/sunflurry.json': JSON.stringify({
    scripts: ['lib/*.sfm', { path: 'main.txt', encoding: 'utf-8' }],
    encoding: 'windows-1251',
    set: { Level: 1, Name: 'Иван' },
  }),
  'game/lib/levels.sfm': windows1251('Function Уровень() Exit Text.Load("levels\\"+Level+".txt")[1]; EndFunction'),
  'game/main.txt': 'Message(Name+": "+Уровень()+Shout("!"));',
  'game/levels/1.txt': windows1251('лес'),
  'game/levels/2.txt': windows1251('поле'),
  'game/unused.sf': 'x:=(;',
  'host.ts': `import { twice } from './twice.js';
    let calls = 0;
    export default { functions: { Shout: (text: string) => twice(text) + ++calls }, globals: { Level: 9 } };`,
  'twice.js': 'export const twice = (text) => text + text;',
};

describe('a project', () => {
  it('runs from its folder with a host module, and flags override its file', async () => {
    const ran = await new Sandbox(GAME).sunflurry('run', 'game', '--host', 'host.ts', '--set', 'Level=2');
    expect(ran).toEqual({ code: 0, out: 'Иван: поле!!1\n', err: '' });
  });

  it('is tested once for each of its settings, each with a fresh host module', async () => {
    const box = new Sandbox({ ...GAME, 'game/tests/a.test.json': '[{}, {"name": "two", "set": {"Level": 2}}]' });
    const { err } = await box.sunflurry('test', '.', '--host', 'host.ts', '--update', '--workers', '1');
    expect(err).toMatch(/2 tests: 2 updated/);
    expect(box.text('game/tests/a.expected.txt')).toBe('Иван: лес!!1\n');
    expect(box.text('game/tests/a.two.expected.txt')).toBe('Иван: поле!!1\n');
  });

  it.each([
    [{ 'game/sunflurry.json': '{"scripts": ["main.txt"], "sise": "1x1"}' }, /no field "sise". Did you mean size\?/],
    [{ 'host.ts': 'export default { function: {} };' }, /host.ts: There is no field "function"/],
    [{ 'twice.js': '\nexport const = 1;' }, /twice.js:2:14: /],
  ])('with the mistake %j is wrong usage', async (files, message) => {
    const ran = await new Sandbox({ ...GAME, ...files }).sunflurry('run', 'game', '--host', 'host.ts');
    expect(ran).toMatchObject({ code: 2, err: expect.stringMatching(message) });
  });
});

it('runs files, then standard input, then the text of -e', async () => {
  const child = new Sandbox({ 'a.sf': 'x:="a";' }).start('run', 'a.sf', '-', '-e', 'Message(x+"c")');
  child.stdin.end('x:=x+"б";');
  expect(await outcomeOf(child)).toEqual({ code: 0, out: 'aбc\n', err: '' });
});

describe('--watch', () => {
  function untilPrinted(child) {
    let text = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk) => {
        text += chunk;
        child.emit('printed');
      });
    }
    return async (...parts) => {
      while (!parts.every((part) => text.includes(part))) await once(child, 'printed');
      text = '';
    };
  }

  it('runs again when a file that was missing appears, and gives up an endless run', async () => {
    const box = new Sandbox({ 'a.sf': 'Message(Text.Load("n.txt")[1]); While 1 Do EndDo;' });
    const printed = untilPrinted(box.start('run', 'a.sf', '--watch'));
    await printed('is not found', 'Waiting');
    box.write({ 'n.txt': 'first' });
    await printed('first');
    box.write({ 'a.sf': 'Message("second");' });
    await printed('second');
  });

  it('tests again when a test is added', async () => {
    const box = new Sandbox({ 'a.sf': 'Message(1);', 'a.expected.txt': '1\n', 'b.expected.txt': '2\n' });
    const printed = untilPrinted(box.start('test', '.', '--watch', '--workers', '1'));
    await printed('1 passed', 'Waiting');
    box.write({ 'b.sf': 'Message(2);' });
    await printed('2 passed');
  });
});
