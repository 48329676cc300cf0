import { expect, it } from 'vitest';
import { constant, method, objectType, property } from '../tables/member.ts';
import { any, flag, int, mode, optional, output, rest, text } from '../tables/params.ts';
import { topicSection, typeSection, withReference } from './markdown.ts';

it('shows defaults, outputs, modes and the origin of every entry', () => {
  const params = [
    int('a'),
    text('b', '"'),
    flag('c', true),
    optional(int('d')),
    output('e'),
    mode('f', { 0: 'off' }, 0),
  ];
  const type = objectType({
    name: 'Thing',
    doc: 'A thing.',
    origin: 'ours',
    statics: { New: method({ doc: 'a | b', origin: 'example', params: [rest(any('parts'))], run() {} }) },
    members: {
      Do: method({ doc: 'Does.', origin: 'documented', params, run() {} }),
      Size: property({ doc: 'The size.', origin: 'ours', get: () => 0, set() {} }),
      Hidden: constant(1, 'ours', 'Hidden.'),
    },
  });
  expect(
    typeSection(type, (name) => name !== 'Hidden')
      .split('\n')
      .slice(-3),
  ).toEqual([
    '| `Thing.New(parts...)` | [E] | a \\| b |',
    '| `Do(a, b="""", c=1, [d], ByRef e, f=0)` | [D] | Does. `f` is one of 0 (off). |',
    '| `Size` | [C] | The size. Can be assigned. |',
  ]);
});

it('puts constants in one row only when their origin and description agree', () => {
  const values = { A: constant(1, 'ours', 'Key.'), B: constant(2, 'ours', 'Key.'), C: constant(3, 'example', 'Key.') };
  expect(topicSection('Keys', { values }).split('\n').slice(-2)).toEqual([
    '| `A` = 1, `B` = 2 | [C] | Key. |',
    '| `C` = 3 | [E] | Key. |',
  ]);
});

it('rewrites only the marked part of a page', () => {
  const page = 'before\n<!-- reference -->\nold\n<!-- /reference -->\nafter';
  expect(withReference(page, '$& new')).toBe('before\n<!-- reference -->\n\n$& new\n\n<!-- /reference -->\nafter');
  expect(() => withReference('plain', '')).toThrow('no <!-- reference -->');
});
