// The state of vertex arrays and buffer bindings, by the names that glGet takes.

import type { ArrayContext } from '../arrays/buffer-objects.ts';
import * as GL from '../constants.generated.ts';
import type { Answer } from '../state/pieces.ts';

/** For each array: the names of its pointer, buffer binding, stride, type and size. */
const ARRAYS: [array: number, pointer: number, ...fields: number[]][] = [
  [
    GL.VERTEX_ARRAY,
    GL.VERTEX_ARRAY_POINTER,
    GL.VERTEX_ARRAY_BUFFER_BINDING,
    GL.VERTEX_ARRAY_STRIDE,
    GL.VERTEX_ARRAY_TYPE,
    GL.VERTEX_ARRAY_SIZE,
  ],
  [
    GL.NORMAL_ARRAY,
    GL.NORMAL_ARRAY_POINTER,
    GL.NORMAL_ARRAY_BUFFER_BINDING,
    GL.NORMAL_ARRAY_STRIDE,
    GL.NORMAL_ARRAY_TYPE,
  ],
  [
    GL.COLOR_ARRAY,
    GL.COLOR_ARRAY_POINTER,
    GL.COLOR_ARRAY_BUFFER_BINDING,
    GL.COLOR_ARRAY_STRIDE,
    GL.COLOR_ARRAY_TYPE,
    GL.COLOR_ARRAY_SIZE,
  ],
  [
    GL.SECONDARY_COLOR_ARRAY,
    GL.SECONDARY_COLOR_ARRAY_POINTER,
    GL.SECONDARY_COLOR_ARRAY_BUFFER_BINDING,
    GL.SECONDARY_COLOR_ARRAY_STRIDE,
    GL.SECONDARY_COLOR_ARRAY_TYPE,
    GL.SECONDARY_COLOR_ARRAY_SIZE,
  ],
  [
    GL.TEXTURE_COORD_ARRAY,
    GL.TEXTURE_COORD_ARRAY_POINTER,
    GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING,
    GL.TEXTURE_COORD_ARRAY_STRIDE,
    GL.TEXTURE_COORD_ARRAY_TYPE,
    GL.TEXTURE_COORD_ARRAY_SIZE,
  ],
  [
    GL.FOG_COORD_ARRAY,
    GL.FOG_COORD_ARRAY_POINTER,
    GL.FOG_COORD_ARRAY_BUFFER_BINDING,
    GL.FOG_COORD_ARRAY_STRIDE,
    GL.FOG_COORD_ARRAY_TYPE,
  ],
  [GL.EDGE_FLAG_ARRAY, GL.EDGE_FLAG_ARRAY_POINTER, GL.EDGE_FLAG_ARRAY_BUFFER_BINDING, GL.EDGE_FLAG_ARRAY_STRIDE],
];

/** The array that each name of glGetPointerv means. */
export const POINTER_ARRAYS: Record<number, number> = Object.fromEntries(
  ARRAYS.map(([array, pointer]) => [pointer, array]),
);

const BUFFER_TARGETS: Record<number, number> = {
  [GL.ARRAY_BUFFER_BINDING]: GL.ARRAY_BUFFER,
  [GL.ELEMENT_ARRAY_BUFFER_BINDING]: GL.ELEMENT_ARRAY_BUFFER,
  [GL.PIXEL_PACK_BUFFER_BINDING]: GL.PIXEL_PACK_BUFFER,
  [GL.PIXEL_UNPACK_BUFFER_BINDING]: GL.PIXEL_UNPACK_BUFFER,
};

export function arrayValue({ arrays, buffers }: ArrayContext, name: number): Answer | undefined {
  if (name in BUFFER_TARGETS) return buffers.bound(BUFFER_TARGETS[name])?.name ?? 0;
  if (name === GL.VERTEX_ARRAY_BINDING) return arrays.bound.name;
  if (name === GL.CLIENT_ACTIVE_TEXTURE) return GL.TEXTURE0 + arrays.activeUnit;
  const [which = 0, , ...fields] = ARRAYS.find((names) => names.includes(name, 2)) ?? [];
  const array = arrays.named(which);
  return array && [array.buffer?.name ?? 0, array.stride, array.type, array.size][fields.indexOf(name)];
}
