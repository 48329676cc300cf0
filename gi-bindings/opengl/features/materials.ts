// Materials live in slots, like attributes. One that follows the colour is written only when it stops following.
import { setting, settingAnywhere, take, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import { sidesOf } from '../state.ts';
import { COLOR, type MaterialProperty, materialSlot, slotValue } from '../vertices/slots.ts';

const PROPERTIES: Record<number, MaterialProperty[] | undefined> = {
  [GL.EMISSION]: ['emission'],
  [GL.AMBIENT]: ['ambient'],
  [GL.DIFFUSE]: ['diffuse'],
  [GL.SPECULAR]: ['specular'],
  [GL.SHININESS]: ['shininess'],
  [GL.AMBIENT_AND_DIFFUSE]: ['ambient', 'diffuse'],
};

/** By face, then by parameter. */
const SLOTS: Record<number, Record<number, number[] | undefined> | undefined> = Object.fromEntries(
  [GL.FRONT, GL.BACK, GL.FRONT_AND_BACK].map((face) => {
    const slotsOf = (properties: MaterialProperty[] = []): number[] =>
      properties.flatMap((property) => sidesOf(face)?.map((side) => materialSlot(side, property)) ?? []);
    return [
      face,
      Object.fromEntries(Object.entries(PROPERTIES).map(([name, properties]) => [name, slotsOf(properties)])),
    ];
  }),
);

const NONE: readonly number[] = [];

/** The slots that follow the current colour. */
export function trackedMaterials(context: GlContext): readonly number[] {
  const { colorMaterialFace, colorMaterialParameter } = context.state.lighting;
  return (context.enabled.has(GL.COLOR_MATERIAL) && SLOTS[colorMaterialFace]?.[colorMaterialParameter]) || NONE;
}

/** Call before changing which slots follow the colour. */
export function latchTrackedMaterials(context: GlContext): void {
  for (const slot of trackedMaterials(context)) context.current.copyWithin(4 * slot, 4 * COLOR, 4 * COLOR + 4);
}

export function materialValue(context: GlContext, side: number, property: MaterialProperty): number[] {
  const slot = materialSlot(side, property);
  return slotValue(context.current, trackedMaterials(context).includes(slot) ? COLOR : slot);
}

/** Once a material changes inside Begin/End, vertices carry it, and from then on a change draws nothing. */
function setSlot(context: GlContext, slot: number, value: number[]): void {
  const { current, vertexMaterials } = context;
  if (value.every((item, i) => current[4 * slot + i] === Math.fround(item))) return;
  if (context.insideBeginEnd && !vertexMaterials.has(slot)) {
    context.change();
    vertexMaterials.add(slot);
    context.batch.adoptSlots();
  } else if (!vertexMaterials.has(slot) || context.program) {
    context.flush();
  }
  current.set(value, 4 * slot);
}

export const material = settingAnywhere((context, face: number, name: number, values: ArrayLike<number>) => {
  if (name === GL.COLOR_INDEXES && sidesOf(face)) return;
  const slots = SLOTS[face]?.[name];
  if (!slots) return context.fail(GL.INVALID_ENUM);
  const value = take(values, name === GL.SHININESS ? 1 : 4);
  if (name === GL.SHININESS && !(value[0] >= 0 && value[0] <= 128)) return context.fail(GL.INVALID_VALUE);
  const tracked = trackedMaterials(context);
  for (const slot of slots) if (!tracked.includes(slot)) setSlot(context, slot, value);
});

export const colorMaterial = setting((context, face: number, name: number) => {
  if (!SLOTS[face]?.[name] || name === GL.SHININESS) return context.fail(GL.INVALID_ENUM);
  const { lighting } = context.state;
  if (lighting.colorMaterialFace === face && lighting.colorMaterialParameter === name) return;
  context.change();
  latchTrackedMaterials(context);
  lighting.colorMaterialFace = face;
  lighting.colorMaterialParameter = name;
});

export const getMaterial = unlisted((context, face: number, name: number): number[] | undefined => {
  const properties = PROPERTIES[name];
  if ((face !== GL.FRONT && face !== GL.BACK) || properties?.length !== 1) return context.fail(GL.INVALID_ENUM);
  return materialValue(context, face === GL.FRONT ? 0 : 1, properties[0]).slice(0, name === GL.SHININESS ? 1 : 4);
});
