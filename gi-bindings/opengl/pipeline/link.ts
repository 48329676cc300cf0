import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';

/** WebGL would not compile or link a program. */
export class ShaderFailure extends Error {
  override readonly name = 'ShaderFailure';
  readonly reason = 'graphics';
  readonly stage: 'vertex' | 'fragment' | 'link';
  readonly log: string;

  constructor(stage: ShaderFailure['stage'], log: string) {
    super(`${stage === 'link' ? 'The shaders do not link' : `The ${stage} shader does not compile`}: ${log}`);
    this.stage = stage;
    this.log = log;
  }
}

/** Compiles and links. The status is asked for only at the end, so that a browser can do the work side by side. */
export function linkWebGl(device: Device, sources: Record<'vertex' | 'fragment', string>): WebGLProgram {
  const { gl } = device;
  const program = device.create('Program');
  const shaders = (['vertex', 'fragment'] as const).map((stage) => {
    const shader = gl.createShader(stage === 'vertex' ? GL.VERTEX_SHADER : GL.FRAGMENT_SHADER) as WebGLShader;
    gl.shaderSource(shader, sources[stage]);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return { stage, shader };
  });
  gl.linkProgram(program);
  device.counts.compiles++;
  try {
    if (gl.getProgramParameter(program, GL.LINK_STATUS)) return program;
    const failed = shaders.find(({ shader }) => !gl.getShaderParameter(shader, GL.COMPILE_STATUS));
    const log = failed ? gl.getShaderInfoLog(failed.shader) : gl.getProgramInfoLog(program);
    device.delete(program);
    throw new ShaderFailure(failed?.stage ?? 'link', log ?? '');
  } finally {
    for (const { shader } of shaders) gl.deleteShader(shader);
  }
}
