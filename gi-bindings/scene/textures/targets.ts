import * as GL from '../../opengl/constants.generated.ts';
import type { Texture } from '../../opengl/textures/texture.ts';
import type { Gi, GiPart } from '../gi.ts';
import { saveFramebuffers, setViewport } from '../view-state.ts';
import { TextureTarget } from './texture-target.ts';

/** Which texture, if any, a GI draws to in place of its window. */
export class TextureTargets implements GiPart {
  private readonly gi: Gi;
  private readonly targets = new Map<Texture, TextureTarget>();
  private current: { target: TextureTarget; restore: () => void } | undefined;

  constructor(gi: Gi) {
    this.gi = gi;
  }

  of(texture: Texture, multisample: boolean): TextureTarget {
    const known = this.targets.get(texture);
    if (known?.isSound) return known;
    this.discard(texture);
    const target = new TextureTarget(this.gi.context, texture, multisample);
    this.targets.set(texture, target);
    return target;
  }

  enter(target: TextureTarget, layer: number): void {
    const { gi } = this;
    this.leave();
    target.selectLayer(layer);
    const restoreFramebuffers = saveFramebuffers(gi.context);
    const { box } = gi.context.state.viewport;
    const { width, height } = gi;
    const restore = (): void => {
      restoreFramebuffers();
      setViewport(gi.context, gi.width === width && gi.height === height ? box : [0, 0, gi.width, gi.height]);
    };
    this.current = { target, restore };
    gi.context.framebuffers.bind(GL.FRAMEBUFFER, target.framebuffer);
    setViewport(gi.context, target.viewport);
    gi.targetSize = target;
    gi.camera.targetChanged();
  }

  leave(): void {
    const { gi, current } = this;
    if (current === undefined) return;
    this.current = undefined;
    current.target.viewport = gi.context.state.viewport.box;
    current.restore();
    current.target.settle();
    gi.targetSize = undefined;
    gi.camera.targetChanged();
  }

  isCurrent(target: TextureTarget): boolean {
    return this.current?.target === target;
  }

  /** Call before reading a texture, which may be the one being drawn to. */
  settle(texture: Texture): void {
    if (this.current?.target.texture === texture) this.current.target.settle();
  }

  /** Frees the texture's target, if it has one. */
  discard(texture: Texture): void {
    const target = this.targets.get(texture);
    if (target === undefined) return;
    if (this.isCurrent(target)) this.leave();
    target.dispose();
    this.targets.delete(texture);
  }

  dispose(): void {
    for (const target of this.targets.values()) target.dispose();
  }
}
