import { fail, type Place } from '../errors.ts';
import { partsOf, type Type } from '../types.ts';
import type { Compilation } from './compilation.ts';
import { convert, derived, requireData, type Value } from './value.ts';

export function construct(c: Compilation, at: Place, type: Type, given: Value[]): Value {
  requireData({ type, code: '' }, at);
  c.meter.spend(type.size, at);
  const operands = type.base ? components(at, type, given) : parts(at, type, given);
  const code = `${type.code}(${operands.map((operand) => operand.code).join(', ')})`;
  return derived(type, code, operands, (numbers) => fold(type, operands[0].type, numbers));
}

function parts(at: Place, type: Type, given: Value[]): Value[] {
  const wanted = partsOf(type);
  if (given.length !== wanted.length) fail(at, `${type.name} takes ${wanted.length} values, not ${given.length}`);
  return given.map((value, i) => convert(value, wanted[i], at, `value ${i + 1} of ${type.name}`));
}

function components(at: Place, type: Type, given: Value[]): Value[] {
  let count = 0;
  let resized = false;
  for (const { type: from } of given) {
    if (!from.base) fail(at, `${type.name} cannot be made from ${from.name}`);
    if (count >= type.size) fail(at, `too many values for ${type.name}`);
    resized ||= type.kind === 'matrix' && from.kind === 'matrix';
    count += from.size;
  }
  if (resized && given.length > 1) fail(at, 'a matrix made from a matrix takes no other value');
  if (!resized && count !== 1 && count < type.size) fail(at, `${type.name} needs ${type.size} numbers, not ${count}`);
  return given;
}

function fold(type: Type, first: Type, operands: number[][]): number[] {
  const numbers = operands.flat();
  if (!type.base) return numbers;
  return Array.from({ length: type.size }, (_, i) => {
    const [column, row] = [Math.floor(i / type.rows), i % type.rows];
    if (numbers.length === 1) return type.kind !== 'matrix' || column === row ? numbers[0] : 0;
    if (type.kind !== 'matrix' || first.kind !== 'matrix') return numbers[i];
    return column < first.columns && row < first.rows ? numbers[column * first.rows + row] : Number(column === row);
  });
}
