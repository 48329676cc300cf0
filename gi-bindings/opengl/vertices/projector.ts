import { mat4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { transformed } from '../matrix-stack.ts';
import type { Geometry } from './geometry.ts';
import type { Palette } from './palette.ts';

/** Transforms a geometry's positions without WebGL, by the fixed-function matrices. */
export class Projector {
  private readonly context: GlCore;
  private readonly geometry: Geometry;
  private readonly palette: Palette;
  private readonly modelview = new Float64Array(16);
  private readonly combined = new Float64Array(16);
  private matrix = -1;

  constructor(context: GlCore, geometry: Geometry, palette: Palette) {
    this.context = context;
    this.geometry = geometry;
    this.palette = palette;
  }

  eye(index: number, matrix: number): number[] {
    return this.transform(index, matrix, this.modelview);
  }

  clip(index: number, matrix: number): number[] {
    return this.transform(index, matrix, this.combined);
  }

  private transform(index: number, matrix: number, by: Float64Array): number[] {
    if (matrix !== this.matrix) {
      this.matrix = matrix;
      mat4.multiply(this.combined, this.context.projection.top, this.palette.read(matrix, this.modelview));
    }
    const { data, stride } = this.geometry;
    const at = index * stride;
    return transformed(by, [data[at], data[at + 1], data[at + 2], data[at + 3]]);
  }
}

/** Window x, y and depth of a position in clip space. */
export function toWindow(context: GlCore, [x, y, z, w]: readonly number[]): number[] {
  const { box, depthRange } = context.state.viewport;
  return [
    box[0] + ((x / w + 1) * box[2]) / 2,
    box[1] + ((y / w + 1) * box[3]) / 2,
    depthRange[0] + ((z / w + 1) * (depthRange[1] - depthRange[0])) / 2,
  ];
}

/** Whether a polygon, given in clip space, faces back. The test holds for corners behind the eye too. */
export function facesBack(context: GlCore, corners: readonly number[][]): boolean {
  const [x, y, , w] = corners[0];
  let area = 0;
  for (let i = 2; i < corners.length; i++) {
    const a = corners[i - 1];
    const b = corners[i];
    area += x * (a[1] * b[3] - b[1] * a[3]) - y * (a[0] * b[3] - b[0] * a[3]) + w * (a[0] * b[1] - b[0] * a[1]);
  }
  return area > 0 === (context.state.polygon.frontFace === GL.CW);
}

export function isCulled(context: GlCore, back: boolean): boolean {
  return context.enabled.has(GL.CULL_FACE) && context.state.polygon.cullFace !== (back ? GL.FRONT : GL.BACK);
}
