// `?:` and the comma. WebGL refuses both on void, structures and arrays. So void functions return an int,
// and a structure or array passes through a global while the operator sees only ints.
import { fail } from '../errors.ts';
import { sharedName } from '../names.ts';
import type { Token } from '../reading/scanner.ts';
import type { Variable } from '../shader.ts';
import { INT, type Type } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { generate, invoke } from './helper-functions.ts';
import { unify } from './operators.ts';
import { condition, derived, requireData, type Value } from './value.ts';

function isAggregate({ kind }: Type): boolean {
  return kind === 'struct' || kind === 'array';
}

/** A global for an intermediate value. `purpose` tells apart those of one type. */
export function holder(c: Compilation, at: Token, type: Type, purpose = ''): string {
  const code = sharedName('held', type.key + purpose);
  const variable: Variable = c.globals.get(code) ?? {
    name: code,
    code,
    type,
    storage: 'global',
    at,
    readOnly: false,
    reach: 0,
  };
  c.globals.set(code, variable);
  c.body.variables.add(variable);
  return code;
}

/** Code that evaluates `value` and is fit for either operator. */
function put(c: Compilation, at: Token, value: Value): string {
  const { type } = value;
  if (!isAggregate(type)) return value.code;
  requireData(value, at);
  const keep = generate(
    c,
    at,
    { result: INT, parameters: [{ type, direction: 'in' }] },
    () => `${holder(c, at, type)} = p0; return 0;`,
  );
  return invoke(c, at, keep, [value]).code;
}

/** Code that evaluates `code` and gives what was `put` last. */
function get(c: Compilation, at: Token, type: Type, code: string): string {
  if (!isAggregate(type)) return code;
  const give = generate(
    c,
    at,
    { result: type, parameters: [{ type: INT, direction: 'in' }] },
    () => `return ${holder(c, at, type)};`,
  );
  return invoke(c, at, give, [{ type: INT, code }]).code;
}

export function conditional(c: Compilation, at: Token, test: Value, whenTrue: Value, whenFalse: Value): Value {
  condition(test, at);
  const [first, second] =
    unify(whenTrue, whenFalse, at) ??
    fail(at, `the results of '?:' differ: ${whenTrue.type.name} and ${whenFalse.type.name}`);
  const code = get(c, at, first.type, `(${test.code} ? ${put(c, at, first)} : ${put(c, at, second)})`);
  return derived(first.type, code, [test, first, second], ([[holds], a, b]) => (holds ? a : b));
}

export function sequence(c: Compilation, at: Token, items: Value[]): Value {
  const { type } = items[items.length - 1];
  const code = get(c, at, type, `(${items.map((item) => put(c, at, item)).join(', ')})`);
  return derived(type, code, items, (numbers) => numbers[numbers.length - 1]);
}
