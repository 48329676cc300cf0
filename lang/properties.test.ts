import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { grammar } from 'ohm-js';
import { expect, it } from 'vitest';
import { generate, generatedFiles } from './generator/generate.ts';
import { parser } from './parser.ts';
import { reparse } from './reread.ts';
import { outlineOf, outlineOfWholeMatch } from './test-support/outline.ts';
import { damagedScript, FUZZ, fragment, tokenSoup, validScript } from './test-support/random-text.ts';

const STATEMENTS = [
  'a:=1;',
  'Raise(1);',
  'F("x");',
  '  b:=a',
  ';',
  'If a Then\n  G()\nEndIf',
  'else:=2;',
  '...',
  'Function F()\n  Exit;\nEndFunction',
  'c:="y\n|z";',
  '/* c */ d:=1; e:=2;',
  'Function Raise(x) EndFunction',
  'Function G() EndFunction',
  'Try Except EndTry',
];

const parse = (text) => parser.parse({ name: 'a.sf', text });
const errorsOf = (program) => program.diagnostics.filter(({ severity }) => severity === 'error');
const timeout = 30_000 + FUZZ.numRuns * 100;

it('gives the same tree in pieces as the grammar gives for the whole file', { timeout }, () => {
  const agree = (text) => {
    const program = parse(text);
    expect(program.diagnostics).toEqual([]);
    expect(outlineOf(program)).toBe(outlineOfWholeMatch(text));
  };
  fc.assert(fc.property(validScript, agree), FUZZ);
});

it('accepts damaged text only where the grammar does, and with the same tree', { timeout }, () => {
  const asWritten = grammar(readFileSync(new URL('sunflurry.ohm', import.meta.url), 'utf8'));
  const agree = (text) => {
    const outline = outlineOfWholeMatch(text, asWritten);
    expect(outlineOfWholeMatch(text)).toBe(outline);
    const program = parse(text);
    if (errorsOf(program).length === 0) expect(outlineOf(program)).toBe(outline);
  };
  fc.assert(fc.property(fc.oneof(damagedScript, tokenSoup), agree), FUZZ);
});

it('gives a plain JSON result for any text, with each problem in words and in place', { timeout }, () => {
  const survives = (text) => {
    for (const program of [parse(text), parser.parseExpression({ name: 'a.sf', text })]) {
      expect(JSON.parse(JSON.stringify(program))).toStrictEqual(program);
      for (const { message, place } of program.diagnostics) {
        expect(message).not.toMatch(/undefined|expected|\(n\)/);
        expect(place.column).toBeGreaterThan(0);
      }
    }
  };
  const anyText = fc.oneof(damagedScript, tokenSoup, tokenSoup, fc.string({ unit: 'binary' }));
  fc.assert(fc.property(anyText, survives), { ...FUZZ, numRuns: 10 * FUZZ.numRuns });
});

it('reads an edited file in part as it would read the whole', { timeout }, () => {
  const lines = readFileSync('samples/tetris/tetris.sf', 'utf8').split('\n').slice(0, 60);
  const script = fc.oneof(
    fc.constant(lines.join('\n')),
    fc.subarray(STATEMENTS).map((some) => some.join('\n')),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fragment, fc.constantFrom('', '\n', ...STATEMENTS)));
  const agree = (start, edits) => {
    let program = parse(start);
    for (const [place, cut, put] of edits) {
      const { text } = program.source;
      const at = place % (text.length + 1);
      program = reparse(program, { name: 'a.sf', text: text.slice(0, at) + put + text.slice(at + cut) });
      expect(program).toEqual(parse(program.source.text));
    }
  };
  fc.assert(fc.property(script, fc.array(edit, { maxLength: 4 }), agree), FUZZ);
});

it('has generated files that are up to date with the grammar', () => {
  for (const [name, text] of Object.entries(generatedFiles(generate(readFileSync('lang/sunflurry.ohm', 'utf8'))))) {
    expect(readFileSync(`lang/${name}`, 'utf8'), 'run `npm run grammar`').toBe(text);
  }
});
