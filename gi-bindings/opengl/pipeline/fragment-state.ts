// Hands WebGL the parts of a context's state that it implements itself.

import { clamp } from '../../../interpreter/clamp.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import type { Device } from '../device.ts';
import { isStoredAsDrawn, storedSwizzle } from '../images/internal-formats.ts';
import type { RenderTarget } from '../images/render-target.ts';
import type { StencilFace } from '../state/state.ts';

const STENCIL_BITS = 0xff;

function forward(context: GlCore, capability: number, applies = true): boolean {
  const on = applies && context.enabled.has(capability);
  context.device.setEnabled(capability, on);
  return on;
}

function setFour(device: Device, name: Parameters<Device['set']>[0], values: readonly (number | boolean)[]): void {
  device.set(name, values[0], values[1], values[2], values[3]);
}

/** What decides which pixels a clear or a draw may write. */
export function applyWriteMasks(context: GlCore, { colorFormat }: RenderTarget): void {
  const { device, state } = context;
  if (forward(context, GL.SCISSOR_TEST)) setFour(device, 'scissor', state.scissor.box);
  const { writeMask } = state.colorBuffer;
  const isPlain = !colorFormat || isStoredAsDrawn(colorFormat);
  // A stored channel follows the mask of the one that it is a copy of, and a constant one is never written.
  setFour(
    device,
    'colorMask',
    isPlain ? writeMask : storedSwizzle(colorFormat.base).map((from) => writeMask[from] ?? false),
  );
  device.set('depthMask', state.depthBuffer.writeMask);
}

export function applyFragmentState(context: GlCore, target: RenderTarget, shaderCombines: boolean): void {
  const { device, state, enabled } = context;
  applyWriteMasks(context, target);
  if (forward(context, GL.DEPTH_TEST)) device.set('depthFunc', state.depthBuffer.func);
  if (forward(context, GL.BLEND, !shaderCombines)) {
    const { blendFactors, blendEquations, blendColor } = state.colorBuffer;
    setFour(device, 'blendFuncSeparate', blendFactors);
    setFour(device, 'blendEquationSeparate', blendEquations);
    setFour(device, 'blendColor', blendColor);
  }
  forward(context, GL.STENCIL_TEST);
  const multisample = enabled.has(GL.MULTISAMPLE);
  forward(context, GL.SAMPLE_ALPHA_TO_COVERAGE, multisample);
  if (forward(context, GL.SAMPLE_COVERAGE, multisample)) {
    device.set('sampleCoverage', state.multisample.coverageValue, state.multisample.coverageInvert);
  }
}

export function applyViewport({ device, state }: GlCore): void {
  const [near, far] = state.viewport.depthRange;
  setFour(device, 'viewport', state.viewport.box);
  device.set('depthRange', Math.min(near, far), Math.max(near, far));
}

/** Lines and rectangles that are drawn as triangles are no `polygons`: nothing culls or offsets them. */
export function applyPolygonState(context: GlCore, polygons: boolean): void {
  const { device, state } = context;
  device.set('frontFace', state.polygon.frontFace);
  if (forward(context, GL.CULL_FACE, polygons)) device.set('cullFace', state.polygon.cullFace);
  if (forward(context, GL.POLYGON_OFFSET_FILL, polygons)) {
    device.set('polygonOffset', state.polygon.offsetFactor, state.polygon.offsetUnits);
  }
}

function reference({ ref }: StencilFace): number {
  return clamp(ref, 0, STENCIL_BITS);
}

/** WebGL lets the two faces differ only in their function and operations. */
export function stencilFacesFit(front: StencilFace, back: StencilFace): boolean {
  const masksDiffer = ((front.valueMask ^ back.valueMask) | (front.writeMask ^ back.writeMask)) & STENCIL_BITS;
  return reference(front) === reference(back) && masksDiffer === 0;
}

function applyStencilFace(device: Device, side: number, face: StencilFace): void {
  device.set('stencilFuncSeparate', side, face.func, reference(face), face.valueMask & STENCIL_BITS);
  device.set('stencilOpSeparate', side, face.operations[0], face.operations[1], face.operations[2]);
}

export function applyStencil(device: Device, front: StencilFace, back: StencilFace): void {
  device.set('stencilMask', front.writeMask & STENCIL_BITS);
  if (front.func === back.func && front.operations === back.operations) {
    applyStencilFace(device, GL.FRONT_AND_BACK, front);
  } else {
    applyStencilFace(device, GL.FRONT, front);
    applyStencilFace(device, GL.BACK, back);
  }
}
