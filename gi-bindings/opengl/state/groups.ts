// The server state of a context, by attribute group. glEnable, glGet, glPushAttrib and the key of the shaders all read
// this table. Pairs are [front, back]. Arrays of numbers are replaced, never written to.
// What belongs to an object, such as a texture, is with that object; current attributes and materials are in slots.

import * as GL from '../constants.generated.ts';
import { MAX_CLIP_PLANES, MAX_LIGHTS, MAX_POINT_SIZE, MAX_TEXTURE_COORDS, MAX_TEXTURE_IMAGE_UNITS } from '../limits.ts';
import { clampUnit, enabledBits, series } from '../numbers.ts';
import { declareLight } from './light.ts';
import { flag, notNegative, oneOf, scalar, vector } from './parsers.ts';
import type { Values } from './pieces.ts';
import { type Piece, piece } from './pieces.ts';
import { TEXTURE_UNIT } from './texture-unit.ts';

/** Works out one thing that the text of the shaders depends on. Nothing that a uniform can carry is such a thing. */
export type Fact<State> = (state: State, enabled: ReadonlySet<number>) => number | boolean | undefined;

export interface Group<Pieces = object, Facts = Record<string, Fact<never>>> {
  /** What glPushAttrib takes to save it. */
  bit: number;
  /** What glEnable takes. GL_ENABLE_BIT saves these too. */
  capabilities?: readonly number[];
  pieces: Pieces;
  /** By its name in the key of a pipeline. */
  shader?: Facts;
}

function group<Pieces, Facts extends Record<string, Fact<Values<Pieces>>> = Record<never, never>>(
  declared: Group<Pieces, Facts & Record<string, Fact<Values<Pieces>>>>,
): Group<Pieces, Facts> {
  return declared;
}

function isOn(capability: number): (state: unknown, enabled: ReadonlySet<number>) => boolean {
  return (_, enabled) => enabled.has(capability);
}

function declareStencilFace(func: number, ref: number, valueMask: number, writeMask: number, ...operations: number[]) {
  return {
    func: piece(GL.ALWAYS, func),
    ref: piece(0, ref),
    valueMask: piece(-1, valueMask),
    writeMask: piece(-1, writeMask),
    /** On stencil failure, on depth failure, on success. */
    operations: piece([GL.KEEP, GL.KEEP, GL.KEEP]).queryItems(...operations),
  };
}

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

function byName(names: number[], initial: number): Record<number, Piece<number>> {
  return Object.fromEntries(names.map((name) => [name, piece(initial, name)]));
}

export const GROUPS = {
  raster: group({
    bit: GL.CURRENT_BIT,
    pieces: {
      /** In window coordinates, with the clip w last. */
      position: piece([0, 0, 0, 1], GL.CURRENT_RASTER_POSITION),
      valid: piece(true, GL.CURRENT_RASTER_POSITION_VALID),
      distance: piece(0, GL.CURRENT_RASTER_DISTANCE),
      color: piece([1, 1, 1, 1], GL.CURRENT_RASTER_COLOR),
      secondaryColor: piece([0, 0, 0, 1], GL.CURRENT_RASTER_SECONDARY_COLOR),
      texCoords: series(0, MAX_TEXTURE_COORDS).map(() => piece([0, 0, 0, 1])),
    },
  }),
  point: group({
    bit: GL.POINT_BIT,
    capabilities: [GL.POINT_SMOOTH, GL.POINT_SPRITE],
    pieces: {
      size: piece(1, GL.POINT_SIZE),
      sizeMin: piece(0, GL.POINT_SIZE_MIN, notNegative),
      sizeMax: piece(MAX_POINT_SIZE, GL.POINT_SIZE_MAX, notNegative),
      fadeThresholdSize: piece(1, GL.POINT_FADE_THRESHOLD_SIZE, notNegative),
      distanceAttenuation: piece([1, 0, 0], GL.POINT_DISTANCE_ATTENUATION, vector(3)),
      spriteOrigin: piece(GL.UPPER_LEFT, GL.POINT_SPRITE_COORD_ORIGIN, oneOf(GL.UPPER_LEFT, GL.LOWER_LEFT)),
    },
    shader: {
      smoothPoints: isOn(GL.POINT_SMOOTH),
      attenuatesPoints: ({ distanceAttenuation: terms }) => terms[0] !== 1 || terms[1] !== 0 || terms[2] !== 0,
      spriteOriginBelow: ({ spriteOrigin }) => spriteOrigin === GL.LOWER_LEFT,
    },
  }),
  line: group({
    bit: GL.LINE_BIT,
    capabilities: [GL.LINE_SMOOTH, GL.LINE_STIPPLE],
    pieces: {
      width: piece(1, GL.LINE_WIDTH),
      stipplePattern: piece(0xffff, GL.LINE_STIPPLE_PATTERN),
      stippleRepeat: piece(1, GL.LINE_STIPPLE_REPEAT),
    },
    shader: {
      lineStipple: isOn(GL.LINE_STIPPLE),
      smoothLines: isOn(GL.LINE_SMOOTH),
      wideLines: ({ width }, enabled) => width !== 1 || enabled.has(GL.LINE_STIPPLE) || enabled.has(GL.LINE_SMOOTH),
    },
  }),
  polygon: group({
    bit: GL.POLYGON_BIT,
    capabilities: [
      GL.CULL_FACE,
      GL.POLYGON_SMOOTH,
      GL.POLYGON_STIPPLE,
      GL.POLYGON_OFFSET_FILL,
      GL.POLYGON_OFFSET_LINE,
      GL.POLYGON_OFFSET_POINT,
    ],
    pieces: {
      cullFace: piece(GL.BACK, GL.CULL_FACE_MODE),
      frontFace: piece(GL.CCW, GL.FRONT_FACE),
      modes: piece([GL.FILL, GL.FILL], GL.POLYGON_MODE),
      offsetFactor: piece(0, GL.POLYGON_OFFSET_FACTOR),
      offsetUnits: piece(0, GL.POLYGON_OFFSET_UNITS),
    },
    shader: {
      polygonStipple: isOn(GL.POLYGON_STIPPLE),
      outlines: ({ modes }) => modes[0] !== GL.FILL || modes[1] !== GL.FILL,
    },
  }),
  polygonStipple: group({
    bit: GL.POLYGON_STIPPLE_BIT,
    /** A word per row from the bottom; bit 0 is the leftmost pixel. */
    pieces: { rows: piece(new Array<number>(32).fill(-1)) },
  }),
  pixelMode: group({
    bit: GL.PIXEL_MODE_BIT,
    pieces: {
      zoom: piece([1, 1]).queryItems(GL.ZOOM_X, GL.ZOOM_Y),
      /** By the name that glPixelTransfer takes. */
      transfer: {
        ...byName([GL.RED_SCALE, GL.GREEN_SCALE, GL.BLUE_SCALE, GL.ALPHA_SCALE, GL.DEPTH_SCALE], 1),
        ...byName([GL.RED_BIAS, GL.GREEN_BIAS, GL.BLUE_BIAS, GL.ALPHA_BIAS, GL.DEPTH_BIAS], 0),
        ...byName([GL.MAP_COLOR, GL.MAP_STENCIL, GL.INDEX_SHIFT, GL.INDEX_OFFSET], 0),
      },
    },
  }),
  lighting: group({
    bit: GL.LIGHTING_BIT,
    capabilities: [GL.LIGHTING, GL.COLOR_MATERIAL, ...series(GL.LIGHT0, MAX_LIGHTS)],
    pieces: {
      shadeModel: piece(GL.SMOOTH, GL.SHADE_MODEL),
      ambient: piece([0.2, 0.2, 0.2, 1], GL.LIGHT_MODEL_AMBIENT, vector(4)),
      localViewer: piece(false, GL.LIGHT_MODEL_LOCAL_VIEWER, flag),
      twoSide: piece(false, GL.LIGHT_MODEL_TWO_SIDE, flag),
      colorControl: piece(
        GL.SINGLE_COLOR,
        GL.LIGHT_MODEL_COLOR_CONTROL,
        oneOf(GL.SINGLE_COLOR, GL.SEPARATE_SPECULAR_COLOR),
      ),
      colorMaterialFace: piece(GL.FRONT_AND_BACK, GL.COLOR_MATERIAL_FACE),
      colorMaterialParameter: piece(GL.AMBIENT_AND_DIFFUSE, GL.COLOR_MATERIAL_PARAMETER),
      lights: series(0, MAX_LIGHTS).map(declareLight),
    },
    shader: { flat: ({ shadeModel }) => shadeModel === GL.FLAT, tracksColor: isOn(GL.COLOR_MATERIAL) },
  }),
  fog: group({
    bit: GL.FOG_BIT,
    capabilities: [GL.FOG, GL.COLOR_SUM],
    pieces: {
      mode: piece(GL.EXP, GL.FOG_MODE, oneOf(GL.LINEAR, GL.EXP, GL.EXP2)),
      color: piece([0, 0, 0, 0], GL.FOG_COLOR, vector(4, clampUnit)),
      density: piece(1, GL.FOG_DENSITY, notNegative),
      start: piece(0, GL.FOG_START, scalar()),
      end: piece(1, GL.FOG_END, scalar()),
      index: piece(0, GL.FOG_INDEX, scalar()),
      source: piece(GL.FRAGMENT_DEPTH, GL.FOG_COORD_SRC, oneOf(GL.FOG_COORD, GL.FRAGMENT_DEPTH)),
    },
    shader: {
      fogMode: ({ mode }, enabled) => (enabled.has(GL.FOG) ? mode : undefined),
      fogCoord: ({ source }) => source === GL.FOG_COORD,
    },
  }),
  depthBuffer: group({
    bit: GL.DEPTH_BUFFER_BIT,
    capabilities: [GL.DEPTH_TEST],
    pieces: {
      func: piece(GL.LESS, GL.DEPTH_FUNC),
      writeMask: piece(true, GL.DEPTH_WRITEMASK),
      clearValue: piece(1, GL.DEPTH_CLEAR_VALUE),
    },
  }),
  accumBuffer: group({ bit: GL.ACCUM_BUFFER_BIT, pieces: { clearValue: piece([0, 0, 0, 0], GL.ACCUM_CLEAR_VALUE) } }),
  stencilBuffer: group({
    bit: GL.STENCIL_BUFFER_BIT,
    capabilities: [GL.STENCIL_TEST],
    pieces: {
      faces: [
        declareStencilFace(
          GL.STENCIL_FUNC,
          GL.STENCIL_REF,
          GL.STENCIL_VALUE_MASK,
          GL.STENCIL_WRITEMASK,
          GL.STENCIL_FAIL,
          GL.STENCIL_PASS_DEPTH_FAIL,
          GL.STENCIL_PASS_DEPTH_PASS,
        ),
        declareStencilFace(
          GL.STENCIL_BACK_FUNC,
          GL.STENCIL_BACK_REF,
          GL.STENCIL_BACK_VALUE_MASK,
          GL.STENCIL_BACK_WRITEMASK,
          GL.STENCIL_BACK_FAIL,
          GL.STENCIL_BACK_PASS_DEPTH_FAIL,
          GL.STENCIL_BACK_PASS_DEPTH_PASS,
        ),
      ],
      clearValue: piece(0, GL.STENCIL_CLEAR_VALUE),
    },
  }),
  viewport: group({
    bit: GL.VIEWPORT_BIT,
    pieces: { box: piece([0, 0, 0, 0], GL.VIEWPORT), depthRange: piece([0, 1], GL.DEPTH_RANGE) },
    shader: { reversedDepth: ({ depthRange }) => depthRange[0] > depthRange[1] },
  }),
  transform: group({
    bit: GL.TRANSFORM_BIT,
    capabilities: [GL.NORMALIZE, GL.RESCALE_NORMAL, ...series(GL.CLIP_PLANE0, MAX_CLIP_PLANES)],
    pieces: {
      matrixMode: piece(GL.MODELVIEW, GL.MATRIX_MODE),
      /** In eye space. */
      clipPlanes: series(0, MAX_CLIP_PLANES).map(() => piece([0, 0, 0, 0])),
    },
    shader: {
      normalize: isOn(GL.NORMALIZE),
      rescale: isOn(GL.RESCALE_NORMAL),
      /** A bit for each that is on. */
      clipPlanes: (_, enabled) => enabledBits(enabled, GL.CLIP_PLANE0, MAX_CLIP_PLANES),
    },
  }),
  vertexProgram: group({
    bit: GL.ENABLE_BIT,
    capabilities: [GL.VERTEX_PROGRAM_POINT_SIZE, GL.VERTEX_PROGRAM_TWO_SIDE],
    pieces: {},
  }),
  colorBuffer: group({
    bit: GL.COLOR_BUFFER_BIT,
    capabilities: [GL.ALPHA_TEST, GL.BLEND, GL.DITHER, GL.COLOR_LOGIC_OP, GL.INDEX_LOGIC_OP],
    pieces: {
      clearColor: piece([0, 0, 0, 0], GL.COLOR_CLEAR_VALUE),
      writeMask: piece([true, true, true, true], GL.COLOR_WRITEMASK),
      alphaFunc: piece(GL.ALWAYS, GL.ALPHA_TEST_FUNC),
      alphaRef: piece(0, GL.ALPHA_TEST_REF),
      blendFactors: piece([GL.ONE, GL.ZERO, GL.ONE, GL.ZERO])
        .queryItems(GL.BLEND_SRC_RGB, GL.BLEND_DST_RGB, GL.BLEND_SRC_ALPHA, GL.BLEND_DST_ALPHA)
        .queryItems(GL.BLEND_SRC, GL.BLEND_DST),
      blendEquations: piece([GL.FUNC_ADD, GL.FUNC_ADD]).queryItems(GL.BLEND_EQUATION_RGB, GL.BLEND_EQUATION_ALPHA),
      blendColor: piece([0, 0, 0, 0], GL.BLEND_COLOR),
      logicOp: piece(GL.COPY, GL.LOGIC_OP_MODE),
    },
    shader: {
      alphaFunc: ({ alphaFunc }, enabled) => (enabled.has(GL.ALPHA_TEST) ? alphaFunc : undefined),
      logicOp: ({ logicOp }, enabled) => (enabled.has(GL.COLOR_LOGIC_OP) ? logicOp : undefined),
    },
  }),
  hint: group({ bit: GL.HINT_BIT, pieces: byName(HINTS, GL.DONT_CARE) }),
  evaluators: group({
    bit: GL.EVAL_BIT,
    capabilities: [GL.AUTO_NORMAL, ...series(GL.MAP1_COLOR_4, 9), ...series(GL.MAP2_COLOR_4, 9)],
    pieces: {
      steps1: piece(1, GL.MAP1_GRID_SEGMENTS),
      domain1: piece([0, 1], GL.MAP1_GRID_DOMAIN),
      steps2: piece([1, 1], GL.MAP2_GRID_SEGMENTS),
      domain2: piece([0, 1, 0, 1], GL.MAP2_GRID_DOMAIN),
    },
  }),
  list: group({ bit: GL.LIST_BIT, pieces: { base: piece(0, GL.LIST_BASE) } }),
  texture: group({
    bit: GL.TEXTURE_BIT,
    pieces: {
      activeUnit: piece(0).query(GL.ACTIVE_TEXTURE, (unit) => GL.TEXTURE0 + unit),
      units: series(0, MAX_TEXTURE_IMAGE_UNITS).map(() => TEXTURE_UNIT),
    },
  }),
  scissor: group({
    bit: GL.SCISSOR_BIT,
    capabilities: [GL.SCISSOR_TEST],
    pieces: { box: piece([0, 0, 0, 0], GL.SCISSOR_BOX) },
  }),
  multisample: group({
    bit: GL.MULTISAMPLE_BIT,
    capabilities: [GL.MULTISAMPLE, GL.SAMPLE_ALPHA_TO_COVERAGE, GL.SAMPLE_ALPHA_TO_ONE, GL.SAMPLE_COVERAGE],
    pieces: {
      coverageValue: piece(1, GL.SAMPLE_COVERAGE_VALUE),
      coverageInvert: piece(false, GL.SAMPLE_COVERAGE_INVERT),
    },
    shader: { alphaToOne: (_, enabled) => enabled.has(GL.SAMPLE_ALPHA_TO_ONE) && enabled.has(GL.MULTISAMPLE) },
  }),
};

export const ENABLED_AT_FIRST: readonly number[] = [GL.DITHER, GL.MULTISAMPLE];
