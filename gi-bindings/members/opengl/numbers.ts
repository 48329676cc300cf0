// C's number types, as the arguments of OpenGL have them.
import { clamp } from '../../../interpreter/clamp.ts';
import type { Elements } from '../../opengl/arrays/elements.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { TypeLetter } from './signatures.ts';

export interface NumberType {
  array: {
    readonly BYTES_PER_ELEMENT: number;
    new (length: number): Elements;
    new (buffer: ArrayBufferLike, offset: number, length: number): Elements;
  };
  /** As C converts to the type. */
  cast(value: number): number;
  /** The number that stands for 1.0, in an integer type. */
  unit?: number;
  signed?: boolean;
}

const same = (value: number): number => value;

export const NUMBER_TYPES: Record<TypeLetter, NumberType> = {
  b: { array: Int8Array, cast: (value) => (value << 24) >> 24, unit: 0x7f, signed: true },
  B: { array: Uint8Array, cast: (value) => value & 0xff, unit: 0xff },
  s: { array: Int16Array, cast: (value) => (value << 16) >> 16, unit: 0x7fff, signed: true },
  S: { array: Uint16Array, cast: (value) => value & 0xffff, unit: 0xffff },
  i: { array: Int32Array, cast: (value) => value | 0, unit: 0x7fffffff, signed: true },
  I: { array: Uint32Array, cast: (value) => value >>> 0, unit: 0xffffffff },
  f: { array: Float32Array, cast: same },
  d: { array: Float64Array, cast: same },
  z: { array: Uint8Array, cast: (value) => (value === 0 ? 0 : 1) },
  c: { array: Uint8Array, cast: (value) => value & 0xff },
  v: { array: Uint8Array, cast: (value) => value & 0xff },
};

const LETTERS: Record<number, TypeLetter> = {
  [GL.BYTE]: 'b',
  [GL.SHORT]: 's',
  [GL.UNSIGNED_SHORT]: 'S',
  [GL.INT]: 'i',
  [GL.UNSIGNED_INT]: 'I',
  [GL.FLOAT]: 'f',
  [GL.DOUBLE]: 'd',
};

/** The type that a constant such as GL_FLOAT names; bytes for any other. */
export function letterOf(type: number): TypeLetter {
  return LETTERS[type] ?? 'B';
}

/** An integer colour or normal becomes `value * scale + bias`; a float is left as it is. */
export function normalisation(letter: TypeLetter): { scale: number; bias: number } {
  const { unit = 1, signed } = NUMBER_TYPES[letter];
  return signed ? { scale: 2 / (2 * unit + 1), bias: 1 / (2 * unit + 1) } : { scale: 1 / unit, bias: 0 };
}

export function normalised(values: ArrayLike<number>, letter: TypeLetter): number[] {
  const { scale, bias } = normalisation(letter);
  return Array.from(values, (value) => value * scale + bias);
}

/** As a query of that type gives a value. With `isFraction`, 1.0 becomes an integer type's largest number. */
export function queried(value: number, letter: TypeLetter, isFraction: boolean): number {
  const { unit, signed, cast } = NUMBER_TYPES[letter];
  if (unit === undefined) return letter === 'f' ? Math.fround(value) : cast(value);
  const whole = Math.round(isFraction ? value * unit : value);
  return clamp(whole || 0, signed ? -unit - 1 : 0, unit);
}

/** The whole elements of `bytes`. The memory is shared, so it must start on an element's boundary. */
export function viewAs(bytes: Uint8Array, letter: TypeLetter): Elements {
  const { array } = NUMBER_TYPES[letter];
  return new array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / array.BYTES_PER_ELEMENT));
}
