// The fixed-function state, by the names that glGet takes.
import { mat4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import type { MatrixStack } from '../matrix-stack.ts';
import { currentProgram } from '../shaders/program-commands.ts';
import * as slots from '../vertices/slots.ts';

export type Answer = number | boolean | ArrayLike<number | boolean>;
export type Answers = Record<number, (context: GlContext) => Answer>;

function current(slot: number, count: number): Answers[number] {
  return (context) => slots.slotValue(context.current, slot).slice(0, count);
}

/** The units that only shaders sample have no coordinates or matrix. */
function coordinateUnit(context: GlContext): number {
  const unit = context.state.texture.activeUnit;
  return unit < MAX_TEXTURE_COORDS ? unit : (context.fail(GL.INVALID_OPERATION) ?? 0);
}

function textureStack(context: GlContext): MatrixStack {
  return context.textureMatrices[coordinateUnit(context)];
}

function transposed(stack: MatrixStack): Answer {
  return mat4.transpose(new Float64Array(16), stack.top);
}

const VALUES: Answers = {
  [GL.CURRENT_COLOR]: current(slots.COLOR, 4),
  [GL.CURRENT_SECONDARY_COLOR]: current(slots.SECONDARY_COLOR, 4),
  [GL.CURRENT_NORMAL]: current(slots.NORMAL, 3),
  [GL.CURRENT_FOG_COORD]: current(slots.FOG_COORD, 1),
  [GL.EDGE_FLAG]: current(slots.EDGE_FLAG, 1),
  [GL.CURRENT_TEXTURE_COORDS]: (context) => slots.slotValue(context.current, slots.TEX_COORD + coordinateUnit(context)),
  [GL.CURRENT_RASTER_POSITION]: ({ state }) => state.raster.position,
  [GL.CURRENT_RASTER_POSITION_VALID]: ({ state }) => state.raster.valid,
  [GL.CURRENT_RASTER_DISTANCE]: ({ state }) => state.raster.distance,
  [GL.CURRENT_RASTER_COLOR]: ({ state }) => state.raster.color,
  [GL.CURRENT_RASTER_SECONDARY_COLOR]: ({ state }) => state.raster.secondaryColor,
  [GL.CURRENT_RASTER_TEXTURE_COORDS]: (context) => context.state.raster.texCoords[coordinateUnit(context)],

  [GL.MATRIX_MODE]: ({ state }) => state.transform.matrixMode,
  [GL.MODELVIEW_MATRIX]: ({ modelview }) => modelview.top,
  [GL.PROJECTION_MATRIX]: ({ projection }) => projection.top,
  [GL.TEXTURE_MATRIX]: (context) => textureStack(context).top,
  [GL.TRANSPOSE_MODELVIEW_MATRIX]: ({ modelview }) => transposed(modelview),
  [GL.TRANSPOSE_PROJECTION_MATRIX]: ({ projection }) => transposed(projection),
  [GL.TRANSPOSE_TEXTURE_MATRIX]: (context) => transposed(textureStack(context)),
  [GL.MODELVIEW_STACK_DEPTH]: ({ modelview }) => modelview.depth,
  [GL.PROJECTION_STACK_DEPTH]: ({ projection }) => projection.depth,
  [GL.TEXTURE_STACK_DEPTH]: (context) => textureStack(context).depth,
  [GL.VIEWPORT]: ({ state }) => state.viewport.box,
  [GL.DEPTH_RANGE]: ({ state }) => state.viewport.depthRange,

  [GL.POINT_SIZE]: ({ state }) => state.point.size,
  [GL.POINT_SIZE_MIN]: ({ state }) => state.point.sizeMin,
  [GL.POINT_SIZE_MAX]: ({ state }) => state.point.sizeMax,
  [GL.POINT_FADE_THRESHOLD_SIZE]: ({ state }) => state.point.fadeThresholdSize,
  [GL.POINT_DISTANCE_ATTENUATION]: ({ state }) => state.point.distanceAttenuation,
  [GL.POINT_SPRITE_COORD_ORIGIN]: ({ state }) => state.point.spriteOrigin,
  [GL.LINE_WIDTH]: ({ state }) => state.line.width,
  [GL.LINE_STIPPLE_PATTERN]: ({ state }) => state.line.stipplePattern,
  [GL.LINE_STIPPLE_REPEAT]: ({ state }) => state.line.stippleRepeat,
  [GL.CULL_FACE_MODE]: ({ state }) => state.polygon.cullFace,
  [GL.FRONT_FACE]: ({ state }) => state.polygon.frontFace,
  [GL.POLYGON_MODE]: ({ state }) => state.polygon.modes,
  [GL.POLYGON_OFFSET_FACTOR]: ({ state }) => state.polygon.offsetFactor,
  [GL.POLYGON_OFFSET_UNITS]: ({ state }) => state.polygon.offsetUnits,

  [GL.SHADE_MODEL]: ({ state }) => state.lighting.shadeModel,
  [GL.LIGHT_MODEL_AMBIENT]: ({ state }) => state.lighting.ambient,
  [GL.LIGHT_MODEL_LOCAL_VIEWER]: ({ state }) => state.lighting.localViewer,
  [GL.LIGHT_MODEL_TWO_SIDE]: ({ state }) => state.lighting.twoSide,
  [GL.LIGHT_MODEL_COLOR_CONTROL]: ({ state }) => state.lighting.colorControl,
  [GL.COLOR_MATERIAL_FACE]: ({ state }) => state.lighting.colorMaterialFace,
  [GL.COLOR_MATERIAL_PARAMETER]: ({ state }) => state.lighting.colorMaterialParameter,
  [GL.FOG_MODE]: ({ state }) => state.fog.mode,
  [GL.FOG_COLOR]: ({ state }) => state.fog.color,
  [GL.FOG_DENSITY]: ({ state }) => state.fog.density,
  [GL.FOG_START]: ({ state }) => state.fog.start,
  [GL.FOG_END]: ({ state }) => state.fog.end,
  [GL.FOG_INDEX]: ({ state }) => state.fog.index,
  [GL.FOG_COORD_SRC]: ({ state }) => state.fog.source,
  [GL.ACTIVE_TEXTURE]: ({ state }) => GL.TEXTURE0 + state.texture.activeUnit,

  [GL.SCISSOR_BOX]: ({ state }) => state.scissor.box,
  [GL.SAMPLE_COVERAGE_VALUE]: ({ state }) => state.multisample.coverageValue,
  [GL.SAMPLE_COVERAGE_INVERT]: ({ state }) => state.multisample.coverageInvert,
  [GL.ALPHA_TEST_FUNC]: ({ state }) => state.colorBuffer.alphaFunc,
  [GL.ALPHA_TEST_REF]: ({ state }) => state.colorBuffer.alphaRef,
  [GL.DEPTH_FUNC]: ({ state }) => state.depthBuffer.func,
  [GL.DEPTH_WRITEMASK]: ({ state }) => state.depthBuffer.writeMask,
  [GL.DEPTH_CLEAR_VALUE]: ({ state }) => state.depthBuffer.clearValue,
  [GL.STENCIL_CLEAR_VALUE]: ({ state }) => state.stencilBuffer.clearValue,
  [GL.BLEND_SRC]: ({ state }) => state.colorBuffer.blendFactors[0],
  [GL.BLEND_DST]: ({ state }) => state.colorBuffer.blendFactors[1],
  [GL.BLEND_SRC_RGB]: ({ state }) => state.colorBuffer.blendFactors[0],
  [GL.BLEND_DST_RGB]: ({ state }) => state.colorBuffer.blendFactors[1],
  [GL.BLEND_SRC_ALPHA]: ({ state }) => state.colorBuffer.blendFactors[2],
  [GL.BLEND_DST_ALPHA]: ({ state }) => state.colorBuffer.blendFactors[3],
  [GL.BLEND_EQUATION_RGB]: ({ state }) => state.colorBuffer.blendEquations[0],
  [GL.BLEND_EQUATION_ALPHA]: ({ state }) => state.colorBuffer.blendEquations[1],
  [GL.BLEND_COLOR]: ({ state }) => state.colorBuffer.blendColor,
  [GL.COLOR_CLEAR_VALUE]: ({ state }) => state.colorBuffer.clearColor,
  [GL.COLOR_WRITEMASK]: ({ state }) => state.colorBuffer.writeMask,

  [GL.MAP1_GRID_SEGMENTS]: ({ state }) => state.evaluators.grid1[0],
  [GL.MAP1_GRID_DOMAIN]: ({ state }) => state.evaluators.grid1.slice(1),
  [GL.MAP2_GRID_SEGMENTS]: ({ state: { evaluators } }) => [evaluators.grid2U[0], evaluators.grid2V[0]],
  [GL.MAP2_GRID_DOMAIN]: ({ state: { evaluators } }) => [...evaluators.grid2U.slice(1), ...evaluators.grid2V.slice(1)],
  [GL.LIST_BASE]: ({ state }) => state.list.base,
  [GL.LIST_INDEX]: ({ lists }) => lists.index,
  [GL.LIST_MODE]: ({ lists }) => lists.mode,
  [GL.ATTRIB_STACK_DEPTH]: ({ attributeStack }) => attributeStack.length,
  [GL.CLIENT_ATTRIB_STACK_DEPTH]: ({ clientAttributeStack }) => clientAttributeStack.length,
  [GL.RENDER_MODE]: ({ selection }) => (selection.active ? GL.SELECT : GL.RENDER),
  [GL.NAME_STACK_DEPTH]: ({ selection }) => selection.names.length,
  [GL.SELECTION_BUFFER_SIZE]: ({ selection }) => selection.size,
  [GL.CURRENT_PROGRAM]: currentProgram,
};

/** For each face: function, reference, value mask, write mask and the three operations. */
const STENCIL_NAMES = [
  [
    GL.STENCIL_FUNC,
    GL.STENCIL_REF,
    GL.STENCIL_VALUE_MASK,
    GL.STENCIL_WRITEMASK,
    GL.STENCIL_FAIL,
    GL.STENCIL_PASS_DEPTH_FAIL,
    GL.STENCIL_PASS_DEPTH_PASS,
  ],
  [
    GL.STENCIL_BACK_FUNC,
    GL.STENCIL_BACK_REF,
    GL.STENCIL_BACK_VALUE_MASK,
    GL.STENCIL_BACK_WRITEMASK,
    GL.STENCIL_BACK_FAIL,
    GL.STENCIL_BACK_PASS_DEPTH_FAIL,
    GL.STENCIL_BACK_PASS_DEPTH_PASS,
  ],
];

function stencilValue(context: GlContext, name: number): Answer | undefined {
  const side = STENCIL_NAMES.findIndex((names) => names.includes(name));
  if (side < 0) return undefined;
  const { func, ref, valueMask, writeMask, operations } = context.state.stencilBuffer.faces[side];
  return [func, ref, valueMask | 0, writeMask | 0, ...operations][STENCIL_NAMES[side].indexOf(name)];
}

export function stateValue(context: GlContext, name: number): Answer | undefined {
  return VALUES[name]?.(context) ?? context.state.hint[name] ?? stencilValue(context, name);
}
