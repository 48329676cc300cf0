// The built-in functions other than texture lookups.
import { clamp } from '../../../interpreter/clamp.ts';
import * as fold from '../folding/functions.ts';
import { multiply } from '../folding/operators.ts';
import { type Base, basicType, matrixOf, type Type, vectorOf } from '../types.ts';

export interface Overload {
  result: Type;
  parameters: { type: Type; direction: 'in' | 'out' | 'inout' }[];
}

export interface BuiltInFunction {
  overloads: Overload[];
  /** Absent when calls are never constant. */
  fold?: fold.Fold;
}

/**
 * A signature is `result parameter...`; `&` marks an output. For each size from 1 to 4, F, I, U and B are the float,
 * int, uint and bool type of that size. N is any of the first three, and n its scalar. W is N and X is B, but only as
 * vectors. M is a matrix, T its transpose, C its column, R its row, and S a square one.
 * As on Mesa, the integer forms exist in every version.
 */
type Entry = [signatures: string, fold?: fold.Fold];

const { each, dot } = fold;
const unary = (operation: (x: number) => number): Entry => ['F F', each(operation)];
const ordering = (operator: string): Entry => ['X W W', fold.comparing(operator)];
const equality = (operator: string): Entry => ['X W W,X X X', fold.comparing(operator)];
const derivative: Entry = unary(() => 0);

const FUNCTIONS: Record<string, Entry> = {
  ...Object.fromEntries(
    (['sin', 'cos', 'tan', 'asin', 'acos', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh'] as const).map((name) => [
      name,
      unary(Math[name]),
    ]),
  ),
  ...Object.fromEntries(
    (['exp', 'log', 'log2', 'sqrt', 'floor', 'ceil', 'trunc'] as const).map((name) => [name, unary(Math[name])]),
  ),
  radians: unary((x) => (x * Math.PI) / 180),
  degrees: unary((x) => (x * 180) / Math.PI),
  atan: ['F F,F F F', each((y, x = 1) => Math.atan2(y, x))],
  pow: ['F F F', each(Math.pow)],
  exp2: unary((x) => 2 ** x),
  inversesqrt: unary((x) => 1 / Math.sqrt(x)),
  abs: ['F F,I I', each(Math.abs)],
  sign: ['F F,I I', each(Math.sign)],
  round: unary(fold.roundEven),
  roundEven: unary(fold.roundEven),
  fract: unary((x) => x - Math.floor(x)),
  mod: ['F F F,F F float', each((x, y) => x - y * Math.floor(x / y))],
  modf: ['F F &F'],
  min: ['N N N,N N n', each(Math.min)],
  max: ['N N N,N N n', each(Math.max)],
  clamp: ['N N N N,N N n n', each(clamp)],
  mix: ['F F F F,F F F float,F F F B', each((x, y, a) => x * (1 - a) + y * a)],
  step: ['F F F,F float F', fold.comparing('<=')],
  smoothstep: ['F F F F,F float float F', each(fold.smoothstep)],
  isnan: ['B F', each((x) => Number(Number.isNaN(x)))],
  isinf: ['B F', each((x) => Number(Math.abs(x) === Infinity))],
  floatBitsToInt: ['I F', each(fold.bitsOfFloat)],
  floatBitsToUint: ['U F', each(fold.bitsOfFloat)],
  intBitsToFloat: ['F I', each(fold.floatFromBits)],
  uintBitsToFloat: ['F U', each(fold.floatFromBits)],
  ...Object.fromEntries(
    ['Snorm', 'Unorm', 'Half'].flatMap((form) => [
      [`pack${form}2x16`, ['uint vec2']],
      [`unpack${form}2x16`, ['vec2 uint']],
    ]),
  ),
  length: ['float F', ([x]) => [Math.hypot(...x)]],
  distance: ['float F F', ([a, b]) => [Math.hypot(...a.map((value, i) => value - b[i]))]],
  dot: ['float F F', ([a, b]) => [dot(a, b)]],
  cross: ['vec3 vec3 vec3', ([a, b]) => [1, 2, 0].map((i) => a[i] * b[(i + 1) % 3] - b[i] * a[(i + 1) % 3])],
  normalize: ['F F', ([x]) => x.map((value) => value / Math.hypot(...x))],
  faceforward: ['F F F F', ([normal, a, b]) => normal.map((value) => (dot(a, b) < 0 ? value : -value))],
  reflect: ['F F F', ([incident, normal]) => incident.map((value, i) => value - 2 * dot(normal, incident) * normal[i])],
  refract: ['F F F float', fold.refract],
  matrixCompMult: ['M M M', each((a, b) => a * b)],
  outerProduct: ['M C R', ([column, row]) => multiply(column, row, 1)],
  transpose: ['T M', fold.transpose],
  determinant: ['float S', fold.determinant],
  inverse: ['S S', fold.inverse],
  lessThan: ordering('<'),
  lessThanEqual: ordering('<='),
  greaterThan: ordering('>'),
  greaterThanEqual: ordering('>='),
  equal: equality('=='),
  notEqual: equality('!='),
  any: ['bool X', ([x]) => [Math.max(...x)]],
  all: ['bool X', ([x]) => [Math.min(...x)]],
  not: ['X X', each((x) => 1 - x)],
  dFdx: derivative,
  dFdy: derivative,
  fwidth: derivative,
  noise1: ['float F'],
  noise2: ['vec2 F'],
  noise3: ['vec3 F'],
  noise4: ['vec4 F'],
};

export function builtInFunction(name: string): BuiltInFunction | undefined {
  if (!Object.hasOwn(FUNCTIONS, name)) return undefined;
  const [signatures, folding] = FUNCTIONS[name];
  const overloads = new Map<string, Overload>();
  for (const signature of signatures.split(',')) {
    const words = signature.split(' ');
    for (const letters of meanings(signature)) {
      const types = words.map((word) => letters[word.replace('&', '')] ?? basicType(word));
      if (types.includes(undefined)) continue;
      const [result, ...rest] = types as Type[];
      const parameters = rest.map((type, i) => ({ type, direction: words[i + 1][0] === '&' ? 'out' : 'in' }) as const);
      overloads.set(rest.map(({ key }) => key).join(), { result, parameters });
    }
  }
  return { overloads: [...overloads.values()], fold: folding };
}

/** Every way to read the letters of a signature. A letter that is missing rules the reading out. */
function meanings(signature: string): Record<string, Type | undefined>[] {
  if (/[MS]/.test(signature)) {
    return [2, 3, 4].flatMap((columns) =>
      [2, 3, 4].map((rows) => {
        const M = matrixOf(columns, rows);
        return {
          M,
          T: matrixOf(rows, columns),
          C: M.element,
          R: vectorOf('float', columns),
          S: rows === columns ? M : undefined,
        };
      }),
    );
  }
  const bases: Base[] = /[NW]/.test(signature) ? ['float', 'int', 'uint'] : ['float'];
  return bases.flatMap((base) =>
    [1, 2, 3, 4].map((size) => {
      const [F, I, U, B, N] = (['float', 'int', 'uint', 'bool', base] as const).map((of) => vectorOf(of, size));
      return { F, I, U, B, N, n: vectorOf(base, 1), ...(size > 1 && { W: N, X: B }) };
    }),
  );
}
