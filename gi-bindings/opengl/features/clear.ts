import { listed, setting } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import { clampUnit } from '../numbers.ts';
import { applyWriteMasks } from '../pipeline/fragment-state.ts';

const BUFFERS = GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT;
/** In the allowance's units of work. */
const WORK_PER_CLEAR = 10_000;

export const clearColor = setting(
  (context: FramebufferContext, ...colour: [red: number, green: number, blue: number, alpha: number]) => {
    context.state.colorBuffer.clearColor = colour.map(clampUnit);
  },
);

export const clearDepth = setting((context: FramebufferContext, depth: number) => {
  context.state.depthBuffer.clearValue = clampUnit(depth);
});

export const clearStencil = setting((context: FramebufferContext, value: number) => {
  context.state.stencilBuffer.clearValue = value;
});

/** Clearing a buffer that does not exist, such as the accumulation buffer, is defined to do nothing. */
export const clear = listed((context: FramebufferContext, mask: number) => {
  if (mask & ~(BUFFERS | GL.ACCUM_BUFFER_BIT)) return context.fail(GL.INVALID_VALUE);
  context.flush();
  if (context.renderMode !== GL.RENDER || !context.framebuffers.bindForDraw()) return;
  const { device, state } = context;
  const [red, green, blue, alpha] = state.colorBuffer.clearColor;
  applyWriteMasks(context);
  device.set('stencilMask', state.stencilBuffer.faces[0].writeMask & 0xff);
  device.set('clearColor', red, green, blue, alpha);
  device.set('clearDepth', state.depthBuffer.clearValue);
  device.set('clearStencil', state.stencilBuffer.clearValue);
  device.gl.clear(mask & BUFFERS);
  context.observer?.cleared(mask);
  device.queue.add(context.framebuffers.drawTarget.width * context.framebuffers.drawTarget.height);
  device.allowance.work(WORK_PER_CLEAR);
});
