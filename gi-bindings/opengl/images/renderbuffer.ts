import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { ImageCapabilities } from './capabilities.ts';
import type { InternalFormat } from './internal-formats.ts';
import type { AttachedImage, Attachment } from './render-target.ts';

export class Renderbuffer implements Attachment {
  readonly name: number;
  readonly source: Attachment['source'] = { object: this, type: GL.RENDERBUFFER };
  private readonly context: GlCore;
  private readonly handle: WebGLRenderbuffer;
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
    capabilities.require(format.storage);
    device.resize(this.handle, width * height * format.storage.pixelSize * (samples || 1));
    device.gl.bindRenderbuffer(GL.RENDERBUFFER, this.handle);
    device.gl.renderbufferStorageMultisample(GL.RENDERBUFFER, samples, format.storage.sized, width, height);
    device.gl.bindRenderbuffer(GL.RENDERBUFFER, null);
    this.held = { format, width, height, samples };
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
