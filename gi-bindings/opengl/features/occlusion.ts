// Occlusion queries. WebGL's own say only "some" or "none", and not before the next turn of the event loop. So each
// draw is repeated in a counter: a framebuffer with a copy of the target's depth and stencil, where fragments add up.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { FramebufferContext } from '../framebuffers/framebuffers.ts';
import { generator, NamedObject, ObjectNames } from '../object-names.ts';

class Query extends NamedObject {
  samples = 0;
}

interface Counter {
  framebuffer: WebGLFramebuffer;
  storage: WebGLRenderbuffer[];
  width: number;
  height: number;
  samples: number;
  depthFormat: number;
}

const DEPTH_AND_STENCIL = GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT;

export interface OcclusionContext extends FramebufferContext {
  readonly occlusion: Occlusion;
}

export class Occlusion extends ObjectNames<Query> {
  active: Query | undefined = undefined;
  private readonly context: FramebufferContext;
  private counter: Counter | undefined = undefined;
  private counted = false;
  private total = 0;

  constructor(context: FramebufferContext) {
    super(context.device);
    this.context = context;
  }

  /** Binds the counter in place of the draw target. */
  bindCounter(): void {
    const { device, framebuffers } = this.context;
    const target = framebuffers.drawTarget;
    const fits = (['width', 'height', 'samples', 'depthFormat'] as const).every(
      (key) => this.counter?.[key] === target[key],
    );
    if (!fits) {
      this.collect();
      this.deleteCounter();
    }
    this.counter ??= this.createCounter(target);
    const { width, height } = target;
    device.bindFramebuffer(GL.DRAW_FRAMEBUFFER, this.counter.framebuffer);
    device.setEnabled(GL.SCISSOR_TEST, false);
    if (!this.counted) {
      device.set('colorMask', true, true, true, true);
      device.set('clearColor', 0, 0, 0, 0);
      device.gl.clear(GL.COLOR_BUFFER_BIT);
      this.counted = true;
    }
    target.bind(GL.READ_FRAMEBUFFER);
    if (target.depthFormat)
      device.gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, DEPTH_AND_STENCIL, GL.NEAREST);
  }

  /** Makes the next draw add its fragments to the counter. */
  applyCounting(): void {
    const { device } = this.context;
    device.set('colorMask', true, false, false, false);
    device.setEnabled(GL.BLEND, true);
    device.set('blendFuncSeparate', GL.ONE, GL.ONE, GL.ONE, GL.ONE);
    device.set('blendEquationSeparate', GL.FUNC_ADD, GL.FUNC_ADD);
  }

  finish(query: Query): void {
    this.collect();
    query.samples = this.total;
    this.total = 0;
    this.active = undefined;
  }

  override dispose(): void {
    this.deleteCounter();
    super.dispose();
  }

  private collect(): void {
    if (!this.counter || !this.counted) return;
    const { device } = this.context;
    const { framebuffer, width, height, samples } = this.counter;
    const pixels = new Uint8Array(4 * width * height);
    device.bindFramebuffer(GL.READ_FRAMEBUFFER, framebuffer);
    device.gl.readPixels(0, 0, width, height, GL.RGBA, GL.UNSIGNED_BYTE, pixels);
    let fragments = 0;
    for (let at = 0; at < pixels.length; at += 4) fragments += pixels[at];
    device.allowance.work(width * height);
    this.total += fragments * Math.max(samples, 1);
    this.counted = false;
  }

  private createCounter({ width, height, samples, depthFormat }: Omit<Counter, 'storage' | 'framebuffer'>): Counter {
    const { device } = this.context;
    const { gl } = device;
    const framebuffer = device.create('Framebuffer');
    device.bindFramebuffer(GL.FRAMEBUFFER, framebuffer);
    const attach = (attachment: number, format: number): WebGLRenderbuffer => {
      const storage = device.create('Renderbuffer');
      device.resize(storage, 4 * width * height);
      gl.bindRenderbuffer(GL.RENDERBUFFER, storage);
      gl.renderbufferStorage(GL.RENDERBUFFER, format, width, height);
      gl.framebufferRenderbuffer(GL.FRAMEBUFFER, attachment, GL.RENDERBUFFER, storage);
      return storage;
    };
    const storage = [attach(GL.COLOR_ATTACHMENT0, GL.RGBA8)];
    if (depthFormat) storage.push(attach(GL.DEPTH_STENCIL_ATTACHMENT, depthFormat));
    return { framebuffer, storage, width, height, samples, depthFormat };
  }

  private deleteCounter(): void {
    if (!this.counter) return;
    for (const resource of [this.counter.framebuffer, ...this.counter.storage]) this.context.device.delete(resource);
    this.counter = undefined;
  }
}

export const genQueries = generator((context: OcclusionContext) => context.occlusion);
export const isQuery = unlisted(
  (context: OcclusionContext, name: number) => context.occlusion.get(name) !== undefined,
  false,
);

export const beginQuery = listed((context: OcclusionContext, target: number, name: number) => {
  if (target !== GL.SAMPLES_PASSED) return context.fail(GL.INVALID_ENUM);
  if (context.occlusion.active || name === 0) return context.fail(GL.INVALID_OPERATION);
  context.flush();
  context.occlusion.active = context.occlusion.ensure(name, () => new Query(context.device, name));
});

export const endQuery = listed((context: OcclusionContext, target: number) => {
  if (target !== GL.SAMPLES_PASSED) return context.fail(GL.INVALID_ENUM);
  if (!context.occlusion.active) return context.fail(GL.INVALID_OPERATION);
  context.flush();
  context.occlusion.finish(context.occlusion.active);
});

export const deleteQueries = unlisted((context: OcclusionContext, names: ArrayLike<number>) => {
  for (const name of Array.from(names)) context.occlusion.delete(name);
});

export const getQuery = unlisted((context: OcclusionContext, target: number, name: number): number[] | undefined => {
  if (target === GL.SAMPLES_PASSED && name === GL.CURRENT_QUERY) return [context.occlusion.active?.name ?? 0];
  return target === GL.SAMPLES_PASSED && name === GL.QUERY_COUNTER_BITS ? [32] : context.fail(GL.INVALID_ENUM);
});

export const getQueryObject = unlisted((context: OcclusionContext, id: number, name: number): number[] | undefined => {
  const query = context.occlusion.get(id);
  if (!query || query === context.occlusion.active) return context.fail(GL.INVALID_OPERATION);
  if (name === GL.QUERY_RESULT) return [query.samples];
  return name === GL.QUERY_RESULT_AVAILABLE ? [1] : context.fail(GL.INVALID_ENUM);
});
