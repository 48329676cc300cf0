import { type Base, partsOf, type Type } from '../types.ts';

/** The GLSL ES text of a constant whose numbers start at `offset`. */
export function literal(type: Type, values: readonly number[], offset = 0): string {
  const { base } = type;
  if (base) {
    const numbers = values.slice(offset, offset + type.size).map((value) => scalar(base, value));
    return type.size === 1 ? numbers[0] : `${type.code}(${numbers.join(', ')})`;
  }
  let next = offset;
  const parts = partsOf(type).map((part) => {
    next += part.size;
    return literal(part, values, next - part.size);
  });
  return `${type.code}(${parts.join(', ')})`;
}

function scalar(base: Base, value: number): string {
  if (base === 'bool') return String(value !== 0);
  if (base === 'uint') return `${value}u`;
  if (value < 0 || Object.is(value, -0)) return `(-${scalar(base, -value)})`;
  if (base === 'int') return String(value);
  if (!Number.isFinite(value)) return `uintBitsToFloat(${Number.isNaN(value) ? '0x7fc00000u' : '0x7f800000u'})`;
  // A long number keeps all its digits: rounded up, the largest float would read as infinity.
  const short = Number(value.toPrecision(7));
  const text = String(Math.fround(short) === value ? short : value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}
