import { expect, it } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { checkModule } from './check-module.ts';
import { joinFiles } from './join-files.ts';

const F = 'Function F() Exit 1; EndFunction';

it.each([
  [{ a: 'Message(F()+Size);', b: F, c: 'Size:=Unit*2;', d: 'Unit:=1;', e: 'Message(1);' }, ['b d c a']],
  [
    { game: 'g:=GI.Init(Form.W); g.LinkEvent("OnDraw","D");', lib: 'Function D() g.glFlush(); EndFunction' },
    ['lib game'],
  ],
  [{ lib: F, one: 'Message(F());', two: 'Message(F()+1);' }, ['lib one', 'lib two']],
  [{ a: 'Message(F());', b: F, c: F }, []],
  [{ a: 'Message(F()); Function G() EndFunction', b: `${F} Function G() EndFunction` }, []],
  [{ a: 'Message(i);', b: 'i:=1; Message(i);' }, []],
])('joins %j as %j', (files, expected) => {
  const loose = Object.entries(files).map(([name, text]) => {
    const program = parser.parse({ name, text });
    return { program, findings: checkModule([program], {}) };
  });
  expect(joinFiles(loose).map((module) => module.map(({ program }) => program.source.name).join(' '))).toEqual(
    expected,
  );
});
