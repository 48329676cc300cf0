import type { GlCore } from '../core.ts';
import { blitToImage } from '../images/blit.ts';
import { wholeOf } from '../images/rect.ts';
import { RenderTarget } from '../images/render-target.ts';
import { MAX_LEVELS } from '../images/texture-storage.ts';
import { series } from '../numbers.ts';
import { Texture } from './texture.ts';
import { webglParameters } from './texture-parameters.ts';

/** WebGL drops a draw that samples its own target. Desktop drivers carry it out, so such a draw samples a copy. */
export class Snapshot {
  private readonly context: GlCore;
  private readonly source: RenderTarget;
  private readonly copies = new Map<string, Texture>();

  constructor(context: GlCore) {
    this.context = context;
    this.source = new RenderTarget(context.device);
  }

  bind(unit: number, texture: Texture, compares: boolean): void {
    const { target } = texture;

    const key = `${unit} ${target}`;
    const copy = this.copies.get(key) ?? new Texture(this.context, 0, target);
    this.copies.set(key, copy);
    const images = texture.faces.flatMap((face) =>
      series(0, MAX_LEVELS).flatMap((level) => {
        const image = texture.image(face, level);
        return image && image.width * image.height > 0 ? [{ face, level, image }] : [];
      }),
    );
    for (const { face, level, image } of images) copy.storage.define(face, level, image.format, image);
    for (const { face, level, image } of images) {
      for (let layer = 0; layer < image.depth; layer++) {
        this.source.show(texture.attachment(face, level, layer));
        if (this.source.isAccepted())
          blitToImage(this.context, this.source, wholeOf(image), copy.attachment(face, level, layer), 0, 0);
      }
    }
    this.source.attach();
    copy.storage.apply(unit, webglParameters(texture.parameters, texture.isDepth, compares));
  }

  dispose(): void {
    this.source.dispose();
    for (const copy of this.copies.values()) copy.dispose();
  }
}
