import { unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import { Shader } from './program-object.ts';
import { deleteObject, find, peek, reportedLength, ShaderObjects } from './shader-objects.ts';

export const createShader = unlisted((context: DrawContext, type: number): number => {
  if (type !== GL.VERTEX_SHADER && type !== GL.FRAGMENT_SHADER) return context.fail(GL.INVALID_ENUM) ?? 0;
  return context.part(ShaderObjects).add((name) => new Shader(name, type === GL.VERTEX_SHADER ? 'vertex' : 'fragment'));
}, 0);

export const deleteShader = unlisted((context: DrawContext, name: number): void => deleteObject(context, Shader, name));

export const isShader = unlisted((context: DrawContext, name: number): boolean => !!peek(context, Shader, name), false);

export const shaderSource = unlisted((context: DrawContext, name: number, text: string): void => {
  const shader = find(context, Shader, name);
  if (!shader) return;
  shader.source = text.split('\0', 1)[0];
  context.device.resize(shader, shader.bytes);
});

export const compileShader = unlisted((context: DrawContext, name: number): void => {
  const shader = find(context, Shader, name);
  if (!shader) return;
  shader.compiled = context.part(ShaderObjects).builder.buildShader(context, shader);
  context.device.resize(shader, shader.bytes);
});

export const getShader = unlisted((context: DrawContext, name: number, parameter: number): number[] | undefined => {
  const shader = find(context, Shader, name);
  if (!shader) return undefined;
  switch (parameter) {
    case GL.SHADER_TYPE:
      return [shader.stage === 'vertex' ? GL.VERTEX_SHADER : GL.FRAGMENT_SHADER];
    case GL.DELETE_STATUS:
      return [Number(shader.doomed)];
    case GL.COMPILE_STATUS:
      return [shader.compiled ? 1 : 0];
    case GL.INFO_LOG_LENGTH:
      return [reportedLength(shader.log)];
    case GL.SHADER_SOURCE_LENGTH:
      return [reportedLength(shader.source)];
    default:
      return context.fail(GL.INVALID_ENUM);
  }
});

export const getShaderInfoLog = unlisted(
  (context: DrawContext, name: number): string | undefined => find(context, Shader, name)?.log,
);

export const getShaderSource = unlisted(
  (context: DrawContext, name: number): string | undefined => find(context, Shader, name)?.source,
);
