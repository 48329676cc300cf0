import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { fuzzRuns } from '../../lang/test-support/fuzz.ts';
import { Interpreter } from '../interpreter.ts';
import { method, objectType } from '../tables/member.ts';
import { randomProgram } from '../test-support/random-programs.ts';
import { ScriptObject } from '../values/value.ts';

test('a census at any moment lets go of nothing that a random program still needs', async () => {
  const run = async (text, counts) => {
    const output = [];
    // A number this large is kept as an object is.
    const enlarge = (number) => {
      if (counts) script.runtime.budget.measureMemory();
      return BigInt(number) + 2n ** 60n;
    };
    const script = new Interpreter(text, {
      parser,
      functions: { Big: enlarge },
      onMessage: (line) => output.push(line),
    });
    script.runtime.driver.scheduler.sliceSteps = 2;
    await script.run().catch((failure) => output.push(failure.message));
    return output;
  };
  const property = fc.asyncProperty(fc.noBias(fc.noShrink(fc.nat())), async (seed) => {
    const text = randomProgram(seed)
      .replace(/(?<!F\d)(?<=[(+-])([abxygh\d])(?=[)+\-*<>=])(?!=g)/g, 'Big($1)')
      .replaceAll('b=g+Big(1)', 'b=Big(g)')
      .replace('Message(F1(5,6));', 'Mutex.ExecuteFunctionInSeparateThread("F2",1,3); $&');
    expect(await run(text, true), text).toEqual(await run(text, false));
  });
  await fc.assert(property, fuzzRuns(20, 10));
});

test.each([
  [
    'a local of a call that was set aside',
    'Function F(n) If n Then t:=Thing.Create(); F(0); Else Count(); EndIf; EndFunction F(1);',
    1,
  ],
  ['an operand that waits', 'x:=List.Create(Thing.Create(),Count());', 1],
  [
    'a result that waits for Finally',
    'Function F() Try Exit Thing.Create(); Finally Count(); EndTry; EndFunction F();',
    1,
  ],
  ['a spent operand or result', 'Function F(t) Exit t; EndFunction F(Thing.Create()); Count();', 0],
  [
    "a finished call's local",
    'Function F(n) If n Then t:=Thing.Create(); Else Count(); EndIf; EndFunction F(1); F(0);',
    0,
  ],
  ['a variable that a number has replaced', 't:=Thing.Create(); t:=1; Count();', 0],
])('the census reaches just what a script can: %s', async (_, text, expected) => {
  let reached = 0;
  class Thing extends ScriptObject {
    measure() {
      return ++reached;
    }
  }
  const type = objectType({ name: 'Thing', statics: { Create: method({ params: [], run: () => new Thing(type) }) } });
  const functions = { Count: () => script.runtime.budget.measureMemory() };
  const script = new Interpreter(text, { parser, functions, libraries: [{ types: [type] }] });
  await script.run();
  expect(reached).toBe(expected);
});
