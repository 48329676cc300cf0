// What compiling one shader gives, and linking takes.
import type { Overload } from './built-ins/functions.ts';
import type { Lookup } from './built-ins/textures.ts';
import type { Place } from './errors.ts';
import type { Type } from './types.ts';

export type Stage = 'vertex' | 'fragment';

export interface Variable {
  name: string;
  /** Its name in the output. */
  code: string;
  /** An array without a size gets one when it is declared again, or else from `reach`. */
  type: Type;
  /** `in` and `out` are the stage's inputs and outputs. Parameters are `local`. */
  storage: 'local' | 'global' | 'const' | 'uniform' | 'in' | 'out';
  at: Place;
  readOnly: boolean;
  /** One more than the highest constant index used on it. */
  reach: number;
  builtIn?: boolean;
  /** The value of a constant; what a uniform or a global starts as, when that is constant. */
  value?: number[];
  /** Has an initialiser, constant or not. */
  initialised?: boolean;
  flat?: boolean;
  centroid?: boolean;
  invariant?: boolean;
  location?: number;
}

/** Translated code, with everything that it mentions. */
export class Body {
  code = '';
  readonly variables = new Set<Variable>();
  /** One entry per call. */
  readonly calls: { routine: Routine; at: Place }[] = [];
  readonly lookups: Lookup[] = [];
}

export interface Routine extends Overload {
  name: string;
  /** Its name in the output, which is the same in every shader that declares it. */
  code: string;
  at: Place;
  /** The whole definition. Absent while there is only a prototype. */
  body?: Body;
  /** Made by the translator, so several shaders may define it. */
  generated?: boolean;
}

export interface CompiledShader {
  stage: Stage;
  source: string;
  /** Each comes after those that it holds. */
  structs: Type[];
  globals: Variable[];
  routines: Routine[];
  /** Statements that give globals their non-constant first values. */
  start: Body;
  /** A measure of the work done and the memory kept, in characters of output. */
  cost: number;
}
