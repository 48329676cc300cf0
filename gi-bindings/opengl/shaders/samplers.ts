// Ties the samplers of a program to the textures that the script has bound.

import { isRectangle, isShadow } from '../../glsl/built-ins/textures.ts';
import { type Sampling, samplerName } from '../../glsl/linking/samplers.ts';
import type { SamplerSlot } from '../../glsl/linking/uniforms.ts';
import type { Stage } from '../../glsl/shader.ts';
import * as GL from '../constants.generated.ts';
import { webglTargetOf } from '../images/texture-storage.ts';
import { MAX_TEXTURE_IMAGE_UNITS } from '../limits.ts';
import { Memo } from '../memo.ts';
import { finishingSource, type SamplingFacts, samplingFacts, samplingKey } from '../textures/sampling.ts';
import type { Texture } from '../textures/texture.ts';
import type { TextureContext } from '../textures/textures.ts';
import type { Uniform } from './uniform.ts';

const TARGETS: Record<string, number> = {
  1: GL.TEXTURE_1D,
  2: GL.TEXTURE_2D,
  3: GL.TEXTURE_3D,
  C: GL.TEXTURE_CUBE_MAP,
};

/** What a texture asks of the shader that reads it. */
export interface Needs {
  /** Absent when WebGL's own result is right, which is the usual case. */
  facts?: SamplingFacts;
  biased?: true;
}

const NO_NEEDS: Needs = {};

/** The WebGL uniforms of one sampler, besides the sampler itself. */
export interface SamplerLocations {
  border: WebGLUniformLocation | null;
  bias: WebGLUniformLocation | null;
}

export class Sampler {
  readonly typeName: string;
  private readonly knownNeeds = new Memo<Needs>();
  private readonly slot: number;
  private readonly uniform: Uniform;
  private readonly element: number;
  readonly target: number;
  private readonly shadow: boolean;
  // Both keep clear of a fixed fragment stage, which counts up from 0.
  private readonly id: number;
  private readonly webglUnit: number;

  constructor(slot: number, { type, element }: SamplerSlot, uniform: Uniform) {
    this.typeName = type.name;
    this.slot = slot;
    this.uniform = uniform;
    this.element = element;
    this.target = isRectangle(type) ? GL.TEXTURE_RECTANGLE : TARGETS[type.name['sampler'.length]];
    this.shadow = isShadow(type);
    this.id = MAX_TEXTURE_IMAGE_UNITS + slot;
    this.webglUnit = MAX_TEXTURE_IMAGE_UNITS - 1 - slot;
  }

  get unit(): number {
    return this.uniform.values[this.element];
  }

  get isAssigned(): boolean {
    return this.uniform.assigned;
  }

  /** Equal needs are one object. */
  needs(context: TextureContext): Needs {
    const texture = this.texture(context);
    if (!texture) return NO_NEEDS;
    const biased = this.bias(context, texture) !== 0;
    const place = this.knownNeeds.at(biased).at(texture.samplingKey);
    if (!place.result) {
      const facts = samplingFacts(texture.samplingKey);
      if (!this.shadow) facts.comparison = undefined;
      const isFinished = facts.border || facts.depthMode;
      place.result =
        isFinished || biased ? { facts: isFinished ? facts : undefined, biased: biased || undefined } : NO_NEEDS;
    }
    return place.result;
  }

  text({ facts, biased }: Needs, stage: Stage): Sampling {
    const { id } = this;
    const finishing = facts
      ? finishingSource(id, samplerName(this.slot), samplingKey(facts), stage === 'fragment')
      : '';
    return {
      declarations: `${finishing}${biased ? `\nuniform float u_lodBias${id};` : ''}`,
      finish: facts && `finishTexel${id}`,
      bias: biased && `u_lodBias${id}`,
    };
  }

  /** For a program that is new and in use. */
  locate(gl: WebGL2RenderingContext, program: WebGLProgram): SamplerLocations {
    gl.uniform1i(gl.getUniformLocation(program, samplerName(this.slot)), this.webglUnit);
    return {
      border: gl.getUniformLocation(program, `u_border${this.id}`),
      bias: gl.getUniformLocation(program, `u_lodBias${this.id}`),
    };
  }

  /** With nothing bound, WebGL gives the opaque black that OpenGL gives for an incomplete texture. */
  bind(context: TextureContext, { border, bias }: SamplerLocations): void {
    const { device } = context;
    const texture = this.texture(context);
    if (!texture) {
      device.bindTexture(this.webglUnit, webglTargetOf(this.target), null);
      return;
    }
    context.textures.bindForDraw(this.webglUnit, texture, this.shadow);
    if (border) device.gl.uniform4fv(border, texture.borderColor);
    if (bias) device.gl.uniform1f(bias, this.bias(context, texture));
  }

  private texture(context: TextureContext): Texture | undefined {
    const texture = context.textures.sampled(this.unit, this.target);
    return this.shadow && !texture?.isDepth ? undefined : texture;
  }

  private bias(context: TextureContext, texture: Texture): number {
    return texture.lodBias + (context.state.texture.units[this.unit]?.lodBias ?? 0);
  }
}
