import * as GL from '../constants.generated.ts';
import type { Device } from '../device.ts';
import { NamedObject, ObjectNames } from '../object-names.ts';
import type { Pointer } from '../pointer.ts';
import * as slots from '../vertices/slots.ts';
import { type BufferObject, rebound } from './buffer-object.ts';

/** Where one attribute's values come from. */
export interface ClientArray {
  readonly slot: number;
  enabled: boolean;
  /** Components in an element. */
  size: number;
  type: number;
  normalized: boolean;
  /** As given: 0 means tightly packed. */
  stride: number;
  pointer: Pointer;
  /** Bytes to skip after `pointer`, for interleaved arrays. */
  skip: number;
  /** What was bound to ARRAY_BUFFER when the pointer was given. */
  buffer: BufferObject | undefined;
}

const SIZES: Record<number, number> = {
  [slots.NORMAL]: 3,
  [slots.SECONDARY_COLOR]: 3,
  [slots.FOG_COORD]: 1,
  [slots.EDGE_FLAG]: 1,
};

const NAMED_SLOTS: Record<number, number | undefined> = {
  [GL.VERTEX_ARRAY]: slots.POSITION,
  [GL.NORMAL_ARRAY]: slots.NORMAL,
  [GL.COLOR_ARRAY]: slots.COLOR,
  [GL.SECONDARY_COLOR_ARRAY]: slots.SECONDARY_COLOR,
  [GL.FOG_COORD_ARRAY]: slots.FOG_COORD,
  [GL.EDGE_FLAG_ARRAY]: slots.EDGE_FLAG,
};

/** The state of a vertex-array object. */
export class VertexArray extends NamedObject {
  /** By slot. Generic attribute 0 has the idle slot `GENERIC`, and stands in for the position when it is enabled. */
  arrays: ClientArray[] = Array.from({ length: slots.MATERIAL }, (_, slot) => ({
    slot,
    enabled: false,
    size: SIZES[slot] ?? 4,
    type: slot === slots.EDGE_FLAG ? GL.UNSIGNED_BYTE : GL.FLOAT,
    normalized: false,
    stride: 0,
    pointer: 0,
    skip: 0,
    buffer: undefined,
  }));
  elementBuffer: BufferObject | undefined = undefined;

  override dispose(): void {
    this.elementBuffer = rebound(this.elementBuffer);
    for (const array of this.arrays) array.buffer = rebound(array.buffer);
    super.dispose();
  }
}

/** The vertex-array objects, and the client state around them. */
export class ClientArrays extends ObjectNames<VertexArray> {
  readonly initial: VertexArray;
  bound: VertexArray;
  /** What glClientActiveTexture chose. */
  activeUnit = 0;
  arrayBuffer: BufferObject | undefined = undefined;

  constructor(device: Device) {
    super(device);
    this.initial = this.bound = new VertexArray(device, 0);
  }

  override dispose(): void {
    this.arrayBuffer = rebound(this.arrayBuffer);
    this.initial.dispose();
    super.dispose();
  }

  /** The array that a name such as COLOR_ARRAY means. */
  named(name: number): ClientArray | undefined {
    const slot = name === GL.TEXTURE_COORD_ARRAY ? slots.TEX_COORD + this.activeUnit : NAMED_SLOTS[name];
    return slot === undefined ? undefined : this.bound.arrays[slot];
  }

  /** The enabled array that feeds a slot. */
  feeding(slot: number): ClientArray | undefined {
    const { arrays } = this.bound;
    if (slot === slots.POSITION && arrays[slots.GENERIC].enabled) return arrays[slots.GENERIC];
    return slot !== slots.GENERIC && arrays[slot]?.enabled ? arrays[slot] : undefined;
  }

  save(): () => void {
    const { bound, activeUnit, arrayBuffer } = this;
    const { elementBuffer } = bound;
    const saved = bound.arrays.map((array) => ({ ...array }));
    return () => {
      this.activeUnit = activeUnit;
      this.arrayBuffer = rebound(this.arrayBuffer, arrayBuffer);
      if (bound !== (this.get(bound.name) ?? this.initial)) return;
      this.bound = bound;
      bound.elementBuffer = rebound(bound.elementBuffer, elementBuffer);
      bound.arrays = saved.map((array, slot) => ({
        ...array,
        buffer: rebound(bound.arrays[slot].buffer, array.buffer),
      }));
    };
  }
}
