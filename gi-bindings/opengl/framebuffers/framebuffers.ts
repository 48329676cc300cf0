import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { hasBuffer } from '../images/read-back.ts';
import type { Rect } from '../images/rect.ts';
import type { RenderTarget } from '../images/render-target.ts';
import type { Renderbuffer } from '../images/renderbuffer.ts';
import { ObjectNames } from '../object-names.ts';
import type { PixelKind } from '../pixels/pixel-layout.ts';
import type { Framebuffer, Use } from './framebuffer.ts';
import { ActiveStandIn } from './stand-in.ts';
import { WindowFramebuffer } from './window-framebuffer.ts';

export interface FramebufferContext extends GlCore {
  readonly framebuffers: Framebuffers;
}

/** The framebuffers and renderbuffers of one context, and which are bound. */
export class Framebuffers {
  readonly window: WindowFramebuffer;
  readonly names: ObjectNames<Framebuffer>;
  readonly renderbuffers: ObjectNames<Renderbuffer>;
  draw: Framebuffer;
  read: Framebuffer;
  renderbuffer: Renderbuffer | undefined = undefined;

  private readonly context: GlCore;

  constructor(context: GlCore, width: number, height: number) {
    this.context = context;
    this.names = new ObjectNames(context.device);
    this.renderbuffers = new ObjectNames(context.device);
    this.window = this.draw = this.read = new WindowFramebuffer(context, width, height);
  }

  /** Where drawing goes. Its sizes mean nothing while the framebuffer is incomplete. */
  get drawTarget(): RenderTarget {
    return this.draw.target('draw') ?? this.draw.lastTarget('draw');
  }

  named(name: number): Framebuffer | undefined {
    return name === 0 ? this.window : this.names.get(name);
  }

  bind(target: number, framebuffer: Framebuffer): void {
    if (target !== GL.DRAW_FRAMEBUFFER) this.read = framebuffer;
    if (target === GL.READ_FRAMEBUFFER || this.draw === framebuffer) return;
    this.context.change();
    this.settle();
    this.draw = framebuffer;
  }

  /** The target of the bound framebuffer. When that is incomplete, sets the error instead. */
  target(use: Use): RenderTarget | undefined {
    if (use === 'draw' && this.draw === this.window) this.window.isBlank = false;
    const target = this[use].target(use) ?? this.context.fail(GL.INVALID_FRAMEBUFFER_OPERATION);
    if (target) this[use].enter(target);
    return target;
  }

  /** What a draw or a clear writes to. Give each to `bindForDraw` in its turn. */
  drawTargets(): readonly RenderTarget[] {
    return this.target('draw')?.buffers ? this.draw.drawTargets : [];
  }

  bindForDraw(target: RenderTarget): void {
    this.draw.enter(target);
    target.bind(GL.DRAW_FRAMEBUFFER);
  }

  /** Brings every attached image up to date with what was drawn. */
  settle(): void {
    this.context.part(ActiveStandIn).switchTo(undefined);
  }

  /** Takes a texture or renderbuffer that is about to be deleted out of every framebuffer. */
  detach(object: object): void {
    for (const framebuffer of this.names.items()) {
      for (const [point, { source }] of framebuffer.attachments) {
        if (source?.object === object) framebuffer.attach(point, undefined);
      }
    }
  }

  saveAttributes(mask: number): () => void {
    const { draw, read } = this;
    const [{ drawBuffers }, { readBuffer }] = [draw, read];
    return () => {
      if (mask & GL.COLOR_BUFFER_BIT) draw.choose(drawBuffers, draw.readBuffer);
      if (mask & GL.PIXEL_MODE_BIT) read.choose(read.drawBuffers, readBuffer);
    };
  }

  dispose(): void {
    for (const owner of [this.names, this.renderbuffers, this.window]) owner.dispose();
  }
}

/** The bound target, if it is complete and has that kind of buffer. Otherwise sets the error. */
export function targetWith(
  context: FramebufferContext,
  use: 'read' | 'draw',
  kind: PixelKind,
): RenderTarget | undefined {
  const target = context.framebuffers.target(use);
  const isOptional = use === 'draw' && kind === 'color';
  return !target || isOptional || hasBuffer(target, kind) ? target : context.fail(GL.INVALID_OPERATION);
}

export function scissorOf(context: GlCore): Rect | undefined {
  const [x, y, width, height] = context.state.scissor.box;
  return context.enabled.has(GL.SCISSOR_TEST) ? { x, y, width, height } : undefined;
}

export function isMultisampled(context: FramebufferContext): boolean {
  return context.framebuffers.drawTarget.samples > 1 && context.enabled.has(GL.MULTISAMPLE);
}
