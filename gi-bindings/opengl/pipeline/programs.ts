import type { GlContext } from '../context.ts';
import { Pipeline, PipelineCache } from './pipeline.ts';
import type { UserProgram } from './user-program.ts';

/** Links the variant that triangles would be drawn with now. Throws a `ShaderFailure` when WebGL rejects it. */
export function linkUserProgram(context: GlContext, user: UserProgram): WebGLProgram {
  return Pipeline.of(context, user).program('triangles', false).handle;
}

/** Frees every variant of a program that will not be used again. */
export function releaseProgram(context: GlContext, user: UserProgram): void {
  context.change();
  context.device.part(PipelineCache).release(user);
}
