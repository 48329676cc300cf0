import * as GL from '../constants.generated.ts';

/** The functions of the alpha, stencil, depth and shadow tests. */
export const COMPARISONS = [GL.NEVER, GL.LESS, GL.EQUAL, GL.LEQUAL, GL.GREATER, GL.NOTEQUAL, GL.GEQUAL, GL.ALWAYS];

/** The sides that FRONT, BACK or FRONT_AND_BACK names, as indices into a pair; `undefined` for anything else. */
export function sidesOf(face: number): number[] | undefined {
  if (face === GL.FRONT_AND_BACK) return [0, 1];
  if (face === GL.FRONT) return [0];
  return face === GL.BACK ? [1] : undefined;
}
