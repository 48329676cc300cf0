import type { ArrayContext } from '../arrays/buffer-objects.ts';
import { setting, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { MAX_TEXTURE_COORDS } from '../limits.ts';
import { REFUSED_CAPABILITIES, refuseAny } from '../state/left-out.ts';
import { CAPABILITIES } from '../state/state.ts';
import { UNIT_CAPABILITIES } from '../state/texture-unit.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { latchTrackedMaterials } from './materials.ts';

type CapabilityContext = BatchContext & ArrayContext;

function holderOf(context: CapabilityContext, capability: number): Set<number> | undefined {
  if (CAPABILITIES.has(capability)) return context.enabled;
  const { units, activeUnit } = context.state.texture;
  return UNIT_CAPABILITIES.has(capability) ? units[activeUnit].enabled : undefined;
}

/** Whether a capability or client array is on; `undefined` when there is no such thing. */
export function capabilityState(context: CapabilityContext, capability: number): boolean | undefined {
  if (REFUSED_CAPABILITIES.has(capability)) return false;
  return holderOf(context, capability)?.has(capability) ?? context.arrays.named(capability)?.enabled;
}

function setCapability(context: CapabilityContext, capability: number, on: boolean): void {
  const holder = holderOf(context, capability);
  if (holder === undefined) setOtherCapability(context, capability, on);
  else if (holder !== context.enabled && context.state.texture.activeUnit >= MAX_TEXTURE_COORDS) {
    context.fail(GL.INVALID_OPERATION);
  } else {
    if (capability === GL.COLOR_MATERIAL) latchTrackedMaterials(context);
    context.setState(holder, capability, on);
  }
}

function setOtherCapability(context: CapabilityContext, capability: number, on: boolean): void {
  if (on) refuseAny(REFUSED_CAPABILITIES, capability);
  // Desktop drivers take the client arrays here too.
  const array = context.arrays.named(capability);
  if (array) array.enabled = on;
  else if (!REFUSED_CAPABILITIES.has(capability)) context.fail(GL.INVALID_ENUM);
}

export const enable = setting((context: CapabilityContext, capability: number) =>
  setCapability(context, capability, true),
);
export const disable = setting((context: CapabilityContext, capability: number) =>
  setCapability(context, capability, false),
);

export const isEnabled = unlisted(
  (context: CapabilityContext, capability: number) =>
    capabilityState(context, capability) ?? context.fail(GL.INVALID_ENUM) ?? false,
  false,
);
