import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { graphicsLibrary } from '../../gi-bindings/members/library.ts';
import { damagedScript, FUZZ, validScript } from '../../lang/test-support/random-text.ts';
import { applyEdits } from './analysis.ts';
import { LanguageService } from './language-service.ts';

const GI = 'g:=GI.Init(,,8,8);\n';

/** The cursor is at `|` in the first file. */
function open(marked, ...others) {
  const service = new LanguageService();
  const sources = [marked.replace('|', ''), ...others].map((text, index) => ({ name: `файл${index}.sf`, text }));
  service.update(sources, { libraries: [graphicsLibrary], hostNames: ['Level'] });
  return { service, sources, at: [sources[0].name, marked.indexOf('|')] };
}

function ask(question, marked, ...others) {
  const { service, at } = open(marked, ...others);
  return service[question](...at);
}

const textOf = ({ source, start, end }) => source.text.slice(start, end);

describe('completion', () => {
  const labels = (marked) => ask('complete', marked).options.map(({ label }) => label);

  it.each([
    ['l:=List.Create();\nl.Fi|', 'Find', 'glBegin'],
    ['List.|', 'Create', 'Find'],
    [`${GI}Message(g.AddObject(F(1)).|);`, 'MoveRotateAndScale', 'glBegin'],
    [`${GI}g.LinkEvent("OnDraw","D");Function D(a)\n a.|\nEndFunction`, 'glBegin', 'SortByNames'],
    [`${GI}g.glBegin(g.GL_|`, 'GL_LINES', 'Message'],
    [`${GI}If (g. |\nx:=1;`, 'glEnd', 'Message'],
    [`${GI}(g).gl|End();`, 'glEnd', 'Find'],
    ['Function F(a) a[1].| EndFunction', 'SortByNames', 'Message'],
    ['Function F(own) | EndFunction Function G(other) EndFunction', 'own', 'other'],
    ['Function F(own)\n x:=1;\n\n  |', 'own', 'other'],
    ['x:=|', 'Message', 'Query'],
    ['Function F(a) Max(a,|', 'Message', 'Query'],
    ['x:=Le|', 'Level', 'Query'],
    ['If a Then\n  End|', 'EndIf', 'glEnd'],
    ['x:="a"+|', 'Message', 'glEnd'],
    ['/* c */|', 'While', 'glEnd'],
  ])('in %j offers %s and not %s', (marked, offered, withheld) => {
    expect(labels(marked)).toContain(offered);
    expect(labels(marked)).not.toContain(withheld);
  });

  it.each([
    'x:=1.|',
    'x:=12|',
    '// Mes|',
    'x:=1; /* a\nMes| */',
    '/* Mes|',
    'x:="Mes|";',
    'x:="a\nList.|\nb";',
    'F("Mes|\nG("b");',
    'Function Mes|',
    'Function F(a, ByRef Mes|',
    'Function F(|) EndFunction',
    'Var a, Mes|',
  ])('offers nothing in %j', (marked) => {
    expect(labels(marked)).toEqual([]);
  });

  it('starts at the word, and describes each option', () => {
    const { from, options } = ask('complete', 'x:=Sq|');
    expect([from, options.find(({ label }) => label === 'Sqrt')]).toMatchObject([
      3,
      { kind: 'function', detail: expect.stringMatching(/^\(/), doc: expect.stringMatching(/\[[DEC]\]/) },
    ]);
  });
});

it.each([
  [`${GI}g.glVert|ex3f(1,2,3);`, 'GI.glVertex3f(x, y, z)', /\[[DEC]\]/],
  [`${GI}x:=g.GL_LI|NES+;`, 'GI.GL_LINES = 1', /\[[DEC]\]/],
  [`${GI}x:=|g;`, 'g: GI', /of the module/],
  ['x:=Li|st.Create();', 'List', /\[[DEC]\]/],
  [
    'Сум|ма(1);\n// Adds.\n// Twice.\nFunction Сумма(ByRef a,b=1+1) EndFunction',
    'Сумма(ByRef a, b=1+1)',
    /^Adds.\nTwice.$/,
  ],
  ['Function F(p) Exit |p; EndFunction', 'p', /A parameter of F/],
  ['Sq|rt(1);Function Sqrt(own) EndFunction', 'Sqrt(own)', /^$/],
])('describes %j', (marked, code, doc) => {
  expect(ask('hover', marked).descriptions).toMatchObject([{ code, doc: expect.stringMatching(doc) }]);
});

it.each([
  [`${GI}g.glOrtho(0,|`, 'right'],
  [`${GI}g.glOrtho(Max(1,2),(3+a[1,|2]),`, 'right'],
  [`${GI}g.glRotatef(1,Sqrt(2),"a,b" /* , */ |);`, 'y'],
  ['F(1,|\nFunction F(a,ByRef b) EndFunction', 'ByRef b'],
  ['x:=List.Create(1,2,3,|);', expect.stringMatching(/\.\.\.$/)],
  [`${GI}x:=g.glOrtho(|`, 'left'],
  ['Sqrt(1)|;', undefined],
  ['Sqrt(1;\nx:=|', undefined],
])('shows the parameter in %j', (marked, expected) => {
  const [signature] = ask('signatureHelp', marked)?.signatures ?? [];
  const span = signature?.parameters[signature.active];
  expect(span && signature.code.slice(span.start, span.end)).toEqual(expected);
});

describe('names across files', () => {
  const library = 'Var Счёт;\nFunction Рисуй(a)\n  Счёт:=счёт+1; x:=1;\nEndFunction\n';
  const main = `${GI}g.LinkEvent("OnDraw","рисуй"); Message("Рисуй"); x:=2; Рисуй(x+;`;
  const renamed = (marked, name) => {
    const { service, sources, at } = open(marked, library);
    const edits = service.rename(...at, name);
    return sources.map((source) => applyEdits(source, edits).text);
  };

  it("finds a definition from a handler's name", () => {
    const found = ask('definition', main.replace('рисуй', 'рис|уй'), library);
    expect([found.source.name, found.start, textOf(found)]).toEqual(['файл1.sf', library.indexOf('Рисуй'), 'Рисуй']);
  });

  it('renames a function in handlers and broken statements, and leaves other strings', () => {
    expect(renamed(main.replace('Рисуй(', '|Рисуй('), 'Draw')).toEqual([
      main.replace('"рисуй"', '"Draw"').replace('Рисуй(', 'Draw('),
      library.replace('Рисуй', 'Draw'),
    ]);
  });

  it("keeps a local apart from the module's variable", () => {
    expect(renamed(main.replace('x:=', 'x|:='), 'y')).toEqual([
      main.replace('x:=', 'y:=').replace('(x+', '(y+'),
      library,
    ]);
    expect(ask('references', 'Сч|ёт:=0;', library).map(textOf)).toEqual(['Счёт', 'Счёт', 'Счёт', 'счёт']);
  });

  it.each([
    ['|x:=1;', 'If', 'cannot be a name'],
    ['|x:=1;', '1x', 'cannot be a name'],
    ['|x:=1;', 'Счёт', 'already in use'],
    ['Var |v;', 'x', 'already in use'],
    ['|x:=1; Message(Nothing);', 'Nothing', 'already in use'],
    ['Function |F() EndFunction Message(1);', 'Message', 'already in use'],
    ['Function |F() EndFunction', 'рисуй', 'already in use'],
    ['Mess|age(1);', 'Say', "script's own"],
    ['x:=Lev|el;', 'n', 'supplied by'],
  ])('refuses to rename %j to %s', (marked, name, reason) => {
    expect(() => renamed(marked, name)).toThrow(reason);
  });
});

it.each([
  ['Mesage(1);', 'Message(1);'],
  [`${GI}g.glBegin(g.GL_LNES);g.glEnd();`, `${GI}g.glBegin(g.GL_LINES);g.glEnd();`],
  [
    `${GI}g.LinkEvent("OnDraw","Drwa");Function Draw() EndFunction`,
    `${GI}g.LinkEvent("OnDraw","Draw");Function Draw() EndFunction`,
  ],
  ['Скорость:=1;Message(Cкорость);', 'Скорость:=1;Message(Скорость);'],
  ['Function F() Return 1; EndFunction', 'Function F() Exit 1; EndFunction'],
  ['Message(1)\nMessage(2);', 'Message(1);\nMessage(2);'],
])('mends %j', (text, mended) => {
  const { service, sources } = open(text);
  const [{ edit }] = service.fixes(sources[0].name, { start: 0, end: text.length });
  expect(applyEdits(sources[0], [edit]).text).toBe(mended);
});

describe('structure', () => {
  const text =
    '// a\n// b\nn:=1;\nFunction F(p)\n  If p Then\n    q:="x\ny";\n  Else\n    step:=List.Create().Size() mod 2;\n  EndIf\nEndFunction';
  const { service, at } = open(text);

  it('lists symbols', () => {
    expect(service.symbols(at[0])).toMatchObject([
      { name: 'n', kind: 'variable' },
      { name: 'F', detail: '(p)', end: text.length, children: [{ name: 'p' }, { name: 'q' }, { name: 'step' }] },
    ]);
  });

  it('folds comments, strings and each part of a block', () => {
    expect(service.folds(at[0]).map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`)).toEqual([
      '1-2',
      '4-10',
      '5-7',
      '6-7',
      '8-9',
    ]);
  });

  it('colours a word by what it is where it stands', () => {
    const span = { start: text.indexOf('Else'), end: text.indexOf(' 2;') };
    expect(service.highlights(at[0], span).map(({ start, end, type }) => `${text.slice(start, end)} ${type}`)).toEqual([
      'Else keyword',
      'step variable',
      ':= operator',
      'List type',
      'Create method',
      'Size method',
      'mod keyword',
    ]);
  });
});

it('answers anywhere in any text, and after an edit as if it had just opened it', { timeout: 60_000 }, () => {
  const service = new LanguageService();
  const holds = (text, place) => {
    const fresh = open(`|${text}`);
    service.update(fresh.sources, { libraries: [graphicsLibrary], hostNames: ['Level'] });
    expect(service.diagnostics()).toEqual(fresh.service.diagnostics());
    const [file, offset] = [fresh.at[0], place % (text.length + 1)];
    expect(service.complete(file, offset).from).toBeLessThanOrEqual(offset);
    for (const question of ['hover', 'signatureHelp', 'references']) service[question](file, offset);
    for (const question of ['symbols', 'folds', 'format']) service[question](file);
    const all = service.highlights(file);
    expect(all.every(({ start }, at) => at === 0 || all[at - 1].end <= start)).toBe(true);
  };
  fc.assert(fc.property(fc.oneof(validScript, damagedScript), fc.nat(), holds), {
    ...FUZZ,
    numRuns: Math.ceil(FUZZ.numRuns / 3),
  });
});
