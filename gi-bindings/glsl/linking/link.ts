import { fail } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { CompiledShader, Variable } from '../shader.ts';
import type { Type } from '../types.ts';
import { placeAttributes } from './attributes.ts';
import { LinkedStage, merge, mergeTypes, settleSize } from './stage.ts';
import { type LinkedUniform, listUniforms, type SamplerSlot } from './uniforms.ts';

export interface LinkedProgram {
  /** A stage that is absent is left to the fixed function. */
  vertex?: LinkedStage;
  fragment?: LinkedStage;
  /** The output names of the variables that really pass between the two stages. */
  varyings: Set<string>;
  /** Those in use. Built-in ones have no location. */
  attributes: Variable[];
  uniforms: LinkedUniform[];
  samplers: SamplerSlot[];
  /** The text of each shader, for errors that only the driver finds. */
  sources: string[];
}

/** Throws a `GlslError` when the shaders do not make a program. */
export function link(
  shaders: CompiledShader[],
  bindings: ReadonlyMap<string, number>,
  attributeCount: number,
): LinkedProgram {
  const [vertex, fragment] = (['vertex', 'fragment'] as const).map((stage) =>
    shaders.some((shader) => shader.stage === stage) ? new LinkedStage(stage, shaders) : undefined,
  );
  const varyings = vertex && fragment ? connect(vertex, fragment) : new Set<string>();
  const stages = [vertex, fragment].filter((stage) => stage !== undefined);
  for (const stage of stages) for (const variable of stage.used) settleSize(variable);
  if (vertex && !vertex.inUse('out').some(({ name }) => name === 'gl_Position')) {
    fail(vertex.main.at, "the vertex shader never sets 'gl_Position'");
  }
  if (fragment) checkOutputs(fragment);
  const attributes = vertex?.inUse('in').filter(({ name }) => name !== 'gl_InstanceID') ?? [];
  placeAttributes(attributes, bindings, attributeCount);
  // A fixed fragment stage keeps half of the texture units.
  const slots = fragment ? LIMITS.samplers : LIMITS.samplers / 2;
  const uniforms = new Map(
    stages.flatMap((stage) => stage.inUse('uniform')).map((variable) => [variable.code, variable]),
  );
  return {
    vertex,
    fragment,
    varyings,
    attributes,
    sources: shaders.map(({ source }) => source),
    ...listUniforms(
      [...uniforms.values()].filter(({ builtIn }) => !builtIn),
      slots,
    ),
  };
}

/** Makes the stages agree on their uniforms, and gives the varyings. */
function connect(vertex: LinkedStage, fragment: LinkedStage): Set<string> {
  const varyings = new Set<string>();
  for (const variable of fragment.globals.values()) {
    const { code, storage, name, at } = variable;
    const other = vertex.globals.get(code);
    if (variable.builtIn) continue;
    if (storage === 'uniform' && other?.storage === 'uniform') {
      merge(other, variable);
      Object.assign(variable, other);
    } else if (storage === 'in' && fragment.used.has(variable)) {
      if (other?.storage !== 'out') fail(at, `the vertex shader has no output '${name}'`);
      mergeTypes(other, variable);
      Object.assign(variable, { type: other.type, reach: other.reach });
      other.flat = variable.flat ||= other.flat;
      other.centroid = variable.centroid ||= other.centroid;
      vertex.used.add(other);
      varyings.add(code);
    }
  }
  return varyings;
}

function checkOutputs(fragment: LinkedStage): void {
  const outputs = colourOutputs(fragment);
  const [first, second] = outputs;
  if (second && outputs.some(({ builtIn }) => builtIn))
    fail(second.at, `'${second.name}' cannot be used with '${first.name}'`);
  const taken = new Set<number>();
  for (const { variable, location } of drawnOutputs(fragment)) {
    if (taken.has(location)) fail(variable.at, `'${variable.name}' has the location of another output`);
    taken.add(location);
  }
}

export function colourOutputs(fragment: LinkedStage): Variable[] {
  return fragment.inUse('out').filter(({ code }) => code !== 'gl_FragDepth');
}

/** Each colour that the stage writes, with its draw buffer. An output with no location follows the one before it. */
export function drawnOutputs(
  fragment: LinkedStage,
): { variable: Variable; code: string; rows: number; location: number }[] {
  let next = 0;
  return colourOutputs(fragment).flatMap((variable) => {
    const { code, type } = variable;
    next = variable.location ?? next;
    const codes = type.kind === 'array' ? Array.from({ length: type.columns }, (_, i) => `${code}[${i}]`) : [code];
    return codes.map((element) => ({
      variable,
      code: element,
      rows: (type.kind === 'array' ? (type.element as Type) : type).rows,
      location: next++,
    }));
  });
}
