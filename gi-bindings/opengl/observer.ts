import type { Geometry } from './vertices/geometry.ts';
import type { Matrices, Sample } from './vertices/sample.ts';

/** Calls that OpenGL ignores without an error. */
export type IgnoredCall = 'vertex outside a block' | 'no vertex array' | 'too few vertices';

/** Is told what a context does, as the calls are made. It changes nothing. */
export interface Observer {
  /** Whether `drewBlocks` and `drewMesh` are wanted. */
  readonly watchesDraws: boolean;
  failed(error: number): void;
  ignored(what: IgnoredCall): void;
  cleared(mask: number): void;
  /** The batch took the vertices from `first` on, under the current matrix. */
  drewBlocks(geometry: Geometry, first: number): void;
  /** A draw that passed the batch by. */
  drewMesh(sample: Sample, matrices: Matrices): void;
  /** WebGL was given this many vertices: all that the batch held, or the mesh just named. */
  submitted(vertices: number): void;
}
