// Materials live in slots, like attributes. These say where a shader finds each.

import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { sidesOf } from '../state/enumerations.ts';
import type { MaterialProperty } from '../vertices/slots.ts';
import { COLOR, MATERIAL, materialSlot, slotValue } from '../vertices/slots.ts';

export const MATERIAL_PROPERTIES: Record<number, MaterialProperty[] | undefined> = {
  [GL.EMISSION]: ['emission'],
  [GL.AMBIENT]: ['ambient'],
  [GL.DIFFUSE]: ['diffuse'],
  [GL.SPECULAR]: ['specular'],
  [GL.SHININESS]: ['shininess'],
  [GL.AMBIENT_AND_DIFFUSE]: ['ambient', 'diffuse'],
};

/** By face, then by parameter. */
export const MATERIAL_SLOTS: Record<number, Record<number, number[] | undefined> | undefined> = Object.fromEntries(
  [GL.FRONT, GL.BACK, GL.FRONT_AND_BACK].map((face) => {
    const slotsOf = (properties: MaterialProperty[] = []): number[] =>
      properties.flatMap((property) => sidesOf(face)?.map((side) => materialSlot(side, property)) ?? []);
    return [
      face,
      Object.fromEntries(Object.entries(MATERIAL_PROPERTIES).map(([name, properties]) => [name, slotsOf(properties)])),
    ];
  }),
);

const NONE: readonly number[] = [];

/** The slots that follow the current colour. */
export function trackedMaterials(context: GlCore): readonly number[] {
  const { colorMaterialFace, colorMaterialParameter } = context.state.lighting;
  return (
    (context.enabled.has(GL.COLOR_MATERIAL) && MATERIAL_SLOTS[colorMaterialFace]?.[colorMaterialParameter]) || NONE
  );
}

/** The slot that holds a material slot's value: itself, or the current colour when it follows that. */
export function sourceSlot(context: GlCore, slot: number): number {
  return trackedMaterials(context).includes(slot) ? COLOR : slot;
}

export function materialValue(
  context: GlCore,
  side: number,
  property: MaterialProperty,
  values = context.current,
): number[] {
  return slotValue(values, sourceSlot(context, materialSlot(side, property)));
}

/** The material slots that travel with each vertex, so that changing them draws nothing. */
export class VertexMaterials {
  /** A bit for each, counted from the slot `MATERIAL`. */
  bits = 0;
  /** Whether a specular colour was ever set. */
  hasShone = false;
  breaks = 0;
  /** The device's count of draws after the latest break. */
  draws = 0;

  has(slot: number): boolean {
    return (this.bits & (1 << (slot - MATERIAL))) !== 0;
  }

  add(slot: number): void {
    this.bits |= 1 << (slot - MATERIAL);
  }
}

export const FRONT_SPECULAR = materialSlot(0, 'specular');
export const BACK_SPECULAR = materialSlot(1, 'specular');
