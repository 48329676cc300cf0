import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { fuzzRuns } from '../../lang/test-support/fuzz.ts';
import { Interpreter } from '../interpreter.ts';
import { plainOutput } from '../test-support/plain-evaluator.ts';
import { randomProgram } from '../test-support/random-programs.ts';
import { runText } from '../test-support/run-text.ts';

const runs = fuzzRuns(150);

async function run(program, sliceSteps) {
  const output = [];
  let stack = '';
  const script = new Interpreter(program, { parser, onMessage: (text) => output.push(text) });
  script.runtime.driver.scheduler.sliceSteps = sliceSteps;
  await script.run().catch((failure) => {
    output.push('failed');
    stack = failure.message;
  });
  return { output, stack };
}

test('random programs mean the same paused at every chance, never paused, and by a plain evaluator', async () => {
  let messages = 0;
  const property = fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), async (seed) => {
    const text = randomProgram(seed);
    const program = parser.parse({ name: 'random.sf', text });
    const sleepless = parser.parse({ name: 'random.sf', text: text.replaceAll('Sleep(1)', 'Trunc(1)') });
    const never = await run(sleepless, 2 ** 30);
    expect(never.output, text).toEqual(plainOutput(program));
    expect(await run(program, 1), text).toEqual(never);
    // An Eval moves a function's locals to the heap.
    expect((await run(text.replaceAll('x:=1;', 'x:=Eval("1");'), 3)).output, text).toEqual(never.output);
    messages += never.output.length;
  });
  await fc.assert(property, runs);
  expect(messages).toBeGreaterThan(5 * runs.numRuns);
});

test('recursion 10,000 deep with a Sleep at the bottom', async () => {
  const text =
    'Function Down(n) If n=0 Then Sleep(5); Exit 0; EndIf; Exit 1+Down(n-1); EndFunction Message(Down(10000));';
  expect(await runText(text)).toEqual(['10000']);
});

test('deep recursion through deeply nested blocks', async () => {
  const call = `${'Try For i:=1 To 1 Do '.repeat(45)} r:=Down(n-1); ${'EndDo; Finally EndTry; '.repeat(45)}`;
  const text = `Function Down(n) If n=0 Then Exit 0; EndIf; ${call} Exit r+1; EndFunction Message(Down(2000));`;
  expect(await runText(text)).toEqual(['2000']);
});

test('two threads inside one function keep their own locals', async () => {
  const text = `
    Function Count(name,step) total:=0; For i:=1 To 200000 Do total:=total+step; EndDo; Message(name+total); EndFunction
    Mutex.ExecuteFunctionInSeparateThread("Count",1,"a",1);
    Mutex.ExecuteFunctionInSeparateThread("Count",1,"b",3);`;
  expect(await runText(text)).toEqual(['a200000', 'b600000']);
});

test('racing threads interleave alike in every run, however often the host takes its turn', async () => {
  const text = `
    Var last,changes; last:=0; changes:=0;
    Function Race(me) For i:=1 To 1500000 Do If last<>me Then last:=me; changes:=changes+i; EndIf; EndDo; EndFunction
    Function Nap() For i:=1 To 30 Do Sleep(1); last:=0; changes:=changes*3 mod 1000003; EndDo; EndFunction
    Mutex.ExecuteFunctionInSeparateThread("Race",1,1); Mutex.ExecuteFunctionInSeparateThread("Nap",1);
    Race(2); Sleep(1000); Message(changes);`;
  expect(await runText(text)).toEqual(await runText(text));
});

test("an error's stack shows each call once, with its arguments shortened", async () => {
  const text = `Function Inner(n,ByRef s,l,e) Try Exit 1/n; Finally Sleep(1); EndTry; EndFunction
    Function Outer(n) If n>0 Then Outer(n-1); Else s:=PadRight("ab",50,"c"); Eval("Inner(n,s,List.Create())"); EndIf; EndFunction
    Outer(1);`;
  const failure = await runText(text).catch((error) => error);
  expect(failure.message.match(/(?<= {2}at ).*(?= \()/g)).toEqual([
    'Inner(n=0, s="abcccccccccccccccccc...", l=List, e=Nothing)',
    'Eval',
    'Outer(n=0)',
    'Outer(n=1)',
    'the module body',
  ]);
});

test('steps are counted as release 0.1.0 counted them, which stored pictures depend on', async () => {
  const text = `
    Var seen; seen:="";
    Function Tick() While Length(seen)<100 Do seen:=seen+"."; EndDo; EndFunction
    Function Mark(letter) seen:=seen+letter; Exit 1; EndFunction
    Function Count(ByRef n) For n:=3 DownTo 1 Do seen:=seen+"r"; EndDo; EndFunction
    Mutex.ExecuteFunctionInSeparateThread("Tick",1);
    For i:=1 To 5 Do If i=2 Then Continue; EndIf; seen:=seen+"f"; EndDo;
    While _And(i>0,Mark("c")) Do i:=i-2; Try Continue; Finally seen:=seen+"w"; EndTry; EndDo;
    Count(i); Eval("Mark(""e"")"); Exec("For k:=1 To 4 Do seen:=seen+k; EndDo");
    Message(seen);`;
  expect((await run(text, 2)).output).toEqual(['f.ff..fc..wc..wc..wr..rr..e12..34']);
});
