// GL_SELECT: primitives are clipped and never drawn. Those that survive are hits.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { MAX_NAME_STACK_DEPTH } from '../limits.ts';
import type { Collector, DrawContext } from '../pipeline/draw-context.ts';
import { forEachVisible } from '../vertices/clipping.ts';
import type { Geometry } from '../vertices/geometry.ts';
import type { Palette } from '../vertices/palette.ts';
import { toWindow } from '../vertices/projector.ts';

export class Selection implements Collector {
  readonly names: number[] = [];
  /** The words that the caller's buffer holds. */
  size = 0;
  write: ((words: Uint32Array) => void) | undefined = undefined;
  private words: number[] = [];
  private hits = 0;
  private nearest = Infinity;
  private farthest = -Infinity;

  private readonly context: GlCore;

  constructor(context: GlCore) {
    this.context = context;
  }

  collect(geometry: Geometry, palette: Palette): void {
    const { context } = this;
    forEachVisible(
      context,
      geometry,
      palette,
      () => [],
      (corners) => {
        for (const corner of corners) this.hit(toWindow(context, corner)[2]);
      },
    );
  }

  placeRaster(depth: number): void {
    this.hit(depth);
  }

  placeImage(): void {}

  private hit(depth: number): void {
    if (depth < this.nearest) this.nearest = Math.max(depth, 0);
    if (depth > this.farthest) this.farthest = Math.min(depth, 1);
  }

  /** Writes a record, if anything was hit under the present names. */
  closeRecord(): void {
    if (this.nearest === Infinity) return;
    const depths = [this.nearest, this.farthest].map((depth) => Math.round(depth * 0xffffffff));
    if (this.words.length <= this.size) this.words.push(this.names.length, ...depths, ...this.names);
    this.hits++;
    this.nearest = Infinity;
    this.farthest = -Infinity;
  }

  /** Hands over the records. Gives their number, or -1 when they did not fit. */
  finish(): number {
    this.closeRecord();
    const { words, hits, size } = this;
    Object.assign(this, { words: [], hits: 0, names: [] });
    this.write?.(Uint32Array.from(words.slice(0, size)));
    return words.length > size ? -1 : hits;
  }
}

export const selectBuffer = unlisted((context: DrawContext, size: number, write: (words: Uint32Array) => void) => {
  if (size < 0) context.fail(GL.INVALID_VALUE);
  else if (context.renderMode === GL.SELECT) context.fail(GL.INVALID_OPERATION);
  else Object.assign(context.part(Selection), { size, write });
});

/** A command on the name stack. Outside selection these are defined to do nothing. */
function nameCommand<Args extends unknown[]>(edit: (names: number[], ...args: Args) => number | undefined) {
  return listed((context: DrawContext, ...args: Args) => {
    if (context.renderMode !== GL.SELECT) return;
    context.flush();
    context.part(Selection).closeRecord();
    const error = edit(context.part(Selection).names, ...args);
    if (error) context.fail(error);
  });
}

export const initNames = nameCommand((names) => {
  names.length = 0;
  return undefined;
});

export const pushName = nameCommand((names, name: number) => {
  if (names.length === MAX_NAME_STACK_DEPTH) return GL.STACK_OVERFLOW;
  names.push(name);
  return undefined;
});

export const popName = nameCommand((names) => (names.pop() === undefined ? GL.STACK_UNDERFLOW : undefined));

export const loadName = nameCommand((names, name: number) => {
  if (names.length === 0) return GL.INVALID_OPERATION;
  names[names.length - 1] = name;
  return undefined;
});
