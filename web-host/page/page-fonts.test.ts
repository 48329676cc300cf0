import { expect, it } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { pageFonts } from './page-fonts.ts';

const file = (text, encoding = 'utf8') => ({
  'a.txt': `data:text/plain;base64,${Buffer.from(text, encoding).toString('base64')}`,
});

it.each([
  ['no text', 'times := 3; Message("Courier New");', {}, []],
  ['only Arial', 'times := 3; g.RenderText("a", "Arial,12");', {}, ['Arimo']],
  ['a font in a variable', 'f := "courier new"; g.RenderText("a", f + ",12");', {}, ['Arimo', 'Cousine']],
  ['a font of the same kind', 'g.TextWidthAndHeight("a", "Georgia,12", w);', {}, ['Arimo', 'Tinos']],
  ['a font in an asset', 'g.RenderText("a", f);', file('font=Times New Roman', 'utf16le'), ['Arimo', 'Tinos']],
  ['code as text', 'Exec(code);', {}, ['Arimo']],
])('a page with %s gets the fonts that it may need', (_, text, assets, expected) => {
  expect(pageFonts({ programs: [parser.parse({ name: 'a.sf', text })], options: { assets } })).toEqual(expected);
});
