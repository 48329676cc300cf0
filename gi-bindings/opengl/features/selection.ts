// GL_SELECT: primitives are clipped here and never drawn. Those that survive are hits.
import { vec4 } from 'gl-matrix';
import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { MAX_NAME_STACK_DEPTH } from '../limits.ts';
import { enabledClipPlanes } from '../pipeline/key.ts';
import { GlRefusal } from '../refusal.ts';
import type { Geometry } from '../vertices/geometry.ts';
import type { Palette } from '../vertices/palette.ts';
import { indicesOf, shapeOf } from '../vertices/primitives.ts';
import { facesBack, isCulled, Projector, toWindow } from '../vertices/projector.ts';

/** How far inside a plane a corner is. A corner is its clip coordinates, then its eye coordinates. */
type Boundary = (corner: number[]) => number;

const VIEW_VOLUME: Boundary[] = [0, 1, 2].flatMap((axis) => [
  (corner) => corner[3] + corner[axis],
  (corner) => corner[3] - corner[axis],
]);

export function boundaries(context: GlContext): Boundary[] {
  const planes = enabledClipPlanes(context).map((index) => context.state.transform.clipPlanes[index]);
  return [
    ...VIEW_VOLUME,
    ...planes.map(
      (plane): Boundary =>
        (corner) =>
          vec4.dot(plane, corner.slice(4)),
    ),
  ];
}

/** Works for a point and for a line too. */
function clipPolygon(corners: number[][], boundary: Boundary): number[][] {
  const distances = corners.map(boundary);
  if (distances.every((distance) => distance >= 0)) return corners;
  return corners.flatMap((corner, i) => {
    const next = (i + 1) % corners.length;
    const kept = distances[i] >= 0 ? [corner] : [];
    if (distances[i] >= 0 === distances[next] >= 0) return kept;
    const share = distances[i] / (distances[i] - distances[next]);
    return [...kept, corner.map((value, axis) => value + share * (corners[next][axis] - value))];
  });
}

const CORNERS = { points: 1, lines: 2, 'wide-lines': 3, triangles: 3 };

export class Selection {
  active = false;
  readonly names: number[] = [];
  /** The words that the caller's buffer holds. */
  size = 0;
  write: ((words: Uint32Array) => void) | undefined = undefined;
  private words: number[] = [];
  private hits = 0;
  private nearest = Infinity;
  private farthest = -Infinity;

  pick(context: GlContext, geometry: Geometry, palette: Palette): void {
    const projector = new Projector(context, geometry, palette);
    const planes = boundaries(context);
    geometry.forEachBlock((mode, first, count, matrix) => {
      const indices = indicesOf(mode, first, count);
      const step = CORNERS[shapeOf(mode)];
      for (let at = 0; at < indices.length; at += step) {
        const corners = Array.from(indices.subarray(at, at + step), (index) =>
          projector.clip(index, matrix).concat(projector.eye(index, matrix)),
        );
        if (step === 3 && isCulled(context, facesBack(context, corners))) continue;
        for (const corner of planes.reduce(clipPolygon, corners)) this.hit(toWindow(context, corner)[2]);
      }
      context.device.allowance.work(100 * count);
    });
  }

  hit(depth: number): void {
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
    Object.assign(this, { active: false, words: [], hits: 0, names: [] });
    this.write?.(Uint32Array.from(words.slice(0, size)));
    return words.length > size ? -1 : hits;
  }
}

export const selectBuffer = unlisted((context, size: number, write: (words: Uint32Array) => void) => {
  if (size < 0) context.fail(GL.INVALID_VALUE);
  else if (context.selection.active) context.fail(GL.INVALID_OPERATION);
  else Object.assign(context.selection, { size, write });
});

export const renderMode = unlisted((context, mode: number): number => {
  const { selection } = context;
  if (mode === GL.FEEDBACK) throw new GlRefusal('unsupported', 'GL_FEEDBACK is not supported.');
  if (mode !== GL.RENDER && mode !== GL.SELECT) return context.fail(GL.INVALID_ENUM) ?? 0;
  if (mode === GL.SELECT && !selection.write) return context.fail(GL.INVALID_OPERATION) ?? 0;
  context.change();
  const hits = selection.active ? selection.finish() : 0;
  selection.active = mode === GL.SELECT;
  return hits;
}, 0);

/** A command on the name stack. Outside selection these are defined to do nothing. */
function nameCommand<Args extends unknown[]>(edit: (names: number[], ...args: Args) => number | undefined) {
  return listed((context, ...args: Args) => {
    if (!context.selection.active) return;
    context.flush();
    context.selection.closeRecord();
    const error = edit(context.selection.names, ...args);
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
