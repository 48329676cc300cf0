import { listed, unlisted } from './command.ts';
import * as GL from './constants.generated.ts';
import type { GlContext } from './context.ts';
import { GROUP_CAPABILITIES } from './features/capabilities.ts';
import { latchTrackedMaterials } from './features/materials.ts';
import { MAX_ATTRIB_STACK_DEPTH } from './limits.ts';
import type { GlState } from './state.ts';
import { MATERIAL, SLOT_COUNT } from './vertices/slots.ts';

type Restore = () => void;

const GROUP_BITS: Record<keyof GlState, number> = {
  raster: GL.CURRENT_BIT,
  point: GL.POINT_BIT,
  line: GL.LINE_BIT,
  polygon: GL.POLYGON_BIT,
  polygonStipple: GL.POLYGON_STIPPLE_BIT,
  lighting: GL.LIGHTING_BIT,
  fog: GL.FOG_BIT,
  depthBuffer: GL.DEPTH_BUFFER_BIT,
  stencilBuffer: GL.STENCIL_BUFFER_BIT,
  viewport: GL.VIEWPORT_BIT,
  transform: GL.TRANSFORM_BIT,
  colorBuffer: GL.COLOR_BUFFER_BIT,
  hint: GL.HINT_BIT,
  evaluators: GL.EVAL_BIT,
  list: GL.LIST_BIT,
  texture: GL.TEXTURE_BIT,
  scissor: GL.SCISSOR_BIT,
  multisample: GL.MULTISAMPLE_BIT,
};

/** Many times quicker than `structuredClone` on data this small, and text is drawn between a save and a restore. */
function copyOf<Data>(data: Data): Data {
  if (typeof data !== 'object') return data;
  if (Array.isArray(data)) return (typeof data[0] === 'object' ? data.map(copyOf) : data.slice()) as Data;
  if (data instanceof Set) return new Set(data) as Data;
  const copy = { ...data };
  for (const key in copy) copy[key] = copyOf(copy[key]);
  return copy;
}

function saveGroups({ state }: GlContext, mask: number): Restore {
  const names = (Object.keys(GROUP_BITS) as (keyof GlState)[]).filter((name) => mask & GROUP_BITS[name]);
  const saved = Object.fromEntries(names.map((name) => [name, copyOf(state[name])]));
  return () => Object.assign(state, saved);
}

function saveCapabilities({ enabled, state }: GlContext, mask: number): Restore {
  const before = new Set(enabled);
  const units = mask & GL.ENABLE_BIT ? state.texture.units.map((unit) => new Set(unit.enabled)) : [];
  return () => {
    for (const [bit, capabilities] of Object.entries(GROUP_CAPABILITIES)) {
      if (!(mask & (Number(bit) | GL.ENABLE_BIT))) continue;
      for (const capability of capabilities) {
        if (before.has(capability)) enabled.add(capability);
        else enabled.delete(capability);
      }
    }
    units.forEach((unitEnabled, unit) => {
      state.texture.units[unit].enabled = unitEnabled;
    });
  };
}

function saveSlots({ current }: GlContext, first: number, end: number): Restore {
  const values = current.slice(4 * first, 4 * end);
  return () => current.set(values, 4 * first);
}

/** What glPushAttrib saves, without the stack. Call the result once. */
export function saveAttributes(context: GlContext, mask: number): Restore {
  latchTrackedMaterials(context);
  const restorers = [
    ...[context.textures, context.framebuffers, context.pixels].map((owner) => owner.saveAttributes(mask)),
    saveGroups(context, mask),
    saveCapabilities(context, mask),
  ];
  if (mask & GL.CURRENT_BIT) restorers.push(saveSlots(context, 0, MATERIAL));
  if (mask & GL.LIGHTING_BIT) restorers.push(saveSlots(context, MATERIAL, SLOT_COUNT));
  return () => {
    // The current attributes alone are nothing to the blocks that are pending.
    if (mask !== GL.CURRENT_BIT) context.change();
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

export const pushAttrib = listed((context, mask: number) =>
  push(context, context.attributeStack, () => saveAttributes(context, mask)),
);
export const popAttrib = listed((context) => pop(context, context.attributeStack));
export const pushClientAttrib = unlisted((context, mask: number) =>
  push(context, context.clientAttributeStack, () => saveClientAttributes(context, mask)),
);
export const popClientAttrib = unlisted((context) => pop(context, context.clientAttributeStack));
