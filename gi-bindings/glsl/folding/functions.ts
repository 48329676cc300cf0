// The built-in functions on constants, which may size an array or initialise a uniform.

import { mat2, mat3, mat4 } from 'gl-matrix';
import { clamp } from '../../../interpreter/clamp.ts';
import type { Type } from '../types.ts';
import { eachComponent, foldBinary, multiply } from './operators.ts';

export type Fold = (operands: number[][], first: Type) => number[];

export function each(operation: (...components: number[]) => number): Fold {
  return (operands) => eachComponent(operands, operation);
}

export function comparing(operator: string): Fold {
  return each((a, b) => foldBinary(operator, 'float', a, b));
}

export function smoothstep(low: number, high: number, x: number): number {
  const t = clamp((x - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

export function roundEven(x: number): number {
  return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
}

export function dot(a: number[], b: number[]): number {
  return multiply(a, b, a.length)[0];
}

export function refract([incident, normal, [eta]]: number[][]): number[] {
  const cosine = dot(normal, incident);
  const k = 1 - eta * eta * (1 - cosine * cosine);
  return incident.map((value, i) => (k < 0 ? 0 : eta * value - (eta * cosine + Math.sqrt(k)) * normal[i]));
}

export function transpose([matrix]: number[][], { rows, columns }: Type): number[] {
  return matrix.map((_, i) => matrix[(i % columns) * rows + Math.floor(i / columns)]);
}

export function determinant([matrix]: number[][], { rows }: Type): number[] {
  return [(rows === 2 ? mat2.determinant : rows === 3 ? mat3.determinant : mat4.determinant)(matrix)];
}

export function inverse([matrix]: number[][], { rows }: Type): number[] {
  const result = matrix.map(() => 0);
  (rows === 2 ? mat2.invert : rows === 3 ? mat3.invert : mat4.invert)(result, matrix);
  return result;
}

export function floatFromBits(bits: number): number {
  return new Float32Array(Uint32Array.of(bits).buffer)[0];
}

export function bitsOfFloat(value: number): number {
  return new Uint32Array(Float32Array.of(value).buffer)[0];
}
