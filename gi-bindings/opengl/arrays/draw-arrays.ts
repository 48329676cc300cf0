import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { begin, emit, end } from '../features/immediate.ts';
import { playStream } from '../lists/play.ts';
import { recordStream, type Stream } from '../lists/stream.ts';
import { drawMesh, Workspace } from '../pipeline/draw.ts';
import { type Pointer, pointedBytes, requireBytes } from '../pointer.ts';
import { take } from '../take.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { MAX_COPIED_VERTICES } from '../vertices/batch.ts';
import { drawnMode } from '../vertices/clipping.ts';
import type { Mesh } from '../vertices/mesh.ts';
import { completeCount, isPrimitiveMode, TURNED_QUADS } from '../vertices/primitives.ts';
import { initialValues, MATERIAL, POSITION } from '../vertices/slots.ts';
import type { BufferObject } from './buffer-object.ts';
import type { ArrayContext } from './buffer-objects.ts';
import { elementSize, readElements } from './elements.ts';
import { type ElementRange, fetchVertices } from './fetch.ts';

type ArrayDrawContext = ArrayContext & BatchContext;

/** The position comes last, because it is what makes the vertex. */
const ARRAY_SLOTS = Array.from({ length: MATERIAL }, (_, i) => MATERIAL - 1 - i);
const INDEX_TYPES = [GL.UNSIGNED_BYTE, GL.UNSIGNED_SHORT, GL.UNSIGNED_INT];

/** `count` vertices from `first` on, or else those that `count` indices name. */
interface ArrayDraw {
  mode: number;
  first: number;
  count: number;
  indices?: { type: number; pointer: Pointer };
}

function elementsOf(context: ArrayDrawContext, { first, count, indices: given }: ArrayDraw): ElementRange {
  if (!given) return { first, count };
  const length = count * (elementSize(given.type) ?? 1);
  const bytes = pointedBytes(given.pointer, context.arrays.bound.elementBuffer, 0, length);
  const indices = readElements(requireBytes(bytes, length, 'The index array'), given.type, count);
  let lowest = indices[0];
  let highest = lowest;
  for (let i = 1; i < count; i++) {
    if (indices[i] < lowest) lowest = indices[i];
    else if (indices[i] > highest) highest = indices[i];
  }
  return { first: lowest, count: highest - lowest + 1, indices };
}

/** Calls glVertex and the like for each element. */
function emitElements(context: ArrayDrawContext, range: ElementRange, mode?: number): void {
  const fed = ARRAY_SLOTS.filter((slot) => context.arrays.feeding(slot));
  const { data, slots, count } = fetchVertices(context, fed, range, context.device.part(Workspace).source);
  if (mode !== undefined) begin(context, mode);
  for (let i = 0; i < count * slots.length; i++) {
    emit(context, slots[i % slots.length], data[4 * i], data[4 * i + 1], data[4 * i + 2], data[4 * i + 3]);
  }
  if (mode !== undefined) end(context);
}

/** Gives the bytes that were uploaded. Indices are kept, unless they use little of the range that they span. */
function upload(context: ArrayDrawContext, draw: ArrayDraw, mesh: Mesh, isKept = false): number {
  const range = elementsOf(context, draw);
  const shared = range.count < draw.count ? range.indices : undefined;
  const wanted = shared ? { first: range.first, count: range.count } : range;
  const geometry = fetchVertices(context, context.pipeline.slots, wanted, context.device.part(Workspace).source);
  geometry.addBlock(isKept ? draw.mode : drawnMode(context, draw.mode, geometry, 0), 0, draw.count, 0);
  mesh.upload(geometry, context.pipeline.flat, false, shared && { indices: shared, first: range.first });
  return 4 * (geometry.count * geometry.stride + draw.count);
}

/** The kept mesh of a draw that reads nothing but buffer objects. */
function keptMesh(context: ArrayDrawContext, draw: ArrayDraw): Mesh | undefined {
  if (!context.arrays.feeding(POSITION)) return undefined;
  const buffers: BufferObject[] = [];
  let key = `${draw.mode} ${draw.first} ${draw.count} ${context.pipeline.flat}`;
  if (draw.indices) {
    const buffer = context.arrays.bound.elementBuffer;
    if (!buffer || typeof draw.indices.pointer !== 'number') return undefined;
    buffers.push(buffer);
    key += ` ${buffer.name} ${draw.indices.type} ${draw.indices.pointer}`;
  }
  for (const slot of context.pipeline.slots) {
    const array = context.arrays.feeding(slot);
    if (!array) continue;
    const { buffer, size, type, normalized, stride, pointer, skip } = array;
    if (!buffer) return undefined;
    buffers.push(buffer);
    key += `,${slot} ${buffer.name} ${size} ${type} ${normalized} ${stride} ${pointer} ${skip}`;
  }
  return context.buffers.keptDraws.mesh(key, buffers, (mesh) => upload(context, draw, mesh, true));
}

function execute(context: ArrayDrawContext, draw: ArrayDraw): void {
  const { pipeline } = context;
  const workspace = context.device.part(Workspace);
  if (draw.count <= MAX_COPIED_VERTICES || !pipeline.drawsDirectly(1 << draw.mode)) {
    const geometry = fetchVertices(context, pipeline.slots, elementsOf(context, draw), workspace.source);
    geometry.closeBlock(drawnMode(context, draw.mode, geometry, 0), 0, 0);
    context.batch.add(geometry);
    return;
  }
  context.flush();
  const kept = keptMesh(context, draw);
  if (!kept) upload(context, draw, workspace.mesh);
  drawMesh(context, { pipeline, mesh: kept ?? workspace.mesh, matrices: context.modelview.top });
}

function readsMappedBuffer({ arrays: { bound } }: ArrayDrawContext, draw: ArrayDraw): boolean {
  return (
    bound.arrays.some((array) => array.enabled && array.buffer?.mapped) ||
    Boolean(draw.indices && bound.elementBuffer?.mapped)
  );
}

/** Filled and used within one call. */
const before = initialValues();

/** Mesa leaves the current attributes as they were. */
const playArrays = listed((context: BatchContext, stream: Stream) => {
  before.set(context.current);
  playStream(context, stream);
  context.current.set(before);
});

/** A display list keeps the arrays' values, as if they had been given one by one. */
function recordArrays(context: ArrayDrawContext, draw: ArrayDraw): void {
  const hasVertices = draw.count > 0 && context.arrays.feeding(POSITION);
  const record = (): unknown => hasVertices && emitElements(context, elementsOf(context, draw), draw.mode);
  playArrays(context, recordStream(context, record, TURNED_QUADS));
}

const drawFromArrays = unlisted((context: ArrayDrawContext, draw: ArrayDraw) => {
  if (!isPrimitiveMode(draw.mode) || (draw.indices && !INDEX_TYPES.includes(draw.indices.type)))
    return context.fail(GL.INVALID_ENUM);
  if (draw.count < 0 || draw.first < 0) return context.fail(GL.INVALID_VALUE);
  if (readsMappedBuffer(context, draw)) return context.fail(GL.INVALID_OPERATION);
  draw.count = completeCount(draw.mode, draw.count);
  if (context.recorder) return recordArrays(context, draw);
  if (draw.count === 0) return;
  if (context.arrays.feeding(POSITION) || context.pipeline.user?.vertex) execute(context, draw);
  else context.observer?.ignored('no vertex array');
});

export function drawArrays(context: ArrayDrawContext, mode: number, first: number, count: number): void {
  drawFromArrays(context, { mode, first, count });
}

export function drawElements(
  context: ArrayDrawContext,
  mode: number,
  count: number,
  type: number,
  pointer: Pointer,
): void {
  drawFromArrays(context, { mode, first: 0, count, indices: { type, pointer } });
}

/** The range is only a promise, so the indices are looked at all the same. */
export function drawRangeElements(
  context: ArrayDrawContext,
  mode: number,
  start: number,
  last: number,
  count: number,
  type: number,
  pointer: Pointer,
): void {
  if (last < start) context.fail(GL.INVALID_VALUE);
  else drawElements(context, mode, count, type, pointer);
}

export function multiDrawArrays(
  context: ArrayDrawContext,
  mode: number,
  firsts: ArrayLike<number>,
  counts: ArrayLike<number>,
  draws: number,
): void {
  if (draws < 0) context.fail(GL.INVALID_VALUE);
  const starts = take(firsts, draws);
  for (const [i, count] of take(counts, draws).entries()) drawArrays(context, mode, starts[i], count);
}

export function multiDrawElements(
  context: ArrayDrawContext,
  mode: number,
  counts: ArrayLike<number>,
  type: number,
  pointers: ArrayLike<Pointer>,
  draws: number,
): void {
  if (draws < 0) context.fail(GL.INVALID_VALUE);
  const indices = take(pointers, draws);
  for (const [i, count] of take(counts, draws).entries()) drawElements(context, mode, count, type, indices[i]);
}

export function arrayElement(context: ArrayDrawContext, index: number): void {
  if (index < 0) context.fail(GL.INVALID_VALUE);
  else emitElements(context, { first: index, count: 1 });
}
