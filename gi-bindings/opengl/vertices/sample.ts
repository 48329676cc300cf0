import * as GL from '../constants.generated.ts';
import { BLOCK_SIZE, type Geometry } from './geometry.ts';
import type { Palette } from './palette.ts';
import { TURNED_QUADS, WIDE_LINES } from './primitives.ts';
import { COLOR } from './slots.ts';

export const MOST_SAMPLED = 32;

/** Indices into a caller's arrays, and the one that a geometry's first vertex has. */
export interface Elements {
  indices: ArrayLike<number>;
  first: number;
}

/** One point, line or triangle. */
export class Primitive {
  /** 1, 2 or 3 of them. */
  cornerCount = 0;
  /** Four numbers for each corner, in object space. */
  readonly corners = new Array<number>(12).fill(0.5);
  /** Of the first corner. NaN when the vertices take the current colour. */
  readonly colour = [0.5, 0.5, 0.5, 0.5];
  /** Its place in the palette. */
  matrix = 0;
  /** How many primitives it stands for. */
  weight = 0.5;
}

/** By mode: the primitives that a vertex makes in a long block. */
const PRIMITIVES_PER_VERTEX = [1, 1 / 2, 1, 1, 1 / 3, 1, 1, 1 / 2, 1, 1, 1 / 4, 1 / 2];

const corners = [0, 0, 0];

/** Leaves in `corners` the primitive near a block's vertex `at`, wound as it is drawn. Gives how many it has. */
function findCorners(mode: number, at: number, count: number): number {
  if (mode === GL.POINTS) return setCorners(1, at, at, at);
  if (mode === GL.LINES) return setCorners(2, at & ~1, at | 1, 0);
  if (mode < GL.TRIANGLES) return setCorners(2, Math.min(at, count - 2), Math.min(at + 1, count - 1), 0);
  if (mode === WIDE_LINES) return setCorners(2, at & ~3, (at & ~3) + 2, 0);
  if (mode === GL.TRIANGLES) return setCorners(3, at - (at % 3), at - (at % 3) + 1, at - (at % 3) + 2);
  if (mode === GL.QUADS || mode === TURNED_QUADS)
    return setCorners(3, at & ~3, (at & ~3) + 1 + (at & 1), (at & ~3) + 2 + (at & 1));
  const first = at % (count - 2);
  if (mode === GL.TRIANGLE_FAN || mode === GL.POLYGON) return setCorners(3, 0, first + 1, first + 2);
  return setCorners(3, first + (first & 1), first + 1 - (first & 1), first + 2);
}

function setCorners(count: number, a: number, b: number, c: number): number {
  corners[0] = a;
  corners[1] = b;
  corners[2] = c;
  return count;
}

/** Where the block that holds a vertex is described. */
function blockOf({ blocks, blockCount }: Geometry, vertex: number): number {
  let low = 0;
  for (let high = blockCount - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (blocks[middle * BLOCK_SIZE + 1] <= vertex) low = middle;
    else high = middle - 1;
  }
  return low * BLOCK_SIZE;
}

/** A few evenly spread primitives, which stand for a whole draw where looking at all of it would cost too much. */
export class Sample {
  readonly primitives: Primitive[] = [];
  count = 0;
  /** Moves on at each use, so that draws of one pattern are not always sampled at the same place. */
  private phase = 0.5;

  /** Takes `count` primitives from the vertices of finished blocks that lie from `from` on. */
  take(geometry: Geometry, from: number, count: number, elements?: Elements): this {
    const { blocks, blockCount, data, stride, slots } = geometry;
    const last = (blockCount - 1) * BLOCK_SIZE;
    const span = blockCount === 0 ? 0 : blocks[last + 1] + blocks[last + 2] - from;
    const colourColumn = slots.indexOf(COLOR);
    this.count = Math.max(0, Math.min(count, span, MOST_SAMPLED));
    this.phase = (this.phase + 0.618034) % 1;
    for (let index = 0; index < this.count; index++) {
      const vertex = from + Math.floor(((index + this.phase) * span) / this.count);
      const block = blockOf(geometry, vertex);
      const first = blocks[block + 1];
      this.primitives[index] ??= new Primitive();
      const primitive = this.primitives[index];
      primitive.cornerCount = findCorners(blocks[block], vertex - first, blocks[block + 2]);
      primitive.matrix = blocks[block + 3];
      primitive.weight = (PRIMITIVES_PER_VERTEX[blocks[block]] * span) / this.count;
      for (let corner = 0; corner < primitive.cornerCount; corner++) {
        const element = first + corners[corner];
        const at = stride * (elements ? elements.indices[element] - elements.first : element);
        for (let i = 0; i < 4; i++) {
          primitive.corners[4 * corner + i] = data[at + i];
          if (corner === 0) primitive.colour[i] = colourColumn < 0 ? Number.NaN : data[at + 4 * colourColumn + i];
        }
      }
    }
    return this;
  }
}

/** The one modelview matrix of a draw, or a palette of them. */
export type Matrices = Float64Array | Palette;

const fromPalette = new Float64Array(16);

/** Good until the next call. */
export function modelviewOf({ matrix }: Primitive, matrices: Matrices): Float64Array {
  return matrices instanceof Float64Array ? matrices : matrices.read(matrix, fromPalette);
}
