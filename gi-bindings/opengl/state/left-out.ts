// The parts of OpenGL that are refused, and the constants that ask for them. `check` reads this too.

import * as GL from '../constants.generated.ts';
import { GlRefusal } from '../refusal.ts';

export const NO_INDICES = 'there are no colour-index windows';
export const NO_IMAGING = 'there is no imaging subset';

/** By value, the message that refuses it. */
export type Refusals = ReadonlyMap<number, string>;

function refusals(reason: string, constants: Record<string, number>): [number, string][] {
  return Object.entries(constants).map(([name, value]) => [value, `GL_${name} is not supported: ${reason}.`]);
}

/** These are always off. */
export const REFUSED_CAPABILITIES: Refusals = new Map([
  ...refusals(NO_INDICES, { INDEX_ARRAY: GL.INDEX_ARRAY }),

  ...refusals(NO_IMAGING, {
    COLOR_TABLE: GL.COLOR_TABLE,
    POST_CONVOLUTION_COLOR_TABLE: GL.POST_CONVOLUTION_COLOR_TABLE,
    POST_COLOR_MATRIX_COLOR_TABLE: GL.POST_COLOR_MATRIX_COLOR_TABLE,
    CONVOLUTION_1D: GL.CONVOLUTION_1D,
    CONVOLUTION_2D: GL.CONVOLUTION_2D,
    SEPARABLE_2D: GL.SEPARABLE_2D,
    HISTOGRAM: GL.HISTOGRAM,
    MINMAX: GL.MINMAX,
  }),
]);

export const REFUSED_MATRIX_MODES: Refusals = new Map(refusals(NO_IMAGING, { COLOR: GL.COLOR }));

export function refuseAny(refused: Refusals, value: number): void {
  const message = refused.get(value);
  if (message) throw new GlRefusal('unsupported', message);
}
