// GLSL for what WebGL's samplers lack: GL_CLAMP, border colours and GL_DEPTH_TEXTURE_MODE.
import * as GL from '../constants.generated.ts';

/** The facts about a texture that shape the shader which samples it. */
export interface SamplingFacts {
  target: number;
  /** GL_DEPTH_TEXTURE_MODE of a depth texture. */
  depthMode?: number;
  /** GL_TEXTURE_COMPARE_FUNC, when the texture compares. */
  comparison?: number;
  /** WebGL does not filter depth, unless it compares. */
  blendsDepth?: true;
  /** Set when the border can show. */
  border?: { wraps: number[]; minLinear: boolean; magLinear: boolean; mipmapped: boolean };
}

/** Equal for textures that one shader can sample. */
export type SamplingKey = string;

export function samplingKey(facts: SamplingFacts): SamplingKey {
  return JSON.stringify(facts);
}

export function samplingFacts(key: SamplingKey): SamplingFacts {
  return JSON.parse(key);
}

const DEPTH_MODES: Record<number, string> = {
  [GL.LUMINANCE]: 'vec4(texel.rrr, 1.0)',
  [GL.INTENSITY]: 'texel.rrrr',
  [GL.ALPHA]: 'vec4(0.0, 0.0, 0.0, texel.r)',
  [GL.RED]: 'vec4(texel.r, 0.0, 0.0, 1.0)',
};

/** From GL_NEVER to GL_ALWAYS. */
const COMPARISONS = ['false', 'a < b', 'a == b', 'a <= b', 'a > b', 'a != b', 'a >= b', 'true'];

function depthBlend(sampler: string): string {
  const tap = (x: number, y: number): string => `textureLod(${sampler}, (corner + vec2(${x}, ${y})) / extent, 0.0).r`;
  return `vec2 extent = vec2(textureSize(${sampler}, 0));
    vec2 corner = floor(at.xy * extent - 0.5) + 0.5, share = at.xy * extent - corner;
    texel.r = mix(mix(${tap(0, 0)}, ${tap(1, 0)}, share.x), mix(${tap(0, 1)}, ${tap(1, 1)}, share.x), share.y);`;
}

/** WebGL clamps to the edge; the share of the filter that falls outside is then given to the border. */
function borderBlend(id: number, sampler: string, facts: SamplingFacts, hasDerivatives: boolean): string {
  if (!facts.border) return '';
  const { wraps, minLinear, magLinear, mipmapped } = facts.border;
  const size = `vec3(textureSize(${sampler}, 0)${facts.target === GL.TEXTURE_3D ? '' : ', 0'})`;
  const shares = wraps.map((wrap, axis) => {
    if (wrap !== GL.CLAMP && wrap !== GL.CLAMP_TO_BORDER) return '1.0';
    const inside = `(0.5 - abs(at[${axis}] - 0.5))`;
    const texels = `${wrap === GL.CLAMP ? `max(${inside}, 0.0)` : inside} * size[${axis}]`;
    return `(blends ? clamp(${texels} + 0.5, 0.0, 1.0) : step(0.0, ${texels}))`;
  });
  const border = facts.comparison ? `vec4(float(${COMPARISONS[facts.comparison - GL.NEVER]}))` : `u_border${id}`;
  return `vec3 size = ${size};
    float shrink = ${hasDerivatives ? 'max(length(dFdx(at * size)), length(dFdy(at * size)))' : '1.0'};
    bool blends = shrink > 1.0 ? ${minLinear} : ${magLinear};
    ${mipmapped ? 'size = max(size / max(shrink, 1.0), 1.0);' : ''}
    float a = clamp(at.z, 0.0, 1.0), b = u_border${id}.r;
    texel = mix(${border}, texel, ${shares.join(' * ')});`;
}

/**
 * Declares `u_border<id>` and `vec4 finishTexel<id>(vec4 texel, vec3 at)`, which turns what `sampler` gave at `at`
 * into what OpenGL gives. Coordinates need no change before the lookup.
 */
export function finishingSource(id: number, sampler: string, key: SamplingKey, hasDerivatives: boolean): string {
  const facts = samplingFacts(key);
  return `uniform vec4 u_border${id};
  vec4 finishTexel${id}(vec4 texel, vec3 at) {
    ${facts.blendsDepth ? depthBlend(sampler) : ''}
    ${borderBlend(id, sampler, facts, hasDerivatives)}
    return ${facts.depthMode ? DEPTH_MODES[facts.depthMode] : 'texel'};
  }`;
}

/** Declares `u_texture<unit>`, `u_border<unit>`, `u_lodBias<unit>` and `vec4 sampleTexture<unit>(vec4 coord)`. */
export function samplingSource(unit: number, key: SamplingKey): string {
  const { target, comparison } = samplingFacts(key);
  const isCube = target === GL.TEXTURE_CUBE_MAP;
  const shape = isCube ? 'Cube' : target === GL.TEXTURE_3D ? '3D' : '2D';
  const sampler = `u_texture${unit}`;
  const plain = shape === '2D' ? 'at.xy' : 'at';
  // Not every driver clamps the reference value.
  const compared = isCube ? 'vec4(at, clamp(coord.w, 0.0, 1.0))' : 'vec3(at.xy, clamp(at.z, 0.0, 1.0))';
  return `uniform highp sampler${shape}${comparison ? 'Shadow' : ''} ${sampler};
  uniform float u_lodBias${unit};
  ${finishingSource(unit, sampler, key, true)}
  vec4 sampleTexture${unit}(vec4 coord) {
    vec3 at = coord.xyz${isCube ? '' : ' / coord.w'};
    ${target === GL.TEXTURE_1D ? 'at.y = 0.5;' : ''}
  ${target === GL.TEXTURE_RECTANGLE ? `at.xy /= vec2(textureSize(${sampler}, 0));` : ''}
    return finishTexel${unit}(vec4(texture(${sampler}, ${comparison ? compared : plain}, u_lodBias${unit})), at);
  }`;
}
