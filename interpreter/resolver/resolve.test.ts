import { expect, test } from 'vitest';
import { graphicsLibrary } from '../../gi-bindings/members/library.ts';
import { parser } from '../../lang/parser.ts';
import { standardLibrary } from '../library/standard-library.ts';
import { Builtins } from '../tables/builtins.ts';
import { mentionsIn } from './mentions.ts';
import { ResolvedModule } from './resolve.ts';

const builtins = new Builtins([standardLibrary, graphicsLibrary]);
const resolve = (...texts) =>
  new ResolvedModule(
    texts.map((text, index) => parser.parse({ name: `${index}.sf`, text })),
    builtins,
  );

test.each([
  ['x:=1;', 'g.TextWidthAndHeight("a","Arial,9",x)', 'local'],
  ['Var x;', 'g.TextWidthAndHeight("a","Arial,9",x)', 'module'],
  ['', 'b.AddValues(x,4,1)', 'local'],
  ['x:=1;', 'b.AddValues(x,4,1)', 'module'],
  ['b.AddValues(x,4,1);', 'G(x)', 'module'],
  ['', 'G(x)', 'local'],
  ['x:=0;', 'g.glGenTextures(1,x)', 'local'],
  ['x:=F(); Function H() g.glGenTextures(1,x); Exit x; EndFunction x:=H();', 'g.glGenTextures(1,x)', 'local'],
  ['x:=g.TextureAddBlank(0,0,8,8); y:=g.Width; x:=y; x:=Text.Create();', 'g.glGenTextures(1,x)', 'local'],
  ['Function H() l:=List.Filled(4,0); Exit l; EndFunction y:=H(); x:=y;', 'g.glGetIntegerv(0,x)', 'module'],
  ['x:=Buffer.Create(4);', 'g.glReadPixels(0,0,1,1,0,0,x)', 'module'],
])('after %j, the x of %s in a function is %s', (body, call, expected) => {
  const resolved = resolve(`${body} Function F() ${call} EndFunction Function G(ByRef p) EndFunction`);
  expect(resolved.variable(resolved.functions.get('f'), 'X').owner ? 'local' : 'module').toBe(expected);
});

test('mentions join the files, tell locals from the module, and include handler names', () => {
  const resolved = resolve(
    'Var счёт; list:=List.Create(); g.LinkEvent("OnDraw","draw"); Message("Draw"); Draw(list);',
    'Function Draw(list) СЧЁТ:=list; EndFunction',
  );
  const groups = new Map();
  for (const { source, start, end, target, declares } of mentionsIn(resolved)) {
    groups.set(
      target,
      `${groups.get(target) ?? ''}${source.name[0]}${declares ? '!' : ':'}${source.text.slice(start, end)} `,
    );
  }
  expect([...groups.values()]).toEqual(['0!счёт 1:СЧЁТ ', '0!list 0:list ', '0:draw 0:Draw 1!Draw ', '1!list 1:list ']);
});
