import type { TextureContext } from '../textures/textures.ts';

/**
 * Stages that replace the fixed-function ones. A stage is GLSL ES 3.00 that defines `void sf_main()` and uses
 * GLSL 1.20's built-in variables, undeclared, with `sf_` in place of `gl_`. Generic attributes are `sf_Attrib0..15`.
 * A fragment stage with several outputs also defines `vec4 sf_colorFor(int drawBuffer)`.
 */
export interface UserProgram {
  readonly vertex?: string;
  readonly fragment?: string;
  /** Set when `prepare` uploads no uniform and it is never released, so that scripts can share its programs. */
  readonly shareable?: boolean;
  /** Before each draw, with `program` in use: uploads the author's uniforms and binds textures. */
  prepare(context: TextureContext, program: WebGLProgram): void;
}

/** A program object, whose text may depend on the textures that are bound. */
export interface ProgramChoice {
  /** Why nothing can be drawn with it, if that is so. */
  readonly fault?: string;
  select(context: TextureContext): UserProgram;
}
