import { describe, expect, test } from 'vitest';
import { parser } from '../lang/parser.ts';
import { ScriptFailure } from './errors.ts';
import { Interpreter } from './interpreter.ts';
import { method, objectType } from './tables/member.ts';
import { int, output } from './tables/params.ts';
import { runText } from './test-support/run-text.ts';
import { ScriptObject } from './values/value.ts';

const open = (text, options) => new Interpreter(text, { parser, ...options });
const later = (value) => new Promise((resolve) => setTimeout(resolve, 5, value));
const realClock = {
  now: () => performance.now(),
  localTime: () => Date.now(),
  requestTick: (callback) => {
    const timer = setTimeout(callback, 1);
    return () => clearTimeout(timer);
  },
};

describe('values', () => {
  const echo = open('Function Echo(x) Exit x; EndFunction');

  test('a negative zero comes back as 0, and a shared Buffer as one copy', async () => {
    const script = open('zero:=0; zero:=zero*-1; b:=Buffer.Create(8); l:=List.Create(zero,b,b);');
    await script.run();
    const [zero, first, second] = script.get('l');
    expect([script.get('zero'), zero, first === second]).toEqual([0, 0, true]);
  });

  test("a host function may give another library's promise", async () => {
    // biome-ignore lint/suspicious/noThenProperty: that is the point
    const functions = { F: () => ({ then: (resolve) => setTimeout(resolve, 1, 7) }) };
    expect(await runText('Message(F());', { functions })).toEqual(['7']);
  });

  test.each([
    [1.5],
    [2n ** 64n],
    ['текст'],
    [null],
    [new Date(86_400_000)],
    [Uint8Array.of(1, 2)],
    [[1, ['a']]],
    [{ x: 1, y: { z: [] } }],
  ])('%o goes in and comes back', async (value) => expect(await echo.call('Echo', value)).toEqual(value));

  test('cycles and long chains are copied', async () => {
    const ring = [];
    ring.push(ring);
    const copy = await echo.call('Echo', ring);
    expect(copy[0]).toBe(copy);
    const script = open('l:=0; For i:=1 To 100000 Do l:=List.Create(l); EndDo;');
    await script.run();
    expect(script.get('L')).toHaveLength(1);
  });

  test('an entry named __proto__ is an ordinary key', async () => {
    const script = open('r:=List.Create(); inner:=List.Create(); inner.Add(1,"admin"); r.Add(inner,"__proto__");');
    await script.run();
    expect(Object.keys(script.get('r'))).toEqual(['__proto__']);
    expect(script.get('r').admin).toBeUndefined();
  });

  test.each([[Number.NaN], [() => 1], [new Map()]])('%o is refused', async (value) => {
    await expect(echo.call('Echo', value)).rejects.toThrow('which a script cannot hold');
  });

  test('globals are shared with functions, and two scripts do not see each other', async () => {
    const program = parser.parse({ name: 'a.sf', text: 'Function Bump() n:=n+1; Exit n; EndFunction' });
    const [one, other] = [1, 10].map((n) => open(program, { globals: { n } }));
    expect([await one.call('Bump'), await other.call('Bump'), await one.call('Bump')]).toEqual([2, 11, 3]);
  });
});

describe('host functions', () => {
  test('an asynchronous one blocks the script, and its rejection can be caught', async () => {
    const functions = { Fetch: (n) => later([n, 2]), Fail: () => Promise.reject(new Error('no route')) };
    const text = 'Message(1+Fetch(7)[1]); Try Fail(); Except Message(PopError(4)); EndTry;';
    expect(await runText(text, { functions })).toEqual(['8', 'no route']);
  });

  test('one may call back into the script', async () => {
    const functions = { Twice: async (n) => (await script.call('Double', n)) + 1 };
    const script = open('Function Double(n) Sleep(10); Exit 2*n; EndFunction x:=Twice(4);', { functions });
    await script.run();
    expect(script.get('x')).toBe(9);
  });

  test('what one throws is the cause of the failure', async () => {
    const cause = new Error('broken');
    const Break = () => {
      throw cause;
    };
    await expect(runText('\n  Fault();', { functions: { Fault: Break } })).rejects.toMatchObject({
      cause,
      diagnostics: [{ code: 'host', message: 'broken', place: { line: 2, column: 3 } }],
    });
  });
});

test("an embedder's type gets argument checks, outputs and hints", async () => {
  class Counter extends ScriptObject {}
  const split = (_counter, whole, half) => {
    half.value = whole / 2;
  };
  const type = objectType({
    name: 'Counter',
    statics: { Create: method({ params: [], run: () => new Counter(type) }) },
    members: { Halve: method({ params: [int('whole'), output('half')], run: split }) },
  });
  const run = (text) => runText(`c:=Counter.Create(); ${text}`, { libraries: [{ types: [type] }] });
  expect(await run('l:=List.Create(0); c.Halve(8,x); c.Halve(6,l[1]); c.Halve(2,5); Message(x+l[1]);')).toEqual(['7']);
  await expect(run('c.Halve("a");')).rejects.toThrow('Counter.Halve: "whole" must be an integer, not the string "a".');
  await expect(run('c.Halv(1);')).rejects.toThrow('Did you mean Halve?');
});

describe('control', () => {
  test('an error in a call rejects that call alone, with the stack', async () => {
    const script = open('Function Inner(n)\nExit 1/n;\nEndFunction\nFunction Outer(n)\nExit Inner(n);\nEndFunction');
    const failure = await script.call('Outer', 0).catch((error) => error);
    expect(failure).toBeInstanceOf(ScriptFailure);
    expect(failure.diagnostics[0].stack.map(({ functionName, place }) => `${functionName}:${place.line}`)).toEqual([
      'Inner:2',
      'Outer:5',
    ]);
    expect(await script.call('Outer', 4)).toBe(0.25);
    await expect(script.call('Outr')).rejects.toThrow('Did you mean Outer?');
  });

  test.each(['virtual', realClock])('a pause holds an endless loop, and calls still work', async (clock) => {
    const script = open('Var n; Function Count() Exit n; EndFunction n:=0; While 1 Do n:=n+1; EndDo;', { clock });
    const running = script.run();
    await later();
    script.pause();
    await running;
    const count = await script.call('Count');
    await later();
    expect(script.get('n')).toBe(count);
    script.resume();
    await later();
    expect(script.get('n')).toBeGreaterThan(count);
    script.dispose();
  });

  test.each(['While 1 Do EndDo;', 'Sleep(1e9);', 'Never();', 'While 1 Do Soon(); EndDo;'])(
    'an abort ends %s',
    async (work) => {
      const controller = new AbortController();
      later().then(() => controller.abort());
      const functions = { Never: () => new Promise(() => {}), Soon: async () => 1 };
      const text = `While 1 Do Try ${work} Except Message("caught"); EndTry; EndDo;`;
      await expect(runText(text, { signal: controller.signal, functions, clock: realClock })).rejects.toMatchObject({
        diagnostics: [{ code: 'abort', place: { line: 1 } }],
      });
    },
  );

  test('dispose ends a run and refuses later calls', async () => {
    const script = open('Function F() EndFunction While 1 Do Sleep(1); EndDo;', { clock: realClock });
    const running = script.run();
    await later();
    script.dispose();
    await running;
    await expect(script.call('F')).rejects.toThrow('The script has ended.');
  });

  test('a deadlock is found while another thread is still busy', async () => {
    const text = `
      Function Both(one,other) one.Lock(); Sleep(1); other.Lock(); EndFunction
      a:=Mutex.Create(); b:=Mutex.Create();
      Mutex.ExecuteFunctionInSeparateThread("Both",1,a,b); Mutex.ExecuteFunctionInSeparateThread("Both",1,b,a);
      While 1 Do Sleep(10); EndDo;`;
    await expect(runText(text)).rejects.toThrow(/Deadlock: thread Both waits at script.sf:2:\d+ for a Mutex/);
  });
});

test('calls made together on a new script all wait for its module body, which may itself call back', async () => {
  const script = open(
    'Var k; Sleep(10); k:=Twice(4); Function Double(x) Exit 2*x; EndFunction Function K() Exit k; EndFunction',
    {
      functions: { Twice: async (x) => script.call('Double', await later(x)) },
    },
  );
  expect(await Promise.all([script.call('K'), script.call('K')])).toEqual([8, 8]);
});
