// The checks that parameter commands make of their values.

import { mat4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import { invertMatrix, transformed } from '../matrix-stack.ts';
import { take } from '../take.ts';
import type { Parse, ParseContext } from './pieces.ts';

export function vector(length: number, convert?: (value: number) => number): Parse {
  return (values) => (convert ? take(values, length).map(convert) : take(values, length));
}

export function scalar(isValid: (value: number) => boolean = () => true): Parse {
  return (values, context) => {
    const [value] = take(values, 1);
    return isValid(value) ? value : context.fail(GL.INVALID_VALUE);
  };
}

export function oneOf(...allowed: number[]): Parse {
  return (values, context) => {
    const [value] = take(values, 1);
    return allowed.includes(value) ? value : context.fail(GL.INVALID_ENUM);
  };
}

export const notNegative = scalar((value) => value >= 0);
export const flag: Parse = (values) => take(values, 1)[0] !== 0;

// Positions, directions and planes are kept in eye space, by the modelview matrix of the moment they were given.
export function eyePosition(values: ArrayLike<number>, context: ParseContext): number[] {
  return transformed(context.modelview.top, take(values, 4));
}

export function eyeDirection(values: ArrayLike<number>, context: ParseContext): number[] {
  return transformed(context.modelview.top, [...take(values, 3), 0]).slice(0, 3);
}

export function eyePlane(values: ArrayLike<number>, context: ParseContext): number[] {
  const matrix = invertMatrix(new Float64Array(16), context.modelview.top);
  mat4.transpose(matrix, matrix);
  return transformed(matrix, take(values, 4));
}
