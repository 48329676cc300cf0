// A material that follows the colour is written only when it stops following.

import { setting, settingAnywhere, unlisted, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import {
  BACK_SPECULAR,
  FRONT_SPECULAR,
  MATERIAL_PROPERTIES,
  MATERIAL_SLOTS,
  materialValue,
  trackedMaterials,
} from '../pipeline/material-values.ts';
import type { Pipeline } from '../pipeline/pipeline.ts';
import { sidesOf } from '../state/enumerations.ts';
import { take } from '../take.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { COLOR, materialSlot, slotValue } from '../vertices/slots.ts';

/** Call before changing which slots follow the colour. */
export function latchTrackedMaterials(context: BatchContext): void {
  for (const slot of trackedMaterials(context)) setMaterialSlot(context, slot, slotValue(context.current, COLOR));
}

/** After this many draws in a row that only materials kept apart, vertices carry them. */
const MOST_BREAKS = 16;
const FIRST_BACK_SLOT = materialSlot(1, 'emission');

function readsAsUniform({ user, key: { lighting, twoSide } }: Pipeline, slot: number): boolean {
  if (user) return true;
  if (!lighting || (slot >= FIRST_BACK_SLOT && !twoSide)) return false;
  return !lighting.perVertex.includes(slot) && !lighting.tracked.includes(slot);
}

function renewPipeline(context: BatchContext): void {
  context.change();
  if (context.insideBeginEnd) context.batch.adoptSlots();
}

function carryWithVertices(context: BatchContext, slot: number): void {
  context.vertexMaterials.add(slot);
  renewPipeline(context);
}

export function setMaterialSlot(context: BatchContext, slot: number, value: ArrayLike<number>): void {
  const { current, vertexMaterials, batch, device } = context;
  if (context.insideBeginEnd && context.pipeline.user?.vertex !== undefined) {
    // A shader sees materials as uniforms, which Mesa changes only after the block.
    batch.afterBlock.set(slot, () => setMaterialSlot(context, slot, value));
    return;
  }
  let same = true;
  for (let i = 0; i < value.length; i++) same &&= current[4 * slot + i] === Math.fround(value[i]);
  if (same) return;
  if (!vertexMaterials.hasShone && (slot === FRONT_SPECULAR || slot === BACK_SPECULAR)) {
    vertexMaterials.hasShone = true;
    renewPipeline(context);
  }
  if (context.insideBeginEnd && !vertexMaterials.has(slot)) {
    carryWithVertices(context, slot);
  } else if (batch.pending && readsAsUniform(batch.pending, slot)) {
    vertexMaterials.breaks = vertexMaterials.draws === device.counts.draws ? vertexMaterials.breaks + 1 : 1;
    if (vertexMaterials.breaks > MOST_BREAKS && slot < FIRST_BACK_SLOT) carryWithVertices(context, slot);
    else context.flush();
    vertexMaterials.draws = device.counts.draws;
  }
  for (let i = 0; i < value.length; i++) current[4 * slot + i] = value[i];
}

export const material = settingAnywhere(
  (context: BatchContext, face: number, name: number, values: ArrayLike<number>) => {
    if (name === GL.COLOR_INDEXES && sidesOf(face)) return;
    const slots = MATERIAL_SLOTS[face]?.[name];
    if (!slots) return context.fail(GL.INVALID_ENUM);
    const count = name === GL.SHININESS ? 1 : 4;
    const value = values.length === count && !context.insideBeginEnd ? values : take(values, count);
    if (name === GL.SHININESS && !(value[0] >= 0 && value[0] <= 128)) return context.fail(GL.INVALID_VALUE);
    const tracked = trackedMaterials(context);
    for (let i = 0; i < slots.length; i++) if (!tracked.includes(slots[i])) setMaterialSlot(context, slots[i], value);
  },
);

export const colorMaterial = setting((context: BatchContext, face: number, name: number) => {
  if (!MATERIAL_SLOTS[face]?.[name] || name === GL.SHININESS) return context.fail(GL.INVALID_ENUM);
  const { lighting } = context.state;
  latchTrackedMaterials(context);
  update(context, lighting, 'colorMaterialFace', face);
  update(context, lighting, 'colorMaterialParameter', name);
});

export const getMaterial = unlisted((context: BatchContext, face: number, name: number): number[] | undefined => {
  const properties = MATERIAL_PROPERTIES[name];
  if ((face !== GL.FRONT && face !== GL.BACK) || properties?.length !== 1) return context.fail(GL.INVALID_ENUM);
  return materialValue(context, face === GL.FRONT ? 0 : 1, properties[0]).slice(0, name === GL.SHININESS ? 1 : 4);
});
