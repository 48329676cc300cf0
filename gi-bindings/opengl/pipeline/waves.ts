// A shader that reads its destination is given a copy of it. Primitives that overlap must each see what those before
// them left, so they are drawn in waves: neighbours in order that do not touch, each wave after a new copy.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Rect } from '../images/rect.ts';
import { overlap, wholeOf } from '../images/rect.ts';
import type { Geometry } from '../vertices/geometry.ts';
import type { Run } from '../vertices/mesh.ts';
import type { Palette } from '../vertices/palette.ts';
import type { Shape } from '../vertices/primitives.ts';
import { indicesOf, shapeOf } from '../vertices/primitives.ts';
import { Projector, toWindow } from '../vertices/projector.ts';
import type { DrawContext } from './draw-context.ts';
import { stageSizesPoints } from './key.ts';
import type { Pipeline } from './pipeline.ts';

export interface Wave extends Run {
  /** Holds every pixel that it may draw. */
  area: Rect;
}

/** The side, in pixels, of the cells in which overlap is looked for. */
const CELL = 4;

/** How many indices make one primitive. The triangles of one polygon never overlap. */
function indicesInPrimitive(mode: number, all: number): number {
  if (mode === GL.POLYGON) return all;
  if (mode === GL.POINTS) return 1;
  return mode < GL.TRIANGLES ? 2 : mode < GL.QUADS ? 3 : 6;
}

/** How far from its vertices a primitive may draw, in pixels. */
function reachOf({ state }: GlCore, { key }: Pipeline, shape: Shape): number {
  if (shape === 'points')
    return 1 + (stageSizesPoints(key) ? state.point.sizeMax : Math.max(state.point.size, state.point.sizeMin)) / 2;
  return shape === 'triangles' ? 0 : 2 + state.line.width / 2;
}

class Occupancy {
  private readonly columns: number;
  /** For each cell, the number of the last wave that drew in it. */
  private readonly cells: Uint32Array;

  constructor({ width, height }: Rect) {
    this.columns = Math.ceil(width / CELL);
    this.cells = new Uint32Array(this.columns * Math.ceil(height / CELL));
  }

  /** Marks `area` for a wave, and gives whether all of it was free. */
  claim({ x, y, width, height }: Rect, wave: number): boolean {
    let wasFree = true;
    for (let row = Math.floor(y / CELL); row * CELL < y + height; row++) {
      for (let column = Math.floor(x / CELL); column * CELL < x + width; column++) {
        wasFree &&= this.cells[row * this.columns + column] !== wave;
        this.cells[row * this.columns + column] = wave;
      }
    }
    return wasFree;
  }
}

function union(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The runs of a mesh that holds `geometry`, cut into waves. */
export function wavesOf(context: DrawContext, pipeline: Pipeline, geometry: Geometry, palette: Palette): Wave[] {
  const whole = wholeOf(context.framebuffers.drawTarget);
  const projector = new Projector(context, geometry, palette);
  const occupancy = new Occupancy(whole);
  const waves: Wave[] = [];
  let drawn = 0;

  const boundsOf = (corners: Uint32Array, matrix: number, reach: number): Rect => {
    // There is no telling where a vertex shader puts them.
    if (pipeline.user?.vertex !== undefined) return whole;
    let bounds: Rect | undefined;
    for (const corner of corners) {
      const clip = projector.clip(corner, matrix);
      const [x, y] = toWindow(context, clip);
      if (!(clip[3] > 0 && Number.isFinite(x + y))) return whole;
      const side = Math.ceil(2 * reach) + 1;
      const around = { x: Math.floor(x - reach), y: Math.floor(y - reach), width: side, height: side };
      bounds = union(bounds ?? around, around);
    }
    return bounds ?? whole;
  };

  geometry.forEachBlock((mode, first, count, matrix) => {
    const indices = indicesOf(mode, first, count);
    const step = indicesInPrimitive(mode, indices.length);
    const shape = shapeOf(mode);
    for (let at = 0; at < indices.length; at += step, drawn += step) {
      const area = overlap(boundsOf(indices.subarray(at, at + step), matrix, reachOf(context, pipeline, shape)), whole);
      context.device.allowance.work(10 * step + (area ? (area.width * area.height) / CELL ** 2 : 0));
      if (!area) continue;
      const last = waves.at(-1);
      if (last?.shape === shape && last.first + last.count === drawn && occupancy.claim(area, waves.length)) {
        last.count += step;
        last.area = union(last.area, area);
      } else {
        occupancy.claim(area, waves.push({ shape, first: drawn, count: step, area }));
      }
    }
  });
  return waves;
}
