import { ScriptError } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import { constant, type Library, type Member, method, type Origin } from '../tables/member.ts';
import { int, numeric, optional, real, rest } from '../tables/params.ts';
import { fromBigInt, toWhole } from '../values/convert.ts';
import { numberToText } from '../values/number-text.ts';
import { RandomNumbers } from './random.ts';
import { round } from './rounding.ts';

type Numeric = number | bigint;

/** Up to here a power is worked out exactly; `fromBigInt` draws the real line. */
const EXACT_POWERS = 2 ** 129;

// Each entry spells out its own `run`, so that the engine compiles the arithmetic into it.
function ofReal(doc: string, origin: Origin, run: (runtime: Runtime, x: number) => number): Member<Runtime> {
  return method({ doc, origin, params: [real('x')], run });
}

function ofNumber(doc: string, origin: Origin, run: (runtime: Runtime, x: Numeric) => Numeric): Member<Runtime> {
  return method({ doc, origin, params: [numeric('x')], run });
}

function outside(name: string, needs: string, x: number): never {
  throw new ScriptError('argument', `${name} needs ${needs}, not ${numberToText(x)}.`);
}

function finite<T extends Numeric>(name: string, result: T): T {
  if (typeof result === 'bigint' || Number.isFinite(result)) return result;
  throw new ScriptError('overflow', `The result of ${name} is too large for a number.`);
}

function power(base: Numeric, exponent: number): Numeric {
  const result = Number(base) ** exponent;
  const size = Math.abs(result);
  if (size <= Number.MAX_SAFE_INTEGER) return result;
  if (Number.isNaN(result)) return outside('Power', 'a whole exponent for a negative base', exponent);
  if (base === 0) throw new ScriptError('division', 'Power cannot raise 0 to a negative exponent.');
  const isWhole = (typeof base === 'bigint' || Number.isSafeInteger(base)) && Number.isInteger(exponent);
  return isWhole && size <= EXACT_POWERS ? fromBigInt(BigInt(base) ** BigInt(exponent)) : finite('Power', result);
}

function bitNot(x: Numeric): Numeric {
  if (typeof x === 'number' && (x | 0) === x) return ~x;
  return fromBigInt(BigInt.asIntN(64, ~BigInt(toWhole(x))));
}

function random(runtime: Runtime, count: number | undefined): number {
  if (count === undefined) return runtime.service(RandomNumbers).next();
  if (count < 1 || count > Number.MAX_SAFE_INTEGER) return outside('Random', 'a count from 1 to 2^53-1', count);
  return Math.floor(runtime.service(RandomNumbers).next() * count);
}

export const mathFunctions: Library = {
  values: { _PI: constant(Math.PI, 'example', 'The number π.') },
  functions: {
    Abs: ofNumber('The number without its sign.', 'example', (_runtime, x) => (x < 0 ? -x : x)),
    Sign: ofNumber('-1, 0 or 1.', 'example', (_runtime, x) => (x < 0 ? -1 : x > 0 ? 1 : 0)),
    Min: method({
      doc: 'The smallest of two or more numbers.',
      origin: 'example',
      params: [numeric('a'), numeric('b'), rest(numeric('more'))],
      run: (_runtime, a, b, more) => {
        let least = a;
        if (b < least) least = b;
        for (let index = 0; index < more.length; index++) if (more[index] < least) least = more[index];
        return least;
      },
    }),
    Max: method({
      doc: 'The largest of two or more numbers.',
      origin: 'example',
      params: [numeric('a'), numeric('b'), rest(numeric('more'))],
      run: (_runtime, a, b, more) => {
        let most = a;
        if (b > most) most = b;
        for (let index = 0; index < more.length; index++) if (more[index] > most) most = more[index];
        return most;
      },
    }),
    Round: method({
      doc: 'Rounds to `digits` after the point, or before it when negative. Halves go away from zero.',
      origin: 'example',
      params: [numeric('x'), int('digits', 0)],
      run: (_runtime, x, digits) => finite('Round', round(x, digits)),
    }),
    Trunc: ofNumber('Rounds toward zero.', 'ours', (_runtime, x) => (typeof x === 'number' ? Math.trunc(x) + 0 : x)),
    Floor: ofNumber('Rounds down.', 'ours', (_runtime, x) => (typeof x === 'number' ? Math.floor(x) : x)),
    Ceil: ofNumber('Rounds up.', 'ours', (_runtime, x) => (typeof x === 'number' ? Math.ceil(x) + 0 : x)),
    Frac: ofReal('The part after the point, with the sign of `x`.', 'ours', (_runtime, x) => x - Math.trunc(x)),
    Sqrt: ofReal('The square root.', 'ours', (_runtime, x) =>
      x >= 0 ? Math.sqrt(x) : outside('Sqrt', 'a number that is not negative', x),
    ),
    Power: method({
      doc: '`base` to the power `exponent`; exact for whole numbers up to 2^128.',
      origin: 'ours',
      params: [numeric('base'), real('exponent')],
      run: (_runtime, base, exponent) => power(base, exponent),
    }),
    Ln: ofReal('The natural logarithm.', 'ours', (_runtime, x) =>
      x > 0 ? Math.log(x) : outside('Ln', 'a number above 0', x),
    ),
    Exp: ofReal('e to the power `x`.', 'ours', (_runtime, x) => finite('Exp', Math.exp(x))),
    sin: ofReal('The sine of an angle in radians.', 'example', (_runtime, x) => Math.sin(x)),
    cos: ofReal('The cosine of an angle in radians.', 'example', (_runtime, x) => Math.cos(x)),
    tan: ofReal('The tangent of an angle in radians.', 'example', (_runtime, x) => Math.tan(x)),
    asin: ofReal('The arcsine, in radians.', 'ours', (_runtime, x) =>
      Math.abs(x) <= 1 ? Math.asin(x) : outside('asin', 'a number from -1 to 1', x),
    ),
    acos: ofReal('The arccosine, in radians.', 'ours', (_runtime, x) =>
      Math.abs(x) <= 1 ? Math.acos(x) : outside('acos', 'a number from -1 to 1', x),
    ),
    atan: ofReal('The arctangent, in radians.', 'example', (_runtime, x) => Math.atan(x)),
    atan2: method({
      doc: 'The angle of the point (x, y) in radians, from -π to π.',
      origin: 'ours',
      params: [real('y'), real('x')],
      // Adding 0 clears a negative zero, which scripts cannot otherwise tell from 0.
      run: (_runtime, y, x) => Math.atan2(y + 0, x + 0),
    }),
    Radians: ofReal('Degrees as radians.', 'example', (_runtime, x) => (x / 180) * Math.PI),
    Degrees: ofReal('Radians as degrees.', 'ours', (_runtime, x) => finite('Degrees', (x / Math.PI) * 180)),
    BitNot: ofNumber('Flips all 64 bits of a signed integer.', 'ours', (_runtime, x) => bitNot(x)),
    Random: method({
      doc: 'A whole number from 0 to `count`-1, or with no argument a real from 0 up to 1. Seeded when headless.',
      origin: 'ours',
      params: [optional(int('count'))],
      run: random,
    }),
  },
};
