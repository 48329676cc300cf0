import type { Device } from '../device.ts';
import type { UniformSource } from './built-in-uniforms.ts';
import { linkWebGl } from './link.ts';
import { BuiltInUses, lines } from './shader-text.ts';
import { declareUniforms, locateUniforms, type StateUniform, Uniform } from './uniforms.ts';

const PREAMBLE = lines(
  '#version 300 es',
  ['float', 'int', 'sampler2D', 'sampler3D', 'samplerCube', 'sampler2DShadow', 'samplerCubeShadow'].map(
    (type) => `precision highp ${type};`,
  ),
);

/** What `samplingSource` declares, each followed by the unit's number. */
const SAMPLING_UNIFORMS = { u_texture: 'sampler2D', u_border: 'vec4', u_lodBias: 'float' };

export interface ProgramText {
  vertex: string;
  fragment: string;
  /** Built-in uniforms that the vertex shader works out for itself. */
  computed: readonly string[];
  /** The slot of each attribute location. */
  inputs: readonly number[];
}

/** A linked WebGL program that keeps its own built-in uniforms up to date. */
export class Program {
  readonly handle: WebGLProgram;
  readonly inputs: readonly number[];
  private readonly uniforms: StateUniform[];
  private readonly unitUniforms: (Uniform | undefined)[][] = [];

  constructor(device: Device, { vertex, fragment, computed, inputs }: ProgramText) {
    const whole = new BuiltInUses(vertex + fragment);
    const complete = (text: string, except: readonly string[]): string =>
      lines(PREAMBLE, declareUniforms(new BuiltInUses(text), whole, except), text, ' ');
    this.inputs = inputs;
    this.handle = linkWebGl(device, { vertex: complete(vertex, computed), fragment: complete(fragment, []) });
    this.uniforms = locateUniforms(device.gl, this.handle, whole);
  }

  use(source: UniformSource): void {
    const { device } = source.context;
    device.useProgram(this.handle);
    for (const { uniform, read, index } of this.uniforms) uniform.set(device.gl, read(source, index));
  }

  /** Sets what the fixed fragment stage samples one unit with. The program must be in use. */
  setUnit(gl: WebGL2RenderingContext, unit: number, borderColor: ArrayLike<number>, lodBias: number): void {
    this.unitUniforms[unit] ??= Object.entries(SAMPLING_UNIFORMS).map(([name, type]) => {
      const location = gl.getUniformLocation(this.handle, name + unit);
      return location ? new Uniform(location, type) : undefined;
    });
    const uniforms = this.unitUniforms[unit];
    uniforms[0]?.set(gl, unit);
    uniforms[1]?.set(gl, borderColor);
    uniforms[2]?.set(gl, lodBias);
  }
}
