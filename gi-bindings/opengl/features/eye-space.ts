// Positions, directions and planes are kept in eye space, by the modelview matrix of the moment they were given.
import { mat4 } from 'gl-matrix';
import { take } from '../command.ts';
import type { GlContext } from '../context.ts';
import { invertMatrix, transformed } from '../matrix-stack.ts';

export function eyePosition(values: ArrayLike<number>, context: GlContext): number[] {
  return transformed(context.modelview.top, take(values, 4));
}

export function eyeDirection(values: ArrayLike<number>, context: GlContext): number[] {
  return transformed(context.modelview.top, [...take(values, 3), 0]).slice(0, 3);
}

export function eyePlane(values: ArrayLike<number>, context: GlContext): number[] {
  const matrix = invertMatrix(new Float64Array(16), context.modelview.top);
  mat4.transpose(matrix, matrix);
  return transformed(matrix, take(values, 4));
}
