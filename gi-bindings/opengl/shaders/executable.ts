import { GlslError } from '../../glsl/errors.ts';
import type { LinkedProgram } from '../../glsl/linking/link.ts';
import { authorsNames } from '../../glsl/names.ts';
import { Memo } from '../memo.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import { ShaderFailure } from '../pipeline/link.ts';
import { Pipeline, PipelineCache } from '../pipeline/pipeline.ts';
import type { UserProgram } from '../pipeline/user-program.ts';
import { Sampler } from './samplers.ts';
import { Translation } from './translation.ts';
import { Uniform } from './uniform.ts';

/** The result of one link: the values of its uniforms, and its text for each way that its textures are sampled. */
export class Executable {
  readonly linked: LinkedProgram;
  readonly uniforms: Uniform[] = [];
  readonly byName = new Map<string, Uniform>();
  /** An array stands here once for each element. */
  readonly byLocation: Uniform[] = [];
  readonly samplers: Sampler[];
  private readonly mixesSamplerTypes: boolean;
  private readonly context: DrawContext;
  private readonly translations = new Memo<Translation>();
  private readonly made: Translation[] = [];

  /** Throws a `GlslError` when WebGL refuses the program. `bytes` estimates the memory that `linked` keeps. */
  constructor(context: DrawContext, linked: LinkedProgram, bytes: number) {
    this.context = context;
    this.linked = linked;
    for (const declared of linked.uniforms) {
      const uniform = new Uniform(declared, this.byLocation.length);
      this.uniforms.push(uniform);
      this.byName.set(declared.name, uniform);
      for (let i = 0; i < uniform.length; i++) this.byLocation.push(uniform);
    }
    this.samplers = linked.samplers.map((slot, index) => new Sampler(index, slot, this.uniforms[slot.uniform]));
    this.mixesSamplerTypes = new Set(this.samplers.map(({ typeName }) => typeName)).size > 1;
    try {
      context.device.resize(context.device.track(this), bytes);
      // WebGL links one variant now, so that what it refuses fails the link and not a later draw.
      Pipeline.of(context, this.select(context)).program('triangles', false);
    } catch (error) {
      this.dispose();
      throw error instanceof ShaderFailure ? this.explain(error.log) : error;
    }
  }

  /** The location of a uniform or of an element of an array, or -1. */
  locate(name: string): number {
    const whole = this.byName.get(name);
    if (whole) return whole.location;
    const [, arrayName, index] = /^(.*)\[(\d+)\]$/.exec(name) ?? [];
    const array = this.byName.get(arrayName);
    return array?.declared.type.kind === 'array' && Number(index) < array.length ? array.location + Number(index) : -1;
  }

  select(context: DrawContext): UserProgram {
    let place = this.translations;
    for (let slot = 0; slot < this.samplers.length; slot++) place = place.at(this.samplers[slot].needs(context));
    if (!place.result) {
      place.result = new Translation(
        this,
        this.samplers.map((sampler) => sampler.needs(context)),
      );
      this.made.push(place.result);
    }
    return place.result;
  }

  /** OpenGL forbids samplers of two types on one unit. */
  samplerConflict(samplers = this.samplers): string | undefined {
    const clash = samplers.find(({ unit, typeName }) =>
      samplers.some((other) => other.unit === unit && other.typeName !== typeName),
    );
    return clash && `samplers of different types use texture unit ${clash.unit}`;
  }

  /** All samplers start on unit 0, and drivers draw with those that were left there. */
  get fault(): string | undefined {
    return this.mixesSamplerTypes
      ? this.samplerConflict(this.samplers.filter(({ isAssigned }) => isAssigned))
      : undefined;
  }

  dispose(): void {
    this.context.change();
    for (const translation of this.made.splice(0)) this.context.device.part(PipelineCache).release(translation);

    this.context.device.delete(this);
  }

  /** What only the driver finds is a limit of its own, such as too many uniforms or varyings. */
  private explain(log: string): GlslError {
    const [, shader, line, problem = log] = /(\d+):(\d+): (.*)/.exec(log) ?? [];
    const source = this.linked.sources[Number(shader) - 1];
    const place = source === undefined ? undefined : { source, line: Number(line), column: 1 };
    return new GlslError(`WebGL refuses the program: ${authorsNames(problem).replaceAll('\0', '').trim()}`, place);
  }
}
