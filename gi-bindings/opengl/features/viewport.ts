import { setting, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { MAX_VIEWPORT_SIZE } from '../limits.ts';
import { clampUnit } from '../numbers.ts';

export const viewport = setting((context, x: number, y: number, width: number, height: number) => {
  if (width < 0 || height < 0) return context.fail(GL.INVALID_VALUE);
  const box = [x, y, Math.min(width, MAX_VIEWPORT_SIZE), Math.min(height, MAX_VIEWPORT_SIZE)];
  update(context, context.state.viewport, 'box', box);
});

export const depthRange = setting((context, near: number, far: number) =>
  update(context, context.state.viewport, 'depthRange', [clampUnit(near), clampUnit(far)]),
);

export const scissor = setting((context, x: number, y: number, width: number, height: number) => {
  if (width < 0 || height < 0) context.fail(GL.INVALID_VALUE);
  else update(context, context.state.scissor, 'box', [x, y, width, height]);
});
