import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';

/** What is known of a window's buffers without reading them. */
export class Buffers {
  /** From 0 to 1. */
  background: readonly number[] = [0, 0, 0];
  /** The colour that a glClear has given to the scissor box since. */
  patch: readonly number[] | undefined;
  /** The value of every pixel, until a draw may have changed some. */
  depth: number | undefined = 1;
  stencil: number | undefined = 0;
  /** Whether the colours were cleared, and the depths of what had been drawn were not. */
  keepsOldDepth = false;

  cleared({ state, enabled }: GlContext, mask: number): void {
    const isWhole = !enabled.has(GL.SCISSOR_TEST);
    if (mask & GL.DEPTH_BUFFER_BIT && state.depthBuffer.writeMask) {
      this.depth = isWhole ? state.depthBuffer.clearValue : undefined;
      this.keepsOldDepth = false;
    }
    if (mask & GL.STENCIL_BUFFER_BIT) this.stencil = isWhole ? state.stencilBuffer.clearValue : undefined;
    if (mask & GL.COLOR_BUFFER_BIT) this.patch = isWhole ? undefined : state.colorBuffer.clearColor.slice(0, 3);
    if (!clearsPicture({ state, enabled }, mask)) return;
    this.background = state.colorBuffer.clearColor.slice(0, 3);
    this.keepsOldDepth = this.depth === undefined && !(mask & GL.DEPTH_BUFFER_BIT && state.depthBuffer.writeMask);
  }

  drawnOn({ state, enabled }: GlContext): void {
    if (enabled.has(GL.DEPTH_TEST) && state.depthBuffer.writeMask) this.depth = undefined;
    const writes = state.stencilBuffer.faces.some(({ operations }) => operations.some((each) => each !== GL.KEEP));
    if (enabled.has(GL.STENCIL_TEST) && writes) this.stencil = undefined;
  }
}

export function clearsPicture({ state, enabled }: Pick<GlContext, 'state' | 'enabled'>, mask: number): boolean {
  const [red, green, blue] = state.colorBuffer.writeMask;
  return (mask & GL.COLOR_BUFFER_BIT) !== 0 && red && green && blue && !enabled.has(GL.SCISSOR_TEST);
}
