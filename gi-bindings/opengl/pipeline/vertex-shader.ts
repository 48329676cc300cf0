// Wraps a vertex stage, fixed or a user's, in what OpenGL does before and after it.

import { MAX_POINT_SIZE, MAX_TEXTURE_COORDS } from '../limits.ts';
import { MATRICES_PER_ROW } from '../vertices/palette.ts';
import { CORNER, EDGE_DISTANCES, MATRIX_INDEX, OTHER_END, OUTLINE } from '../vertices/slots.ts';
import { attributesIn } from './attributes.ts';
import type { PipelineKey } from './key.ts';
import { stageSizesPoints } from './key.ts';
import { BuiltInUses, lines } from './shader-text.ts';
import type { Variant, Varyings } from './variant.ts';

/** What a shader can work out from the modelview matrix, so that blocks under several matrices can share a draw. */
export const DERIVED_MATRICES = ['ModelViewProjectionMatrix', 'NormalMatrix', 'NormalScale'];

const input = (slot: number): string => `sf_in${slot}`;

const OUTPUT_GLOBALS = `vec4 sf_FrontColor, sf_BackColor, sf_FrontSecondaryColor, sf_BackSecondaryColor;
  vec4 sf_ClipVertex, sf_TexCoord[${MAX_TEXTURE_COORDS}];
  float sf_FogFragCoord, sf_PointSize;`;

const PALETTE_LOOKUP = `int matrix = int(${input(MATRIX_INDEX)}.x);
  ivec2 cell = ivec2(4 * (matrix & ${MATRICES_PER_ROW - 1}), matrix >> ${Math.log2(MATRICES_PER_ROW)});
  sf_ModelViewMatrix = mat4(${[0, 1, 2, 3].map((column) => `texelFetch(sf_Palette, cell + ivec2(${column}, 0), 0)`)});`;

const NORMAL_MATRIX = `mat3 axes = mat3(sf_ModelViewMatrix);
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  float volume = dot(axes[0], cofactors[0]);
  sf_NormalMatrix = volume == 0.0 ? mat3(1.0) : cofactors / volume;
  sf_NormalScale = 1.0 / length(sf_NormalMatrix[2]);`;

/**
 * As in Mesa, a smooth line reaches half a pixel past each end, and one shorter than a pixel is fainter all over.
 * `sf_vLength` is the coverage that each end allows.
 */
const LENGTHEN_SMOOTH_LINE = `float span = length(pixels), rise = span < 1.0 ? 2.0 * span : span + 1.0;
  sf_vLength = vec2(corner.x, 1.0 - corner.x) * rise * gl_Position.w;
  if (start.w <= 0.0 || end.w <= 0.0) sf_vLength = vec2(gl_Position.w);
  else if (!sf_Multisampled) gl_Position.xy += (corner.x - 0.5) * vec2(across.y, -across.x) / halfView * gl_Position.w;`;

/** Moves a corner of a wide line to its side. Aliased lines grow along the minor axis, and others at right angles. */
function spreadLine(key: PipelineKey): string {
  return lines(
    `vec4 corner = ${input(CORNER)};
    vec4 start = corner.x == 0.0 ? gl_Position : other, end = corner.x == 0.0 ? other : gl_Position;
    vec2 halfView = 0.5 * sf_Viewport.zw;
    vec2 along = (end.xy * start.w - start.xy * end.w) * halfView;
    bool upright = ${key.smoothLines ? 'true' : 'sf_Multisampled'};
    vec2 across = abs(along.x) >= abs(along.y) ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    float reach = 0.5 * max(round(sf_LineWidth), 1.0);
    if (upright) {
      across = vec2(-along.y, along.x) / max(length(along), 1e-30);
      reach = 0.5 * sf_LineWidth + (sf_Multisampled ? 0.0 : 0.5);
    }
    vec2 pixels = abs(along / (start.w * end.w));
    float travelled = corner.z + corner.x * (upright ? length(pixels) : max(pixels.x, pixels.y));
    sf_vLine = vec4(travelled, corner.y * reach, reach, 1.0) * gl_Position.w;
    gl_Position.xy += corner.y * reach * across / halfView * gl_Position.w;`,
    key.smoothLines && LENGTHEN_SMOOTH_LINE,
  );
}

function sizePoint(key: PipelineKey): string {
  const exact = key.spriteUnits !== undefined ? 'true' : 'sf_Multisampled';
  return lines(
    `float size = clamp(${stageSizesPoints(key) ? 'sf_PointSize' : 'sf_Point.size'}, sf_Point.sizeMin, sf_Point.sizeMax);`,
    // Some drivers keep a point whose centre is outside the view.
    'if (any(greaterThan(abs(gl_Position.xy), gl_Position.ww))) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);',
    `sf_vPointSize = clamp(size, 1.0, ${MAX_POINT_SIZE}.0);`,
    `gl_PointSize = ${exact} ? sf_vPointSize : ${key.smoothPoints ? 'sf_vPointSize + 1.0' : 'ceil(sf_vPointSize - 0.5)'};`,
  );
}

function passColours(key: PipelineKey, { colours, bothSides }: Varyings, uses: BuiltInUses): string[] {
  return colours.map((name) => {
    const front = `sf_Front${name}`;
    // Mesa shows the front's colour where a shader gives the back none.
    const back = uses.has(`Back${name}`) ? `sf_Back${name}` : front;
    const shown = key.twoSide && key.outlines ? `${input(OUTLINE)}.y > 0.0 ? ${back} : ${front}` : front;
    return lines(
      `sf_vFront${name} = clamp(${shown}, 0.0, 1.0);`,
      bothSides && `sf_vBack${name} = clamp(${back}, 0.0, 1.0);`,
    );
  });
}

export interface VertexPlan {
  key: PipelineKey;
  stage: string;
  variant: Variant;
  varyings: Varyings;
  /** Whether `DERIVED_MATRICES` are computed here, and not uploaded. */
  derivesMatrices: boolean;
  otherEndSlots: readonly number[];
}

/** The shader's text, less its uniforms; the names that it must not declare as uniforms; and the slot of each input. */
export function vertexShader(plan: VertexPlan): { text: string; computed: string[]; inputs: number[] } {
  const { key, stage, variant, varyings, derivesMatrices, otherEndSlots } = plan;
  const uses = new BuiltInUses(stage);
  const attributes = attributesIn(uses);
  const rectangle = variant.rectangle !== undefined;
  const runStage = (slotOf: (slot: number) => number): string =>
    lines(
      attributes.map(({ name, slot, type }) => `sf_${name} = ${type}(${input(slotOf(slot))});`),
      'sf_main();',
    );
  const main = lines(
    'void main() {',
    'sf_FrontColor = sf_BackColor = sf_FrontSecondaryColor = sf_BackSecondaryColor = vec4(0.0, 0.0, 0.0, 1.0);',
    varyings.texCoords.map((unit) => `sf_TexCoord[${unit}] = vec4(0.0, 0.0, 0.0, 1.0);`),
    variant.palette && PALETTE_LOOKUP,
    derivesMatrices && [
      uses.has('ModelViewProjectionMatrix') &&
        'sf_ModelViewProjectionMatrix = sf_ProjectionMatrix * sf_ModelViewMatrix;',
      (uses.has('NormalMatrix') || uses.has('NormalScale')) && NORMAL_MATRIX,
    ],
    variant.shape === 'wide-lines' && [
      runStage((slot) => (otherEndSlots.includes(slot) ? OTHER_END + slot : slot)),
      'vec4 other = gl_Position;',
    ],
    runStage((slot) => slot),
    passColours(key, varyings, uses),
    varyings.texCoords.map((unit) => `sf_vTexCoord${unit} = sf_TexCoord[${unit}];`),
    varyings.fog && 'sf_vFog = sf_FogFragCoord;',
    varyings.clipPlanes.length > 0 &&
      !uses.has('ClipVertex') &&
      'sf_ClipVertex = sf_ProjectionMatrixInverse * gl_Position;',
    varyings.clipPlanes.map((plane) => `sf_vClip${plane} = dot(sf_ClipVertex, sf_ClipPlane[${plane}]);`),
    varyings.edges && `sf_vEdges = vec4(${input(EDGE_DISTANCES)}.xyz, 1.0) * gl_Position.w;`,
    variant.shape === 'points' && sizePoint(key),
    variant.shape === 'wide-lines' && spreadLine(key),
    // WebGL has no reversed depth range, so it is given the ordered one and mirrored depths.
    key.reversedDepth && !rectangle && 'gl_Position.z = -gl_Position.z;',
    key.outlines && !rectangle && `gl_Position.z += 2.0 * ${input(OUTLINE)}.x * gl_Position.w;`,
    rectangle && `sf_vRectangle = ${input(CORNER)}.xy;`,
    '}',
  );
  const inputs = [...new Set(Array.from(main.matchAll(/sf_in(\d+)/g), (match) => Number(match[1])))].sort(
    (a, b) => a - b,
  );
  const text = lines(
    inputs.map((slot, location) => `layout(location = ${location}) in vec4 ${input(slot)};`),
    attributes.map(({ name, type }) => `${type} sf_${name};`),
    varyings.declare('out'),
    OUTPUT_GLOBALS,
    variant.palette && 'mat4 sf_ModelViewMatrix;',
    derivesMatrices && 'mat4 sf_ModelViewProjectionMatrix; mat3 sf_NormalMatrix; float sf_NormalScale;',
    uses.has('ftransform') && 'vec4 sf_ftransform() { return sf_ProjectionMatrix * (sf_ModelViewMatrix * sf_Vertex); }',
    // ANGLE zeroes every output at the top of `main`, so the stage's own must be declared by then.
    stage,
    main,
  );
  const computed = [...(derivesMatrices ? DERIVED_MATRICES : []), ...(variant.palette ? ['ModelViewMatrix'] : [])];
  return { text, computed, inputs };
}
