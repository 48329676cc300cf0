// WebGL wants the images of a framebuffer to have one size. A depth image of another size than the colour has a
// stand-in of the right one, and their common part is copied to and fro.

import type { GlCore } from '../core.ts';
import { blit } from '../images/blit.ts';
import { DEPTH24_STENCIL8 } from '../images/internal-formats.ts';
import type { Rect } from '../images/rect.ts';
import { overlap, wholeOf } from '../images/rect.ts';
import type { AttachedImage, Attachment } from '../images/render-target.ts';
import { RenderTarget } from '../images/render-target.ts';
import { Renderbuffer } from '../images/renderbuffer.ts';

export class StandIn {
  readonly renderbuffer: Renderbuffer;
  private readonly context: GlCore;
  private readonly image: AttachedImage;
  private readonly real: RenderTarget;
  private readonly copy: RenderTarget;

  constructor(context: GlCore, real: Attachment, { width, height, samples }: AttachedImage) {
    this.context = context;
    this.image = real.image() as AttachedImage;
    this.renderbuffer = new Renderbuffer(context);
    this.renderbuffer.allocate(DEPTH24_STENCIL8, width, height, samples);
    this.real = new RenderTarget(context.device);
    this.copy = new RenderTarget(context.device);
    this.real.show(real);
    this.copy.show(this.renderbuffer);
  }

  load(): void {
    this.transfer(this.real, this.copy);
  }

  store(): void {
    if (this.real.depthStencil?.image() === this.image) this.transfer(this.copy, this.real);
  }

  dispose(): void {
    for (const part of [this.real, this.copy, this.renderbuffer]) part.dispose();
  }

  private transfer(from: RenderTarget, to: RenderTarget): void {
    const common = overlap(wholeOf(from), wholeOf(to)) as Rect;
    blit(this.context, from, common, to, common, to.buffers);
  }
}

/** The one stand-in that may be newer than its image. */
export class ActiveStandIn {
  private readonly context: GlCore;
  private active: StandIn | undefined = undefined;

  constructor(context: GlCore) {
    this.context = context;
  }

  /** With none, every image is up to date. */
  switchTo(standIn: StandIn | undefined): void {
    if (standIn === this.active) return;
    this.context.flush();
    if (standIn === this.active) return;
    this.active?.store();
    this.active = standIn;
    standIn?.load();
  }
}
