import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { ImageCapabilities } from './capabilities.ts';
import { DEPTH_AND_STENCIL, hasDepth, hasStencil, type InternalFormat } from './internal-formats.ts';

export interface AttachedImage {
  width: number;
  height: number;
  samples: number;
  format: InternalFormat;
}

/** A renderbuffer, or one image of a texture, as a framebuffer holds it. */
export interface Attachment {
  /** What a script attached, for queries and deletion. */
  source?: { object: { name: number }; type: number; face?: number; level?: number; layer?: number };
  image(): AttachedImage | undefined;
  /** WebGL draws to a cube map's face only while all six are alike. */
  isRefused?(): boolean;
  /** Call before each use of a framebuffer that holds it. */
  expose?(): void;
  attachTo(target: number, point: number): void;
}

/** A WebGL framebuffer with at most one colour image, and one image for depth and stencil. */
export class RenderTarget {
  readonly framebuffer: WebGLFramebuffer;
  width = 0;
  height = 0;
  samples = 0;
  color: Attachment | undefined = undefined;
  depthStencil: Attachment | undefined = undefined;
  hasDepth = false;
  hasStencil = false;
  colorFormat: InternalFormat | undefined = undefined;
  /** Its place among the draw buffers, which is the index of gl_FragData that it gets. */
  output = 0;
  private readonly device: Device;

  constructor(device: Device) {
    this.device = device;
    this.framebuffer = device.create('Framebuffer');
  }

  /** WebGL's format of the depth image; 0 when there is none. */
  get depthFormat(): number {
    return this.depthStencil ? DEPTH_AND_STENCIL.sized : 0;
  }

  /** The buffers that it has, as the bits that glClear takes. */
  get buffers(): number {
    const depthAndStencil = (this.hasDepth ? GL.DEPTH_BUFFER_BIT : 0) | (this.hasStencil ? GL.STENCIL_BUFFER_BIT : 0);
    return (this.color ? GL.COLOR_BUFFER_BIT : 0) | depthAndStencil;
  }

  /** All that is given must have an image, of one size. With both `depth` and `stencil`, `depth` holds both. */
  attach(color?: Attachment, depth?: Attachment, stencil?: Attachment): void {
    const { gl } = this.device;
    this.device.bindFramebuffer(GL.FRAMEBUFFER, this.framebuffer);
    if (this.color) gl.framebufferRenderbuffer(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.RENDERBUFFER, null);
    if (this.depthStencil)
      gl.framebufferRenderbuffer(GL.FRAMEBUFFER, GL.DEPTH_STENCIL_ATTACHMENT, GL.RENDERBUFFER, null);
    this.color = color;
    this.colorFormat = color?.image()?.format;
    this.depthStencil = depth ?? stencil;
    this.hasDepth = depth !== undefined;
    this.hasStencil = stencil !== undefined;
    color?.attachTo(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0);
    if (depth) depth.attachTo(GL.FRAMEBUFFER, stencil ? GL.DEPTH_STENCIL_ATTACHMENT : GL.DEPTH_ATTACHMENT);
    else stencil?.attachTo(GL.FRAMEBUFFER, GL.STENCIL_ATTACHMENT);
    const image = (color ?? this.depthStencil)?.image();
    this.width = image?.width ?? 0;
    this.height = image?.height ?? 0;
    this.samples = image?.samples ?? 0;
  }

  bind(use: number): void {
    this.color?.expose?.();
    this.depthStencil?.expose?.();
    this.device.bindFramebuffer(use, this.framebuffer);
  }

  /** Holds one image alone, in the place that its format calls for. */
  show(attachment: Attachment): void {
    const { format } = attachment.image() as AttachedImage;
    if (hasDepth(format) || hasStencil(format)) this.attach(undefined, attachment, attachment);
    else this.attach(attachment);
  }

  /** Asking WebGL makes a browser wait for its GPU process, so it is asked only about floats, where devices differ. */
  isAccepted(): boolean {
    if (this.color?.isRefused?.() || this.depthStencil?.isRefused?.()) return false;
    if (this.colorFormat?.storage.type !== GL.FLOAT) return true;
    if (!this.device.part(ImageCapabilities).canDrawTo(this.colorFormat.storage)) return false;
    this.bind(GL.FRAMEBUFFER);
    return this.device.gl.checkFramebufferStatus(GL.FRAMEBUFFER) === GL.FRAMEBUFFER_COMPLETE;
  }

  dispose(): void {
    this.device.delete(this.framebuffer);
  }
}
