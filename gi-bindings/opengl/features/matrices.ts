import { mat4 } from 'gl-matrix';
import { listed } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import type { MatrixStack } from '../matrix-stack.ts';
import { REFUSED_MATRIX_MODES, refuseAny } from '../state/left-out.ts';
import { take } from '../take.ts';

/** Filled and used within one call. */
const operand = new Float64Array(16);

function currentStack(context: GlCore): MatrixStack | undefined {
  const mode = context.state.transform.matrixMode;
  if (mode === GL.MODELVIEW) return context.modelview;
  if (mode === GL.PROJECTION) return context.projection;
  const unit = context.state.texture.activeUnit;
  return unit < MAX_TEXTURE_COORDS ? context.textureMatrices[unit] : context.fail(GL.INVALID_OPERATION);
}

/** The current stack, ready to be written to. Pending blocks keep their own modelview matrices, and no others. */
function edit(context: GlCore): MatrixStack | undefined {
  const stack = currentStack(context);
  if (stack === undefined) return undefined;
  if (stack !== context.modelview) context.flush();
  stack.version++;
  return stack;
}

function multiply(context: GlCore, by: ArrayLike<number>): void {
  const top = edit(context)?.top;
  if (top) mat4.multiply(top, top, by as Float64Array);
}

function read(values: ArrayLike<number>): Float64Array {
  operand.set(values.length === 16 ? values : take(values, 16));
  return operand;
}

function readTransposed(values: ArrayLike<number>): Float64Array {
  return mat4.transpose(operand, read(values)) as Float64Array;
}

export const matrixMode = listed((context, mode: number) => {
  refuseAny(REFUSED_MATRIX_MODES, mode);
  if (mode === GL.MODELVIEW || mode === GL.PROJECTION || mode === GL.TEXTURE) context.state.transform.matrixMode = mode;
  else context.fail(GL.INVALID_ENUM);
});

export const pushMatrix = listed((context) => {
  const stack = currentStack(context);
  if (stack && stack.depth === stack.maxDepth) context.fail(GL.STACK_OVERFLOW);
  else stack?.push();
});

export const popMatrix = listed((context) => {
  const stack = edit(context);
  if (stack?.depth === 1) context.fail(GL.STACK_UNDERFLOW);
  else stack?.pop();
});

export const loadIdentity = listed((context) => {
  const top = edit(context)?.top;
  if (top) mat4.identity(top);
});

export const loadMatrix = listed((context, values: ArrayLike<number>) => edit(context)?.load(read(values)));
export const loadTransposeMatrix = listed((context, values: ArrayLike<number>) =>
  edit(context)?.load(readTransposed(values)),
);
export const multMatrix = listed((context, values: ArrayLike<number>) => multiply(context, read(values)));
export const multTransposeMatrix = listed((context, values: ArrayLike<number>) =>
  multiply(context, readTransposed(values)),
);

function vector(x: number, y: number, z: number): Float64Array {
  operand[0] = x;
  operand[1] = y;
  operand[2] = z;
  return operand;
}

export const translate = listed((context, x: number, y: number, z: number) => {
  const top = edit(context)?.top;
  if (top) mat4.translate(top, top, vector(x, y, z));
});

export const scale = listed((context, x: number, y: number, z: number) => {
  const top = edit(context)?.top;
  if (top) mat4.scale(top, top, vector(x, y, z));
});

/** An axis of no length leaves the matrix as it is. */
export const rotate = listed((context, degrees: number, x: number, y: number, z: number) => {
  const top = edit(context)?.top;
  if (top) mat4.rotate(top, top, (degrees * Math.PI) / 180, vector(x, y, z));
});

type Box = [left: number, right: number, bottom: number, top: number, near: number, far: number];

function isFlat([left, right, bottom, top, near, far]: Box): boolean {
  return left === right || bottom === top || near === far;
}

export const ortho = listed((context, ...box: Box) => {
  if (isFlat(box)) context.fail(GL.INVALID_VALUE);
  else multiply(context, mat4.ortho(operand, ...box));
});

export const frustum = listed((context, ...box: Box) => {
  if (isFlat(box) || box[4] <= 0 || box[5] <= 0) context.fail(GL.INVALID_VALUE);
  else multiply(context, mat4.frustum(operand, ...box));
});
