// How an entry point reaches the OpenGL layer, and the shapes that many families share.

import type { Result } from '../../../interpreter/tables/member.ts';
import type { Output, Param } from '../../../interpreter/tables/params.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { take } from '../../opengl/take.ts';
import type { Gi } from '../../scene/gi.ts';
import type { Families } from './entry-points.generated.ts';
import { normalised, queried } from './numbers.ts';
import { writeNumbers } from './outputs.ts';
import type { Signature } from './signatures.ts';

export type Run = (gi: Gi, ...args: never[]) => Result;
export type GlFunction<Returned = unknown> = (context: GlContext, ...args: never[]) => Returned;

export interface Binding {
  /** Called once for each entry point of the family, when a script first uses it. */
  bind(signature: Signature): Run;
  /** By name, the parameters that take something other than their C type suggests. */
  params?: Record<string, (name: string, usual: Param) => Param>;
}

export type Bindings = Partial<Record<keyof Families, Binding>>;

export type Vector = ArrayLike<number>;

/** The same for every entry point of the family. */
export function withGi(run: Run, params?: Binding['params']): Binding {
  return { bind: () => run, params };
}

/** Hands the arguments on as they are. */
export function direct(command: GlFunction, params?: Binding['params']): Binding {
  return withGi((gi, ...args) => command(gi.context, ...args) as Result, params);
}

/** Parameters whose integer form spans the whole range of the type. */
const FRACTIONS = new Set<number>([
  GL.AMBIENT,
  GL.DIFFUSE,
  GL.SPECULAR,
  GL.EMISSION,
  GL.AMBIENT_AND_DIFFUSE,
  GL.LIGHT_MODEL_AMBIENT,
  GL.FOG_COLOR,
  GL.TEXTURE_ENV_COLOR,
  GL.TEXTURE_BORDER_COLOR,
]);

const QUERIED_FRACTIONS = new Set<number>([
  ...FRACTIONS,
  GL.CURRENT_COLOR,
  GL.CURRENT_SECONDARY_COLOR,
  GL.CURRENT_NORMAL,
  GL.CURRENT_RASTER_COLOR,
  GL.CURRENT_RASTER_SECONDARY_COLOR,
  GL.COLOR_CLEAR_VALUE,
  GL.BLEND_COLOR,
  GL.DEPTH_CLEAR_VALUE,
  GL.DEPTH_RANGE,
  GL.ALPHA_TEST_REF,
  GL.TEXTURE_PRIORITY,
]);

const VECTORS = new Set<number>([
  ...FRACTIONS,
  GL.POSITION,
  GL.SPOT_DIRECTION,
  GL.OBJECT_PLANE,
  GL.EYE_PLANE,
  GL.POINT_DISTANCE_ATTENUATION,
]);

/** For families like glLight{if}[v], which end in a parameter's name and its value. */
export function parameterSetter(command: GlFunction): Binding {
  return {
    bind:
      ({ isVector, letter }) =>
      ({ context }, ...args: (number | Vector)[]) => {
        const given = args.pop();
        const name = args.at(-1) as number;
        if (!isVector && VECTORS.has(name)) return context.fail(GL.INVALID_ENUM);
        const values = isVector ? (given as Vector) : [given as number];
        args.push(letter === 'i' && FRACTIONS.has(name) ? normalised(take(values, 4), letter) : values);
        command(context, ...(args as never[]));
      },
  };
}

/** For families like glGetLight{if}v, which end in an output. With `isNamed`, a parameter's name stands before it. */
export function getter(query: GlFunction<Vector | undefined>, isNamed = true): Binding {
  return {
    bind:
      ({ letter }) =>
      (gi, ...args: (number | Output)[]) => {
        const to = args.pop() as Output;
        const isFraction = isNamed && QUERIED_FRACTIONS.has(args.at(-1) as number);
        const values = query(gi.context, ...(args as never[]));
        writeNumbers(gi, to, values && Array.from(values, (value) => queried(value, letter, isFraction)), letter);
      },
  };
}

/** For glGenTextures and its like. */
export function generator(generate: (context: GlContext, count: number) => Vector | undefined): Binding {
  return withGi((gi, count: number, to: Output) => writeNumbers(gi, to, generate(gi.context, count), 'I'));
}

/** For calls that start with a count and that many values, like glDeleteTextures. */
export function counted(command: (context: GlContext, values: number[], other: never) => unknown): Binding {
  return direct((context, count: number, values: Vector, other: never) =>
    count < 0 ? context.fail(GL.INVALID_VALUE) : command(context, take(values, count), other),
  );
}
