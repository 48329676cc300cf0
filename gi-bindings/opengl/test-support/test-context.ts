import { expect, onTestFinished } from 'vitest';
import { Budget, type Limits } from '../../../interpreter/budget.ts';
import { closeContext, liveObjects, openContext } from '../../../node-host/gl/contexts.ts';
import * as gl from '../commands.ts';
import * as GL from '../constants.generated.ts';
import { GlContext } from '../context.ts';
import { Device } from '../device.ts';
import type { ClientMemory } from '../pointer.ts';

export const SIZE = 64;

/** A context on headless WebGL. When the test ends, it must have left no WebGL error and no resource behind. */
export async function testContext(limits: Partial<Limits> = {}): Promise<GlContext> {
  const webgl = await openContext();
  const device = new Device(webgl, new Budget(limits));
  const context = new GlContext(device, SIZE, SIZE);
  onTestFinished(() => {
    context.dispose();
    device.dispose();
    const left = { error: webgl.getError(), objects: liveObjects(webgl) };
    closeContext(webgl);
    expect(left).toEqual({ error: GL.NO_ERROR, objects: 0 });
  });
  return context;
}

export function picture(context: GlContext): Uint8Array {
  return context.framebuffers.window.readPicture().data;
}

/** Red, green and blue, at a position counted from the bottom left. */
export function pixel(context: GlContext, x = SIZE / 2, y = SIZE / 2): number[] {
  const at = 4 * ((SIZE - 1 - y) * SIZE + x);
  return [...picture(context).subarray(at, at + 3)];
}

export function differingBytes(a: Uint8Array, b: Uint8Array): number {
  return a.reduce((count, value, i) => count + Number(value !== b[i]), 0);
}

/** The draws, uploads and compiles that `work` causes, with what it leaves pending. */
export function counted(context: GlContext, work: () => void): Device['counts'] {
  context.flush();
  const { counts } = context.device;
  const { draws, uploads, compiles } = counts;
  work();
  context.flush();
  return { draws: counts.draws - draws, uploads: counts.uploads - uploads, compiles: counts.compiles - compiles };
}

export function memory(values: ArrayBufferView): ClientMemory {
  return { bytes: new Uint8Array(values.buffer, values.byteOffset, values.byteLength) };
}

export function fill(context: GlContext, red: number, green: number, blue: number): void {
  gl.color(context, red, green, blue, 1);
  gl.rect(context, -1, -1, 1, 1);
}

/** Repeatable numbers from 0 up to 1. */
export function randomNumbers(seed: number): () => number {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
