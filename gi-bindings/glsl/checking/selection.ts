// Parts of a value: elements, fields and swizzles.
import { fail } from '../errors.ts';
import { literal } from '../folding/literal.ts';
import type { Token } from '../reading/scanner.ts';
import { INT, isInteger, isUnsized, type Type, vectorOf } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { constant, derived, type Value } from './value.ts';

function part(c: Compilation, at: Token, whole: Value, type: Type, suffix: string, offset: number | undefined): Value {
  const code = whole.code + suffix;
  if (offset === undefined || !whole.constant) return { type, code, variable: whole.variable };
  c.meter.spend(type.size, at);
  const numbers = whole.constant.slice(offset, offset + type.size);
  return { type, code: type.base ? literal(type, numbers) : code, constant: numbers };
}

export function element(c: Compilation, at: Token, whole: Value, index: Value): Value {
  const { type, variable } = whole;
  if (!type.element) fail(at, `${type.name} has no elements`);
  if (!isInteger(index.type) || index.type.size > 1) fail(at, `an index must be int, not ${index.type.name}`);
  const position = index.constant?.[0];
  const length = type.kind === 'vector' ? type.rows : type.columns;
  if (position === undefined) {
    if (isUnsized(type)) fail(at, 'an array without a size takes only constant indexes');
  } else if (position < 0 || (position >= length && length > 0)) {
    fail(at, `index ${position} is outside ${type.name}`);
  } else if (variable?.type === type) {
    variable.reach = Math.max(variable.reach, position + 1);
  }
  return part(c, at, whole, type.element, `[${index.code}]`, position && position * type.element.size);
}

export function length(at: Token, { type }: Value): Value {
  if (type.kind !== 'array' || isUnsized(type)) fail(at, `${type.name} has no length`);
  return constant(INT, [type.columns]);
}

export function field(c: Compilation, at: Token, whole: Value): Value {
  let offset = 0;
  c.meter.spend((whole.type.fields?.length ?? 0) >> 4, at);
  for (const { name, code, type } of whole.type.fields ?? []) {
    if (name === at.text) return part(c, at, whole, type, `.${code}`, offset);
    offset += type.size;
  }
  return swizzle(at, whole) ?? fail(at, `${whole.type.name} has no field '${at.text}'`);
}

function swizzle({ text }: Token, whole: Value): Value | undefined {
  const { base, kind, rows } = whole.type;
  const letters = ['xyzw', 'rgba', 'stpq'].find((set) => set.includes(text[0]))?.slice(0, rows) ?? '';
  const picks = [...text].map((letter) => letters.indexOf(letter));
  if (!base || kind === 'matrix' || picks.length > 4 || picks.includes(-1)) return undefined;
  const type = vectorOf(base, picks.length);
  // Some desktop drivers swizzle scalars, which ES does not.
  const code = rows > 1 ? `${whole.code}.${text}` : type.size > 1 ? `${type.code}(${whole.code})` : whole.code;
  const value = derived(type, code, [whole], ([numbers]) => picks.map((pick) => numbers[pick]));
  return new Set(picks).size === picks.length ? { ...value, variable: whole.variable } : value;
}
