// Begin/End and the current attributes. These are the hottest calls, so they see to display lists themselves.

import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_COORDS, MAX_VERTEX_ATTRIBS } from '../limits.ts';
import { BEGIN, END } from '../lists/operations.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { isPrimitiveMode } from '../vertices/primitives.ts';
import * as slots from '../vertices/slots.ts';

export function begin(context: BatchContext, mode: number): void {
  if (context.recorder !== undefined && !context.recorder.add(BEGIN, mode, 0, 0, 0)) return;
  if (context.insideBeginEnd) context.fail(GL.INVALID_OPERATION);
  else if (!isPrimitiveMode(mode)) context.fail(GL.INVALID_ENUM);
  else {
    context.batch.open(mode);
    context.insideBeginEnd = true;
  }
}

export function end(context: BatchContext): void {
  if (context.recorder !== undefined && !context.recorder.add(END, 0, 0, 0, 0)) return;
  if (!context.insideBeginEnd) context.fail(GL.INVALID_OPERATION);
  else {
    context.insideBeginEnd = false;
    context.batch.close();
  }
}

export function vertex(context: BatchContext, x: number, y: number, z: number, w: number): void {
  if (context.recorder !== undefined && !context.recorder.add(slots.POSITION, x, y, z, w)) return;
  if (context.insideBeginEnd) context.batch.geometry.addVertex(x, y, z, w, context.current);
  else context.observer?.ignored('vertex outside a block');
}

/** Sets the current value of any slot but the position. */
export function attribute(context: BatchContext, slot: number, x: number, y: number, z: number, w: number): void {
  if (context.recorder !== undefined && !context.recorder.add(slot, x, y, z, w)) return;
  const current = context.current;
  const at = slot << 2;
  current[at] = x;
  current[at + 1] = y;
  current[at + 2] = z;
  current[at + 3] = w;
}

/** Sets a slot; the position makes a vertex. */
export function emit(context: BatchContext, slot: number, x: number, y: number, z: number, w: number): void {
  if (slot === slots.POSITION) vertex(context, x, y, z, w);
  else attribute(context, slot, x, y, z, w);
}

export function color(context: BatchContext, red: number, green: number, blue: number, alpha: number): void {
  attribute(context, slots.COLOR, red, green, blue, alpha);
}

export function secondaryColor(context: BatchContext, red: number, green: number, blue: number): void {
  attribute(context, slots.SECONDARY_COLOR, red, green, blue, 1);
}

export function normal(context: BatchContext, x: number, y: number, z: number): void {
  attribute(context, slots.NORMAL, x, y, z, 1);
}

export function fogCoord(context: BatchContext, coord: number): void {
  attribute(context, slots.FOG_COORD, coord, 0, 0, 1);
}

export function edgeFlag(context: BatchContext, flag: boolean | number): void {
  attribute(context, slots.EDGE_FLAG, flag ? 1 : 0, 0, 0, 1);
}

export function texCoord(context: BatchContext, s: number, t: number, r: number, q: number): void {
  attribute(context, slots.TEX_COORD, s, t, r, q);
}

export function multiTexCoord(context: BatchContext, target: number, s: number, t: number, r: number, q: number): void {
  const unit = target - GL.TEXTURE0;
  if (unit >= 0 && unit < MAX_TEXTURE_COORDS) attribute(context, slots.TEX_COORD + unit, s, t, r, q);
  else context.fail(GL.INVALID_ENUM);
}

export function vertexAttrib(context: BatchContext, index: number, x: number, y: number, z: number, w: number): void {
  // A shader reads this as attribute 0 when no array feeds that.
  if (index === 0 && !context.insideBeginEnd && !context.recorder) attribute(context, slots.POSITION, x, y, z, w);
  else if (index >= 0 && index < MAX_VERTEX_ATTRIBS) emit(context, slots.genericSlot(index), x, y, z, w);
  else context.fail(GL.INVALID_VALUE);
}

export function rect(context: BatchContext, x1: number, y1: number, x2: number, y2: number): void {
  if (context.insideBeginEnd) {
    context.fail(GL.INVALID_OPERATION);
    return;
  }
  begin(context, GL.QUADS);
  vertex(context, x1, y1, 0, 1);
  vertex(context, x2, y1, 0, 1);
  vertex(context, x2, y2, 0, 1);
  vertex(context, x1, y2, 0, 1);
  end(context);
}
