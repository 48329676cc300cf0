import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { generate } from './generator/generate.ts';
import { parser as unchanged } from './parser.ts';

const GRAMMAR = readFileSync('lang/sunflurry.ohm', 'utf8');

function changed(...edits) {
  return edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, () => to);
  }, GRAMMAR);
}

describe('a change to the grammar alone', () => {
  let language = {};

  beforeAll(async () => {
    const { recipe, lexicon } = generate(
      changed(
        ['additive = "+" | "-"', 'additive = "*" | "-"'],
        ['multiplicative = "*"', 'multiplicative = "+"'],
        ['Unary = sign* Postfix', 'Unary = sign* Shift\n  Shift = Postfix (shl_ Postfix)*'],
        [' | shl_ | shr_', ' | shr_'],
        ['wordStart = ', 'wordStart = "@" | '],
        ['("$" | "0x"', '("&h" | "0x"'],
        ['lineComment = "//"', 'lineComment = "#"'],
        ['caseInsensitive<"EndIf">', 'caseInsensitive<"КонецЕсли">'],
        ['assign_ = ":="', 'assign_ = "<-"'],
        ['semicolon_ = ";"', 'semicolon_ = "!"'],
      ),
    );
    vi.resetModules();
    vi.doMock('./grammar.generated.ts', () => ({ RECIPE: recipe }));
    vi.doMock('./lexicon.generated.ts', () => lexicon);
    language = {
      ...(await import('./parser.ts')),
      ...(await import('./number.ts')),
      ...(await import('./reread.ts')),
      ...(await import('../interpreter/test-support/run-text.ts')),
    };
  });

  afterAll(() => {
    vi.doUnmock('./grammar.generated.ts');
    vi.doUnmock('./lexicon.generated.ts');
  });

  const errors = (parser, text) => parser.parse({ name: 'a.sf', text }).diagnostics.map(({ message }) => message);

  // Times one, which keeps a value as it is now that `*` binds loosest.
  describe.each([
    ['short', ''],
    ['long', '*1'.repeat(300)],
  ])('changes the language in %s statements', (_length, more) => {
    it.each([
      ['precedence', `Message(2*3+4${more}*1+1)`, '28'],
      ['a new level of precedence', `Message(1+1 shl 2${more})`, '5'],
      ['a letter in names', `@a<-5${more}! Message(@a${more})`, '5'],
      ['a number prefix', `Message(&hFF${more})`, '255'],
      ['a comment mark', `Message(7${more} # ); EndIf\n)`, '7'],
      ['a keyword', `If 1 Then EndIf<-3${more} конецесли Message(EndIf${more})`, '3'],
    ])('%s', async (_what, text, printed) => {
      expect(await language.runText(text)).toEqual([printed]);
    });

    it.each([`Message($FF${more})`, `Message(1${more}) // c`, `If 1${more} Then EndIf`, `a:=1${more}`, `F(1${more});`])(
      'and refuses what it no longer has (%#)',
      (text) => {
        expect(errors(unchanged, text)).toEqual([]);
        expect(errors(language.parser, text)).not.toEqual([]);
      },
    );
  });

  it('changes messages, the tokens that editors colour, and the numbers of --set', () => {
    expect(errors(language.parser, 'If 1 Then')).toEqual(['КонецЕсли is missing for the If on line 1.']);
    const kinds = language
      .tokensOf({ name: 'a.sf', text: 'If @a Then EndIf<-&h1 КонецЕсли #c' })
      .map(({ kind }) => kind);
    expect(kinds).toEqual(['if', 'name', 'then', 'name', 'assign', 'number', 'endif', 'comment']);
    expect(['&h10', '$10'].map(language.readNumber)).toEqual([16, undefined]);
  });
});

it.each([
  [['Block = ', 'Unused = name name\n  Block = '], 'Nothing uses these rules: Unused'],
  [['Primary = ', 'Primary = "pi" | '], '"pi" must be in a rule x_'],
])('refuses a grammar with %j', (edit, message) => {
  expect(() => generate(changed(edit))).toThrow(message);
});
