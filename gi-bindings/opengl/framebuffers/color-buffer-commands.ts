// The choice of the colour buffers that are drawn to and read.

import { listed } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { MAX_DRAW_BUFFERS } from '../limits.ts';
import type { Use } from './framebuffer.ts';
import { isColorPoint } from './framebuffer.ts';
import type { FramebufferContext } from './framebuffers.ts';

const WINDOW_BUFFERS = [GL.FRONT, GL.BACK, GL.LEFT, GL.FRONT_LEFT, GL.BACK_LEFT, GL.FRONT_AND_BACK];
/** These name several buffers, so glDrawBuffers takes none of them among others. */
const GROUPS_OF_BUFFERS = [GL.FRONT, GL.BACK, GL.LEFT, GL.RIGHT, GL.FRONT_AND_BACK];
/** OpenGL has names for this many colour attachments, whatever it offers. */
const NAMED_ATTACHMENTS = 32;

/** Sets the error when the bound framebuffer has no such buffer. */
function exists(context: FramebufferContext, use: Use, buffer: number): boolean {
  const { framebuffers } = context;
  if (
    buffer === GL.NONE ||
    (framebuffers[use] === framebuffers.window ? WINDOW_BUFFERS.includes(buffer) : isColorPoint(buffer))
  )
    return true;
  const isAttachment = buffer >= GL.COLOR_ATTACHMENT0 && buffer < GL.COLOR_ATTACHMENT0 + NAMED_ATTACHMENTS;
  return (
    context.fail(
      isAttachment || (buffer >= GL.FRONT_LEFT && buffer <= GL.AUX3) ? GL.INVALID_OPERATION : GL.INVALID_ENUM,
    ) ?? false
  );
}

export const drawBuffers = listed((context: FramebufferContext, buffers: number[]) => {
  if (buffers.length > MAX_DRAW_BUFFERS) return context.fail(GL.INVALID_VALUE);
  if (buffers.length > 1 && buffers.some((buffer) => GROUPS_OF_BUFFERS.includes(buffer)))
    return context.fail(GL.INVALID_ENUM);
  if (!buffers.every((buffer) => exists(context, 'draw', buffer))) return;
  if (buffers.some((buffer, index) => buffer !== GL.NONE && buffers.indexOf(buffer) < index))
    return context.fail(GL.INVALID_OPERATION);
  const { draw } = context.framebuffers;
  draw.choose(buffers, draw.readBuffer);
});

export function drawBuffer(context: FramebufferContext, buffer: number): void {
  drawBuffers(context, [buffer]);
}

export const readBuffer = listed((context: FramebufferContext, buffer: number) => {
  const { read } = context.framebuffers;
  if (exists(context, 'read', buffer)) read.choose(read.drawBuffers, buffer);
});
