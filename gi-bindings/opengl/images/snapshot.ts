import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { GlRefusal } from '../refusal.ts';
import { blitToImage } from './blit.ts';
import { wholeOf } from './rect.ts';
import { RenderTarget } from './render-target.ts';
import { Texture } from './texture.ts';
import { webglParameters } from './texture-parameters.ts';
import { MAX_LEVELS } from './texture-storage.ts';

/** WebGL drops a draw that samples its own target. Desktop drivers carry it out, so such a draw samples a copy. */
export class Snapshot {
  private readonly context: GlContext;
  private readonly source: RenderTarget;
  private readonly copies = new Map<number, Texture>();

  constructor(context: GlContext) {
    this.context = context;
    this.source = new RenderTarget(context.device);
  }

  bind(unit: number, texture: Texture, compares: boolean): void {
    const { target } = texture;
    if (target !== GL.TEXTURE_2D) {
      throw new GlRefusal('unsupported', 'Only a 2D texture can be sampled while it is the render target.');
    }
    const copy = this.copies.get(unit) ?? new Texture(this.context, 0, target);
    this.copies.set(unit, copy);
    for (let level = 0; level < MAX_LEVELS; level++) {
      const image = texture.image(target, level);
      if (!image) continue;
      copy.storage.define(target, level, image.format, image);
      this.source.show(texture.attachment(target, level));
      blitToImage(this.context, this.source, wholeOf(image), copy.attachment(target, level), 0, 0);
    }
    copy.storage.apply(unit, webglParameters(texture.parameters, texture.isDepth, compares));
  }

  dispose(): void {
    this.source.dispose();
    for (const copy of this.copies.values()) copy.dispose();
  }
}
