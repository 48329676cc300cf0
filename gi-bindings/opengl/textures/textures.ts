import { update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { UPLOAD_UNIT } from '../device.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import type { TextureImage } from '../images/texture-storage.ts';
import { MAX_TEXTURE_IMAGE_UNITS } from '../limits.ts';
import { ObjectNames } from '../object-names.ts';
import { Snapshot } from './snapshot.ts';
import { Texture } from './texture.ts';

export const TEXTURE_TARGETS: readonly number[] = [
  GL.TEXTURE_1D,
  GL.TEXTURE_2D,
  GL.TEXTURE_3D,
  GL.TEXTURE_CUBE_MAP,
  GL.TEXTURE_RECTANGLE,
];

export interface TextureContext extends FramebufferContext {
  readonly textures: Textures;
}

/** The texture objects of one context, and which of them each unit has bound. */
export class Textures {
  readonly names: ObjectNames<Texture>;
  /** What the proxy targets last accepted, by target and level. */
  readonly proxies = new Map<string, TextureImage | undefined>();
  onDelete: ((texture: Texture) => void) | undefined = undefined;
  private readonly context: FramebufferContext;
  /** The textures named 0, by target. */
  private readonly defaults: Texture[];
  /** By unit, then by target. */
  private readonly bindings: Texture[];

  constructor(context: FramebufferContext) {
    this.context = context;
    this.names = new ObjectNames(context.device);
    this.defaults = TEXTURE_TARGETS.map((target) => new Texture(context, 0, target));
    this.bindings = Array.from({ length: MAX_TEXTURE_IMAGE_UNITS }, () => this.defaults).flat();
  }

  /** A texture under a fresh name. */
  create(target: number): Texture {
    return this.ensure(target, this.names.generate(1)[0]);
  }

  named(name: number): Texture | undefined {
    return this.names.get(name);
  }

  /** The texture that binding `name` to `target` means. It may already belong to another target. */
  ensure(target: number, name: number): Texture {
    if (name === 0) return this.defaults[TEXTURE_TARGETS.indexOf(target)];
    return this.names.get(name) ?? this.names.ensure(name, () => this.newTexture(target, name));
  }

  bound(target: number, unit = this.context.state.texture.activeUnit): Texture {
    return this.bindings[unit * TEXTURE_TARGETS.length + TEXTURE_TARGETS.indexOf(target)];
  }

  bind(texture: Texture, unit = this.context.state.texture.activeUnit): void {
    this.setBinding(unit * TEXTURE_TARGETS.length + TEXTURE_TARGETS.indexOf(texture.target), texture);
  }

  /** The bound texture, unless it is incomplete. */
  sampled(unit: number, target: number): Texture | undefined {
    const texture = this.bound(target, unit);
    return texture.isComplete ? texture : undefined;
  }

  /** `compares` says whether the shader has a shadow sampler for it. May change WebGL's framebuffer bindings. */
  bindForDraw(webglUnit: number, texture: Texture, compares = texture.compares): void {
    const { context } = this;
    if (context.framebuffers.draw.drawsTo(texture)) context.part(Snapshot).bind(webglUnit, texture, compares);
    else texture.bind(webglUnit, compares);
  }

  delete(name: number): void {
    const texture = this.names.get(name);
    if (texture) {
      this.context.flush();
      this.bindings.forEach((bound, index) => {
        if (bound === texture) this.setBinding(index, this.ensure(texture.target, 0));
      });
      this.context.framebuffers.detach(texture);
      this.onDelete?.(texture);
    }
    this.names.delete(name);
  }

  saveAttributes(mask: number): () => void {
    if (!(mask & GL.TEXTURE_BIT)) return () => {};
    const bindings = this.bindings.slice();
    const parameters = bindings.map((texture) => texture.parameters);
    return () =>
      bindings.forEach((texture, index) => {
        const isLive = texture.name === 0 || this.names.get(texture.name) === texture;
        this.setBinding(index, isLive ? texture : this.ensure(texture.target, 0));
        if (isLive) texture.setParameters(parameters[index]);
      });
  }

  dispose(): void {
    this.names.dispose();
    for (const texture of this.defaults) texture.dispose();
  }

  private newTexture(target: number, name: number): Texture {
    const texture = new Texture(this.context, name, target);
    // This makes the WebGL object, which counts against the limit of live objects.
    texture.storage.bind(UPLOAD_UNIT);
    return texture;
  }

  private setBinding(index: number, texture: Texture): void {
    update(this.context, this.bindings, index, texture);
  }
}
