import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { withRoom } from '../growth.ts';
import { BLOCK_SIZE, type Geometry } from './geometry.ts';
import { MOST_INDICES_PER_VERTEX, needsNoIndices, type Shape, shapeOf, writeIndices } from './primitives.ts';
import { type Elements, Sample } from './sample.ts';
import { MATRIX_INDEX } from './slots.ts';

/** What one WebGL call draws: a range of indices, or of vertices when the mesh has no indices. */
export interface Run {
  shape: Shape;
  first: number;
  count: number;
}

/** Memory that uploads are put together in. */
class Staging {
  indices = new Uint32Array(0);
  matrices = new Float32Array(0);
}

/** WebGL refuses a longer stride. */
const MAX_STRIDE = 255;
const VERTICES_PER_SAMPLE = 64;

/** Geometry in WebGL's buffers. */
export class Mesh {
  readonly runs: Run[] = [];
  readonly sample = new Sample();
  indexed = false;
  /** Whether its quads are split for flat shading. */
  flat = false;
  private readonly device: Device;
  private readonly usage: number;
  private slots: readonly number[] = [];
  private stride = 0;
  /** Bytes from one slot of the first vertex to its next. */
  private slotStep = 16;
  private readonly buffers: { vertices?: WebGLBuffer; indices?: WebGLBuffer; matrices?: WebGLBuffer } = {};

  constructor(device: Device, usage: number) {
    this.device = device;
    this.usage = usage;
  }

  /** With `elements`, the geometry's blocks are ranges of those, and each names a vertex. */
  upload(geometry: Geometry, flat: boolean, withMatrices: boolean, elements?: Elements): void {
    this.flat = flat;
    this.uploadVertices(geometry);
    this.uploadIndices(geometry, elements);
    this.sample.take(
      geometry,
      0,
      Math.ceil((elements?.indices.length ?? geometry.count) / VERTICES_PER_SAMPLE),
      elements,
    );
    if (withMatrices) this.uploadMatrixIndices(geometry);
  }

  uploadVertices(geometry: Geometry): void {
    const planar = 4 * geometry.stride > MAX_STRIDE;
    const data = geometry.data.subarray(0, geometry.count * geometry.stride);
    this.slots = geometry.slots;
    this.stride = planar ? 16 : 4 * geometry.stride;
    this.slotStep = planar ? 16 * geometry.count : 16;
    this.store('vertices', GL.ARRAY_BUFFER, planar ? slotBySlot(data, geometry) : data);
  }

  /** Feeds a program's inputs. Slots that the mesh lacks are constant, from `values`. */
  bind(inputs: readonly number[], values: Float32Array): void {
    const { device, buffers } = this;
    let arrays = 0;
    for (let location = 0; location < inputs.length; location++) {
      const slot = inputs[location];
      const column = this.slots.indexOf(slot);
      if (column >= 0) {
        device.pointAttribute(location, buffers.vertices ?? null, 4, this.stride, column * this.slotStep);
      } else if (slot === MATRIX_INDEX) {
        device.pointAttribute(location, buffers.matrices ?? null, 1, 0, 0);
      } else {
        const at = 4 * slot;
        if (at >= values.length) device.gl.vertexAttrib4f(location, 0, 0, 0, 0);
        else device.gl.vertexAttrib4f(location, values[at], values[at + 1], values[at + 2], values[at + 3]);
        continue;
      }
      arrays |= 1 << location;
    }
    device.enableArrays(arrays);
    if (this.indexed) device.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, buffers.indices ?? null);
  }

  dispose(): void {
    for (const buffer of Object.values(this.buffers)) this.device.delete(buffer);
  }

  private uploadIndices({ blocks, blockCount, count }: Geometry, elements?: Elements): void {
    const { device, runs } = this;
    const staging = device.part(Staging);
    const blocksEnd = blockCount * BLOCK_SIZE;
    this.indexed = elements !== undefined;
    for (let at = 0; at < blocksEnd && !this.indexed; at += BLOCK_SIZE) this.indexed = !needsNoIndices(blocks[at]);
    if (this.indexed) {
      staging.indices = withRoom(
        device,
        staging.indices,
        (elements?.indices.length ?? count) * MOST_INDICES_PER_VERTEX,
      );
    }
    const indices = staging.indices;
    let run: Run | undefined;
    let end = 0;
    runs.length = 0;
    for (let at = 0; at < blocksEnd; at += BLOCK_SIZE) {
      const shape = shapeOf(blocks[at]);
      if (run?.shape !== shape) {
        run = { shape, first: end, count: 0 };
        runs.push(run);
      }
      end = this.indexed
        ? writeIndices(indices, end, blocks[at], blocks[at + 1], blocks[at + 2], this.flat)
        : end + blocks[at + 2];
      run.count = end - run.first;
    }
    if (elements) for (let i = 0; i < end; i++) indices[i] = elements.indices[indices[i]] - elements.first;
    if (this.indexed) this.store('indices', GL.ELEMENT_ARRAY_BUFFER, indices.subarray(0, end));
  }

  private uploadMatrixIndices({ blocks, blockCount, count }: Geometry): void {
    const staging = this.device.part(Staging);
    staging.matrices = withRoom(this.device, staging.matrices, count);
    const matrices = staging.matrices;
    for (let at = 0; at < blockCount * BLOCK_SIZE; at += BLOCK_SIZE) {
      for (let i = blocks[at + 1], end = i + blocks[at + 2]; i < end; i++) matrices[i] = blocks[at + 3];
    }
    this.store('matrices', GL.ARRAY_BUFFER, matrices.subarray(0, count));
  }

  private store(name: keyof Mesh['buffers'], target: number, data: ArrayBufferView): void {
    this.buffers[name] ??= this.device.create('Buffer');
    this.device.upload(target, this.buffers[name], data, this.usage);
  }
}

function slotBySlot(data: Float32Array, { count, stride }: Geometry): Float32Array {
  const planes = new Float32Array(data.length);
  for (let i = 0; i < data.length; i++)
    planes[4 * (((i % stride) >> 2) * count + Math.floor(i / stride)) + (i & 3)] = data[i];
  return planes;
}
