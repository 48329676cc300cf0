import { ScriptError } from '../../../interpreter/errors.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { Framebuffer } from '../../opengl/framebuffers/framebuffer.ts';
import { blit } from '../../opengl/images/blit.ts';
import { DEPTH24_STENCIL8, type InternalFormat, RGBA8 } from '../../opengl/images/internal-formats.ts';
import { wholeOf } from '../../opengl/images/rect.ts';
import { Renderbuffer } from '../../opengl/images/renderbuffer.ts';
import type { Texture } from '../../opengl/textures/texture.ts';
import { usesMipmaps } from '../../opengl/textures/texture-parameters.ts';
import { sizeOfTexture } from './texture-pixels.ts';

const SAMPLES = 4;

/** What drawing to one texture needs: a framebuffer, a depth and stencil buffer, and a viewport. */
export class TextureTarget {
  readonly texture: Texture;
  readonly width: number;
  readonly height: number;
  readonly framebuffer: Framebuffer;
  viewport: readonly number[];
  private readonly context: GlContext;
  private readonly renderbuffers: Renderbuffer[] = [];
  /** Holds the texture when `framebuffer` holds samples in its place. */
  private readonly resolved: Framebuffer | undefined;
  private layer = -1;

  constructor(context: GlContext, texture: Texture, multisample: boolean) {
    const { width, height } = sizeOfTexture(texture);
    const samples = multisample ? SAMPLES : 0;
    context.device.checkRoom(4 * width * height * (2 * samples || 1));
    this.context = context;
    this.texture = texture;
    this.width = width;
    this.height = height;
    this.viewport = [0, 0, width, height];
    // It has a name, so that a script can save and restore GL_FRAMEBUFFER_BINDING around its own passes.
    const [name] = context.framebuffers.names.generate(1);
    this.framebuffer = context.framebuffers.names.ensure(name, () => new Framebuffer(context, name));
    this.addRenderbuffer(GL.DEPTH_STENCIL_ATTACHMENT, DEPTH24_STENCIL8, samples);
    if (!multisample) return;
    this.addRenderbuffer(GL.COLOR_ATTACHMENT0, RGBA8, samples);
    this.resolved = new Framebuffer(context);
    this.resolved.attach(GL.COLOR_ATTACHMENT0, texture.attachment(texture.target, 0));
    this.copy(this.resolved, this.framebuffer);
  }

  /** False once the script has deleted the framebuffer or resized the texture. */
  get isSound(): boolean {
    const { context, texture, framebuffer } = this;
    const image = texture.image(texture.faces[0], 0);
    const isLive = context.framebuffers.named(framebuffer.name) === framebuffer;
    return isLive && image?.width === this.width && image.height === this.height;
  }

  /** Chooses the cube face or 3D slice that is drawn to, from 0. */
  selectLayer(layer: number): void {
    const { texture, framebuffer } = this;
    const { faces } = texture;
    const layers = faces.length * sizeOfTexture(texture).depth;
    if (layer < 0 || layer >= layers) {
      throw new ScriptError('index', `Texture ${texture.name} has the layers 1 to ${layers}, not ${layer + 1}.`);
    }
    if (this.resolved === undefined && layer !== this.layer) {
      const attachment =
        faces.length > 1 ? texture.attachment(faces[layer], 0) : texture.attachment(faces[0], 0, layer);
      framebuffer.attach(GL.COLOR_ATTACHMENT0, attachment);
      this.layer = layer;
    }
    if (framebuffer.status !== GL.FRAMEBUFFER_COMPLETE) {
      throw new ScriptError('graphics', `Texture ${texture.name} has a format that cannot be drawn to.`);
    }
  }

  /** Brings the texture and its mipmaps up to date with what was drawn. */
  settle(): void {
    if (!this.isSound) return;
    if (this.resolved) this.copy(this.framebuffer, this.resolved);
    if (usesMipmaps(this.texture.parameter(GL.TEXTURE_MIN_FILTER))) this.texture.generateMipmap();
  }

  dispose(): void {
    const { framebuffers } = this.context;
    const { framebuffer } = this;
    if (framebuffers.draw === framebuffer) framebuffers.bind(GL.DRAW_FRAMEBUFFER, framebuffers.window);
    if (framebuffers.read === framebuffer) framebuffers.bind(GL.READ_FRAMEBUFFER, framebuffers.window);
    if (framebuffers.named(framebuffer.name) === framebuffer) framebuffers.names.delete(framebuffer.name);
    for (const part of [this.resolved, ...this.renderbuffers]) part?.dispose();
  }

  private addRenderbuffer(point: number, format: InternalFormat, samples: number): void {
    const renderbuffer = new Renderbuffer(this.context);
    this.renderbuffers.push(renderbuffer);
    renderbuffer.allocate(format, this.width, this.height, samples);
    this.framebuffer.attach(point, renderbuffer);
  }

  private copy(from: Framebuffer, to: Framebuffer): void {
    const [source, destination] = [from.target('read'), to.target('draw')];
    if (source && destination)
      blit(this.context, source, wholeOf(this), destination, wholeOf(this), GL.COLOR_BUFFER_BIT);
  }
}
