import type { Type } from '../../glsl/types.ts';
import { setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { MAX_VERTEX_ATTRIBS } from '../limits.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import type { Executable } from './executable.ts';
import { Program, Shader } from './program-object.ts';
import { deleteObject, find, findLinked, peek, reportedLength, ShaderObjects } from './shader-objects.ts';
import { typeConstant } from './type-constants.ts';

export interface ActiveVariable {
  name: string;
  size: number;
  type: number;
}

export const createProgram = unlisted(
  (context: DrawContext): number => context.part(ShaderObjects).add((name) => new Program(name)),
  0,
);

export const deleteProgram = unlisted((context: DrawContext, name: number): void =>
  deleteObject(context, Program, name),
);

export const isProgram = unlisted(
  (context: DrawContext, name: number): boolean => !!peek(context, Program, name),
  false,
);

export function isLinkedProgram(context: DrawContext, name: number): boolean {
  return peek(context, Program, name)?.linked ?? false;
}

export function currentProgram(context: DrawContext): number {
  return context.part(ShaderObjects).current?.name ?? 0;
}

export const attachShader = unlisted((context: DrawContext, programName: number, shaderName: number): void => {
  const program = find(context, Program, programName);
  const shader = find(context, Shader, shaderName);
  if (!program || !shader) return;
  if (program.shaders.has(shader)) context.fail(GL.INVALID_OPERATION);
  else shader.attachments++;
  program.shaders.add(shader);
});

export const detachShader = unlisted((context: DrawContext, programName: number, shaderName: number): void => {
  const program = find(context, Program, programName);
  const shader = find(context, Shader, shaderName);
  if (!program || !shader) return;
  if (program.shaders.has(shader)) context.part(ShaderObjects).detach(program, shader);
  else context.fail(GL.INVALID_OPERATION);
});

export const linkProgram = unlisted((context: DrawContext, name: number): void => {
  const program = find(context, Program, name);
  if (!program) return;
  const objects = context.part(ShaderObjects);
  const executable = objects.builder.buildProgram(context, program);
  program.linked = executable !== undefined;
  program.validated = false;
  if (!executable) return;
  if (objects.current === program) install(context, executable);
  program.executable?.dispose();
  program.executable = executable;
});

function install(context: DrawContext, executable: Executable | undefined): void {
  context.change();
  context.program = executable;
}

export const useProgram = setting((context: DrawContext, name: number): void => {
  const objects = context.part(ShaderObjects);
  const executable = name === 0 ? undefined : findLinked(context, name);
  const previous = objects.current;
  if ((name !== 0 && !executable) || name === (previous?.name ?? 0)) return;
  install(context, executable);
  objects.current = peek(context, Program, name);
  if (previous) objects.collect(previous);
});

export const validateProgram = unlisted((context: DrawContext, name: number): void => {
  const program = find(context, Program, name);
  if (!program) return;
  const problem = program.linked ? program.executable?.samplerConflict() : program.log || 'the program is not linked';
  program.validated = !problem;
  program.log = problem ?? '';
});

export const getProgram = unlisted((context: DrawContext, name: number, parameter: number): number[] | undefined => {
  const program = find(context, Program, name);
  if (!program) return undefined;
  const longest = (list: ActiveVariable[]): number =>
    list.reduce((most, { name }) => Math.max(most, name.length + 1), 0);
  switch (parameter) {
    case GL.DELETE_STATUS:
      return [Number(program.doomed)];
    case GL.LINK_STATUS:
      return [Number(program.linked)];
    case GL.VALIDATE_STATUS:
      return [Number(program.validated)];
    case GL.INFO_LOG_LENGTH:
      return [reportedLength(program.log)];
    case GL.ATTACHED_SHADERS:
      return [program.shaders.size];
    case GL.ACTIVE_ATTRIBUTES:
      return [active(program, 'attributes').length];
    case GL.ACTIVE_ATTRIBUTE_MAX_LENGTH:
      return [longest(active(program, 'attributes'))];
    case GL.ACTIVE_UNIFORMS:
      return [active(program, 'uniforms').length];
    case GL.ACTIVE_UNIFORM_MAX_LENGTH:
      return [longest(active(program, 'uniforms'))];
    default:
      return context.fail(GL.INVALID_ENUM);
  }
});

export const getProgramInfoLog = unlisted(
  (context: DrawContext, name: number): string | undefined => find(context, Program, name)?.log,
);

export const getAttachedShaders = unlisted((context: DrawContext, name: number): number[] | undefined => {
  const program = find(context, Program, name);
  return program && [...program.shaders].map((shader) => shader.name);
});

export const bindAttribLocation = unlisted(
  (context: DrawContext, name: number, index: number, attribute: string): void => {
    if (index < 0 || index >= MAX_VERTEX_ATTRIBS) context.fail(GL.INVALID_VALUE);
    else if (attribute.startsWith('gl_')) context.fail(GL.INVALID_OPERATION);
    else {
      const program = find(context, Program, name);
      if (!program) return;
      context.device.resize(program, 1024 * (program.attributeBindings.size + 1));
      program.attributeBindings.set(attribute.slice(0, 256), index);
    }
  },
);

export const getAttribLocation = unlisted(
  (context: DrawContext, name: number, attribute: string): number =>
    findLinked(context, name)?.linked.attributes.find((entry) => entry.name === attribute)?.location ?? -1,
  -1,
);

function active(program: Program, list: 'attributes' | 'uniforms'): ActiveVariable[] {
  const entries: { name: string; type: Type }[] = (program.linked && program.executable?.linked[list]) || [];
  return entries.map(({ name, type }) =>
    type.kind === 'array'
      ? { name: `${name}[0]`, size: type.columns, type: typeConstant(type.element as Type) }
      : { name, size: 1, type: typeConstant(type) },
  );
}

function activeGetter(
  list: 'attributes' | 'uniforms',
): (context: DrawContext, name: number, index: number) => ActiveVariable | undefined {
  return unlisted((context: DrawContext, name, index) => {
    const program = find(context, Program, name);
    return program && (active(program, list)[index] ?? context.fail(GL.INVALID_VALUE));
  });
}

export const getActiveAttrib = activeGetter('attributes');
export const getActiveUniform = activeGetter('uniforms');
