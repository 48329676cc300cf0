import type { GlCore } from '../core.ts';
import { type Matrices, modelviewOf, type Primitive, type Sample } from './sample.ts';

/** What a driver spends on setting a primitive up, in pixels. */
const PIXELS_PER_PRIMITIVE = 32;

/** The x and y of each corner, where the viewport reaches from -1 to 1. */
const projected = new Float64Array(6);

/** Tells whether any corner is in front of the eye. */
function project({ corners, cornerCount }: Primitive, m: Float64Array, p: Float64Array): boolean {
  let inFront = false;
  for (let corner = 0; corner < cornerCount; corner++) {
    let x = 0;
    let y = 0;
    let w = 0;
    for (let row = 0, at = 4 * corner; row < 4; row++) {
      const eye =
        m[row] * corners[at] +
        m[row + 4] * corners[at + 1] +
        m[row + 8] * corners[at + 2] +
        m[row + 12] * corners[at + 3];
      x += p[4 * row] * eye;
      y += p[4 * row + 1] * eye;
      w += p[4 * row + 3] * eye;
    }
    inFront ||= w > 0;
    // A corner behind the eye lies far off to its own side.
    w = Math.max(w, 1e-9);
    projected[2 * corner] = x / w;
    projected[2 * corner + 1] = y / w;
  }
  return inFront;
}

/** The share of the viewport that the corners span along x (0) or y (1). */
function extent(axis: number, cornerCount: number): number {
  const last = projected[2 * cornerCount - 2 + axis];
  const low = Math.min(projected[axis], projected[2 + axis], last);
  const high = Math.max(projected[axis], projected[2 + axis], last);
  return Math.max(0, Math.min(high, 1) - Math.max(low, -1)) / 2;
}

/** About how many pixels the sampled draw fills, by the fixed-function matrices. */
export function coverageOf({ state, projection }: GlCore, { primitives, count }: Sample, matrices: Matrices): number {
  const width = state.viewport.box[2];
  const height = state.viewport.box[3];
  let total = 0;
  for (let index = 0; index < count; index++) {
    const primitive = primitives[index];
    const { cornerCount } = primitive;
    let pixels = 0;
    if (cornerCount === 1) pixels = state.point.size ** 2;
    else if (project(primitive, modelviewOf(primitive, matrices), projection.top)) {
      const across = extent(0, cornerCount) * width;
      const up = extent(1, cornerCount) * height;
      pixels = cornerCount === 2 ? (across + up) * state.line.width : (across * up) / 2;
    }
    total += primitive.weight * (PIXELS_PER_PRIMITIVE + Math.min(pixels || 0, width * height));
  }
  return total;
}
