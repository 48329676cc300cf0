// The commands that describe vertex arrays.

import { unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_COORDS, MAX_VERTEX_ATTRIBS } from '../limits.ts';
import type { Pointer } from '../pointer.ts';
import { REFUSED_CAPABILITIES, refuseAny } from '../state/left-out.ts';
import * as slots from '../vertices/slots.ts';
import { rebound } from './buffer-object.ts';
import type { ArrayContext } from './buffer-objects.ts';
import type { ClientArray } from './client-arrays.ts';

const REALS = [GL.FLOAT, GL.DOUBLE];
const COORDINATES = [GL.SHORT, GL.INT, ...REALS];
const ANY_TYPE = [GL.BYTE, GL.UNSIGNED_BYTE, GL.UNSIGNED_SHORT, GL.UNSIGNED_INT, ...COORDINATES];

/** What a kind of array accepts. */
interface Rule {
  sizes: readonly number[];
  types: readonly number[];
  normalized: boolean;
}

const RULES: Record<number, Rule> = {
  [GL.VERTEX_ARRAY]: { sizes: [2, 3, 4], types: COORDINATES, normalized: false },
  [GL.NORMAL_ARRAY]: { sizes: [3], types: [GL.BYTE, ...COORDINATES], normalized: true },
  [GL.COLOR_ARRAY]: { sizes: [3, 4], types: ANY_TYPE, normalized: true },
  [GL.SECONDARY_COLOR_ARRAY]: { sizes: [3], types: ANY_TYPE, normalized: true },
  [GL.FOG_COORD_ARRAY]: { sizes: [1], types: REALS, normalized: false },
  [GL.EDGE_FLAG_ARRAY]: { sizes: [1], types: [GL.UNSIGNED_BYTE], normalized: false },
  [GL.TEXTURE_COORD_ARRAY]: { sizes: [1, 2, 3, 4], types: COORDINATES, normalized: false },
};

type Layout = [size: number, type: number, stride: number, pointer: Pointer];

function describe(
  context: ArrayContext,
  array: ClientArray | undefined,
  rule: Rule,
  [size, type, stride, pointer]: Layout,
  skip = 0,
): void {
  if (!array) return;
  if (!rule.sizes.includes(size) || stride < 0) context.fail(GL.INVALID_VALUE);
  else if (!rule.types.includes(type)) context.fail(GL.INVALID_ENUM);
  else {
    const buffer = rebound(array.buffer, typeof pointer === 'number' ? context.arrays.arrayBuffer : undefined);
    Object.assign(array, { size, type, stride, pointer, skip, buffer, normalized: rule.normalized });
  }
}

const point = unlisted((context: ArrayContext, name: number, layout: Layout, skip?: number) =>
  describe(context, context.arrays.named(name), RULES[name], layout, skip),
);

export const vertexPointer = (context: ArrayContext, ...layout: Layout): void =>
  point(context, GL.VERTEX_ARRAY, layout);
export const colorPointer = (context: ArrayContext, ...layout: Layout): void => point(context, GL.COLOR_ARRAY, layout);

export function secondaryColorPointer(context: ArrayContext, ...layout: Layout): void {
  point(context, GL.SECONDARY_COLOR_ARRAY, layout);
}

export function texCoordPointer(context: ArrayContext, ...layout: Layout): void {
  point(context, GL.TEXTURE_COORD_ARRAY, layout);
}

export function normalPointer(context: ArrayContext, type: number, stride: number, pointer: Pointer): void {
  point(context, GL.NORMAL_ARRAY, [3, type, stride, pointer]);
}

export function fogCoordPointer(context: ArrayContext, type: number, stride: number, pointer: Pointer): void {
  point(context, GL.FOG_COORD_ARRAY, [1, type, stride, pointer]);
}

export function edgeFlagPointer(context: ArrayContext, stride: number, pointer: Pointer): void {
  point(context, GL.EDGE_FLAG_ARRAY, [1, GL.UNSIGNED_BYTE, stride, pointer]);
}

export function genericArray(context: ArrayContext, index: number): ClientArray | undefined {
  if (index >= 0 && index < MAX_VERTEX_ATTRIBS) return context.arrays.bound.arrays[slots.GENERIC + index];
  return context.fail(GL.INVALID_VALUE);
}

export const vertexAttribPointer = unlisted(
  (
    context: ArrayContext,
    index: number,
    size: number,
    type: number,
    normalized: boolean | number,
    stride: number,
    pointer: Pointer,
  ) => {
    const rule = { sizes: [1, 2, 3, 4], types: ANY_TYPE, normalized: Boolean(normalized) };
    describe(context, genericArray(context, index), rule, [size, type, stride, pointer]);
  },
);

function switchTo(array: ClientArray | undefined, enabled: boolean): void {
  if (array) array.enabled = enabled;
}

const setClientState = unlisted((context: ArrayContext, name: number, enabled: boolean) => {
  if (name !== GL.INDEX_ARRAY) switchTo(context.arrays.named(name) ?? context.fail(GL.INVALID_ENUM), enabled);
  else if (enabled) refuseAny(REFUSED_CAPABILITIES, name);
});

export const enableClientState = (context: ArrayContext, name: number): void => setClientState(context, name, true);
export const disableClientState = (context: ArrayContext, name: number): void => setClientState(context, name, false);
export const enableVertexAttribArray = unlisted((context: ArrayContext, index: number) =>
  switchTo(genericArray(context, index), true),
);
export const disableVertexAttribArray = unlisted((context: ArrayContext, index: number) =>
  switchTo(genericArray(context, index), false),
);

export const clientActiveTexture = unlisted((context: ArrayContext, texture: number) => {
  const unit = texture - GL.TEXTURE0;
  if (unit >= 0 && unit < MAX_TEXTURE_COORDS) context.arrays.activeUnit = unit;
  else context.fail(GL.INVALID_ENUM);
});

/** From V2F on: the components of the texture coordinates, colour, normal and position. A colour of -4 is bytes. */
const INTERLEAVED_FORMATS = [
  [0, 0, 0, 2],
  [0, 0, 0, 3],
  [0, -4, 0, 2],
  [0, -4, 0, 3],
  [0, 3, 0, 3],
  [0, 0, 3, 3],
  [0, 4, 3, 3],
  [2, 0, 0, 3],
  [4, 0, 0, 4],
  [2, -4, 0, 3],
  [2, 3, 0, 3],
  [2, 0, 3, 3],
  [2, 4, 3, 3],
  [4, 4, 3, 4],
];
const INTERLEAVED_ARRAYS = [GL.TEXTURE_COORD_ARRAY, GL.COLOR_ARRAY, GL.NORMAL_ARRAY, GL.VERTEX_ARRAY];

export const interleavedArrays = unlisted((context: ArrayContext, format: number, stride: number, pointer: Pointer) => {
  const sizes = INTERLEAVED_FORMATS[format - GL.V2F];
  if (!sizes) return context.fail(GL.INVALID_ENUM);
  if (stride < 0) return context.fail(GL.INVALID_VALUE);
  const bytesOf = (size: number): number => (size < 0 ? -size : 4 * size);
  const step = stride || sizes.reduce((sum, size) => sum + bytesOf(size), 0);
  for (const name of Object.keys(RULES)) setClientState(context, Number(name), false);
  let skip = 0;
  sizes.forEach((size, i) => {
    if (size === 0) return;
    setClientState(context, INTERLEAVED_ARRAYS[i], true);
    point(
      context,
      INTERLEAVED_ARRAYS[i],
      [Math.abs(size), size < 0 ? GL.UNSIGNED_BYTE : GL.FLOAT, step, pointer],
      skip,
    );
    skip += bytesOf(size);
  });
});

export const getVertexAttrib = unlisted((context: ArrayContext, index: number, name: number): number[] | undefined => {
  const array = genericArray(context, index);
  if (!array) return undefined;
  if (name === GL.CURRENT_VERTEX_ATTRIB) {
    return index === 0 ? context.fail(GL.INVALID_OPERATION) : slots.slotValue(context.current, array.slot);
  }
  const values: Record<number, number | boolean> = {
    [GL.VERTEX_ATTRIB_ARRAY_ENABLED]: array.enabled,
    [GL.VERTEX_ATTRIB_ARRAY_SIZE]: array.size,
    [GL.VERTEX_ATTRIB_ARRAY_STRIDE]: array.stride,
    [GL.VERTEX_ATTRIB_ARRAY_TYPE]: array.type,
    [GL.VERTEX_ATTRIB_ARRAY_NORMALIZED]: array.normalized,
    [GL.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING]: array.buffer?.name ?? 0,
  };
  return name in values ? [Number(values[name])] : context.fail(GL.INVALID_ENUM);
});
