import { choose, setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';

export const getError = unlisted((context: DrawContext): number => {
  // Pending blocks can fail only for their program, or for a framebuffer that is not the window.
  if (context.framebuffers.draw !== context.framebuffers.window || context.program?.fault) context.flush();
  const error = context.error;
  context.error = GL.NO_ERROR;
  return error;
}, GL.NO_ERROR);

export const flush = unlisted((context: FramebufferContext) => context.flush());
/** It need not wait: whatever reads pixels waits for them anyway. */
export const finish = flush;

export const hint = setting((context: FramebufferContext, target: number, mode: number) => {
  const hints = context.state.hint;
  if (target in hints) choose(context, hints, target, mode, [GL.DONT_CARE, GL.FASTEST, GL.NICEST]);
  else context.fail(GL.INVALID_ENUM);
});
