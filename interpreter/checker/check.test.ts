import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { graphicsLibrary } from '../../gi-bindings/members/library.ts';
import { parser } from '../../lang/parser.ts';
import { damagedScript, FUZZ, validScript } from '../../lang/test-support/random-text.ts';
import { unsupported } from '../tables/member.ts';
import { check } from './check.ts';
import { summarize } from './summary.ts';

const libraries = [graphicsLibrary, { functions: { Query: unsupported('there is no database') } }];
const parse = (text, index = 0) => parser.parse({ name: `${index}.sf`, text });
const findings = (texts, hostNames?) => check([texts].flat().map(parse), libraries, hostNames);
const report = (texts, hostNames?) => findings(texts, hostNames).map(({ code, message }) => `${code}: ${message}`);
const GI = 'g:=GI.Init(,,8,8);';

describe('of an object that we lack', () => {
  it.each([
    't:=Tab.Create("a,b"); t.AddLine("a,b",1,2); Message(t.Get(1,"a").Cell[1].Font);',
    'Function Fill(t) t.AddLine(1,2,3); t.Total(); EndFunction Fill(List.Create()); Fill(Tab.Create());',
    'l:=List.Create(); l.Add(Tab.Create()); l[1].Total(1,2);',
    'Function New() Exit Tab.Create(); EndFunction x:=?(1,New(),0); x.Total();',
  ])('reports only its name: %s', (text) => {
    expect(findings(text).map(({ subject }) => subject)).toEqual(['Tab']);
  });

  it('still reports mistakes on other objects', () => {
    const text = 't:=Tab.Create(); Function F(g) g.glVertx2f(t.X,1); g.glVertex2f(t.X,1); EndFunction';
    expect(findings(text).map(({ subject }) => subject)).toEqual(['Tab', '.glVertx2f']);
  });
});

describe('finds', () => {
  it.each([
    ['Form.Title.Caption:="Sales";', 'unknown-member: FormElement has no member Caption'],
    ['b:=Form.Button; b.Click();', 'unknown-member: FormElement has no member Click'],
    ['Mesage(1);', 'unknown-function: There is no function Mesage. Did you mean Message?'],
    ['x:=_CLR_REDD;', 'unknown-constant: There is no constant _CLR_REDD. Did you mean _CLR_RED?'],
    ['l:=List.Create();m:=l;m.Fnd(7);', 'unknown-member: List has no member Fnd. Did you mean Find?'],
    ['list:=List.Create();list.AddValues(1);', 'List has no member AddValues'],
    ['Function New() Exit Buffer.Create(); EndFunction New().Add(1);', 'Buffer has no member Add'],
    [`${GI}x:=g.GL_TRIANGLS;`, 'GI has no member GL_TRIANGLS. Did you mean GL_TRIANGLES?'],
    [`${GI}g.AddObject().glEnd();`, 'GIObject has no member glEnd'],
    [`${GI}o:=g.AddObject();o.Speed:=1;x:=o.Sped;`, 'GIObject has no member Sped. Did you mean Speed?'],
    [`${GI}g.LinkEvent("ONDRAW","D");Function D(a) a.Add(1); EndFunction`, 'GI has no member Add'],
    [`${GI}g.AddObject().LinkEvent("OnDraw","D");Function D(a,o) o.glEnd(); EndFunction`, 'GIObject has no member'],
    ['Function F(a) a.glVertx3f(1,2,3); EndFunction', 'No object has a member glVertx3f. Did you mean glVertex3f?'],
    [`${GI}g.AddObject().Jump();`, 'GIObject has no member Jump'],
    ['x:=Form.ThisFrom;', 'so this names an element. Did you mean ThisForm?'],
    ['x:=True;', 'The variable True is never assigned. Truth is written 1 and 0.'],
    ['Var Счет;Function F() Счёт:=1; EndFunction', 'look alike: letter 3 is ё here and е there.'],
    ['x:=List.Size();', 'needs-object'],
    ['x:=Sqrt(1,2);', 'argument-count: Sqrt takes at most 1 argument, but got 2.'],
    ['Function F(a) a.glVertex3f(1,2); EndFunction', 'argument-count: GI.glVertex3f needs its argument "z".'],
    ['F(1,2);Function F(a) EndFunction', 'argument-count: F takes at most 1 argument'],
    ['l:=List.Create();x:=l[1,2];', 'argument-count: A List takes one index'],
    ['x:=Sqrt("abc");', 'argument-value'],
    [`${GI}g.WorldPerspective(7);`, 'argument-value'],
    [`${GI}g.GL_QUADS:=1;`, 'read-only: GI.GL_QUADS cannot be assigned.'],
    [`${GI}x:=not g.GL_BLEND;`, 'not-on-constant'],
    ['total:=1;Message(totl+totl);', 'unassigned-variable: The variable totl is never assigned. Did you mean total?'],
    ['Var a;Function F() Exit a; EndFunction', 'The variable a is never assigned.'],
    ['For i:=1 To 3 Do sum:=sum+i; EndDo', 'The variable sum is read before it is assigned.'],
    ['Function F() a:=1; EndFunction Function G() Exit a; EndFunction', 'write "Var a;" in the module'],
    ['a:=0;Function F() a:=1;Message(a); EndFunction', 'shadowed-variable'],
    [
      'Function Exec(s) Exit 1; EndFunction Exec("a");Message(x);x:=1;',
      'The variable x is read before it is assigned.',
    ],
    [`${GI}t:=0;Function F() g.glGenTextures(1,t); EndFunction F();Message(t);`, 'shadowed-variable'],
    [`${GI}Function F() g.RenderStats(a); EndFunction F();Message(a);`, 'Another function has its own a.'],
    ['x:=Date;', 'To call the function, write Date().'],
    ['n:=0;Function F() n:=n+1; EndFunction', 'shadowed-variable: The variable n has no value here.'],
    [
      'done:=0;Function F() done:=1; EndFunction',
      "shadowed-variable: This does not change the module's variable done.",
    ],
    ['x:=1;F();Message(x);Function F() x:=2;Message(x); EndFunction', 'shadowed-variable'],
    ['x:=1;Function F() x:=2;Message(x); EndFunction Function G() Exit x; EndFunction', 'shadowed-variable'],
    [
      `${GI}g.LinkEvent("ONDRAW","OnDrow");Function OnDraw() EndFunction`,
      'unknown-handler: There is no function OnDrow. Did you mean OnDraw?',
    ],
    ['Function F(a) a.LinkEvent("ONDRAW","Nope"); EndFunction', 'unknown-handler'],
    ['Mutex.ExecuteFunctionInSeparateThread("Цикл",1);', 'unknown-handler: There is no function Цикл.'],
    [
      `${GI}g.LinkEvent("OnPaint","D");Function D() EndFunction`,
      'argument-value: GI.LinkEvent: "event" must be one of',
    ],
    ['aGI:=1;Message(аGI);', 'letter 1 is Cyrillic here and Latin there'],
    ['аGI:=1;aGI:=2;', 'look-alike: aGI and аGI are different names that look alike: letter 1 is Latin here'],
    ['c:=1;Function F(с) EndFunction', 'look-alike'],
    ['Function Мin(a) EndFunction', 'look-alike'],
    ['Function F(p) Buffer.Create().AddValues(p,4,1); EndFunction', 'by-value-output'],
    ['Query("a");', 'unsupported: Query is not supported: there is no database.'],
    ['d:=Database.Open("a").First;', 'unknown-type: There is no object type or variable Database.'],
    ['x:=List.Create().constructor;', 'List has no member constructor'],
  ])('in %j', (text, message) => {
    expect(report(text)).toEqual([expect.stringContaining(message)]);
  });

  it('syntax errors and the rest in one pass, in order, with no echoes', () => {
    const first = 'Function A(p q)\n x:=1+;\n Exit x+p;\nEndFunction\nFunction B()\n If 1 Then Nope();\nEndFunction';
    const places = findings([first, 'A(1);\nFunction B() EndFunction']).map(
      ({ place, code }) => `${place.file}:${place.line} ${code}`,
    );
    expect(places).toEqual([
      '0.sf:1 syntax',
      '0.sf:2 syntax',
      '0.sf:6 missing-end',
      '0.sf:6 unknown-function',
      '1.sf:2 duplicate-function',
    ]);
  });
});

describe('passes', () => {
  it.each([
    'list:=List.Create();list.Add(1);other:=List.Create();',
    'Var n;n:=0;Function F() n:=n+1; EndFunction',
    'For i:=1 To 2 Do x:=i;Message(x);F(); EndDo Function F() For i:=1 To 2 Do x:=i;Message(x); EndDo EndFunction',
    'x:=1;Function F() Var x;x:=2; EndFunction Function G(x) x:=3; EndFunction',
    'For i:=1 To 3 Do If i>1 Then Message(last); EndIf last:=i; EndDo',
    'For i:=1 To 3 Do last:=?(i=1,0,last); EndDo',
    'Function F() Exit later; EndFunction later:=1;F();',
    'a:=List.Create();a:=Buffer.Create();a.Fill(0,1,0);a.Add(1);',
    'a:=Nothing;a:=List.Create();Swap(a);a.Fill(0,1,0);Function Swap(ByRef p) p:=Buffer.Create(); EndFunction',
    `${GI}g.RenderStats(rate,time);Message(rate+time);`,
    'Function F(ByRef p) Buffer.Create().AddValues(p,4,1); EndFunction',
    'Var a;Exec("a:=1");Message(a);',
    'F(1,,);F();Function F(a,b=_PI) EndFunction Function Sqrt(a,b) EndFunction x:=Sqrt(1,2);',
    `${GI}o:=g.AddObject();o.Speed:=1;Function F(a) Exit a.Speed+a.Model.Buffer.Size; EndFunction`,
    'F(Form.ThisForm,Form.Окно);Function F(f,w) Exit f.Холст; EndFunction',
    'т:=1;t:=2;Function F(c) EndFunction Function G(с) EndFunction',
    `${GI}o:=g.AddObject();o.AddMethod("Jump","J");o.Jump(1);Function J(a) a.jump(); EndFunction`,
    `${GI}o:=g.AddObject();o.AddMethod("Ju"+"mp","J");o.Jump(1);Function J(a) a.jump(); EndFunction`,
    'toString:=1;__proto__:=toString;',
  ])('%j', (text) => {
    expect(report(text)).toEqual([]);
  });

  it('files that make one module, and names from the host', () => {
    expect(report(['a:=F(level);', 'Message(a);Function F(p) level:=p; EndFunction'], ['Level'])).toEqual([]);
  });

  it('a long chain of assignments', () => {
    const chain = Array.from({ length: 20_000 }, (_, index) => `v${index + 1}:=v${index};`).join('\n');
    expect(report(`v0:=List.Create();${chain}v20000.Nope();`)).toEqual([expect.stringContaining('List has no member')]);
  });
});

it('gives a result for any text', { timeout: 30_000 + FUZZ.numRuns * 100 }, () => {
  const survives = (text) => {
    for (const { message } of findings(text)) expect(message).not.toContain('undefined');
  };
  fc.assert(fc.property(fc.oneof(validScript, damagedScript), survives), FUZZ);
});

it('sums up what blocks most scripts first', () => {
  const texts = ['Old();Old();Old();Query();', 'query();', 'x:=1;\n...'];
  const summary = summarize(texts.map((text) => ({ files: [text], findings: findings(text) })));
  expect(summary).toMatchObject({
    errors: 5,
    warnings: 1,
    scripts: [{ ready: false }, { errors: 1 }, { ready: true }],
  });
  expect(summary.missing).toEqual([
    { name: 'Query', code: 'unsupported', uses: 2, scripts: 2 },
    { name: 'Old', code: 'unknown-function', uses: 3, scripts: 1 },
  ]);
});
