import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { isPrimitiveMode } from '../vertices/primitives.ts';
import { POSITION } from '../vertices/slots.ts';
import type { Call } from './operations.ts';
import { BEGIN, CALL, END, OPERATION_SIZE } from './operations.ts';
import { Segment } from './segment.ts';

/** A call, or the operations between two calls, with their compiled form when they have one. */
export interface Part {
  call: Call | undefined;
  operations: Float32Array;
  segment: Segment | undefined;
}

/** The slots that operations set; `undefined` unless they are whole blocks, with every vertex inside one. */
function survey(operations: Float32Array): { slots: Set<number>; vertices: number } | undefined {
  const slots = new Set<number>();
  let vertices = 0;
  let open = false;
  for (let at = 0; at < operations.length; at += OPERATION_SIZE) {
    const code = operations[at];
    if (code > POSITION) slots.add(code);
    else if (open === (code === BEGIN) || (code === BEGIN && !isPrimitiveMode(operations[at + 1]))) return undefined;
    else if (code === POSITION) vertices++;
    else open = !open;
  }
  return open ? undefined : { slots, vertices };
}

function compileSegment(device: Device, operations: Float32Array, quadMode: number): Segment | undefined {
  const found = survey(operations);
  if (!found) return undefined;
  const segment = new Segment(device, found.slots);
  const { geometry, values, inherited } = segment;
  geometry.reserve(found.vertices);
  let mode = 0;
  let first = 0;
  for (let at = 0; at < operations.length; at += OPERATION_SIZE) {
    const code = operations[at];
    if (code === POSITION) {
      geometry.addVertex(operations[at + 1], operations[at + 2], operations[at + 3], operations[at + 4], values);
    } else if (code === BEGIN) {
      mode = operations[at + 1] === GL.QUADS ? quadMode : operations[at + 1];
      first = geometry.count;
    } else if (code === END) {
      geometry.closeBlock(mode, first, 0);
      // A slot may have been first set among the spare vertices, which are gone now.
      for (let i = 0; i < inherited.length; i++) {
        if (inherited[i] !== Infinity) inherited[i] = Math.min(inherited[i], geometry.count);
      }
    } else {
      segment.markSet(code);
      for (let i = 0; i < 4; i++) values[4 * code + i] = operations[at + 1 + i];
    }
  }
  return segment;
}

const NO_OPERATIONS = new Float32Array(0);

export function compileStream(
  device: Device,
  operations: Float32Array,
  calls: readonly Call[],
  quadMode: number,
): Part[] {
  const parts: Part[] = [];
  let start = 0;
  let nextCall = 0;
  for (let at = 0; at <= operations.length; at += OPERATION_SIZE) {
    if (at < operations.length && operations[at] !== CALL) continue;
    if (at > start) {
      const between = operations.subarray(start, at);
      parts.push({ call: undefined, operations: between, segment: compileSegment(device, between, quadMode) });
    }
    if (at < operations.length) parts.push({ call: calls[nextCall++], operations: NO_OPERATIONS, segment: undefined });
    start = at + OPERATION_SIZE;
  }
  device.allowance.work(operations.length);
  return parts;
}
