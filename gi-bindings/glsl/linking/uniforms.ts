import { fail } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { Variable } from '../shader.ts';
import type { Type } from '../types.ts';

/** What the author can set: a uniform of a basic type or an array of one. Structures are taken apart. */
export interface LinkedUniform {
  /** As the author spells it, such as `lights[1].colour`. */
  name: string;
  /** As the output spells it. */
  code: string;
  type: Type;
  initial?: number[];
  /** For a sampler, or an array of them: the first of its slots. */
  firstSampler?: number;
}

/** One sampler of the program. Its place in the list is its value in the output. */
export interface SamplerSlot {
  type: Type;
  /** Its place among the program's uniforms. */
  uniform: number;
  element: number;
}

export function listUniforms(
  variables: Variable[],
  slots: number,
): { uniforms: LinkedUniform[]; samplers: SamplerSlot[] } {
  const uniforms: LinkedUniform[] = [];
  const samplers: SamplerSlot[] = [];
  let total = 0;
  for (const variable of variables) {
    let offset = 0;
    const visit = (name: string, code: string, type: Type): void => {
      const basic = type.kind === 'array' ? (type.element as Type) : type;
      if (type.fields)
        for (const field of type.fields) visit(`${name}.${field.name}`, `${code}.${field.code}`, field.type);
      else if (basic.fields) for (let i = 0; i < type.columns; i++) visit(`${name}[${i}]`, `${code}[${i}]`, basic);
      else {
        const firstSampler = basic.kind === 'sampler' ? samplers.length : undefined;
        for (let element = 0; basic.kind === 'sampler' && element < type.size; element++) {
          samplers.push({ type: basic, uniform: uniforms.length, element });
        }
        uniforms.push({ name, code, type, firstSampler, initial: variable.value?.slice(offset, offset + type.size) });
        offset += type.size;
      }
    };
    total += variable.type.size;
    if (total > LIMITS.components) fail(variable.at, `the uniforms hold more than ${LIMITS.components} numbers`);
    visit(variable.name, variable.code, variable.type);
    if (samplers.length > slots) fail(variable.at, `this program can have at most ${slots} samplers`);
  }
  return { uniforms, samplers };
}
