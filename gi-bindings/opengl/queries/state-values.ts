// What glGet gives of slots, matrices and stacks, which the table of groups does not hold.

import { mat4 } from 'gl-matrix';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { Feedback } from '../features/feedback.ts';
import { Selection } from '../features/selection.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import type { MatrixStack } from '../matrix-stack.ts';
import { currentProgram } from '../shaders/program-commands.ts';
import type { Answer } from '../state/pieces.ts';
import { declaredValue } from '../state/state.ts';
import * as slots from '../vertices/slots.ts';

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
  [GL.CURRENT_RASTER_TEXTURE_COORDS]: (context) => context.state.raster.texCoords[coordinateUnit(context)],

  [GL.MODELVIEW_MATRIX]: ({ modelview }) => modelview.top,
  [GL.PROJECTION_MATRIX]: ({ projection }) => projection.top,
  [GL.TEXTURE_MATRIX]: (context) => textureStack(context).top,
  [GL.TRANSPOSE_MODELVIEW_MATRIX]: ({ modelview }) => transposed(modelview),
  [GL.TRANSPOSE_PROJECTION_MATRIX]: ({ projection }) => transposed(projection),
  [GL.TRANSPOSE_TEXTURE_MATRIX]: (context) => transposed(textureStack(context)),
  [GL.MODELVIEW_STACK_DEPTH]: ({ modelview }) => modelview.depth,
  [GL.PROJECTION_STACK_DEPTH]: ({ projection }) => projection.depth,
  [GL.TEXTURE_STACK_DEPTH]: (context) => textureStack(context).depth,

  [GL.LIST_INDEX]: ({ lists }) => lists.index,
  [GL.LIST_MODE]: ({ lists }) => lists.mode,
  [GL.ATTRIB_STACK_DEPTH]: ({ attributeStack }) => attributeStack.length,
  [GL.CLIENT_ATTRIB_STACK_DEPTH]: ({ clientAttributeStack }) => clientAttributeStack.length,
  [GL.RENDER_MODE]: ({ renderMode }) => renderMode,
  [GL.NAME_STACK_DEPTH]: (context) => context.part(Selection).names.length,
  [GL.SELECTION_BUFFER_SIZE]: (context) => context.part(Selection).size,
  [GL.FEEDBACK_BUFFER_SIZE]: (context) => context.part(Feedback).size,
  [GL.FEEDBACK_BUFFER_TYPE]: (context) => context.part(Feedback).type,
  [GL.CURRENT_PROGRAM]: currentProgram,
};

export function stateValue(context: GlContext, name: number): Answer | undefined {
  return VALUES[name]?.(context) ?? declaredValue(context.state, name);
}
