import { describe, expect, it } from 'vitest';
import { LIMITS } from '../interpreter/budget.ts';
import { DEFAULT_PARSE_LIMITS, parser } from './parser.ts';
import { outlineOf, outlineOfWholeMatch } from './test-support/outline.ts';

const parse = (text, limits?) => parser.parse({ name: 'a.sf', text }, limits);
const problems = (text, limits?) =>
  parse(text, limits).diagnostics.map(({ place, message }) => `${place.line}:${place.column} ${message}`);

describe('trees', () => {
  it.each([
    ['x:=1+2*3-4', 'x:=(1 + (2 * 3) - 4);'],
    ['x:=a or b AND c xor d shl 2 % 3', 'x:=(a or (b and c) xor (d shl 2 mod 3));'],
    ['x:=not a=-b.c[1,2]', 'x:=((not a) = (- b.c[1,2]));'],
    ['x:=(a=1)Or(b<>2)', 'x:=((a = 1) or (b <> 2));'],
    ['F(,,1,);F();x.M(,)', 'F(,,1,);F();x.M(,);'],
    ['F(1).a[2].b:=?(a,b,c)', 'F(1).a[2].b:=?(a,b,c);'],
    ['F(255,0.5,$FF,0xff,0o17,0b101,1e-3,0xE-1)', 'F(255,0.5,255,255,15,5,0.001,(14 - 1));'],
    [
      'F($FFFFFFFFFFFFFFFF,9007199254740993,2.25e22,1e39)',
      `F(${2n ** 64n - 1n},9007199254740993,${225n * 10n ** 20n},1e+39);`,
    ],
    ['F("c:\\","a""b","// ;")', 'F("c:\\\\","a\\"b","// ;");'],
    ['x:="a\r\n \t|b\r\n  c"', 'x:="a\\nb\\n  c";'],
    ["F('31.12.2024','1.2.1601 3:04:05')", 'F(2024-12-31T00:00:00.000Z,1601-02-01T03:04:05.000Z);'],
    ['\uFEFFЁж\u00A0:=/* ; */аGI_2;// x\ry:=1', 'Ёж:=аGI_2;y:=1;'],
    ['IF a THEN x:=1 ELSEIF b THEN Exit ELSE F() ENDIF y:=2', 'if a{x:=1;}elseif b{exit;}else{F();}y:=2;'],
    ['For i:=9 DownTo 1 Step -2 Do Continue EndDo;;', 'for i:=9 downto 1 step (- 2){continue;}'],
    ['While a Do If b Then Break Else Exit 1 EndIf EndDo', 'while a{if b{break;}else{exit 1;}}'],
    ['Try Raise("a") Except Raise Finally F() EndTry', 'try{raise "a";}except{raise;}finally{F();}'],
    ['Function F(a,ByRef b,c=1) Var d,e; EndFunction F()', 'F();function F(a,byref b,c=1){var d,e;}'],
    ['a.If.EndDo(b.Then)', 'a.If.EndDo(b.Then);'],
    ['step:=mod mod mod;else[1]:=try;var.a();Break()', 'step:=(mod mod mod);else[1]:=try;var.a();Break();'],
    ['For step:=downto To step Step step Do EndDo', 'for step:=downto to step step step{}'],
    ['Function Step(byref) Exit else; EndFunction', 'function Step(byref){exit else;}'],
    ['constructor:=__proto__+toString', 'constructor:=(__proto__ + toString);'],
  ])('reads %j', (text, outline) => {
    const program = parse(text);
    expect([program.diagnostics, outlineOf(program), outlineOfWholeMatch(text)]).toEqual([[], outline, outline]);
  });

  it("calls a script's own function Raise", () => {
    expect(outlineOf(parse('Raise(1);Function Raise(a) EndFunction'))).toBe('Raise(1);function Raise(a){}');
  });

  it('gives each node its span', () => {
    const text = 'If a Then\n  x := -(1+2) * y.F(3);\nEndIf;';
    const [block] = parse(text).body;
    const [assignment] = block.branches[0].body;
    const { first, links } = assignment.value;
    const spans = [block, assignment, first, first.operand, links[0], links[0].operand, links[0].operand.name];
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual([
      text.slice(0, -1),
      'x := -(1+2) * y.F(3)',
      '-(1+2)',
      '1+2',
      '*',
      'y.F(3)',
      'F',
    ]);
  });

  it('reads one expression', () => {
    const read = (text) => parser.parseExpression({ name: 'e', text });
    expect(outlineOf(read('break=1;'))).toBe('exit (break = 1);');
    for (const text of ['', '1;2', 'x:=1', '1\n2', ')']) expect(read(text).diagnostics).toHaveLength(1);
  });
});

describe('errors', () => {
  it.each([
    ['a:=1\nb:=2;', '1:5 A ; is missing'],
    ['a:=1\nTry F() Except EndTry', '1:5 A ; is missing'],
    ['a=1;', '1:2 = only compares'],
    ['Foo;', 'write Foo()'],
    ['Return x;', 'Write Exit'],
    ['If a=1 or b=2 Then EndIf', '1:8 A comparison beside "or" needs brackets. Write (a=1) or (b=2).'],
    ['x:=x>0 and flag;', 'Write (x>0) and flag, or else x > (0 and flag).'],
    [`x:=a=${'1+'.repeat(50)}1 or b;`, 'needs brackets'],
    ['x:=a<b<c;', '1:7 Comparisons cannot be chained'],
    ['x:=not $FF;', 'BitNot'],
    ['If a\n x:=1;\nEndIf;', 'Then is missing for this If'],
    ['If a:=1 Then EndIf', 'To compare, write ='],
    ['If a==1 Then EndIf', 'Equality is written ='],
    ['While 1 Then EndDo', 'Do is missing'],
    ['For i=1 To 2 Do EndDo', 'For i:=1 To 10 Do'],
    ['x:=(1+2;', '1:4 The closing ) is missing'],
    ['x:=1+2);', '1:7 This ) has no opening bracket'],
    ['x:=1+;', '1:5 A value is missing after +'],
    ['F(a b);', '1:5 A comma or an operator is missing between a and b'],
    ['If a=b+c+d+e+f x:=1; EndIf', 'Then is missing'],
    ['x:=0,5;', 'A fraction is written 0.5'],
    ['x:=12px;', 'This is not a number'],
    ['x:=1e999;', 'too large'],
    ['x:=If;', 'If is a keyword'],
    ['Do:=1;', 'Do is a keyword'],
    ['F():=1;', 'Only a variable'],
    ['a[]:=1;', 'An index is missing'],
    ['Var a:=1;', 'Var takes only names'],
    ['Function F(a,A) EndFunction', '1:14 The parameter A is already declared'],
    ['Function Ёж() EndFunction\nFunction ёЖ() EndFunction', '2:10 The function ёЖ is already declared on line 1'],
    ['Message(“a b”);', '1:9 “ is a typographic quote'],
    ['x:=«a»;', '« is a typographic quote'],
    ['x:=a\u200B;', 'invisible character U+200B'],
    ["x:='abc';", 'A string takes double quotes'],
    ["x:='29.02.2023';", 'no such date'],
    ['Message("a);\nMessage("b");\nMessage("c");', '1:9 The closing " is missing'],
    ['F("a;\nb;",1 2);', '2:7 A comma or an operator'],
    ['/* a', 'The closing */ is missing'],
    ['x:=1; ...', 'alone on a line'],
    ['Break;', 'only inside While or For'],
    ['Raise;', 'Raise needs a value'],
    ['EndIf;', 'This EndIf has no If'],
    ['If a Then Else ElseIf b Then EndIf', 'ElseIf cannot follow the Else of the If on line 1'],
    ['Try EndTry', 'Except or Finally is missing'],
    ['While 1 Do\nEndIf;', 'The While on line 1 ends with EndDo, not EndIf'],
    ['x:=1;\nIf a Then', 'EndIf is missing for the If on line 2.'],
    ['If a Then\n  If b Then\n    x:=1;\nEndIf;', 'EndIf is missing for the If on line 2.'],
  ])('explains %j once', (text, message) => {
    expect(problems(text)).toEqual([expect.stringContaining(message)]);
    expect(parse(text).diagnostics[0].severity).toBe('error');
  });

  it('goes on after an error, and keeps what it could read', () => {
    const text =
      'Function A(p)\r\n If p Then\r\nEndFunction\r\nFunction B()\r\n x:=(;\r\nFunction C()\r\n F(1);\r\nEndFunction';
    expect(problems(text)).toEqual([
      '2:2 EndIf is missing for the If on line 2.',
      '4:1 EndFunction is missing for the function B on line 4.',
      '5:5 The closing ) is missing for this (.',
    ]);
    expect(outlineOf(parse(text))).toBe('function A(p){if p{}}function B(){x:=<>;}function C(){F(1);}');
  });

  it.each([
    ['g.glBegin(g.GL_', '<g.glBegin(g.GL_)>;', 'g.glBegin(g.GL_'],
    ['a.b[1].;', '<a.b[1]>;', 'a.b[1].'],
    ['x:=F(a+,"b") c;', 'x:=<F(<a>,"b"),c>;', 'x:=F(a+,"b") c'],
    ['If (a>) or b. Then F() EndIf', 'if <a,b.Then,F()>{}', 'If (a>) or b. Then F() EndIf'],
  ])('leaves a node for %j, with the parts that can be read', (text, outline, covered) => {
    const program = parse(`y:=1;\n${text}`);
    expect(outlineOf(program)).toBe(`y:=1;${outline}`);
    expect(program.source.text.slice(program.body[1].start, program.body[1].end)).toBe(covered);
  });

  it.each([
    'x:=#+;',
    'x:=F(#,a b);',
    'x:=a[#,,1];',
    'x:=(#,2);',
    'x:=#=1=2;',
    'x:=a or #=1;',
    'If # x:=1; EndIf',
    'For i:=# Do EndDo',
    'Function F(a=#,,b) EndFunction',
    'Function F(ByRef a=# b) EndFunction',
    '#;',
  ])('says the same of %j when it is long', (text) => {
    const said = (terms) =>
      parse(text.replace('#', `${'n*'.repeat(terms)}n`)).diagnostics.map(({ message }) => message.slice(0, 40));
    expect(said(1)).toHaveLength(1);
    expect(said(200)).toEqual(said(1));
  });

  it('warns of the two allowances', () => {
    const program = parse('a:=1;\n  ... // more\nFunction F()\n  b:=2;');
    expect(program.diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
      'warning gap',
      'warning unclosed-function',
    ]);
    expect(outlineOf(program)).toBe('a:=1;function F(){b:=2;}');
  });

  it('stops after 500 errors', () => {
    expect(parse('x:=;\n'.repeat(5000)).diagnostics).toHaveLength(501);
  });
});

describe('size', () => {
  const nested = {
    brackets: (depth) => `x:=${'('.repeat(depth)}1${')'.repeat(depth)};`,
    calls: (depth) => `x:=${'a.F('.repeat(depth)}1${')'.repeat(depth)};`,
    signs: (depth) => `x:=${'-'.repeat(depth)}1;`,
    steps: (depth) => `x:=a${'.b'.repeat(depth)};`,
    indexes: (depth) => `x:=a${'[1]'.repeat(depth)};`,
    blocks: (depth) => `${'If a Then '.repeat(depth)}${'EndIf '.repeat(depth)}`,
  };

  it.each(Object.entries(nested))('nests %s up to the limit and no further', (_name, write) => {
    expect(problems(write(100))).toEqual([]);
    for (const depth of [101, 100_000]) {
      expect(parse(write(depth)).diagnostics).toMatchObject([
        { code: 'limit', message: expect.stringContaining('nesting') },
      ]);
    }
  });

  it('counts steps on a bracket on top of those inside it', () => {
    const steps = '.b'.repeat(60);
    expect(problems(`x:=(a${steps})${steps};`)).toEqual([expect.stringContaining('nesting')]);
  });

  it('names the limit even when it is set beyond the stack', () => {
    const limits = { sourceSize: 1e6, nesting: 1e6 };
    expect(problems(nested.brackets(100_000), limits)).toEqual([expect.stringContaining('nesting')]);
  });

  it('refuses a source past its limit', () => {
    expect(problems('x:=12;', { sourceSize: 5, nesting: 9 })).toEqual([expect.stringContaining('sourceSize (5 ')]);
  });

  it("has the interpreter's default limits", () => {
    expect(DEFAULT_PARSE_LIMITS).toEqual({
      memory: LIMITS.memory.default,
      sourceSize: LIMITS.sourceSize.default,
      nesting: LIMITS.nesting.default,
    });
  });

  it('reads very long strings, names, comments and gaps', () => {
    const [long, gap] = ['ы'.repeat(3_000_000), ' '.repeat(1_000_000)];
    const { diagnostics, body } = parse(`${long}:=/*${long}*/"${long}""\n|"//${long}\n;Try${gap}Except EndTry`);
    expect(diagnostics).toEqual([]);
    expect([body[0].target.text === long, body[0].value.value === `${long}"\n`]).toEqual([true, true]);
  });

  it('gives a tree or names a limit for a string of millions of lines', () => {
    const { body, diagnostics } = parse(`"${'a\n'.repeat(7_000_000)}".x:=1`);
    expect(body[0]?.kind ?? diagnostics[0].code).toMatch(/^(assign|limit)$/);
  });

  it('keeps long things flat', () => {
    const only = (text) => {
      const { diagnostics, body, functions } = parse(text);
      expect(diagnostics).toEqual([]);
      return body[0] ?? functions[0];
    };
    expect(only(`x:=${'-a*2+'.repeat(10_000)}1;`).value.links).toHaveLength(10_000);
    expect(only(`F(${'1,'.repeat(99_999)}1);`).expression.args).toHaveLength(100_000);
    expect(only(`If a Then ${'ElseIf a=1 Then x:=1; '.repeat(1000)}EndIf`).branches).toHaveLength(1001);
    expect(only(`For i:=1 To ${'1*'.repeat(500)}1 Step 2 Do EndDo`).to.links).toHaveLength(500);
    expect(only(`Function F(p=${'1+'.repeat(500)}1) EndFunction`).parameters[0].default.links).toHaveLength(500);
    for (const count of [33, 65, 1000]) {
      const names = Array.from({ length: count }, (_, index) => `v${index}`);
      expect(only(`Var ${names};`).names.map(({ text }) => text)).toEqual(names);
    }
  });
});

it.each([
  ['If a Then F(); Else If b Then G(); EndIf;', 'Else If opens a second If, which ElseIf does not.'],
  ['Если a Тогда F(); КонецЕсли;', 'Если is not a keyword here. Write If.'],
])('advises on %j', (text, advice) => {
  expect(problems(text)[0]).toContain(advice);
});
