import type { FinishedFrame, Picture } from '../../host.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { blit } from '../images/blit.ts';
import { DEPTH24_STENCIL8, RGBA8 } from '../images/internal-formats.ts';
import { readTarget } from '../images/read-back.ts';
import { overlap, wholeOf } from '../images/rect.ts';
import { type Attachment, RenderTarget } from '../images/render-target.ts';
import { Renderbuffer, supportedSamples } from '../images/renderbuffer.ts';
import { Resolver } from '../images/resolver.ts';
import { toPicture } from '../pixels/picture.ts';
import { Framebuffer } from './framebuffer.ts';

/** The images of a window at one size and sample count. */
class WindowImages {
  readonly color: Renderbuffer;
  readonly depthStencil: Renderbuffer;
  /** All of them, whatever glDrawBuffer says. */
  readonly target: RenderTarget;

  constructor(context: GlCore, width: number, height: number, samples: number) {
    const { device } = context;
    device.allowance.check('windowSize', Math.max(width, height));
    device.checkRoom(8 * width * height * (samples || 1));
    this.color = new Renderbuffer(context);
    this.depthStencil = new Renderbuffer(context);
    this.target = new RenderTarget(device);
    this.color.allocateOrReuse(RGBA8, width, height, samples);
    this.depthStencil.allocateOrReuse(DEPTH24_STENCIL8, width, height, samples);
    this.target.attach(this.color, this.depthStencil, this.depthStencil);
    device.setEnabled(GL.SCISSOR_TEST, false);
    device.set('colorMask', true, true, true, true);
    device.set('depthMask', true);
    device.set('stencilMask', -1);
    device.set('clearColor', 0, 0, 0, 0);
    device.set('clearDepth', 1);
    device.set('clearStencil', 0);
    device.gl.clear(this.target.buffers);
  }

  /** Like `dispose`, when images of this size are likely to be wanted again. */
  recycle(): void {
    this.color.recycle();
    this.depthStencil.recycle();
    this.target.dispose();
  }

  dispose(): void {
    for (const part of [this.target, this.color, this.depthStencil]) part.dispose();
  }
}

/** Framebuffer 0. Front and back are one picture, which lasts until it is cleared. */
export class WindowFramebuffer extends Framebuffer {
  /** True until something is drawn, so that there is nothing to keep when the images are replaced. */
  isBlank = true;
  private images: WindowImages;

  constructor(context: GlCore, width: number, height: number) {
    super(context);
    this.drawBuffers = [GL.BACK];
    this.readBuffer = GL.BACK;
    this.images = new WindowImages(context, width, height, 0);
    this.attachImages();
  }

  get width(): number {
    return this.images.target.width;
  }

  get height(): number {
    return this.images.target.height;
  }

  get samples(): number {
    return this.images.target.samples;
  }

  resize(width: number, height: number): void {
    this.replaceImages(width, height, this.samples);
  }

  /** 0 turns multisampling off. */
  setSamples(samples: number): void {
    this.replaceImages(this.width, this.height, supportedSamples(this.context, samples));
  }

  /** Good until the next call to the context. */
  finishedFrame(): FinishedFrame {
    const { context, width, height } = this;
    context.flush();
    const { framebuffer } = context.part(Resolver).resolve(this.images.target, wholeOf(this));
    context.device.setEnabled(GL.SCISSOR_TEST, false);
    return { gl: context.device.gl, framebuffer, width, height };
  }

  /** The picture, opaque. */
  readPicture(): Picture {
    return toPicture(this.context, readTarget(this.context, this.images.target, wholeOf(this), 'color'), true);
  }

  override dispose(): void {
    super.dispose();
    this.images.recycle();
  }

  protected override color(buffer: number): Attachment | undefined {
    return buffer === GL.NONE ? undefined : this.images.color;
  }

  private replaceImages(width: number, height: number, samples: number): void {
    const isSameSize = width === this.width && height === this.height;
    if (isSameSize && samples === this.samples) return;
    this.invalidate();
    const old = this.images;
    const images = new WindowImages(this.context, width, height, samples);
    const kept = overlap(wholeOf(old.target), wholeOf(images.target));
    if (kept && !this.isBlank) blit(this.context, old.target, kept, images.target, kept, images.target.buffers);
    this.images = images;
    this.attachImages();
    if (isSameSize) old.recycle();
    else old.dispose();
  }

  private attachImages(): void {
    this.attachments.set(GL.COLOR_ATTACHMENT0, this.images.color);
    this.attachments.set(GL.DEPTH_ATTACHMENT, this.images.depthStencil);
    this.attachments.set(GL.STENCIL_ATTACHMENT, this.images.depthStencil);
  }
}
