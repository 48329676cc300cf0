// All that needs the translator. It is loaded at the first compile, since most scripts have no shaders.

import { compile } from '../../glsl/compile.ts';
import { GlslError } from '../../glsl/errors.ts';
import { link } from '../../glsl/linking/link.ts';
import type { CompiledShader } from '../../glsl/shader.ts';
import { MAX_VERTEX_ATTRIBS } from '../limits.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import { Executable } from './executable.ts';
import type { Program, Shader } from './program-object.ts';
import { SHADER_CONSTANTS } from './shader-constants.ts';

/** Enough that a timeout is looked at between any two builds. */
const WORK_PER_BUILD = 1_000_000;

/** Gives what `make` gives, or else puts the fault in the object's info log. */
function logged<T>(object: Shader | Program, make: () => T): T | undefined {
  object.log = '';
  try {
    return make();
  } catch (error) {
    if (!(error instanceof GlslError)) throw error;
    object.log = error.message;
    return undefined;
  }
}

export function buildShader(context: DrawContext, shader: Shader): CompiledShader | undefined {
  context.device.allowance.work(WORK_PER_BUILD);
  return logged(shader, () => compile(shader.source, shader.stage, SHADER_CONSTANTS));
}

export function buildProgram(context: DrawContext, program: Program): Executable | undefined {
  return logged(program, () => {
    const shaders = [...program.shaders].map(({ compiled, stage, name, log }) => {
      if (!compiled) throw new GlslError(`${stage} shader ${name} is not compiled${log && `: ${log}`}`);
      return compiled;
    });
    context.device.allowance.work(WORK_PER_BUILD);
    const bytes = [...program.shaders].reduce((sum, shader) => sum + shader.bytes, 0);
    return new Executable(context, link(shaders, program.attributeBindings, MAX_VERTEX_ATTRIBS), bytes);
  });
}
