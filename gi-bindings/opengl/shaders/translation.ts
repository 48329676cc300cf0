import { emit } from '../../glsl/linking/emit.ts';
import type { LinkedProgram } from '../../glsl/linking/link.ts';
import type { UserProgram } from '../pipeline/user-program.ts';
import type { TextureContext } from '../textures/textures.ts';
import type { Needs, Sampler, SamplerLocations } from './samplers.ts';
import type { Uniform } from './uniform.ts';

/** What one WebGL program holds of a uniform. */
interface Copy {
  uniform: Uniform;
  location: WebGLUniformLocation;
  version: number;
}

interface Located {
  copies: Copy[];
  samplers: SamplerLocations[];
}

/** What a translation needs of its executable. */
interface Linked {
  linked: LinkedProgram;
  uniforms: Uniform[];
  samplers: Sampler[];
}

/** An executable's stages for one way of sampling its textures. The pipeline makes several WebGL programs of it. */
export class Translation implements UserProgram {
  readonly vertex: string | undefined;
  readonly fragment: string | undefined;
  private readonly executable: Linked;
  private readonly located = new WeakMap<WebGLProgram, Located>();

  constructor(executable: Linked, needs: Needs[]) {
    const { linked, samplers } = executable;
    this.executable = executable;
    [this.vertex, this.fragment] = [linked.vertex, linked.fragment].map(
      (stage) => stage && emit(linked, stage, (slot) => samplers[slot].text(needs[slot], stage.stage)),
    );
  }

  prepare(context: TextureContext, program: WebGLProgram): void {
    const { gl } = context.device;
    const { copies, samplers } = this.located.get(program) ?? this.locate(gl, program);
    for (const copy of copies) {
      if (copy.version !== copy.uniform.version) copy.uniform.upload(gl, copy.location);
      copy.version = copy.uniform.version;
    }
    for (let slot = 0; slot < samplers.length; slot++) this.executable.samplers[slot].bind(context, samplers[slot]);
  }

  private locate(gl: WebGL2RenderingContext, program: WebGLProgram): Located {
    const copies = this.executable.uniforms.flatMap((uniform) => {
      const location = gl.getUniformLocation(program, uniform.declared.code);
      return location ? [{ uniform, location, version: -1 }] : [];
    });
    const located = { copies, samplers: this.executable.samplers.map((sampler) => sampler.locate(gl, program)) };
    this.located.set(program, located);
    return located;
  }
}
