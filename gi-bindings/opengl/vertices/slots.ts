// Every per-vertex value has a slot of four floats in `GlCore.current`.
import { MAX_TEXTURE_COORDS, MAX_VERTEX_ATTRIBS } from '../limits.ts';

export const POSITION = 0;
export const NORMAL = 1;
export const COLOR = 2;
export const SECONDARY_COLOR = 3;
export const FOG_COORD = 4;
export const EDGE_FLAG = 5;
/** The first of one slot per unit. */
export const TEX_COORD = 6;
/** The first of one slot per generic attribute. Generic attribute 0 is the position, so this very slot is idle. */
export const GENERIC = TEX_COORD + MAX_TEXTURE_COORDS;
/** The first of the front material's slots; the back's follow. */
export const MATERIAL = GENERIC + MAX_VERTEX_ATTRIBS;
const MATERIAL_PROPERTIES = ['emission', 'ambient', 'diffuse', 'specular', 'shininess'] as const;
export const SLOT_COUNT = MATERIAL + 2 * MATERIAL_PROPERTIES.length;

// These have no current value: they are added on the way to WebGL.
/** Which matrix of the palette a vertex is under. */
export const MATRIX_INDEX = SLOT_COUNT;
/** Of the polygon whose outline a vertex is part of: its depth offset, and 1 when it faces back. */
export const OUTLINE = SLOT_COUNT + 1;
/** Of a corner of a wide line: 0 at the start or 1 at the end, the side as -1 or 1, and the stipple counter. */
export const CORNER = SLOT_COUNT + 2;
/** Of a corner of a smoothed triangle: how many pixels it lies inside each of the three edges. */
export const EDGE_DISTANCES = SLOT_COUNT + 3;
/** Added to a slot, gives its value at the other end of a wide line. */
export const OTHER_END = SLOT_COUNT + 4;

export type MaterialProperty = (typeof MATERIAL_PROPERTIES)[number];

export function genericSlot(index: number): number {
  return index === 0 ? POSITION : GENERIC + index;
}

/** `side` is 0 for the front and 1 for the back. */
export function materialSlot(side: number, property: MaterialProperty): number {
  return MATERIAL + side * MATERIAL_PROPERTIES.length + MATERIAL_PROPERTIES.indexOf(property);
}

export function initialValues(): Float32Array {
  const values = new Float32Array(4 * SLOT_COUNT);
  for (let slot = 0; slot < SLOT_COUNT; slot++) values[4 * slot + 3] = 1;
  values[4 * NORMAL + 2] = 1;
  values[4 * EDGE_FLAG] = 1;
  values.fill(1, 4 * COLOR, 4 * COLOR + 4);
  for (const side of [0, 1]) {
    values.set([0.2, 0.2, 0.2], 4 * materialSlot(side, 'ambient'));
    values.set([0.8, 0.8, 0.8], 4 * materialSlot(side, 'diffuse'));
  }
  return values;
}

export function slotValue(values: Float32Array, slot: number): number[] {
  return [values[4 * slot], values[4 * slot + 1], values[4 * slot + 2], values[4 * slot + 3]];
}
