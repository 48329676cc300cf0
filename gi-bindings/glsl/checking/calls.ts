import type { Overload } from '../built-ins/functions.ts';
import { type LookupForm, lookupForms } from '../built-ins/textures.ts';
import { fail } from '../errors.ts';
import type { Fold } from '../folding/functions.ts';
import { sharedName } from '../names.ts';
import type { Token } from '../reading/scanner.ts';
import type { Routine } from '../shader.ts';
import { declare, vectorOf } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { callCode, generate, invoke, parameterValue } from './helper-functions.ts';
import { constant, convert, derived, fits, requireWritable, type Value } from './value.ts';

/** The author's functions come before built-in ones, and an exact match before one that needs conversions. */
export function call(c: Compilation, at: Token, given: Value[]): Value {
  const name = at.text;
  const own = c.overloads.get(name) ?? [];
  const builtIn = c.builtInFunction(name);
  const forms = lookupForms(name, given[0]?.type, c.stage === 'fragment');
  const transform = name === 'ftransform' ? [{ result: vectorOf('float', 4), parameters: [] }] : undefined;
  const provided: Overload[] | undefined = builtIn?.overloads ?? forms ?? transform;
  if (own.length === 0 && !provided) fail(at, `function '${name}' is not declared`);
  c.meter.spend((own.length * (given.length + 1)) >> 3, at);
  const ownBest = best(at, own, given);
  const providedBest = ownBest && isExact(ownBest, given) ? undefined : best(at, provided ?? [], given);
  const chosen = providedBest && (!ownBest || isExact(providedBest, given)) ? providedBest : ownBest;
  if (!chosen) fail(at, `no form of '${name}' takes (${given.map(({ type }) => type.name).join(', ')})`);
  const operands = given.map((value, i) => {
    const { type, direction } = chosen.parameters[i];
    if (direction === 'in') return convert(value, type, at, '');
    requireWritable(value, at);
    return value;
  });
  if (chosen === ownBest) return callRoutine(c, at, ownBest, operands);
  if (forms) return callLookup(c, at, chosen as LookupForm, operands);
  return callBuiltIn(c, at, chosen, operands, builtIn?.fold);
}

function conversions({ parameters }: Overload, given: Value[]): boolean[] {
  return parameters.map(({ type }, i) => type.key !== given[i].type.key);
}

function isExact(overload: Overload, given: Value[]): boolean {
  return !conversions(overload, given).includes(true);
}

/** The overload that converts no argument that another takes as it is. */
function best<T extends Overload>(at: Token, overloads: T[], given: Value[]): T | undefined {
  const possible = overloads.filter(
    ({ parameters }) =>
      parameters.length === given.length &&
      parameters.every(
        ({ type, direction }, i) =>
          (direction === 'out' || fits(given[i].type, type)) && (direction === 'in' || fits(type, given[i].type)),
      ),
  );
  if (possible.length <= 1) return possible[0];
  const costs = possible.map((overload) => conversions(overload, given));
  const needed = given.map((_, i) => costs.every((cost) => cost[i]));
  const winner = possible.find((_, k) => costs[k].every((converts, i) => converts === needed[i]));
  return winner ?? fail(at, `this call fits several forms of '${at.text}'`);
}

function callRoutine(c: Compilation, at: Token, routine: Routine, operands: Value[]): Value {
  if (isExact(routine, operands)) return invoke(c, at, routine, operands);
  // An int output goes to a float variable: a function with the caller's types stands between.
  const parameters = routine.parameters.map(({ direction }, i) => ({ type: operands[i].type, direction }));
  const adapter = generate(c, at, { result: routine.result, parameters }, () => {
    let [before, after] = ['', ''];
    const passed = routine.parameters.map(({ type }, i) => {
      if (type.key === parameters[i].type.key) return parameterValue(type, i);
      before += `${declare(type, `t${i}`)}; `;
      after += `p${i} = ${parameters[i].type.code}(t${i}); `;
      return { type, code: `t${i}` };
    });
    return `${before}${declare(routine.result, 'r')} = ${invoke(c, at, routine, passed).code}; ${after}return r;`;
  });
  return invoke(c, at, adapter, operands);
}

function callLookup(c: Compilation, at: Token, form: LookupForm, given: Value[]): Value {
  const offset = form.offsetAt
    ? (given[form.offsetAt].constant ?? fail(at, 'a texel offset must be constant'))
    : undefined;
  if (offset?.some((texels) => texels < -8 || texels > 7)) fail(at, 'a texel offset must be from -8 to 7');
  const operands = given.filter((_, i) => i !== form.offsetAt);
  const parameters = form.parameters.filter((_, i) => i !== form.offsetAt);
  const { variable, code: first } = given[0];
  const sampler = variable?.storage === 'uniform' && variable.code === first ? first : undefined;
  const code = sharedName(at.text, `${parameters.map(({ type }) => type.key)} ${sampler} ${offset}`);
  c.body.lookups.push({ ...form, parameters, code, sampler, offset });
  return { type: form.result, code: callCode(code, operands) };
}

function callBuiltIn(
  c: Compilation,
  at: Token,
  { result }: Overload,
  operands: Value[],
  fold: Fold | undefined,
): Value {
  const name = at.text;
  if (c.stage === 'vertex' ? /^(dFd[xy]|fwidth)$/.test(name) : name === 'ftransform') c.wrongStage(at);
  if (name === 'ftransform') {
    c.body.variables.add(c.variable({ ...at, text: 'gl_Vertex' }));
    return { type: result, code: 'sf_ftransform()' };
  }
  // Noise is zero on Mesa and NVIDIA, and GLSL 4.40 made that the rule.
  if (name.startsWith('noise'))
    return { type: result, code: `(${operands[0].code}, ${constant(result, Array(result.size).fill(0)).code})` };
  return derived(result, callCode(name, operands), operands, fold && ((numbers) => fold(numbers, operands[0].type)));
}
