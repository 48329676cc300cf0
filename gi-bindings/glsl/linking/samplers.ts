// GLSL ES cannot choose a sampler at run time and has no 1D textures. So a sampler value is the int number of a
// slot, and each form of lookup is a function that reads the slot. Drivers fold the choice away when it is constant.
import { dimensions, isRectangle, isShadow, type Lookup } from '../built-ins/textures.ts';
import { header } from '../checking/helper-functions.ts';
import { literal } from '../folding/literal.ts';
import type { Stage } from '../shader.ts';
import { vectorOf } from '../types.ts';
import type { LinkedProgram } from './link.ts';
import type { LinkedStage } from './stage.ts';

/** How a slot's texture is read, where WebGL alone would not do what OpenGL does. */
export interface Sampling {
  /** GLSL that declares the other two. */
  declarations: string;
  /** The name of a function `vec4 (vec4 texel, vec3 at)` that corrects what WebGL gave. */
  finish?: string;
  /** The name of a float to add to the level of detail. */
  bias?: string;
}

export function samplerName(slot: number): string {
  return `slot${slot}`;
}

/** Declares the slots that the stage can read, and a function for each lookup. */
export function lookupFunctions(
  program: LinkedProgram,
  { lookups, stage }: LinkedStage,
  sampling: (slot: number) => Sampling,
): string[] {
  const declared = new Map<number, string>();
  const functions = [...lookups.values()].map((lookup) => {
    const slots = program.samplers.flatMap(({ type, uniform }, slot) =>
      type === lookup.parameters[0].type && (!lookup.sampler || lookup.sampler === program.uniforms[uniform].code)
        ? [slot]
        : [],
    );
    const branches = slots.map((slot, i) => {
      const { name } = program.samplers[slot].type;
      declared.set(
        slot,
        `uniform highp ${name.replace(/1D|2DRect/, '2D')} ${samplerName(slot)};\n${sampling(slot).declarations}`,
      );
      const sampler = samplerName(slot);
      const isScaled = lookup.operation === 'sample' && isRectangle(program.samplers[slot].type);
      const scaling = isScaled
        ? `vec2 texels = vec2(textureSize(${sampler}, 0)); at.xy /= texels; ${lookup.level === 'grad' ? 'p2 /= texels; p3 /= texels; ' : ''}`
        : '';
      return `${i < slots.length - 1 ? `if (p0 == ${slot}) ` : ''}{ ${scaling}return ${read(lookup, sampler, sampling(slot), stage)}; }`;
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

function read(lookup: Lookup, sampler: string, { finish, bias }: Sampling, stage: Stage): string {
  const { operation, level, offset, result } = lookup;
  const { type } = lookup.parameters[0];
  const line = dimensions(type) === 1;
  const widened = (code: string, as: string): string => (line ? `${as}(${code}, 0)` : code);
  const finished = (texel: string, at: string): string =>
    `${result.code}(${finish ?? ''}(vec4(${texel})${finish ? `, ${at}` : ''}))`;
  if (operation === 'size') return `textureSize(${sampler}, ${isRectangle(type) ? 0 : 'p1'})${line ? '.x' : ''}`;
  const shift = offset ? `, ${widened(literal(vectorOf('int', offset.length), offset), 'ivec2')}` : '';
  const call = (name: string, rest: string): string => `${name}${offset ? 'Offset' : ''}(${sampler}, ${rest})`;
  if (operation === 'fetch')
    return finished(
      call('texelFetch', `${widened('p1', 'ivec2')}, ${isRectangle(type) ? 0 : 'p2'}${shift}`),
      'vec3(0.5)',
    );
  // Not every driver clamps a shadow's reference value.
  const at = isShadow(type) ? 'vec3(at.xy, clamp(at.z, 0.0, 1.0))' : dimensions(type) < 3 ? 'at.xy' : 'at';
  if (level === 'grad')
    return finished(call('textureGrad', `${at}, ${widened('p2', 'vec2')}, ${widened('p3', 'vec2')}${shift}`), 'at');
  const detail = [level && 'p2', bias].filter(Boolean).join(' + ');
  if (level === 'lod' || stage === 'vertex')
    return finished(call('textureLod', `${at}, ${detail || '0.0'}${shift}`), 'at');
  return finished(call('texture', `${at}${shift}${detail && `, ${detail}`}`), 'at');
}
