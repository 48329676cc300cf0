// The window's accumulation buffer, made at its first use. It holds floats as the bits of integers, since every device
// can draw to those.

import { clamp } from '../../../interpreter/clamp.ts';
import { listed, setting } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import { scissorOf, targetWith } from '../framebuffers/framebuffers.ts';
import { blit, colorAsTexture } from '../images/blit.ts';
import { Passes } from '../images/passes.ts';
import type { Rect } from '../images/rect.ts';
import { overlap, wholeOf } from '../images/rect.ts';
import { RenderTarget } from '../images/render-target.ts';
import { type TextureStorage, unfilteredStorage } from '../images/texture-storage.ts';

class Accumulation {
  private readonly context: FramebufferContext;
  private readonly sums: TextureStorage;
  /** A pass cannot read what it draws to, so it draws here. */
  private readonly spare: TextureStorage;
  private readonly sumsTarget: RenderTarget;
  private readonly spareTarget: RenderTarget;

  constructor(context: FramebufferContext) {
    const { device } = context;
    this.context = context;
    this.sums = unfilteredStorage(device);
    this.spare = unfilteredStorage(device);
    this.sumsTarget = new RenderTarget(device);
    this.spareTarget = new RenderTarget(device);
  }

  /** Each sum becomes `kept` times itself, plus `taken` times the colour of `from`, plus `addend`. */
  combine(kept: number, addend: readonly number[], taken = 0, from?: RenderTarget): void {
    const { context, sums, spareTarget } = this;
    const area = this.area();
    if (!area) return;
    const source = from && colorAsTexture(context, from, area);
    context.device
      .part(Passes)
      .run({ kind: 'accumulate', source, sums, terms: [kept, taken, 0, 0], addend, target: spareTarget, area });
    blit(context, spareTarget, area, this.sumsTarget, area, GL.COLOR_BUFFER_BIT);
  }

  returnTo(target: RenderTarget, factor: number): void {
    const { context, sums } = this;
    const area = this.area();
    const colorMask = context.state.colorBuffer.writeMask;
    if (area)
      context.device.part(Passes).run({ kind: 'returnSums', sums, terms: [factor, 0, 0, 0], colorMask, target, area });
  }

  dispose(): void {
    for (const part of [this.sumsTarget, this.spareTarget, this.sums, this.spare]) part.dispose();
  }

  /** The pixels that the scissor test lets through. The buffer follows the window's size. */
  private area(): Rect | undefined {
    const { device, framebuffers } = this.context;
    const { width, height } = framebuffers.window;
    if (this.sumsTarget.width !== width || this.sumsTarget.height !== height) {
      const storage = {
        sized: device.gl.RGBA32I,
        format: device.gl.RGBA_INTEGER,
        type: GL.INT,
        bits: 32,
        pixelSize: 16,
      };
      for (const [texture, target] of [
        [this.sums, this.sumsTarget],
        [this.spare, this.spareTarget],
      ] as const) {
        texture.define(
          GL.TEXTURE_2D,
          0,
          { name: storage.sized, base: storage.format, storage },
          { width, height, depth: 1 },
        );
        target.attach(texture.attachment(GL.TEXTURE_2D, 0));
      }
    }
    const whole = wholeOf(framebuffers.window);
    return overlap(scissorOf(this.context) ?? whole, whole);
  }
}

export function clearAccumulation(context: FramebufferContext): void {
  const { framebuffers, state } = context;
  if (framebuffers.draw === framebuffers.window) context.part(Accumulation).combine(0, state.accumBuffer.clearValue);
}

export const clearAccum = setting((context, ...colour: [red: number, green: number, blue: number, alpha: number]) => {
  context.state.accumBuffer.clearValue = colour.map((value) => clamp(value, -1, 1));
});

const NOTHING = [0, 0, 0, 0];

export const accum = listed((context: FramebufferContext, operation: number, value: number) => {
  const { framebuffers } = context;
  if (operation < GL.ACCUM || operation > GL.ADD) return context.fail(GL.INVALID_ENUM);
  if (framebuffers.draw !== framebuffers.window || framebuffers.read !== framebuffers.window)
    return context.fail(GL.INVALID_OPERATION);
  context.flush();
  if (context.renderMode !== GL.RENDER) return;
  const accumulation = context.part(Accumulation);
  if (operation === GL.MULT) accumulation.combine(value, NOTHING);
  else if (operation === GL.ADD) accumulation.combine(1, [value, value, value, value]);
  else if (operation === GL.RETURN) {
    const target = framebuffers.target('draw');
    if (target?.color) accumulation.returnTo(target, value);
  } else {
    const from = targetWith(context, 'read', 'color');
    if (from) accumulation.combine(operation === GL.LOAD ? 0 : 1, NOTHING, value, from);
  }
});
