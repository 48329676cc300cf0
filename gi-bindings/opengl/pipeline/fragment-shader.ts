// Wraps a fragment stage, fixed or a user's, in the rasterisation rules and tests that WebGL lacks.

import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import { placesOf } from '../numbers.ts';
import { writingSource } from './color-writing.ts';
import type { PipelineKey } from './key.ts';
import { lines } from './shader-text.ts';
import type { RectangleKind, Variant, Varyings } from './variant.ts';

const COMPARISONS: Record<number, string> = {
  [GL.LESS]: '<',
  [GL.EQUAL]: '==',
  [GL.LEQUAL]: '<=',
  [GL.GREATER]: '>',
  [GL.NOTEQUAL]: '!=',
  [GL.GEQUAL]: '>=',
};

const RECTANGLE_SOURCES: Record<RectangleKind, string> = {
  color: 'sf_Color = texture(sf_Rectangle, sf_vRectangle);',
  bitmap: 'if (texture(sf_Rectangle, sf_vRectangle).r < 0.5) discard;',
  depth: 'gl_FragDepth = texture(sf_Rectangle, sf_vRectangle).r;',
};

/**
 * `line` is the pixels along the line, those across it, and half its width. The quad of a line that starts behind
 * the eye is twisted, and spills past that width.
 */
const TRIM_LINE = `vec3 line = sf_vLine.xyz / sf_vLine.w;
  if (abs(line.y) > line.z + (sf_Multisampled ? 0.75 : 0.02)) discard;`;

/** Where two triangles meet, their shares of a pixel add up to one. */
const POLYGON_COVERAGE = `vec3 shares = clamp(sf_vEdges.xyz / sf_vEdges.w + 0.5, 0.0, 1.0);
  float covered = shares.x + shares.y + shares.z - 2.0;
  if (covered <= 0.0) discard;
  sf_FragColor.a *= covered;`;

function alphaTest(func: number | undefined): string | false {
  if (func === undefined || func === GL.ALWAYS) return false;
  if (func === GL.NEVER) return 'discard;';
  return `if (!(round(255.0 * clamp(sf_FragColor.a, 0.0, 1.0)) ${COMPARISONS[func]} sf_AlphaRef)) discard;`;
}

/** The share of the pixel that a round point or a smooth line covers. With MSAA, samples stand in for alpha. */
function coverage(key: PipelineKey, { shape }: Variant): string | false {
  if (shape === 'wide-lines' && key.smoothLines) {
    return `if (!sf_Multisampled) sf_FragColor.a *=
      clamp(0.5 * sf_LineWidth + 0.5 - abs(line.y), 0.0, 1.0) * clamp(min(sf_vLength.x, sf_vLength.y) / sf_vLine.w, 0.0, 1.0);`;
  }
  if (shape !== 'points' || key.spriteUnits !== undefined) return false;
  return lines(
    'float radius = length(gl_PointCoord - 0.5);',
    'if (sf_Multisampled) { if (radius > 0.5 && sf_vPointSize > 2.0) discard; }',
    key.smoothPoints &&
      `else {
        float inside = 0.5 * sf_vPointSize + 0.5 - radius * (sf_vPointSize + 1.0);
        if (inside <= 0.0) discard;
        sf_FragColor.a *= min(inside, 1.0);
      }`,
  );
}

/** The shader's text, less its uniforms. */
export function fragmentShader(key: PipelineKey, stage: string, variant: Variant, varyings: Varyings): string {
  const { shape, rectangle } = variant;
  const polygon = shape === 'triangles' && !rectangle;
  const hasOutputs = stage.includes('sf_colorFor');
  const replaced = placesOf(shape === 'points' ? (key.spriteUnits ?? 0) : 0);
  return lines(
    varyings.declare('in'),
    hasOutputs && 'vec4 sf_colorFor(int index);',
    `vec4 sf_Color, sf_SecondaryColor, sf_FragColor, sf_TexCoord[${MAX_TEXTURE_COORDS}];
    float sf_FogFragCoord; vec2 sf_PointCoord; bool sf_FrontFacing;
    out vec4 sf_output;
    void sf_main();
    void main() {`,
    (varyings.bothSides || stage.includes('sf_FrontFacing')) &&
      `sf_FrontFacing = ${shape === 'wide-lines' || rectangle ? 'true' : 'gl_FrontFacing'};`,
    shape === 'points' &&
      `sf_PointCoord = vec2(gl_PointCoord.x, ${key.spriteOriginBelow ? '1.0 - ' : ''}gl_PointCoord.y);`,
    varyings.colours.map(
      (name) => `sf_${name} = ${varyings.bothSides ? `!sf_FrontFacing ? sf_vBack${name} : ` : ''}sf_vFront${name};`,
    ),
    varyings.texCoords.map(
      (unit) =>
        `sf_TexCoord[${unit}] = ${replaced.includes(unit) ? 'vec4(sf_PointCoord, 0.0, 1.0)' : `sf_vTexCoord${unit}`};`,
    ),
    varyings.fog && 'sf_FogFragCoord = sf_vFog;',
    rectangle && RECTANGLE_SOURCES[rectangle],
    // Discards come after the stage, whose derivatives need every fragment.
    'sf_main();',
    varyings.clipPlanes.map((plane) => `if (sf_vClip${plane} < 0.0) discard;`),
    polygon &&
      key.polygonStipple &&
      'if (((sf_PolygonStipple[int(gl_FragCoord.y) & 31] >> (int(gl_FragCoord.x) & 31)) & 1) == 0) discard;',
    shape === 'wide-lines' && TRIM_LINE,
    shape === 'wide-lines' &&
      key.lineStipple &&
      'if (((sf_LinePattern >> (int((line.x + 0.01) / sf_LineRepeat) & 15)) & 1) == 0) discard;',
    coverage(key, variant),
    varyings.edges && POLYGON_COVERAGE,
    key.alphaToOne && 'if (sf_Multisampled) sf_FragColor.a = 1.0;',
    alphaTest(key.alphaFunc),
    hasOutputs && 'if (sf_DrawBuffer != 0) sf_FragColor = sf_colorFor(sf_DrawBuffer);',
    !variant.counting && writingSource(key.logicOp, key.blend, variant.encoding),
    `sf_output = ${variant.counting ? 'vec4(1.0 / 255.0)' : 'sf_FragColor'};`,
    '}',
    stage,
  );
}
