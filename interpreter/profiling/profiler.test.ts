import { expect, test } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { Interpreter } from '../interpreter.ts';
import { Profiler } from './profiler.ts';

const TEXT = `Function Down(n)
  Spend(1);
  If n>0 Then Down(n-1); EndIf;
EndFunction
Function Outer()
  Exit Down(2)=Spend(10);
EndFunction
For i:=1 To 2 Do
  Outer(); Sleep(1000);
  Eval("Spend(100)+Wait()");
EndDo;`;

test('gives each function and line its calls and its own time, without waits', async () => {
  let time = 0;
  const spend = (milliseconds) => {
    time += milliseconds;
    return 0;
  };
  const functions = { Spend: spend, Wait: () => new Promise((resolve) => setTimeout(() => resolve(spend(50)))) };
  const script = new Interpreter(TEXT, { parser, functions });
  const profiler = new Profiler(script, () => time);
  await script.run();
  const { profile } = profiler;
  expect(profile.functions.map(({ name, calls, selfTime, totalTime }) => [name, calls, selfTime, totalTime])).toEqual([
    ['', 1, 200, 226],
    ['Outer', 2, 20, 26],
    ['Down', 6, 6, 6],
  ]);
  expect(profile.lines.slice(0, 3).map(({ place, runs, selfTime }) => [place.line, runs, selfTime])).toEqual([
    [10, 2, 200],
    [6, 2, 20],
    [2, 6, 6],
  ]);

  const { nodes, samples, timeDeltas, endTime } = profiler.toCpuProfile();
  const named = (name) => nodes.find(({ callFrame }) => callFrame.functionName === name);
  expect(named('Outer')).toMatchObject({
    callFrame: { url: 'script.sf', lineNumber: 4 },
    hitCount: 40,
    children: [named('Down').id],
    positionTicks: [{ line: 6, ticks: 40 }],
  });
  expect([named('(idle)').hitCount, samples.length, timeDeltas.length, endTime]).toEqual([200, 652, 652, 326_000]);
});
