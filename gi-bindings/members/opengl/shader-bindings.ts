// Shader and program objects, under their OpenGL 2.0 names and those of ARB_shader_objects.

import { List } from '../../../interpreter/library/list.ts';
import { type Output, type Param, param } from '../../../interpreter/tables/params.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import * as shaders from '../../opengl/shaders/commands.ts';
import { take } from '../../opengl/take.ts';
import { withTranslator } from '../shader-loading.ts';
import { toCString } from './arguments.ts';
import { type Binding, type Bindings, direct, getter, type Vector, withGi } from './binding.ts';
import { writeNumbers, writeText } from './outputs.ts';

function stringsParam(name: string): Param<string[]> {
  return param(name, 'a string or a List of strings', (value) => {
    const strings = (value instanceof List ? value.values : [value]).map(toCString);
    return strings.includes(undefined) ? undefined : (strings as string[]);
  });
}

/** A blank, Nothing or 0 is the null pointer: every string is taken whole. */
function lengthsParam(name: string, vector: Param): Param<Vector> {
  return param(name, 'a List, a Buffer or 0', (value) => (value ? (vector.convert(value) as Vector) : []), []);
}

function shaderSource(context: GlContext, shader: number, count: number, strings: string[], lengths: Vector): void {
  if (count < 0) {
    context.fail(GL.INVALID_VALUE);
    return;
  }
  const pieces = take(strings, count).map((text, at) => (lengths[at] >= 0 ? text.slice(0, lengths[at]) : text));
  context.device.checkRoom(pieces.reduce((bytes, text) => bytes + 8 * text.length, 0));
  shaders.shaderSource(context, shader, pieces.join(''));
}

function textGetter(query: (context: GlContext, name: number) => string | undefined): Binding {
  return withGi((gi, name: number, room: number, length: Output, to: Output) =>
    writeText(gi, to, query(gi.context, name), room, length),
  );
}

function activeGetter(query: typeof shaders.getActiveUniform): Binding {
  return withGi(
    (gi, program: number, index: number, room: number, length: Output, size: Output, type: Output, name: Output) => {
      const variable = query(gi.context, program, index);
      if (!variable) return;
      writeText(gi, name, variable.name, room, length);
      writeNumbers(gi, size, [variable.size], 'i');
      writeNumbers(gi, type, [variable.type], 'I');
    },
  );
}

const getAttachedShaders = withGi((gi, program: number, room: number, count: Output, to: Output) => {
  const names =
    room < 0 ? gi.context.fail(GL.INVALID_VALUE) : shaders.getAttachedShaders(gi.context, program)?.slice(0, room);
  writeNumbers(gi, count, names && [names.length], 'i');
  writeNumbers(gi, to, names, 'I');
});

function getObjectParameter(context: GlContext, object: number, name: number): number[] | undefined {
  const isProgram = shaders.isProgram(context, object);
  if (name === GL.OBJECT_TYPE_ARB) return [isProgram ? GL.PROGRAM_OBJECT_ARB : GL.SHADER_OBJECT_ARB];
  return (isProgram ? shaders.getProgram : shaders.getShader)(context, object, name);
}

export const shaderBindings = {
  shaderSource: direct(shaderSource, { string: stringsParam, length: lengthsParam }),
  compileShader: withGi(withTranslator((gi, shader: number) => shaders.compileShader(gi.context, shader))),
  linkProgram: withGi(withTranslator((gi, program: number) => shaders.linkProgram(gi.context, program))),
  uniform: {
    bind: ({ count, letter, isVector }) => {
      const base = letter === 'f' ? 'float' : 'int';
      return isVector
        ? ({ context }, location: number, elements: number, values: Vector) =>
            shaders.uniform(context, location, base, count, elements, values)
        : ({ context }, location: number, ...values: number[]) =>
            shaders.uniform(context, location, base, count, 1, values);
    },
  },
  uniformMatrix: {
    bind: ({ count, suffix }) => {
      const rows = suffix[1] === 'x' ? Number(suffix[2]) : count;
      return ({ context }, location: number, elements: number, byRows: boolean, values: Vector) =>
        shaders.uniformMatrix(context, location, count, rows, elements, byRows, values);
    },
  },
  getShader: getter(shaders.getShader),
  getProgram: getter(shaders.getProgram),
  getUniform: getter(shaders.getUniform, false),
  getShaderInfoLog: textGetter(shaders.getShaderInfoLog),
  getProgramInfoLog: textGetter(shaders.getProgramInfoLog),
  getShaderSource: textGetter(shaders.getShaderSource),
  getActiveAttrib: activeGetter(shaders.getActiveAttrib),
  getActiveUniform: activeGetter(shaders.getActiveUniform),
  getAttachedShaders,

  getAttachedObjectsARB: getAttachedShaders,
  getObjectParameter: getter(getObjectParameter),
  getInfoLogARB: textGetter((context, object) =>
    (shaders.isProgram(context, object) ? shaders.getProgramInfoLog : shaders.getShaderInfoLog)(context, object),
  ),
  deleteObjectARB: direct((context, object: number) =>
    (shaders.isProgram(context, object) ? shaders.deleteProgram : shaders.deleteShader)(context, object),
  ),
  getHandleARB: direct((context, name: number) =>
    name === GL.PROGRAM_OBJECT_ARB ? shaders.currentProgram(context) : (context.fail(GL.INVALID_ENUM) ?? 0),
  ),
} satisfies Bindings;
