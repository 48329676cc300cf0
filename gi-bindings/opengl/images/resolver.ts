import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { sameValue } from '../same-value.ts';
import { copyAside } from './blit.ts';
import type { Rect } from './rect.ts';
import type { RenderTarget } from './render-target.ts';

/** Averages samples for reading. A software driver is slow at it, and a picture that is saved is often shown too. */
export class Resolver {
  private readonly context: GlCore;
  private last: { copy: RenderTarget; stamp: unknown[] } | undefined = undefined;

  constructor(context: GlCore) {
    this.context = context;
  }

  /** A single-sampled target that holds the colour of `area`, in the same place. */
  resolve(from: RenderTarget, area: Rect): RenderTarget {
    if (from.samples === 0) return from;
    if (this.last && sameValue(this.last.stamp, this.stampOf(from, area))) return this.last.copy;
    const copy = copyAside(this.context, from, area, GL.COLOR_BUFFER_BIT);
    this.last = { copy, stamp: this.stampOf(from, area) };
    return copy;
  }

  /** Copying leaves the copy bound for drawing, so neither image can change without another binding. */
  private stampOf(from: RenderTarget, { x, y, width, height }: Rect): unknown[] {
    return [this.context.device.drawBindings, from.color?.image(), x, y, width, height];
  }
}
