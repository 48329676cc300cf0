import { mat4, vec4 } from 'gl-matrix';

export function identityMatrix(): Float64Array {
  return mat4.identity(new Float64Array(16)) as Float64Array;
}

/** A singular matrix gives the identity, as desktop drivers do. */
export function invertMatrix(out: Float64Array, matrix: Float64Array): Float64Array {
  return (mat4.invert(out, matrix) ?? mat4.identity(out)) as Float64Array;
}

export function transformed(matrix: Float64Array, vector: readonly number[]): number[] {
  return vec4.transformMat4([0, 0, 0, 0], vector, matrix) as number[];
}

export class MatrixStack {
  /** The current matrix, in column-major order. Whoever writes to it raises `version`. */
  readonly top = identityMatrix();
  readonly maxDepth: number;
  depth = 1;
  version = 0;
  private readonly saved: Float64Array[] = [];

  constructor(maxDepth: number) {
    this.maxDepth = maxDepth;
  }

  load(matrix: ArrayLike<number>): void {
    mat4.copy(this.top, matrix as Float64Array);
    this.version++;
  }

  push(): void {
    this.saved[this.depth - 1] ??= new Float64Array(16);
    mat4.copy(this.saved[this.depth - 1], this.top);
    this.depth++;
  }

  pop(): void {
    this.depth--;
    this.load(this.saved[this.depth - 1]);
  }
}
