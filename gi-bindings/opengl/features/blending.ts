import { setting, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { clampUnit } from '../numbers.ts';
import { GlRefusal } from '../refusal.ts';

const CONSTANT_COLOURS = [GL.CONSTANT_COLOR, GL.ONE_MINUS_CONSTANT_COLOR];
const CONSTANT_ALPHAS = [GL.CONSTANT_ALPHA, GL.ONE_MINUS_CONSTANT_ALPHA];
const FACTORS = [
  GL.ZERO,
  GL.ONE,
  GL.SRC_COLOR,
  GL.ONE_MINUS_SRC_COLOR,
  GL.DST_COLOR,
  GL.ONE_MINUS_DST_COLOR,
  GL.SRC_ALPHA,
  GL.ONE_MINUS_SRC_ALPHA,
  GL.DST_ALPHA,
  GL.ONE_MINUS_DST_ALPHA,
  GL.SRC_ALPHA_SATURATE,
  ...CONSTANT_COLOURS,
  ...CONSTANT_ALPHAS,
];
const EQUATIONS = [GL.FUNC_ADD, GL.FUNC_SUBTRACT, GL.FUNC_REVERSE_SUBTRACT, GL.MIN, GL.MAX];

type Channels<Value> = [red: Value, green: Value, blue: Value, alpha: Value];
type Factors = [source: number, destination: number, sourceAlpha: number, destinationAlpha: number];

export const blendFuncSeparate = setting((context, ...factors: Factors) => {
  if (!factors.every((factor) => FACTORS.includes(factor))) return context.fail(GL.INVALID_ENUM);
  const usesAny = (kinds: number[]): boolean => kinds.includes(factors[0]) || kinds.includes(factors[1]);
  if (usesAny(CONSTANT_COLOURS) && usesAny(CONSTANT_ALPHAS)) {
    throw new GlRefusal('unsupported', 'Blending by both the constant colour and the constant alpha is not supported.');
  }
  update(context, context.state.colorBuffer, 'blendFactors', factors);
});

export function blendFunc(context: GlCore, source: number, destination: number): void {
  blendFuncSeparate(context, source, destination, source, destination);
}

export const blendEquationSeparate = setting((context, rgb: number, alpha: number) => {
  if (!EQUATIONS.includes(rgb) || !EQUATIONS.includes(alpha)) context.fail(GL.INVALID_ENUM);
  else update(context, context.state.colorBuffer, 'blendEquations', [rgb, alpha]);
});

export function blendEquation(context: GlCore, mode: number): void {
  blendEquationSeparate(context, mode, mode);
}

export const blendColor = setting((context, ...colour: Channels<number>) =>
  update(context, context.state.colorBuffer, 'blendColor', colour.map(clampUnit)),
);

export const colorMask = setting((context, ...flags: Channels<boolean | number>) =>
  update(context, context.state.colorBuffer, 'writeMask', flags.map(Boolean)),
);
