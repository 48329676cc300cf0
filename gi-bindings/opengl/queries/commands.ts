// glGet and its relatives. They read our own state, so none of them waits for WebGL.

import { genericArray } from '../arrays/pointers.ts';
import { unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { capabilityState } from '../features/capabilities.ts';
import type { Pointer } from '../pointer.ts';
import type { Answer } from '../state/pieces.ts';
import { arrayValue, POINTER_ARRAYS } from './array-values.ts';
import { imageValue } from './image-values.ts';
import { limitValue } from './limit-values.ts';
import { stateValue } from './state-values.ts';
import { STRINGS } from './strings.ts';

const SOURCES: ((context: GlContext, name: number) => Answer | undefined)[] = [
  stateValue,
  capabilityState,
  imageValue,
  arrayValue,
  limitValue,
];

/** glGetBooleanv, glGetIntegerv, glGetFloatv and glGetDoublev. */
export const get = unlisted((context: GlContext, name: number): number[] | undefined => {
  for (const source of SOURCES) {
    const answer = source(context, name);
    if (answer !== undefined) return Array.from(typeof answer === 'object' ? answer : [answer], Number);
  }
  return context.fail(GL.INVALID_ENUM);
});

export const getString = unlisted(
  (context: GlContext, name: number): string | undefined => STRINGS[name] ?? context.fail(GL.INVALID_ENUM),
);

export const getPointer = unlisted(
  (context: GlContext, name: number): Pointer | undefined =>
    context.arrays.named(POINTER_ARRAYS[name])?.pointer ?? context.fail(GL.INVALID_ENUM),
);

export const getVertexAttribPointer = unlisted(
  (context: GlContext, index: number, name: number): Pointer | undefined =>
    name === GL.VERTEX_ATTRIB_ARRAY_POINTER ? genericArray(context, index)?.pointer : context.fail(GL.INVALID_ENUM),
);

export const getBufferPointer = unlisted((context: GlContext, target: number, name: number): Pointer | undefined => {
  if (name !== GL.BUFFER_MAP_POINTER) return context.fail(GL.INVALID_ENUM);
  const buffer = context.buffers.bound(target);
  return buffer ? (buffer.mapped ?? 0) : context.fail(GL.INVALID_OPERATION);
});
