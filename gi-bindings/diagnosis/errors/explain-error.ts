import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import type { Call } from '../calls/call.ts';
import { constantName } from '../calls/constants.ts';
import { explainWrongConstant } from './wrong-constants.ts';
import { explainFramebuffer, explainShaderObject, explainStack, explainWrongState } from './wrong-state.ts';
import { explainWrongValue } from './wrong-values.ts';

/** `blockLine` is that of the glBegin, while one is open. */
function explain(error: number, call: Call, context: GlContext, blockLine: number | undefined): string {
  if (error === GL.INVALID_FRAMEBUFFER_OPERATION) return explainFramebuffer(context);
  const isMisplaced = error === GL.INVALID_OPERATION && context.insideBeginEnd;
  if (isMisplaced && blockLine !== undefined) {
    return `${call.name} cannot come between the glBegin on line ${blockLine} and its glEnd.`;
  }
  if (call.family === '') return `A command that ${call.name} carried out, such as one of a model, failed.`;
  if (call.family === 'callList' || (call.family === 'callLists' && error !== GL.INVALID_ENUM))
    return `A command in the list of ${call} failed.`;
  if (error === GL.INVALID_ENUM) return explainWrongConstant(call);
  if (error === GL.STACK_OVERFLOW || error === GL.STACK_UNDERFLOW) return explainStack(call, context, error);
  const ofShader = explainShaderObject(call, context);
  return ofShader ?? (error === GL.INVALID_VALUE ? explainWrongValue(call) : explainWrongState(call, context));
}

/** Why the running call has just set this error. */
export function explainError(error: number, call: Call, context: GlContext, blockLine: number | undefined): string {
  return `${explain(error, call, context, blockLine)} (${constantName(error)})`;
}
