import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { fuzzRuns } from '../../lang/test-support/fuzz.ts';
import { Interpreter } from '../interpreter.ts';
import { meddle } from '../test-support/meddle.ts';
import { randomProgram } from '../test-support/random-programs.ts';
import { Debugger } from './debugger.ts';

function open(lines, options = {}) {
  const messages = [];
  const script = new Interpreter(
    { name: 'игра.sf', text: lines.join('\n') },
    { parser, onMessage: (text) => messages.push(text), ...options },
  );
  let onStop = null;
  const session = new Debugger(script, { onStop: (stop) => onStop(stop) });
  const stopAfter = (action) =>
    new Promise((resolve) => {
      onStop = resolve;
      action();
    });
  let ended = null;
  const start = () =>
    stopAfter(() => {
      ended = script.run().catch((failure) => failure);
    });
  const go = async (how, thread?) => (await stopAfter(() => session[how](thread))).place.line;
  const finish = () => {
    session.detach();
    return ended;
  };
  const breakAt = (...points) =>
    session.setBreakpoints(
      'игра.sf',
      points.map((point) => (point.line ? point : { line: point })),
    );
  return { script, session, messages, start, go, finish, breakAt, stopAfter };
}

const listed = (variables) => variables.map(({ name, value }) => `${name}=${value}`).join(' ');

const SUM = [
  'Function Sum(n)',
  '  If n=0 Then',
  '    Exit 0;',
  '  ElseIf n>0 Then',
  '    rest:=Sum(n-1);',
  '  EndIf;',
  '  Exit n+rest;',
  'EndFunction',
  '// a comment',
  'итог:=Sum(2);',
  'For i:=1 To 2 Do',
  '  Continue;',
  'EndDo;',
  'Message(итог);',
];

test('steps in, over and out, through branches, recursion and loops', async () => {
  const { session, start, go, finish, messages } = open(SUM);
  session.stepIn();
  expect(await start()).toMatchObject({ reason: 'step', thread: 1, place: { line: 10 } });
  const lines = [];
  for (const how of 'In Over Over In Out Over Over Over Over Over Over'.split(' ')) lines.push(await go(`step${how}`));
  expect(lines).toEqual([2, 4, 5, 2, 7, 11, 12, 11, 12, 11, 14]);
  await finish();
  expect(messages).toEqual(['3']);
});

test('places breakpoints on statements, and refuses what it cannot', () => {
  expect(open(SUM).breakAt(1, 6, 9, 15, { line: 2, condition: 'n=' })).toEqual([
    { line: 2 },
    { line: 7 },
    { line: 10 },
    { message: expect.stringContaining('no statement') },
    { message: expect.any(String) },
  ]);
});

test('shows and assigns the locals of each call of one function', async () => {
  const { session, breakAt, start, finish, messages } = open(SUM);
  breakAt({ line: 2, condition: 'n=0' });
  expect(await start()).toMatchObject({ reason: 'breakpoint', place: { line: 2 } });
  const stack = session.stack();
  expect(stack.map((frame) => `${frame.functionName}(${frame.arguments}):${frame.place.line}`)).toEqual([
    'Sum(n=0):2',
    'Sum(n=1):5',
    'Sum(n=2):5',
    '():10',
  ]);
  const [locals, module] = stack[1].scopes();
  expect([listed(locals.variables()), listed(module.variables())]).toEqual([
    'n=1 rest=no value',
    'i=no value итог=no value',
  ]);
  expect(session.evaluate('Sum(n+2)*n', stack[2]).value).toBe('20');
  expect(locals.variables()[0].assign('n+9').value).toBe('10');
  session.evaluate('n:=200', stack[2]);
  await finish();
  expect(messages).toEqual(['210']);
  expect(() => session.evaluate('n', stack[0])).toThrow('earlier stop');
});

test('opens Lists, Buffers and Texts, and refuses what would wait, never end, or change things unasked', async () => {
  const { session, breakAt, start, finish, messages } = open([
    'l:=List.Create(1.5,"a""b"); l.Add(Buffer.Create(300),"bytes"); l.Add(Text.Create("x"));',
    'Message(l[3][299]);',
    'Function Spin() While 1 Do EndDo EndFunction',
  ]);
  breakAt(2);
  await start();
  const entries = session.look('l').entries();
  expect(listed(entries)).toBe('[1]=1.5 [2]="a""b" [3] bytes=Buffer(300) [4]=Text(1)');
  expect(listed(entries[2].entries(298, 10))).toBe('[298]=0 [299]=0');
  entries[2].entries(299)[0].assign('7');
  expect(() => session.look('l.Clear')).toThrow('would run code');
  expect(() => session.evaluate('Sleep(5)')).toThrow('would wait');
  expect(() => session.evaluate('Spin()')).toThrow('steps');
  expect(() => session.evaluate('absent')).toThrow('has no value');
  await finish();
  expect(messages).toEqual(['7']);
});

test('stops at an error with its calls still there, and at a condition that fails', async () => {
  const { session, breakAt, start, stopAfter, finish } = open([
    'Function Part(n) Exit 1/n; EndFunction',
    'Try Part(0); Except EndTry; Exec("Part(0)");',
    'x:=1;',
    'Part(x-1);',
  ]);
  breakAt({ line: 3, condition: 'absent' });
  expect(await start()).toMatchObject({ reason: 'breakpoint', place: { line: 3 }, error: { code: 'name' } });
  expect(await stopAfter(() => session.continue())).toMatchObject({ reason: 'error', error: { code: 'division' } });
  expect(session.stack().map(({ place }) => place.line)).toEqual([1, 4]);
  expect((await finish()).diagnostics[0].stack).toHaveLength(2);

  const caught = open(['Try Raise "a"; Except Message("caught"); EndTry;']);
  caught.session.stopOnErrors = 'all';
  expect(await caught.start()).toMatchObject({ reason: 'error', error: { message: 'a' } });
  await caught.finish();
  expect(caught.messages).toEqual(['caught']);
});

test("a pause stops every thread and the real clock, and shows each thread's stack", async () => {
  let time = 0;
  const clock = { now: () => time, localTime: () => time, requestTick: () => () => {} };
  const { script, session, stopAfter, go } = open(
    [
      'Function Work(name)',
      'While 1 Do Sleep(1); EndDo;',
      'EndFunction',
      'Mutex.ExecuteFunctionInSeparateThread("Work",1,"a");',
      'While 1 Do n:=1; EndDo;',
    ],
    { clock },
  );
  script.run();
  session.setBreakpoints('игра.sf', [{ line: 2 }]);
  await stopAfter(() => {});
  session.setBreakpoints('игра.sf', []);
  session.continue();
  await new Promise((resolve) => setTimeout(resolve));
  expect(await stopAfter(() => session.pause())).toMatchObject({ reason: 'pause', thread: 1, place: { line: 5 } });
  time += 5000;
  expect(session.threads()).toEqual([
    { id: 1, name: 'the main thread' },
    { id: 2, name: 'thread Work' },
  ]);
  expect(session.stack(2)).toMatchObject([{ functionName: 'Work', arguments: 'name="a"' }]);
  expect(await go('stepOver', 1)).toBe(5);
  expect(script.runtime.now()).toBe(0);
  script.dispose();
});

test('random programs, racing in two threads, do the same with random stops, steps and looks', async () => {
  let stops = 0;
  const run = async (text, seed) => {
    const output = [];
    const script = new Interpreter(text, {
      parser,
      onMessage: (message) => output.push(`${message}@${script.runtime.now()}`),
    });
    script.runtime.driver.scheduler.sliceSteps = 3;
    const meddling =
      seed === undefined ? undefined : meddle((options) => new Debugger(script, options), 'script.sf', text, seed);
    await script.run().catch((failure) => output.push(failure.message));
    stops += meddling?.stops ?? 0;
    return output;
  };
  const property = fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), async (seed) => {
    const text = randomProgram(seed).replace(
      'Message(F1(5,6));',
      'Mutex.ExecuteFunctionInSeparateThread("F2",1,3); $&',
    );
    expect(await run(text, seed), text).toEqual(await run(text));
  });
  const runs = fuzzRuns(40);
  await fc.assert(property, runs);
  expect(stops).toBeGreaterThan(10 * runs.numRuns);
});

test('a debugger that goes on at once from every stop leaves the host its event loop', async () => {
  const script = new Interpreter('While 1 Do x:=1; EndDo;', { parser });
  const session = new Debugger(script, { onStop: () => session.stepIn() });
  session.stepIn();
  setTimeout(() => script.dispose());
  await script.run();
  expect(script.ended).toBe(true);
});
