import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { Interpreter } from '../interpreter.ts';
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

test.each(Object.keys(OPERATORS))("the walker's short cut for %s agrees with the general rule", async (operator) => {
  const script = new Interpreter(`Function Apply(a,b) Exit a ${operator} b; EndFunction`, { parser });
  const property = fc.asyncProperty(number, number, async (a, b) => {
    const walked = await script.call('Apply', a, b).catch((failure) => failure.diagnostics[0].code);
    const general = outcome(() => OPERATORS[operator](a, b));
    // Scripts cannot tell the two zeros apart.
    expect(walked || 0).toBe(general || 0);
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
