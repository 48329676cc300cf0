import type { GlCore } from '../core.ts';
import { multMatrix, ortho } from '../features/matrices.ts';
import { take } from '../take.ts';
import { lookAt, perspective, pickMatrix } from './projection.ts';

function multiply(context: GlCore, matrix: Float64Array | undefined): void {
  if (matrix) multMatrix(context, matrix);
}

export function gluPerspective(context: GlCore, fovy: number, aspect: number, near: number, far: number): void {
  multiply(context, perspective(fovy, aspect, near, far));
}

export function gluOrtho2D(context: GlCore, left: number, right: number, bottom: number, top: number): void {
  ortho(context, left, right, bottom, top, -1, 1);
}

/** Takes the eye, the centre and the up direction, three numbers each. */
export function gluLookAt(context: GlCore, ...numbers: number[]): void {
  multiply(context, lookAt(numbers.slice(0, 3), numbers.slice(3, 6), numbers.slice(6)));
}

export function gluPickMatrix(
  context: GlCore,
  x: number,
  y: number,
  width: number,
  height: number,
  viewport: ArrayLike<number>,
): void {
  multiply(context, pickMatrix(x, y, width, height, take(viewport, 4)));
}
