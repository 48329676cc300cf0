import type { GlContext } from '../../opengl/context.ts';
import { transformed } from '../../opengl/matrix-stack.ts';
import type { Program } from '../../opengl/shaders/program-object.ts';
import { ShaderObjects } from '../../opengl/shaders/shader-objects.ts';
import { type Matrices, modelviewOf, type Sample } from '../../opengl/vertices/sample.ts';
import { COLOR, slotValue } from '../../opengl/vertices/slots.ts';

export interface Corner {
  eye: number[];
  clip: number[];
}

/** A draw as it is made: the state, and a sample of its primitives. */
export class Draw {
  readonly context: GlContext;
  readonly isText: boolean;
  /** The script's own program. */
  readonly program: Program | undefined;
  /** Each is a point, a line or a triangle. */
  readonly primitives: Corner[][];
  readonly colours: number[][];
  /** Whether `primitives` are what the vertex stage makes. */
  readonly hasKnownPositions: boolean;
  readonly hasOwnVertexStage: boolean;
  /** Whether either stage is the script's own. */
  readonly hasOwnStage: boolean;

  constructor(context: GlContext, sample: Sample, matrices: Matrices, isText: boolean) {
    const sampled = sample.primitives.slice(0, sample.count);
    const stages = isText ? undefined : context.pipeline.user;
    this.context = context;
    this.isText = isText;
    this.program = context.part(ShaderObjects).current;
    this.hasOwnVertexStage = stages?.vertex !== undefined;
    this.hasOwnStage =
      this.hasOwnVertexStage || stages?.fragment !== undefined || (isText && this.program !== undefined);
    this.hasKnownPositions = !this.hasOwnVertexStage || usesFixedTransform(this.program);
    this.colours = sampled.map(({ colour }) =>
      Number.isNaN(colour[0]) ? slotValue(context.current, COLOR) : [...colour],
    );
    this.primitives = sampled.map((primitive) =>
      Array.from({ length: primitive.cornerCount }, (_, index) => {
        const eye = transformed(modelviewOf(primitive, matrices), primitive.corners.slice(4 * index, 4 * index + 4));
        return { eye, clip: transformed(context.projection.top, eye) };
      }),
    );
  }

  isOn(capability: number): boolean {
    return this.context.enabled.has(capability);
  }
}

function usesFixedTransform(program: Program | undefined): boolean {
  const fixed =
    /gl_Position\s*=\s*(ftransform\s*\(\s*\)|(gl_ModelViewProjectionMatrix|gl_ProjectionMatrix\s*\*\s*gl_ModelViewMatrix)\s*\*\s*gl_Vertex)\s*;/;
  return [...(program?.shaders ?? [])].some(({ stage, source }) => stage === 'vertex' && fixed.test(source));
}
