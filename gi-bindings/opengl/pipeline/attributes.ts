import { MAX_TEXTURE_COORDS, MAX_VERTEX_ATTRIBS } from '../limits.ts';
import * as slots from '../vertices/slots.ts';
import type { BuiltInUses } from './shader-text.ts';

/** A built-in attribute: its name without the `sf_`, and how a slot's vec4 becomes its type. */
export interface Attribute {
  name: string;
  slot: number;
  type: 'float' | 'vec3' | 'vec4';
}

function numbered(count: number, name: (index: number) => string, slot: (index: number) => number): Attribute[] {
  return Array.from({ length: count }, (_, index) => ({ name: name(index), slot: slot(index), type: 'vec4' }));
}

const ATTRIBUTES: Attribute[] = [
  { name: 'Vertex', slot: slots.POSITION, type: 'vec4' },
  ...numbered(MAX_VERTEX_ATTRIBS, (i) => `Attrib${i}`, slots.genericSlot),
  { name: 'Normal', slot: slots.NORMAL, type: 'vec3' },
  { name: 'Color', slot: slots.COLOR, type: 'vec4' },
  { name: 'SecondaryColor', slot: slots.SECONDARY_COLOR, type: 'vec4' },
  { name: 'FogCoord', slot: slots.FOG_COORD, type: 'float' },
  ...numbered(
    MAX_TEXTURE_COORDS,
    (i) => `MultiTexCoord${i}`,
    (i) => slots.TEX_COORD + i,
  ),
  ...numbered(
    slots.SLOT_COUNT - slots.MATERIAL,
    (i) => `Material${slots.MATERIAL + i}`,
    (i) => slots.MATERIAL + i,
  ),
];

/** The attributes that a vertex stage reads. The position is always first. */
export function attributesIn(stage: BuiltInUses): Attribute[] {
  return ATTRIBUTES.filter(({ name }) => name === 'Vertex' || stage.has(name));
}
