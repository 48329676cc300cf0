import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parser, tokensOf } from '../../lang/editing.ts';
import { outlineOf } from '../../lang/test-support/outline.ts';
import { FUZZ, validScript } from '../../lang/test-support/random-text.ts';
import { applyEdits } from './analysis.ts';
import { format } from './format.ts';

const parse = (text) => parser.parse({ name: 'a.sf', text });
const formatted = (text, indent?) => applyEdits({ name: 'a.sf', text }, format(parse(text), indent)).text;

it.each([
  ['x  := - 1 + F ( a ,b,   c ) [ 2 ] . y ;', 'x:=-1+F(a,b, c)[2].y;'],
  ['If(a<1)and(not  b)Then x:=a mod 2;y:=a % 2 EndIf ;', 'If (a<1) and (not b) Then x:=a mod 2; y:=a%2 EndIf;'],
  ['step := a . If + mod ( 1 );', 'step:=a.If+mod(1);'],
  ['  x:=1;   // one  \n\n \ny:=2;// two\n', 'x:=1;   // one\n\n\ny:=2; // two\n'],
  [
    'Function F(a)\nIf a Then\n// c\nExit\nElseIf b\nThen\nx:=1+\n2;\n// d\nElse\n...\nTry\nF()\nExcept\nEndTry\nEndIf\nEndFunction',
    'Function F(a)\n  If a Then\n    // c\n    Exit\n  ElseIf b\n  Then\n    x:=1+\n      2;\n    // d\n  Else\n    ...\n    Try\n      F()\n    Except\n    EndTry\n  EndIf\nEndFunction',
  ],
  ['x:=F(G(\n1,\nH(\n2)\n));', 'x:=F(G(\n  1,\n  H(\n    2)\n));'],
  [
    'While a Do\r\n\tx:="a  \r\n      |b";\r\ny:=1;\rEndDo\n',
    'While a Do\r\n\tx:="a  \r\n      |b";\r\n\ty:=1;\rEndDo\n',
  ],
  ['\uFEFF If a Then\n    If b Then\nx:=1 EndIf EndIf', '\uFEFFIf a Then\n    If b Then\n        x:=1 EndIf EndIf'],
])('formats %j', (text, expected) => {
  expect(formatted(text)).toBe(expected);
});

it('indents as it is told, and leaves a file with a syntax error alone', () => {
  expect(formatted('Try\n  F();\nExcept EndTry', '\t')).toBe('Try\n\tF();\nExcept EndTry');
  expect(format(parse('x := ;'))).toBeUndefined();
});

it('keeps the tree, the comments and the line ends, and changes nothing a second time', { timeout: 60_000 }, () => {
  const kept = (text) => ({
    tree: outlineOf(parse(text)),
    problems: parse(text).diagnostics,
    tokens: tokensOf({ name: 'a.sf', text }).map((token) => token.text.trimEnd()),
    lineEnds: text.match(/\r\n?|\n/g),
  });
  const holds = (text) => {
    const once = formatted(text);
    expect(kept(once)).toEqual(kept(text));
    expect(formatted(once)).toBe(once);
  };
  fc.assert(fc.property(validScript, holds), { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 2) });
});
