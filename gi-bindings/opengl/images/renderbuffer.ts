import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { GlRefusal } from '../refusal.ts';
import { ImageCapabilities } from './capabilities.ts';
import type { InternalFormat } from './internal-formats.ts';
import type { AttachedImage, Attachment } from './render-target.ts';
import { SpareRenderbuffers } from './spare-renderbuffers.ts';

function bytesOf({ format, width, height, samples }: AttachedImage): number {
  return width * height * format.storage.pixelSize * (samples || 1);
}

function shapeOf({ format, width, height, samples }: AttachedImage): string {
  return `${format.storage.sized} ${width} ${height} ${samples}`;
}

export class Renderbuffer implements Attachment {
  readonly name: number;
  readonly source: Attachment['source'] = { object: this, type: GL.RENDERBUFFER };
  private readonly context: GlCore;
  private handle: WebGLRenderbuffer;
  private held: AttachedImage | undefined = undefined;

  constructor(context: GlCore, name = 0) {
    this.context = context;
    this.name = name;
    this.handle = context.device.create('Renderbuffer');
  }

  /** More samples than the device has mean as many as it has. */
  allocate(format: InternalFormat, width: number, height: number, wantedSamples = 0): void {
    const { device } = this.context;
    const capabilities = device.part(ImageCapabilities);
    const samples = supportedSamples(this.context, wantedSamples);
    if (!capabilities.canDrawTo(format.storage)) {
      throw new GlRefusal('unsupported', 'This device cannot draw to floating-point images.');
    }
    device.resize(this.handle, bytesOf({ format, width, height, samples }));
    device.gl.bindRenderbuffer(GL.RENDERBUFFER, this.handle);
    device.gl.renderbufferStorageMultisample(GL.RENDERBUFFER, samples, format.storage.sized, width, height);
    device.gl.bindRenderbuffer(GL.RENDERBUFFER, null);
    this.held = { format, width, height, samples };
  }

  /** Like `allocate`, for a new renderbuffer that is cleared next. */
  allocateOrReuse(format: InternalFormat, width: number, height: number, samples: number): void {
    const { device } = this.context;
    const image = { format, width, height, samples };
    const spare = SpareRenderbuffers.of(device.gl).take(shapeOf(image));
    if (spare === undefined) {
      this.allocate(format, width, height, samples);
      return;
    }
    device.delete(this.handle);
    this.handle = device.track(spare, () => device.gl.deleteRenderbuffer(spare));
    device.resize(spare, bytesOf(image));
    this.held = image;
  }

  /** In place of `dispose`, leaves the image to `allocateOrReuse`. */
  recycle(): void {
    if (!this.held) return;
    const { device } = this.context;
    device.disown(this.handle);
    SpareRenderbuffers.of(device.gl).keep(this.handle, shapeOf(this.held), bytesOf(this.held));
    this.held = undefined;
  }

  image(): AttachedImage | undefined {
    return this.held;
  }

  attachTo(target: number, point: number): void {
    this.context.device.gl.framebufferRenderbuffer(target, point, GL.RENDERBUFFER, this.handle);
  }

  dispose(): void {
    this.context.device.delete(this.handle);
  }
}

/** Every device has 4; rounding up to a power of two gives colour and depth the same count. */
export function supportedSamples(context: GlCore, wanted: number): number {
  if (wanted <= 0) return 0;
  return Math.min(2 ** Math.ceil(Math.log2(Math.max(wanted, 4))), context.device.part(ImageCapabilities).maxSamples);
}
