import { expect, test } from 'vitest';
import { createInterpreter, parser } from '../index.ts';
import { runText } from './test-support/run-text.ts';

const limits = { memory: 8_000_000 };

test.each([
  ['callDepth', 'Function F() F(); EndFunction F();'],
  ['stringLength', 's:="x"; While 1 Do s:=s+s; EndDo;'],
  ['bufferSize', 'b:=Buffer.Create(); b[2000000000]:=1;'],
  ['listSize', 'l:=List.Filled(1e9,0);'],
  ['nesting', `x:=${'('.repeat(100_000)}1${')'.repeat(100_000)};`],
  ['threads', 'Function F() While 1 Do Mutex.ExecuteFunctionInSeparateThread("F"); EndDo; EndFunction F();'],
  ['callDepth', 'code:="Eval(code)"; Eval(code);'],
])('by default, %s stops its script', async (limit, text) => {
  await expect(runText(text)).rejects.toThrow(`limit ${limit}`);
});

test.each([
  'l:=List.Create(); While 1 Do l.Add(List.Create(1,2,3)); EndDo;',
  'While 1 Do Mutex.Create().Lock(); EndDo;',
  'names:=""; For n:=1 To 500 Do names:=names+",v#_"+n; EndDo; For i:=1 To 100 Do Eval(ReplaceString("_And(0"+names+")","#",i)); EndDo;',
  `Function F(n) If n=0 Then Exit 0; EndIf; Exit ${'n*2+('.repeat(20)}F(n-1)${')'.repeat(20)}; EndFunction F(5000);`,
  'l:=List.Create(); While 1 Do Try l.Add(List.Create()); Except EndTry; EndDo;',
  'l:=0; While 1 Do l:=List.Create(l); EndDo;',
  'l:=List.Create(); i:=0; While 1 Do i:=i+1; l.Add(PadLeft(""+i,10000)); EndDo;',
  'Function F(n) b:=Buffer.Create(100000); F(n+1); EndFunction F(1);',
  'Exec("l:=List.Create(); While 1 Do l.Add(Buffer.Create(100000)); EndDo;"); Raise PopError();',
])('the memory limit stops %s', async (text) => {
  await expect(runText(text, { limits })).rejects.toThrow('limit memory');
});

test('memory that a script has dropped, or holds many times over, does not count', async () => {
  const text = `
    line:=PadLeft("",5000); kept:=List.Filled(20000,line);
    For i:=1 To 2000 Do b:=Buffer.Create(100000); EndDo; Message("done");`;
  expect(await runText(text, { limits })).toEqual(['done']);
});

test('the call depth is exact', async () => {
  const text = (depth) => `Function F(n) If n>1 Then F(n-1); EndIf; EndFunction F(${depth}); Message("done");`;
  // The module body is the first call.
  expect(await runText(text(49), { limits: { callDepth: 50 } })).toEqual(['done']);
  await expect(runText(text(50), { limits: { callDepth: 50 } })).rejects.toThrow('limit callDepth (50 ');
});

test.each([
  'While 1 Do Try While 1 Do EndDo; Except Finally EndTry; EndDo;',
  'While 1 Do Exec("While 1 Do EndDo;"); EndDo;',
  'While 1 Do Sleep(1000); EndDo;',
  'l:=List.Filled(3000000,1); While 1 Do Try l.Find(2); Except EndTry; EndDo;',
])('a timeout passes through %s', async (text) => {
  await expect(runText(text, { timeout: 0.1 })).rejects.toMatchObject({
    diagnostics: [{ code: 'timeout', place: { line: 1 } }],
  });
});

test.each([
  ['many statements', 'x:=1;'.repeat(5000)],
  ['one long statement', `x:=Max(${'1,'.repeat(5000)}1);`],
])('an abort ends the parsing of an Exec text of %s', async (_kind, text) => {
  const controller = new AbortController();
  let matches = 0;
  const counting = {
    ...parser,
    parse: (source, limits) =>
      parser.parse(source, {
        ...limits,
        interrupt() {
          if (source.name === '<Exec>' && ++matches === 100) controller.abort();
          limits.interrupt?.();
        },
      }),
  };
  const script = createInterpreter(`Exec("${text}");`, { parser: counting, signal: controller.signal });
  await expect(script.run()).rejects.toMatchObject({ diagnostics: [{ code: 'abort' }] });
  expect(matches).toBeLessThan(200);
  expect(matches).toBeGreaterThanOrEqual(100);
});

test('a sum of 10,000 terms and 1,000 ElseIf branches simply work', async () => {
  const branches = Array.from({ length: 1000 }, (_, n) => `ElseIf Same(x)=${n + 1} Then Message(${n + 1});`).join('\n');
  const text = `Function Same(n) Sleep(0); Exit n; EndFunction
    one:=1; Message(${Array(10_000).fill('one').join('+')}); x:=1000; If x=0 Then ${branches} EndIf; Message("end");`;
  expect(await runText(text)).toEqual(['10000', '1000', 'end']);
});

test('the deepest nesting that can be allowed runs, and a deeper one names the limit', async () => {
  const text = (depth) =>
    `${'If 1 Then '.repeat(depth)} Message(${'?(1,'.repeat(depth - 2)}7${')'.repeat(depth - 2)}); ${'EndIf '.repeat(depth)}`;
  expect(await runText(text(250), { limits: { nesting: 1e6 } })).toEqual(['7']);
  await expect(runText(text(3000), { limits: { nesting: 1e6 } })).rejects.toThrow('limit nesting (250 ');
});

test('a script that lets go after the memory error can catch it any number of times', async () => {
  const text = `For i:=1 To 3 Do
    Try l:=List.Create(); While 1 Do l.Add(Buffer.Create(9000)); EndDo; Except l:=0; Message(i); EndTry; EndDo;`;
  expect(await runText(text, { limits })).toEqual(['1', '2', '3']);
});
