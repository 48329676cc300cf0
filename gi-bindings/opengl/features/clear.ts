import { listed, setting } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import { clampUnit } from '../numbers.ts';
import { storedColor } from '../pipeline/color-writing.ts';
import { applyWriteMasks } from '../pipeline/fragment-state.ts';
import { clearAccumulation } from './accumulation.ts';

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

/** Clearing a buffer that does not exist is defined to do nothing. */
export const clear = listed((context: FramebufferContext, mask: number) => {
  if (mask & ~(BUFFERS | GL.ACCUM_BUFFER_BIT)) return context.fail(GL.INVALID_VALUE);
  context.flush();
  if (context.renderMode !== GL.RENDER) return;
  const { device, state, framebuffers } = context;
  for (const target of framebuffers.drawTargets()) {
    const [red, green, blue, alpha] = storedColor(target.colorFormat, state.colorBuffer.clearColor);
    framebuffers.bindForDraw(target);
    applyWriteMasks(context, target);
    device.set('stencilMask', state.stencilBuffer.faces[0].writeMask & 0xff);
    device.set('clearColor', red, green, blue, alpha);
    device.set('clearDepth', state.depthBuffer.clearValue);
    device.set('clearStencil', state.stencilBuffer.clearValue);
    device.gl.clear(mask & BUFFERS);
    context.observer?.cleared(mask);
    device.queue.add(target.width * target.height);
    device.allowance.work(WORK_PER_CLEAR);
  }
  if (mask & GL.ACCUM_BUFFER_BIT) clearAccumulation(context);
});
