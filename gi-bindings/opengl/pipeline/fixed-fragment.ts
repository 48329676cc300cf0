// The fixed-function fragment stage, written as a user's would be.

import * as GL from '../constants.generated.ts';
import type { Combiner } from '../state/texture-unit.ts';
import { samplingSource } from '../textures/sampling.ts';
import type { PipelineKey, UnitKey } from './key.ts';
import { lines } from './shader-text.ts';

const FOG_FACTORS: Record<number, string> = {
  [GL.LINEAR]: '(sf_Fog.end - depth) * sf_Fog.scale',
  [GL.EXP]: 'exp(-sf_Fog.density * depth)',
  [GL.EXP2]: 'exp(-sf_Fog.density * sf_Fog.density * depth * depth)',
};

const DOT3 = (a: string, b: string): string => `vec4(4.0 * dot(${a}.rgb - 0.5, ${b}.rgb - 0.5))`;

/** Each takes and gives vec4s. */
const COMBINE_FUNCTIONS: Record<number, (a: string, b: string, c: string) => string> = {
  [GL.REPLACE]: (a) => a,
  [GL.MODULATE]: (a, b) => `${a} * ${b}`,
  [GL.ADD]: (a, b) => `${a} + ${b}`,
  [GL.ADD_SIGNED]: (a, b) => `${a} + ${b} - 0.5`,
  [GL.INTERPOLATE]: (a, b, c) => `mix(${b}, ${a}, ${c})`,
  [GL.SUBTRACT]: (a, b) => `${a} - ${b}`,
  [GL.DOT3_RGB]: DOT3,
  [GL.DOT3_RGBA]: DOT3,
};

function combine(combiner: Combiner, unit: number): string {
  const named: Record<number, string> = {
    [GL.TEXTURE]: `texel${unit}`,
    [GL.CONSTANT]: `sf_TextureEnvColor[${unit}]`,
    [GL.PRIMARY_COLOR]: 'sf_Color',
    [GL.PREVIOUS]: 'colour',
  };
  const [a, b, c] = ([0, 1, 2] as const).map((i) => {
    const source = combiner[`source${i}`];
    const operand = combiner[`operand${i}`];
    const whole = named[source] ?? `texel${source - GL.TEXTURE0}`;
    const value = operand === GL.SRC_ALPHA || operand === GL.ONE_MINUS_SRC_ALPHA ? `${whole}.aaaa` : whole;
    return operand === GL.SRC_COLOR || operand === GL.SRC_ALPHA ? value : `(1.0 - ${value})`;
  });
  return `((${COMBINE_FUNCTIONS[combiner.mode](a, b, c)}) * ${combiner.scale}.0)`;
}

/** The colour after one unit's texture environment. */
function environment({ index, envMode, baseFormat, combiners }: UnitKey): string {
  if (combiners) {
    const [rgb, alpha] = combiners.map((combiner) => combine(combiner, index));
    return combiners[0].mode === GL.DOT3_RGBA ? rgb : `vec4(${rgb}.rgb, ${alpha}.a)`;
  }
  const texel = `texel${index}`;
  if (envMode === GL.DECAL) {
    if (baseFormat === GL.RGB || baseFormat === GL.RGBA)
      return `vec4(mix(colour.rgb, ${texel}.rgb, ${texel}.a), colour.a)`;
    return 'colour';
  }
  const modulated = `(colour * ${texel})`;
  const results: Record<number, string> = {
    [GL.REPLACE]: texel,
    [GL.BLEND]: `mix(colour, sf_TextureEnvColor[${index}], ${texel})`,
    [GL.ADD]: `(colour + ${texel})`,
  };
  const result = results[envMode] ?? modulated;
  const hasAlpha = baseFormat !== GL.RGB && baseFormat !== GL.LUMINANCE;
  const alpha = envMode === GL.REPLACE || baseFormat === GL.INTENSITY ? result : modulated;
  return `vec4(${baseFormat === GL.ALPHA ? 'colour' : result}.rgb, ${hasAlpha ? alpha : 'colour'}.a)`;
}

export function fixedFragmentStage({ units, colorSum, fogMode }: PipelineKey): string {
  const environments = lines(units.map((unit) => `colour = clamp(${environment(unit)}, 0.0, 1.0);`));
  // A combiner may name a unit that has no texture.
  const texels = new Set(Array.from(environments.matchAll(/texel(\d+)/g), (match) => Number(match[1])));
  const sample = (unit: number): string =>
    units.some(({ index }) => index === unit) ? `sampleTexture${unit}(sf_TexCoord[${unit}])` : 'vec4(0.0)';
  return lines(
    units.map(({ index, sampling }) => samplingSource(index, sampling)),
    'void sf_main() {',
    [...texels].map((unit) => `vec4 texel${unit} = ${sample(unit)};`),
    'vec4 colour = sf_Color;',
    environments,
    colorSum && 'colour.rgb = min(colour.rgb + sf_SecondaryColor.rgb, 1.0);',
    fogMode !== undefined &&
      `float depth = sf_FogFragCoord;
      colour.rgb = mix(sf_Fog.color.rgb, colour.rgb, clamp(${FOG_FACTORS[fogMode]}, 0.0, 1.0));`,
    'sf_FragColor = colour;',
    '}',
  );
}
