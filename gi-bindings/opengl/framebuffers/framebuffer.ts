import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { DEPTH_AND_STENCIL, hasDepth, hasStencil, storedSwizzle } from '../images/internal-formats.ts';
import { type AttachedImage, type Attachment, RenderTarget } from '../images/render-target.ts';
import { MAX_DRAW_BUFFERS } from '../limits.ts';
import { ONE } from '../pixels/convert-pixels.ts';
import { sameValue } from '../same-value.ts';
import { ActiveStandIn, StandIn } from './stand-in.ts';

export const MAX_COLOR_ATTACHMENTS = MAX_DRAW_BUFFERS;

export type Use = 'draw' | 'read';

function fitsPoint(point: number, image: AttachedImage | undefined): boolean {
  if (!image || image.width * image.height === 0) return false;
  if (point === GL.DEPTH_ATTACHMENT) return hasDepth(image.format);
  return point === GL.STENCIL_ATTACHMENT ? hasStencil(image.format) : image.format.storage !== DEPTH_AND_STENCIL;
}

/** A framebuffer object. Headless WebGL draws to one colour image at a time, so each has a target of its own. */
export class Framebuffer {
  readonly name: number;
  readonly attachments = new Map<number, Attachment>();
  drawBuffers: readonly number[] = [GL.COLOR_ATTACHMENT0];
  readBuffer: number = GL.COLOR_ATTACHMENT0;
  /** One for each draw buffer that has an image, and at least one. Good while the framebuffer is complete. */
  drawTargets: readonly RenderTarget[];
  protected readonly context: GlCore;
  private readTarget: RenderTarget;
  private readonly targets: RenderTarget[];
  private readonly standIns = new Map<RenderTarget, StandIn>();
  private knownStatus = 0;
  private knownVersion = -1;

  constructor(context: GlCore, name = 0) {
    this.context = context;
    this.name = name;
    this.readTarget = new RenderTarget(context.device);
    this.targets = [this.readTarget];
    this.drawTargets = [this.readTarget];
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
    return use === 'read' ? this.readTarget : this.drawTargets[0];
  }

  /** Call before using one of its targets. */
  enter(target: RenderTarget): void {
    this.context.part(ActiveStandIn).switchTo(this.standIns.get(target));
  }

  attach(point: number, attachment: Attachment | undefined): void {
    this.invalidate();
    for (const each of point === GL.DEPTH_STENCIL_ATTACHMENT ? [GL.DEPTH_ATTACHMENT, GL.STENCIL_ATTACHMENT] : [point]) {
      if (attachment) this.attachments.set(each, attachment);
      else this.attachments.delete(each);
    }
  }

  choose(drawBuffers: readonly number[], readBuffer: number): void {
    if (sameValue(this.drawBuffers, drawBuffers) && this.readBuffer === readBuffer) return;
    this.invalidate();
    this.drawBuffers = drawBuffers;
    this.readBuffer = readBuffer;
  }

  drawsTo(object: object): boolean {
    for (const { color, depthStencil } of this.drawTargets) {
      if (color?.source?.object === object || depthStencil?.source?.object === object) return true;
    }
    return false;
  }

  dispose(): void {
    this.dropStandIns();
    for (const target of this.targets) target.dispose();
  }

  protected color(buffer: number): Attachment | undefined {
    return this.attachments.get(buffer);
  }

  protected invalidate(): void {
    this.context.change();
    this.dropStandIns();
    this.knownVersion = -1;
  }

  private dropStandIns(): void {
    if (this.standIns.size > 0) this.context.part(ActiveStandIn).switchTo(undefined);
    for (const standIn of this.standIns.values()) standIn.dispose();
    this.standIns.clear();
  }

  private rebuild(): number {
    this.dropStandIns();
    const flaw = this.flaw();
    if (flaw) return flaw;
    const drawn = this.drawBuffers.map((buffer) => this.color(buffer));
    const drawnOnce = drawn.some(Boolean) ? [...new Set(drawn.filter(Boolean))] : [undefined];
    const read = this.color(this.readBuffer);
    const colors = [...new Set([...drawnOnce, read])];
    const targets = colors.map((color, index) => this.buildTarget(index, color, Math.max(drawn.indexOf(color), 0)));
    this.drawTargets = targets.slice(0, drawnOnce.length);
    this.readTarget = targets[colors.indexOf(read)];
    if (!targets.every((target) => target.isAccepted())) return GL.FRAMEBUFFER_UNSUPPORTED;
    for (const target of targets) this.fillMissingAlpha(target);
    return GL.FRAMEBUFFER_COMPLETE;
  }

  private buildTarget(index: number, color: Attachment | undefined, output: number): RenderTarget {
    this.targets[index] ??= new RenderTarget(this.context.device);
    const target = this.targets[index];
    let depth = this.attachments.get(GL.DEPTH_ATTACHMENT);
    let stencil = this.attachments.get(GL.STENCIL_ATTACHMENT);
    const real = depth ?? stencil;
    const [size, wanted] = [real?.image(), color?.image()];
    if (real && wanted && (size?.width !== wanted.width || size.height !== wanted.height)) {
      const standIn = new StandIn(this.context, real, wanted);
      this.standIns.set(target, standIn);
      depth &&= standIn.renderbuffer;
      stencil &&= standIn.renderbuffer;
    }
    target.attach(color, depth, stencil);
    target.output = output;
    return target;
  }

  /** Where WebGL stores an alpha that the format lacks, it must be 1. Draws then leave it alone. */
  private fillMissingAlpha(target: RenderTarget): void {
    const format = target.colorFormat;
    if (format?.storage.format !== GL.RGBA || storedSwizzle(format.base)[3] !== ONE) return;
    const { device } = this.context;
    target.bind(GL.DRAW_FRAMEBUFFER);
    device.setEnabled(GL.SCISSOR_TEST, false);
    device.set('colorMask', false, false, false, true);
    device.set('clearColor', 0, 0, 0, 1);
    device.gl.clear(GL.COLOR_BUFFER_BIT);
  }

  private flaw(): number | undefined {
    const entries = [...this.attachments].map(([point, attachment]) => [point, attachment.image()] as const);
    if (entries.length === 0) return GL.FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT;
    if (!entries.every(([point, image]) => fitsPoint(point, image))) return GL.FRAMEBUFFER_INCOMPLETE_ATTACHMENT;
    const images = entries.map(([, image]) => image as AttachedImage);
    return images.some(({ samples }) => samples !== images[0].samples)
      ? GL.FRAMEBUFFER_INCOMPLETE_MULTISAMPLE
      : undefined;
  }
}

export function isColorPoint(point: number): boolean {
  return point >= GL.COLOR_ATTACHMENT0 && point < GL.COLOR_ATTACHMENT0 + MAX_COLOR_ATTACHMENTS;
}
