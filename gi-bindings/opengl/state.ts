// The server state of one context as plain data, one member per attribute group. Pairs are [front, back].
// Arrays of numbers are replaced, never written to.
// Enables are in `GlContext.enabled`; materials, in `GlContext.current`.
import * as GL from './constants.generated.ts';
import { MAX_CLIP_PLANES, MAX_LIGHTS, MAX_POINT_SIZE, MAX_TEXTURE_COORDS, MAX_TEXTURE_IMAGE_UNITS } from './limits.ts';

function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Position and direction are in eye space. */
function initialLight(index: number) {
  const colour = index === 0 ? [1, 1, 1, 1] : [0, 0, 0, 1];
  return {
    ambient: [0, 0, 0, 1],
    diffuse: colour,
    specular: colour,
    position: [0, 0, 1, 0],
    spotDirection: [0, 0, -1],
    spotExponent: 0,
    spotCutoff: 180,
    constantAttenuation: 1,
    linearAttenuation: 0,
    quadraticAttenuation: 0,
  };
}

function initialCombiner(operand: number) {
  return {
    mode: GL.MODULATE as number,
    scale: 1,
    source0: GL.TEXTURE as number,
    source1: GL.PREVIOUS as number,
    source2: GL.CONSTANT as number,
    operand0: operand,
    operand1: operand,
    operand2: GL.SRC_ALPHA as number,
  };
}

export function initialTextureUnit() {
  return {
    /** The enabled texture targets and TEXTURE_GEN_S to Q. */
    enabled: new Set<number>(),
    envMode: GL.MODULATE as number,
    envColor: [0, 0, 0, 0],
    rgb: initialCombiner(GL.SRC_COLOR),
    alpha: initialCombiner(GL.SRC_ALPHA),
    lodBias: 0,
    coordReplace: false,
    /** For S, T, R and Q. */
    generation: times(4, (axis) => {
      const plane = times(4, (i): number => (i === axis && axis < 2 ? 1 : 0));
      return { mode: GL.EYE_LINEAR as number, objectPlane: plane, eyePlane: plane };
    }),
  };
}

function initialStencilFace() {
  return {
    func: GL.ALWAYS as number,
    ref: 0,
    valueMask: -1,
    writeMask: -1,
    /** On stencil failure, on depth failure, on success. */
    operations: [GL.KEEP, GL.KEEP, GL.KEEP] as number[],
  };
}

/** The functions of the alpha, stencil, depth and shadow tests. */
export const COMPARISONS = [GL.NEVER, GL.LESS, GL.EQUAL, GL.LEQUAL, GL.GREATER, GL.NOTEQUAL, GL.GEQUAL, GL.ALWAYS];

const HINTS = [
  GL.PERSPECTIVE_CORRECTION_HINT,
  GL.POINT_SMOOTH_HINT,
  GL.LINE_SMOOTH_HINT,
  GL.POLYGON_SMOOTH_HINT,
  GL.FOG_HINT,
  GL.GENERATE_MIPMAP_HINT,
  GL.TEXTURE_COMPRESSION_HINT,
  GL.FRAGMENT_SHADER_DERIVATIVE_HINT,
];

export function initialState(width: number, height: number) {
  return {
    raster: {
      /** In window coordinates, with the clip w last. */
      position: [0, 0, 0, 1],
      valid: true,
      distance: 0,
      color: [1, 1, 1, 1],
      secondaryColor: [0, 0, 0, 1],
      texCoords: times(MAX_TEXTURE_COORDS, () => [0, 0, 0, 1]),
    },
    point: {
      size: 1,
      sizeMin: 0,
      sizeMax: MAX_POINT_SIZE as number,
      fadeThresholdSize: 1,
      distanceAttenuation: [1, 0, 0],
      spriteOrigin: GL.UPPER_LEFT as number,
    },
    line: { width: 1, stipplePattern: 0xffff, stippleRepeat: 1 },
    polygon: {
      cullFace: GL.BACK as number,
      frontFace: GL.CCW as number,
      modes: [GL.FILL, GL.FILL] as number[],
      offsetFactor: 0,
      offsetUnits: 0,
    },
    /** A word per row from the bottom; bit 0 is the leftmost pixel. */
    polygonStipple: { rows: times(32, () => -1) },
    lighting: {
      shadeModel: GL.SMOOTH as number,
      ambient: [0.2, 0.2, 0.2, 1],
      localViewer: false,
      twoSide: false,
      colorControl: GL.SINGLE_COLOR as number,
      colorMaterialFace: GL.FRONT_AND_BACK as number,
      colorMaterialParameter: GL.AMBIENT_AND_DIFFUSE as number,
      lights: times(MAX_LIGHTS, initialLight),
    },
    fog: {
      mode: GL.EXP as number,
      color: [0, 0, 0, 0],
      density: 1,
      start: 0,
      end: 1,
      index: 0,
      source: GL.FRAGMENT_DEPTH as number,
    },
    depthBuffer: { func: GL.LESS as number, writeMask: true, clearValue: 1 },
    stencilBuffer: { faces: times(2, initialStencilFace), clearValue: 0 },
    viewport: { box: [0, 0, width, height], depthRange: [0, 1] },
    /** Clip planes are in eye space. */
    transform: { matrixMode: GL.MODELVIEW as number, clipPlanes: times(MAX_CLIP_PLANES, () => [0, 0, 0, 0]) },
    colorBuffer: {
      clearColor: [0, 0, 0, 0],
      writeMask: [true, true, true, true],
      alphaFunc: GL.ALWAYS as number,
      alphaRef: 0,
      /** Source and destination for RGB, then for alpha. */
      blendFactors: [GL.ONE, GL.ZERO, GL.ONE, GL.ZERO] as number[],
      /** For RGB and for alpha. */
      blendEquations: [GL.FUNC_ADD, GL.FUNC_ADD] as number[],
      blendColor: [0, 0, 0, 0],
    },
    /** By the hint's own constant. */
    hint: Object.fromEntries(HINTS.map((hint) => [hint, GL.DONT_CARE])) as Record<number, number>,
    /** A grid is the number of steps, the start and the end. */
    evaluators: { grid1: [1, 0, 1], grid2U: [1, 0, 1], grid2V: [1, 0, 1] },
    list: { base: 0 },
    texture: { activeUnit: 0, units: times(MAX_TEXTURE_IMAGE_UNITS, initialTextureUnit) },
    scissor: { box: [0, 0, width, height] },
    multisample: { coverageValue: 1, coverageInvert: false },
  };
}

export type GlState = ReturnType<typeof initialState>;
export type Light = ReturnType<typeof initialLight>;
export type TextureUnit = ReturnType<typeof initialTextureUnit>;
export type Combiner = ReturnType<typeof initialCombiner>;
export type StencilFace = ReturnType<typeof initialStencilFace>;

/** The sides that FRONT, BACK or FRONT_AND_BACK names, as indices into a pair; `undefined` for anything else. */
export function sidesOf(face: number): number[] | undefined {
  if (face === GL.FRONT_AND_BACK) return [0, 1];
  if (face === GL.FRONT) return [0];
  return face === GL.BACK ? [1] : undefined;
}
