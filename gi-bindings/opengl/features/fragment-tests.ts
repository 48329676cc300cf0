// The alpha, stencil and depth tests, and multisample coverage.

import { choose, setting, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { clampUnit } from '../numbers.ts';
import { COMPARISONS, sidesOf } from '../state/enumerations.ts';
import type { StencilFace } from '../state/state.ts';

const STENCIL_OPERATIONS = [GL.KEEP, GL.ZERO, GL.REPLACE, GL.INCR, GL.DECR, GL.INVERT, GL.INCR_WRAP, GL.DECR_WRAP];

export const alphaFunc = setting((context, func: number, ref: number) => {
  if (!COMPARISONS.includes(func)) return context.fail(GL.INVALID_ENUM);
  update(context, context.state.colorBuffer, 'alphaFunc', func);
  update(context, context.state.colorBuffer, 'alphaRef', clampUnit(ref));
});

export const depthFunc = setting((context, func: number) =>
  choose(context, context.state.depthBuffer, 'func', func, COMPARISONS),
);

export const depthMask = setting((context, flag: boolean | number) =>
  update(context, context.state.depthBuffer, 'writeMask', Boolean(flag)),
);

export const sampleCoverage = setting((context, value: number, invert: boolean | number) => {
  update(context, context.state.multisample, 'coverageValue', clampUnit(value));
  update(context, context.state.multisample, 'coverageInvert', Boolean(invert));
});

function setStencil(context: GlCore, face: number, values: Partial<StencilFace>): void {
  for (const side of sidesOf(face) ?? context.fail(GL.INVALID_ENUM) ?? []) {
    for (const [key, value] of Object.entries(values)) {
      update(context, context.state.stencilBuffer.faces[side], key as keyof StencilFace, value);
    }
  }
}

type Operations = [stencilFails: number, depthFails: number, passes: number];

export const stencilFuncSeparate = setting((context, face: number, func: number, ref: number, mask: number) => {
  if (COMPARISONS.includes(func)) setStencil(context, face, { func, ref, valueMask: mask | 0 });
  else context.fail(GL.INVALID_ENUM);
});

export const stencilOpSeparate = setting((context, face: number, ...operations: Operations) => {
  if (operations.every((operation) => STENCIL_OPERATIONS.includes(operation)))
    setStencil(context, face, { operations });
  else context.fail(GL.INVALID_ENUM);
});

export const stencilMaskSeparate = setting((context, face: number, mask: number) =>
  setStencil(context, face, { writeMask: mask | 0 }),
);

export function stencilFunc(context: GlCore, func: number, ref: number, mask: number): void {
  stencilFuncSeparate(context, GL.FRONT_AND_BACK, func, ref, mask);
}

export function stencilOp(context: GlCore, stencilFails: number, depthFails: number, passes: number): void {
  stencilOpSeparate(context, GL.FRONT_AND_BACK, stencilFails, depthFails, passes);
}

export function stencilMask(context: GlCore, mask: number): void {
  stencilMaskSeparate(context, GL.FRONT_AND_BACK, mask);
}
