import { setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_IMAGE_UNITS } from '../limits.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import { take } from '../take.ts';
import { Program } from './program-object.ts';
import { findLinked, peek, ShaderObjects } from './shader-objects.ts';
import type { Uniform } from './uniform.ts';

export const getUniformLocation = unlisted(
  (context: DrawContext, program: number, name: string): number => findLinked(context, program)?.locate(name) ?? -1,
  -1,
);

export const getUniform = unlisted((context: DrawContext, program: number, location: number): number[] | undefined => {
  const executable = findLinked(context, program);
  const found = executable && (executable.byLocation[location] ?? context.fail(GL.INVALID_OPERATION));
  if (!found) return undefined;
  const start = (location - found.location) * found.type.size;
  return [...found.values.subarray(start, start + found.type.size)];
});

/** The uniform that a call sets in the program in use. Location -1 is skipped with no error. */
function target(context: DrawContext, location: number, count: number): Uniform | undefined {
  const executable = context.part(ShaderObjects).current?.executable;
  if (count < 0) return context.fail(GL.INVALID_VALUE);
  if (executable && location === -1) return undefined;
  const found = executable?.byLocation[location];
  return found && (count <= 1 || found.declared.type.kind === 'array') ? found : context.fail(GL.INVALID_OPERATION);
}

export function isTextureUnit(value: number): boolean {
  return value >= 0 && value < MAX_TEXTURE_IMAGE_UNITS;
}

/** Elements past the end of an array are ignored. */
function fitting(found: Uniform, location: number, count: number): number {
  return Math.min(count, found.location + found.length - location);
}

/** Writes `count` elements from `location` on, drawing first what is pending under the old value. */
export function store(
  context: DrawContext,
  found: Uniform,
  location: number,
  count: number,
  values: ArrayLike<number>,
): undefined {
  const { size, kind } = found.type;
  const start = (location - found.location) * size;
  const total = fitting(found, location, count) * size;
  if (values.length < total) take(values, total);
  for (let i = 0; kind === 'sampler' && i < total; i++) {
    if (!isTextureUnit(values[i])) return context.fail(GL.INVALID_VALUE);
  }
  found.assigned = true;
  if (!found.differs(start, total, values)) return;
  if (context.part(ShaderObjects).current?.executable?.byLocation[location] === found) {
    if (kind === 'sampler') context.change();
    else context.flush();
  }
  found.write(start, total, values);
}

/** glUniform. The integer forms also serve `uint`, for which OpenGL 2.1 has no call. */
export const uniform = setting(
  (
    context: DrawContext,
    location: number,
    base: 'float' | 'int',
    components: number,
    count: number,
    values: ArrayLike<number>,
  ): void => {
    const found = target(context, location, count);
    if (!found) return;
    const { type } = found;
    const suits = type.base === 'bool' || (type.base === 'float') === (base === 'float');
    if (suits && type.kind !== 'matrix' && type.rows === components) store(context, found, location, count, values);
    else context.fail(GL.INVALID_OPERATION);
  },
);

export const uniformMatrix = setting(
  (
    context: DrawContext,
    location: number,
    columns: number,
    rows: number,
    count: number,
    byRows: boolean | number,
    values: ArrayLike<number>,
  ): undefined => {
    const found = target(context, location, count);
    if (!found) return;
    if (found.type.columns !== columns || found.type.rows !== rows) return context.fail(GL.INVALID_OPERATION);
    store(
      context,
      found,
      location,
      count,
      byRows ? byColumns(values, columns, rows, fitting(found, location, count)) : values,
    );
  },
);

function byColumns(values: ArrayLike<number>, columns: number, rows: number, count: number): number[] {
  const size = columns * rows;
  const source = (i: number): number => i - (i % size) + (i % rows) * columns + Math.floor((i % size) / rows);
  return take(values, count * size).map((_, i) => values[source(i)]);
}

/** Sets a uniform of the program in use, whatever its type, from as many elements as `values` holds. */
export const setUniform = setting((context: DrawContext, location: number, values: ArrayLike<number>): void => {
  const found = target(context, location, 1);
  if (found) store(context, found, location, Math.max(1, Math.floor(values.length / found.type.size)), values);
});

function variable(context: DrawContext, program: number, name: string): Uniform | undefined {
  return peek(context, Program, program)?.executable?.byName.get(name);
}

export function hasVariable(context: DrawContext, program: number, name: string): boolean {
  return variable(context, program, name) !== undefined;
}

/** Sets a variable that the system fills, in any program. One that is absent, or declared larger, is left alone. */
export function setVariable(context: DrawContext, program: number, name: string, values: ArrayLike<number>): void {
  const found = variable(context, program, name);
  if (!found || found.type.size > values.length) return;
  const { assigned } = found;
  store(context, found, found.location, 1, values);
  found.assigned = assigned;
}
