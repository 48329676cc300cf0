import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { fuzzRuns } from '../../lang/test-support/fuzz.ts';
import { Interpreter } from '../interpreter.ts';
import { mathFunctions } from '../library/math-functions.ts';
import { MATH_SHORT_CUTS } from './forms/builtin-calls.ts';
import { KINDS } from './node.ts';
import { OPERATORS } from './operators.ts';

const nearPowerOfTwo = fc
  .tuple(fc.integer({ min: 0, max: 54 }), fc.constantFrom(-1.5, -1, -0.5, 0, 0.5, 1), fc.constantFrom(1, -1))
  .map(([exponent, offset, sign]) => sign * (2 ** exponent + offset));
const number = fc.oneof(
  nearPowerOfTwo,
  fc.integer({ min: -70, max: 70 }),
  fc.maxSafeInteger(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

function outcome(work) {
  try {
    return work();
  } catch (error) {
    return error.code;
  }
}

const cases = [
  ...Object.entries(OPERATORS).map(([operator, apply]) => [`a ${operator} b`, apply]),
  ...Object.entries(MATH_SHORT_CUTS).map(([name, count]) => [
    `${name}(${count === 1 ? 'a' : 'a,b'})`,
    (a, b) => mathFunctions.functions[name].run(null, a, b, []),
  ]),
];

test.each(cases)("the walker's short cut for %s agrees with the general rule", async (expression, apply) => {
  const script = new Interpreter(`Function Apply(a,b) Exit ${expression}; EndFunction`, { parser });
  const property = fc.asyncProperty(number, number, async (a, b) => {
    const walked = await script.call('Apply', a, b).catch((failure) => failure.diagnostics[0].code);
    // Scripts cannot tell the two zeros apart.
    expect(walked || 0).toBe(outcome(() => apply(a, b)) || 0);
  });
  await fc.assert(property, fuzzRuns(2000));
});

test("an embedder's function takes the place of one with a short cut", async () => {
  const script = new Interpreter('x:=sin(0);', { parser, functions: { sin: () => 7 } });
  await script.run();
  expect(script.get('x')).toBe(7);
});

const joined = Object.keys(KINDS).filter((kind) => /a.*b.*c|c.*a.*b/.test(kind));

test.each(joined)('the joint short cut for %s, from either side, agrees with its two parts', async (kind) => {
  const [inner] = /a\[b\]|\(a\+b\)|a\W+b|a mod b/.exec(kind);
  const operator = kind.replace(inner, '').replace('c', '');
  const script = new Interpreter(
    `Function Outcomes(x,b,c,holder)
      a:=?(holder=0,x,?(holder=1,List.Create(x,"s"),Buffer.Create(3)));
      Try first:=(${inner})${operator}c; Except first:=PopError(6); EndTry;
      Try second:=c${operator}(${inner}); Except second:=PopError(6); EndTry;
      Try part:=${inner}; third:=part${operator}c; Except third:=PopError(6); EndTry;
      Try part:=${inner}; fourth:=c${operator}part; Except fourth:=PopError(6); EndTry;
      Exit List.Create(first,second,third,fourth);
    EndFunction`,
    { parser },
  );
  const isIndexed = inner.includes('[');
  const operand = fc.oneof({ weight: 9, arbitrary: number }, { weight: 1, arbitrary: fc.constantFrom('7', null, 0) });
  const [index, holder] = isIndexed
    ? [fc.constantFrom(0, 1, 1, 1.5, 2, 3), fc.constantFrom(0, 1, 1, 2)]
    : [operand, fc.constant(0)];
  const property = fc.asyncProperty(operand, index, operand, holder, async (...args) => {
    const outcomes = await script.call('Outcomes', ...args);
    expect(outcomes.slice(0, 2)).toEqual(outcomes.slice(2));
  });
  await fc.assert(property, fuzzRuns(300));
});
