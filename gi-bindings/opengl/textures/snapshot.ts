import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { blitToImage } from '../images/blit.ts';
import { wholeOf } from '../images/rect.ts';
import { RenderTarget } from '../images/render-target.ts';
import { MAX_LEVELS, type TextureImage } from '../images/texture-storage.ts';
import { series } from '../numbers.ts';
import { GlRefusal } from '../refusal.ts';
import { Texture } from './texture.ts';
import { webglParameters } from './texture-parameters.ts';

/** WebGL drops a draw that samples its own target. Desktop drivers carry it out, so such a draw samples a copy. */
export class Snapshot {
  private readonly context: GlCore;
  private readonly source: RenderTarget;
  private readonly copies = new Map<number, Texture>();

  constructor(context: GlCore) {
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
    const levels = series(0, MAX_LEVELS).filter((level) => texture.image(target, level));
    for (const level of levels) {
      const image = texture.image(target, level) as TextureImage;
      copy.storage.define(target, level, image.format, image);
    }
    for (const level of levels) {
      this.source.show(texture.attachment(target, level));
      if (this.source.isAccepted())
        blitToImage(this.context, this.source, wholeOf(this.source), copy.attachment(target, level), 0, 0);
    }
    this.source.attach();
    copy.storage.apply(unit, webglParameters(texture.parameters, texture.isDepth, compares));
  }

  dispose(): void {
    this.source.dispose();
    for (const copy of this.copies.values()) copy.dispose();
  }
}
