import { ScriptError } from '../../../interpreter/errors.ts';
import type { Picture } from '../../host.ts';
import type { GlContext } from '../../opengl/context.ts';
import type { Framebuffer, Use } from '../../opengl/framebuffers/framebuffer.ts';
import { hasBuffer, readTarget } from '../../opengl/images/read-back.ts';
import type { Rect } from '../../opengl/images/rect.ts';
import { toPicture } from '../../opengl/pixels/picture.ts';

/** The window for 0. Raises for one that does not exist or is incomplete. */
export function usableFramebuffer(context: GlContext, number: number, use: Use): Framebuffer {
  const framebuffer = context.framebuffers.named(number);
  if (framebuffer === undefined) throw new ScriptError('graphics', `There is no framebuffer ${number}.`);
  if (framebuffer.target(use) === undefined) throw new ScriptError('graphics', `Framebuffer ${number} is incomplete.`);
  return framebuffer;
}

/** An area of a framebuffer, or of the window as it is shown: opaque. A side of 0 reaches the far edge. */
export function capture(context: GlContext, number: number, wanted: Rect, kind: 'color' | 'depth'): Picture {
  const target = usableFramebuffer(context, number, 'read').lastTarget('read');
  if (!hasBuffer(target, kind)) {
    throw new ScriptError('graphics', `Framebuffer ${number} has no ${kind === 'color' ? 'colour' : kind} buffer.`);
  }
  const { x, y } = wanted;
  const width = wanted.width || target.width - x;
  const height = wanted.height || target.height - y;
  if (Math.min(x, y, width - 1, height - 1) < 0 || x + width > target.width || y + height > target.height) {
    const area = `${width}x${height} at ${x},${y}`;
    throw new ScriptError(
      'argument',
      `The area ${area} is empty or reaches outside the ${target.width}x${target.height} buffer.`,
    );
  }
  return toPicture(context, readTarget(context, target, { x, y, width, height }, kind), number === 0);
}
