// Materials live in slots, like attributes. One that follows the colour is written only when it stops following.
import { setting, settingAnywhere, take, unlisted, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlContext } from '../context.ts';
import type { Pipeline } from '../pipeline/pipeline.ts';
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
  for (const slot of trackedMaterials(context)) setMaterialSlot(context, slot, slotValue(context.current, COLOR));
}

export function materialValue(context: GlContext, side: number, property: MaterialProperty): number[] {
  const slot = materialSlot(side, property);
  return slotValue(context.current, trackedMaterials(context).includes(slot) ? COLOR : slot);
}

/** After this many draws in a row that only materials kept apart, vertices carry them. */
const MOST_BREAKS = 16;
const FIRST_BACK_SLOT = materialSlot(1, 'emission');

/** The material slots that travel with each vertex, so that changing them draws nothing. */
export class VertexMaterials extends Set<number> {
  breaks = 0;
  /** The device's count of draws after the latest break. */
  draws = 0;
}

function readsAsUniform({ user, key: { lighting, twoSide } }: Pipeline, slot: number): boolean {
  if (user) return true;
  if (!lighting || (slot >= FIRST_BACK_SLOT && !twoSide)) return false;
  return !lighting.perVertex.includes(slot) && !lighting.tracked.includes(slot);
}

function carryWithVertices(context: GlContext, slot: number): void {
  context.change();
  context.vertexMaterials.add(slot);
  if (context.insideBeginEnd) context.batch.adoptSlots();
}

export function setMaterialSlot(context: GlContext, slot: number, value: ArrayLike<number>): void {
  const { current, vertexMaterials, batch, device } = context;
  let same = true;
  for (let i = 0; i < value.length; i++) same &&= current[4 * slot + i] === Math.fround(value[i]);
  if (same) return;
  if (context.insideBeginEnd && !vertexMaterials.has(slot)) {
    carryWithVertices(context, slot);
  } else if (batch.pending && readsAsUniform(batch.pending, slot)) {
    vertexMaterials.breaks = vertexMaterials.draws === device.counts.draws ? vertexMaterials.breaks + 1 : 1;
    if (vertexMaterials.breaks > MOST_BREAKS && slot < FIRST_BACK_SLOT) carryWithVertices(context, slot);
    else context.flush();
    vertexMaterials.draws = device.counts.draws;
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
  for (const slot of slots) if (!tracked.includes(slot)) setMaterialSlot(context, slot, value);
});

export const colorMaterial = setting((context, face: number, name: number) => {
  if (!SLOTS[face]?.[name] || name === GL.SHININESS) return context.fail(GL.INVALID_ENUM);
  const { lighting } = context.state;
  latchTrackedMaterials(context);
  update(context, lighting, 'colorMaterialFace', face);
  update(context, lighting, 'colorMaterialParameter', name);
});

export const getMaterial = unlisted((context, face: number, name: number): number[] | undefined => {
  const properties = PROPERTIES[name];
  if ((face !== GL.FRONT && face !== GL.BACK) || properties?.length !== 1) return context.fail(GL.INVALID_ENUM);
  return materialValue(context, face === GL.FRONT ? 0 : 1, properties[0]).slice(0, name === GL.SHININESS ? 1 : 4);
});
