import { update } from '../../opengl/command.ts';
import { color, disable, enable, texCoord } from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import { COLOR, TEX_COORD } from '../../opengl/vertices/slots.ts';

const SUSPENDED = [GL.CULL_FACE, GL.ALPHA_TEST, GL.POLYGON_STIPPLE, GL.COLOR_MATERIAL, GL.SAMPLE_ALPHA_TO_COVERAGE];
const FILLED = [GL.FILL, GL.FILL];
const ADDING = [GL.FUNC_ADD, GL.FUNC_ADD];
/** Alpha adds up, so that text on an opaque texture leaves it opaque. */
const OVER = [GL.SRC_ALPHA, GL.ONE_MINUS_SRC_ALPHA, GL.ONE, GL.ONE_MINUS_SRC_ALPHA];

/** Sets the state that text needs, and puts back all but the blending, which `RenderText` is known to leave on. */
export class TextState {
  private readonly context: GlContext;
  private readonly current: Float32Array;
  private readonly suspended: number[] = [];
  private modes = FILLED;
  private equations = ADDING;
  private writesDepth = true;

  constructor(context: GlContext) {
    this.context = context;
    this.current = context.current.slice();
  }

  enter(): void {
    const { context } = this;
    const { polygon, colorBuffer, depthBuffer } = context.state;
    this.current.set(context.current);
    this.modes = polygon.modes;
    this.equations = colorBuffer.blendEquations;
    this.writesDepth = depthBuffer.writeMask;
    for (const capability of SUSPENDED) if (context.enabled.has(capability)) this.suspended.push(capability);
    for (const capability of this.suspended) disable(context, capability);
    enable(context, GL.BLEND);
    update(context, colorBuffer, 'blendFactors', OVER);
    this.apply(FILLED, ADDING, false);
  }

  leave(): void {
    const { context, current, suspended } = this;
    const [rgba, strq] = [4 * COLOR, 4 * TEX_COORD];
    this.apply(this.modes, this.equations, this.writesDepth);
    color(context, current[rgba], current[rgba + 1], current[rgba + 2], current[rgba + 3]);
    texCoord(context, current[strq], current[strq + 1], current[strq + 2], current[strq + 3]);
    while (suspended.length > 0) enable(context, suspended.pop() as number);
  }

  private apply(modes: number[], equations: number[], writesDepth: boolean): void {
    const { context } = this;
    const { polygon, colorBuffer, depthBuffer } = context.state;
    update(context, polygon, 'modes', modes);
    update(context, colorBuffer, 'blendEquations', equations);
    update(context, depthBuffer, 'writeMask', writesDepth);
  }
}
