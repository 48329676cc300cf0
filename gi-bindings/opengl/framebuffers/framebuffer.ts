import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { DEPTH_AND_STENCIL, hasDepth, hasStencil } from '../images/internal-formats.ts';
import { type AttachedImage, type Attachment, RenderTarget } from '../images/render-target.ts';

export const MAX_COLOR_ATTACHMENTS = 8;

export type Use = 'draw' | 'read';

const UNRENDERABLE = [GL.ALPHA, GL.LUMINANCE, GL.LUMINANCE_ALPHA, GL.INTENSITY];

function fitsPoint(point: number, image: AttachedImage | undefined): boolean {
  if (!image || image.width * image.height === 0) return false;
  if (point === GL.DEPTH_ATTACHMENT) return hasDepth(image.format);
  return point === GL.STENCIL_ATTACHMENT ? hasStencil(image.format) : image.format.storage !== DEPTH_AND_STENCIL;
}

/** A framebuffer object. WebGL sees only the colour image that is chosen for drawing, or for reading. */
export class Framebuffer {
  readonly name: number;
  readonly attachments = new Map<number, Attachment>();
  /** What glDrawBuffer and glReadBuffer chose. */
  readonly buffers: Record<Use, number> = { draw: GL.COLOR_ATTACHMENT0, read: GL.COLOR_ATTACHMENT0 };
  protected readonly context: GlCore;
  private readonly targets: { draw: RenderTarget; read?: RenderTarget };
  private knownStatus = 0;
  private knownVersion = -1;

  constructor(context: GlCore, name = 0) {
    this.context = context;
    this.name = name;
    this.targets = { draw: new RenderTarget(context.device) };
  }

  /** As glCheckFramebufferStatus gives it. */
  get status(): number {
    const version = this.context.imageVersion;
    if (this.knownVersion !== version) this.knownStatus = this.rebuild();
    this.knownVersion = version;
    return this.knownStatus;
  }

  /** `undefined` when the framebuffer is incomplete. */
  target(use: Use): RenderTarget | undefined {
    return this.status === GL.FRAMEBUFFER_COMPLETE ? this.lastTarget(use) : undefined;
  }

  /** The target as it was when the framebuffer was last complete. */
  lastTarget(use: Use): RenderTarget {
    const differs = use === 'read' && this.color('read') !== this.color('draw');
    return (differs && this.targets.read) || this.targets.draw;
  }

  attach(point: number, attachment: Attachment | undefined): void {
    this.invalidate();
    for (const each of point === GL.DEPTH_STENCIL_ATTACHMENT ? [GL.DEPTH_ATTACHMENT, GL.STENCIL_ATTACHMENT] : [point]) {
      if (attachment) this.attachments.set(each, attachment);
      else this.attachments.delete(each);
    }
  }

  choose(use: Use, buffer: number): void {
    if (this.buffers[use] === buffer) return;
    this.invalidate();
    this.buffers[use] = buffer;
  }

  drawsTo(object: object): boolean {
    const { color, depthStencil } = this.targets.draw;
    return color?.source?.object === object || depthStencil?.source?.object === object;
  }

  dispose(): void {
    this.targets.draw.dispose();
    this.targets.read?.dispose();
  }

  protected color(use: Use): Attachment | undefined {
    return this.attachments.get(this.buffers[use]);
  }

  protected invalidate(): void {
    this.context.change();
    this.knownVersion = -1;
  }

  private rebuild(): number {
    const flaw = this.flaw();
    if (flaw) return flaw;
    const depth = this.attachments.get(GL.DEPTH_ATTACHMENT);
    const stencil = this.attachments.get(GL.STENCIL_ATTACHMENT);
    const uses: Use[] = this.color('read') === this.color('draw') ? ['draw'] : ['read', 'draw'];
    const accepted = uses.map((use) => {
      this.targets[use] ??= new RenderTarget(this.context.device);
      const target = this.targets[use];
      target.attach(this.color(use), depth, stencil);
      return target.isAccepted();
    });
    return accepted.includes(false) ? GL.FRAMEBUFFER_UNSUPPORTED : GL.FRAMEBUFFER_COMPLETE;
  }

  private flaw(): number | undefined {
    const entries = [...this.attachments].map(([point, attachment]) => [point, attachment.image()] as const);
    if (entries.length === 0) return GL.FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT;
    if (!entries.every(([point, image]) => fitsPoint(point, image))) return GL.FRAMEBUFFER_INCOMPLETE_ATTACHMENT;
    const images = entries.map(([, image]) => image as AttachedImage);
    const [{ width, height, samples }] = images;
    if (images.some((image) => image.samples !== samples)) return GL.FRAMEBUFFER_INCOMPLETE_MULTISAMPLE;
    if (images.some((image) => image.width !== width || image.height !== height)) return GL.FRAMEBUFFER_UNSUPPORTED;
    return images.some((image) => UNRENDERABLE.includes(image.format.base)) ? GL.FRAMEBUFFER_UNSUPPORTED : undefined;
  }
}
