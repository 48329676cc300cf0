import { choose, setting, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { clampUnit, series } from '../numbers.ts';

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
  ...series(GL.CONSTANT_COLOR, 4),
];
const LOGIC_OPERATIONS = series(GL.CLEAR, 16);
const EQUATIONS = [GL.FUNC_ADD, GL.FUNC_SUBTRACT, GL.FUNC_REVERSE_SUBTRACT, GL.MIN, GL.MAX];

type Channels<Value> = [red: Value, green: Value, blue: Value, alpha: Value];
type Factors = [source: number, destination: number, sourceAlpha: number, destinationAlpha: number];

export const blendFuncSeparate = setting((context, ...factors: Factors) => {
  if (!factors.every((factor) => FACTORS.includes(factor))) return context.fail(GL.INVALID_ENUM);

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

export const logicOp = setting((context, operation: number) =>
  choose(context, context.state.colorBuffer, 'logicOp', operation, LOGIC_OPERATIONS),
);

export const colorMask = setting((context, ...flags: Channels<boolean | number>) =>
  update(context, context.state.colorBuffer, 'writeMask', flags.map(Boolean)),
);
