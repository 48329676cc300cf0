import { listed, unlisted } from './command.ts';
import * as GL from './constants.generated.ts';
import type { GlContext } from './context.ts';
import { latchTrackedMaterials, setMaterialSlot } from './features/materials.ts';
import { MAX_ATTRIB_STACK_DEPTH } from './limits.ts';
import { initialValuesOf } from './state/pieces.ts';
import type { GlState } from './state/state.ts';
import { EVERY_GROUP } from './state/state.ts';
import { TEXTURE_UNIT, UNIT_CAPABILITIES } from './state/texture-unit.ts';
import { MATERIAL, SLOT_COUNT, slotValue } from './vertices/slots.ts';

type Restore = () => void;

const NOTHING_ENABLED: ReadonlySet<number> = new Set();

/** Whether `data` holds further state, and is not just one value. */
function isGroup(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && !(Array.isArray(data) && typeof data[0] !== 'object');
}

/** Many times quicker than `structuredClone`, and scripts push attributes around every object. */
function copyOf(data: unknown): unknown {
  if (!isGroup(data)) return data;
  if (Array.isArray(data)) return data.map(copyOf);
  if (data instanceof Set) return data.size > 0 ? new Set(data) : NOTHING_ENABLED;
  const copy = { ...data };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** Sets only what differs, so that blocks merge across a push and a pop that change nothing for them. */
function restoreInto(context: GlContext, holder: Record<string, unknown>, saved: Record<string, unknown>): void {
  const restore = (key: string | number): void => {
    const value = saved[key];
    if (value === holder[key]) return;
    if (value instanceof Set) restoreSet(context, holder[key] as Set<number>, value, UNIT_CAPABILITIES);
    else if (isGroup(value)) restoreInto(context, holder[key] as typeof holder, value);
    else context.setState(holder, key, value);
  };
  if (Array.isArray(saved)) for (let i = 0; i < saved.length; i++) restore(i);
  else for (const key in saved) if (saved[key] !== holder[key]) restore(key);
}

function restoreSet(context: GlContext, holder: Set<number>, saved: Set<number>, members: Iterable<number>): void {
  if (holder.size + saved.size === 0) return;
  for (const member of members) {
    if (holder.has(member) !== saved.has(member)) context.setState(holder, member, saved.has(member));
  }
}

function saveGroups(context: GlContext, mask: number): Restore {
  const { state } = context;
  const source = {
    ...state,
    texture: { ...state.texture, units: state.texture.units.slice(0, context.textureUnitsInUse) },
  };
  const saved: Record<string, unknown> = {};
  for (const [name, { bit }] of EVERY_GROUP) if (mask & bit) saved[name] = copyOf(source[name]);
  return () => {
    const units = (saved as Partial<GlState>).texture?.units;
    while (units && units.length < context.textureUnitsInUse) units.push(initialValuesOf(TEXTURE_UNIT));
    restoreInto(context, state, saved);
  };
}

function saveCapabilities(context: GlContext, mask: number): Restore {
  const before = new Set(context.enabled);
  const { units } = context.state.texture;
  const unitsBefore = mask & GL.ENABLE_BIT ? units.map((unit) => copyOf(unit.enabled) as Set<number>) : [];
  return () => {
    for (const [, { bit, capabilities }] of EVERY_GROUP) {
      if (capabilities && mask & (bit | GL.ENABLE_BIT)) restoreSet(context, context.enabled, before, capabilities);
    }
    for (const [unit, enabled] of unitsBefore.entries())
      restoreSet(context, units[unit].enabled, enabled, UNIT_CAPABILITIES);
  };
}

function saveCurrent(context: GlContext, mask: number): Restore {
  const values = context.current.slice();
  return () => {
    if (mask & GL.CURRENT_BIT) context.current.set(values.subarray(0, 4 * MATERIAL));
    if (!(mask & GL.LIGHTING_BIT)) return;
    for (let slot = MATERIAL; slot < SLOT_COUNT; slot++) setMaterialSlot(context, slot, slotValue(values, slot));
  };
}

/** What glPushAttrib saves, without the stack. Call the result once. */
export function saveAttributes(context: GlContext, mask: number): Restore {
  latchTrackedMaterials(context);
  const restorers = [
    ...[context.textures, context.framebuffers].map((owner) => owner.saveAttributes(mask)),
    saveGroups(context, mask),
    saveCapabilities(context, mask),
    saveCurrent(context, mask),
  ];
  return () => {
    latchTrackedMaterials(context);
    for (const restore of restorers) restore();
  };
}

function saveClientAttributes(context: GlContext, mask: number): Restore {
  const restorePixels = context.pixels.saveClientAttributes(mask);
  const restoreArrays = mask & GL.CLIENT_VERTEX_ARRAY_BIT ? context.arrays.save() : undefined;
  return () => {
    restorePixels();
    restoreArrays?.();
  };
}

function push(context: GlContext, stack: Restore[], save: () => Restore): void {
  if (stack.length < MAX_ATTRIB_STACK_DEPTH) stack.push(save());
  else context.fail(GL.STACK_OVERFLOW);
}

function pop(context: GlContext, stack: Restore[]): void {
  (stack.pop() ?? context.fail(GL.STACK_UNDERFLOW))?.();
}

export const pushAttrib = listed((context: GlContext, mask: number) =>
  push(context, context.attributeStack, () => saveAttributes(context, mask)),
);
export const popAttrib = listed((context: GlContext) => pop(context, context.attributeStack));
export const pushClientAttrib = unlisted((context: GlContext, mask: number) =>
  push(context, context.clientAttributeStack, () => saveClientAttributes(context, mask)),
);
export const popClientAttrib = unlisted((context: GlContext) => pop(context, context.clientAttributeStack));
