// OpenGL's ten primitives as WebGL's three. WebGL takes a flat colour from the last vertex, so that is where the
// provoking vertex goes.
import * as GL from '../constants.generated.ts';

/** A mode of our own: each four vertices are the corners of one wide line. */
export const WIDE_LINES = GL.POLYGON + 1;

/** Another: quads that are split from their second corner. Mesa splits those of display lists and clipped blocks so. */
export const TURNED_QUADS = WIDE_LINES + 1;

export type Shape = 'points' | 'lines' | 'wide-lines' | 'triangles';

/** By mode. */
const FEWEST_VERTICES = [1, 2, 2, 2, 3, 3, 3, 4, 4, 3, 4, 4];
const VERTEX_STEP = [1, 2, 1, 1, 3, 1, 1, 4, 2, 1, 4, 4];

export function isPrimitiveMode(mode: number): boolean {
  return mode >= GL.POINTS && mode <= GL.POLYGON;
}

export function shapeOf(mode: number): Shape {
  if (mode === GL.POINTS) return 'points';
  if (mode === WIDE_LINES) return 'wide-lines';
  return mode < GL.TRIANGLES ? 'lines' : 'triangles';
}

/** Whether two blocks of this mode, one after the other, draw the same as one. */
export function isIndependent(mode: number): boolean {
  return FEWEST_VERTICES[mode] === VERTEX_STEP[mode];
}

/** Whether WebGL can draw this mode's vertices in the order that they have. */
export function needsNoIndices(mode: number): boolean {
  return mode === GL.TRIANGLES || mode <= GL.LINES;
}

/** `count` less the vertices that complete no primitive. */
export function completeCount(mode: number, count: number): number {
  return count < FEWEST_VERTICES[mode] ? 0 : count - (count % VERTEX_STEP[mode]);
}

/** No mode needs more indices than this for each vertex. */
export const MOST_INDICES_PER_VERTEX = 3;

function triangle(out: Uint32Array, at: number, a: number, b: number, c: number): number {
  out[at] = a;
  out[at + 1] = b;
  out[at + 2] = c;
  return at + 3;
}

/** Writes the indices of a complete block from `start` on, and gives the position after them. */
export function writeIndices(
  out: Uint32Array,
  start: number,
  mode: number,
  first: number,
  count: number,
  flat: boolean,
): number {
  const end = first + count;
  let at = start;
  switch (mode) {
    case GL.LINE_STRIP:
    case GL.LINE_LOOP:
      for (let i = first; i < (mode === GL.LINE_LOOP ? end : end - 1); i++) {
        out[at++] = i;
        out[at++] = i + 1 === end ? first : i + 1;
      }
      break;
    case GL.TRIANGLE_STRIP:
      for (let i = first; i < end - 2; i++) {
        const odd = (i - first) & 1;
        at = triangle(out, at, i + odd, i + 1 - odd, i + 2);
      }
      break;
    case GL.TRIANGLE_FAN:
      for (let i = first + 1; i < end - 1; i++) at = triangle(out, at, first, i, i + 1);
      break;
    case GL.POLYGON:
      for (let i = first + 1; i < end - 1; i++) at = triangle(out, at, i, i + 1, first);
      break;
    case GL.QUADS:
    case TURNED_QUADS:
    case WIDE_LINES:
      // Under flat shading both halves need the last corner's colour.
      for (let i = first; i < end; i += 4) {
        if (flat || mode === TURNED_QUADS) at = triangle(out, triangle(out, at, i, i + 1, i + 3), i + 1, i + 2, i + 3);
        else at = triangle(out, triangle(out, at, i, i + 1, i + 2), i, i + 2, i + 3);
      }
      break;
    case GL.QUAD_STRIP:
      for (let i = first; i < end - 2; i += 2) at = triangle(out, triangle(out, at, i + 2, i, i + 3), i, i + 1, i + 3);
      break;
    default:
      for (let i = first; i < end; i++) out[at++] = i;
  }
  return at;
}

/** The vertices of a block's points, lines or triangles, in order. */
export function indicesOf(mode: number, first: number, count: number): Uint32Array {
  const indices = new Uint32Array(count * MOST_INDICES_PER_VERTEX);
  return indices.subarray(0, writeIndices(indices, 0, mode, first, count, false));
}
