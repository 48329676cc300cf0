// GLSL ES cannot choose a sampler at run time and has no 1D textures. So a sampler value is the int number of a
// slot, and each form of lookup is a function that reads the slot. Drivers fold the choice away when it is constant.
import { dimensions, isShadow, type Lookup } from '../built-ins/textures.ts';
import { header } from '../checking/generated.ts';
import { literal } from '../folding/literal.ts';
import { type Type, vectorOf } from '../types.ts';
import type { LinkedProgram } from './link.ts';

/** How a slot's texture is read, where WebGL alone would not do what OpenGL does. */
export interface Sampling {
  /** GLSL that the other two rely on. */
  declarations: string;
  /** Gives the vec3 to sample at, from the vec3 that was asked for. */
  coordinate(asked: string): string;
  /** Gives the vec4 result, from the vec4 that WebGL returned. */
  texel(sampled: string, asked: string): string;
}

export function samplerName(slot: number): string {
  return `slot${slot}`;
}

/** Declares the slots that `lookups` can read, and a function for each lookup. */
export function lookupFunctions(
  program: LinkedProgram,
  lookups: Lookup[],
  sampling: (slot: number) => Sampling,
): string[] {
  const declared = new Map<number, string>();
  const functions = lookups.map((lookup) => {
    const slots = program.samplers.flatMap(({ type, uniform }, slot) =>
      type === lookup.parameters[0].type && (!lookup.sampler || lookup.sampler === program.uniforms[uniform].code)
        ? [slot]
        : [],
    );
    const branches = slots.map((slot, i) => {
      const { name } = program.samplers[slot].type;
      declared.set(
        slot,
        `uniform highp ${name.replace('1D', '2D')} ${samplerName(slot)};\n${sampling(slot).declarations}`,
      );
      return `${i < slots.length - 1 ? `if (p0 == ${slot}) ` : ''}return ${read(lookup, samplerName(slot), sampling(slot))};`;
    });
    const names = lookup.parameters.map((_, i) => `p${i}`);
    return `${header(lookup.code, lookup, names)} { ${lookup.operation === 'sample' ? askedCoordinate(lookup) : ''}${branches.join(' ')} }`;
  });
  return [...declared.values(), ...functions];
}

/** Declares `at`: s, t and r after the divide. A 1D texture is read along the middle of its one row. */
function askedCoordinate({ parameters: [sampler, coordinate], projective }: Lookup): string {
  const divide = projective ? ` / p1[${coordinate.type.rows - 1}]` : '';
  const count = dimensions(sampler.type);
  const part = (i: number): string => (coordinate.type.rows === 1 ? 'p1' : `p1[${i}]${divide}`);
  return `vec3 at = vec3(${part(0)}, ${count > 1 ? part(1) : '0.5'}, ${count > 2 || isShadow(sampler.type) ? part(2) : '0.0'}); `;
}

function read(lookup: Lookup, sampler: string, sampling: Sampling): string {
  const { operation, level, offset, result } = lookup;
  const type: Type = lookup.parameters[0].type;
  const line = dimensions(type) === 1;
  const widened = (code: string, as: string): string => (line ? `${as}(${code}, 0)` : code);
  if (operation === 'size') return `textureSize(${sampler}, p1)${line ? '.x' : ''}`;
  const shift = offset ? `, ${widened(literal(vectorOf('int', offset.length), offset), 'ivec2')}` : '';
  const suffix = offset ? 'Offset' : '';
  if (operation === 'fetch')
    return sampling.texel(`texelFetch${suffix}(${sampler}, ${widened('p1', 'ivec2')}, p2${shift})`, 'vec3(0.5)');
  const at = `${sampling.coordinate('at')}${dimensions(type) < 3 && !isShadow(type) ? '.xy' : ''}`;
  const call = {
    plain: `texture${suffix}(${sampler}, ${at}${shift})`,
    bias: `texture${suffix}(${sampler}, ${at}${shift}, p2)`,
    lod: `textureLod${suffix}(${sampler}, ${at}, p2${shift})`,
    grad: `textureGrad${suffix}(${sampler}, ${at}, ${widened('p2', 'vec2')}, ${widened('p3', 'vec2')}${shift})`,
  }[level ?? 'plain'];
  return result.size === 1 ? call : sampling.texel(`vec4(${call})`, 'at');
}
