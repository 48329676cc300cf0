import { listed } from '../../opengl/command.ts';
import { disable, enable } from '../../opengl/commands.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { GlContext } from '../../opengl/context.ts';
import type { Framebuffer } from '../../opengl/framebuffers/framebuffer.ts';
import { MAX_CLIP_PLANES } from '../../opengl/limits.ts';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import type { Gi } from '../gi.ts';
import { usableFramebuffer } from '../pictures/capture.ts';
import { NamedTextures } from '../textures/named-textures.ts';
import { TextureTargets } from '../textures/targets.ts';
import { loadMatrices, pixelProjection, saveFramebuffers, setViewport } from '../view-state.ts';
import { drawText, type TextRequest } from './draw-text.ts';

/** 0 is wherever drawing goes now, and another number is a framebuffer's. */
export type Destination = number | { texture: number };

/** These belong to the scene being drawn, which has nothing to do with another picture. */
const SCENE_TESTS = [
  GL.DEPTH_TEST,
  GL.SCISSOR_TEST,
  GL.STENCIL_TEST,
  ...Array.from({ length: MAX_CLIP_PLANES }, (_, index) => GL.CLIP_PLANE0 + index),
];

/** Draws in the framebuffer's own pixels, from its top left. */
function drawAside(gi: Gi, framebuffer: Framebuffer, request: TextRequest): void {
  const { context } = gi;
  const { width, height } = framebuffer.lastTarget('draw');
  const restoreFramebuffers = saveFramebuffers(context);
  const [projection, modelview] = [context.projection.top.slice(), context.modelview.top.slice()];
  const { box } = context.state.viewport;
  const suspended = SCENE_TESTS.filter((test) => context.enabled.has(test));
  context.framebuffers.bind(GL.FRAMEBUFFER, framebuffer);
  loadMatrices(context, pixelProjection(identityMatrix(), width, height), identityMatrix());
  setViewport(context, [0, 0, width, height]);
  for (const test of suspended) disable(context, test);
  try {
    drawText(gi, request);
  } finally {
    for (const test of suspended) enable(context, test);
    setViewport(context, box);
    loadMatrices(context, projection, modelview);
    restoreFramebuffers();
  }
}

function drawToTexture(gi: Gi, number: number, request: TextRequest): void {
  const textures = gi.part(NamedTextures);
  const target = textures.targetOf(textures.numbered(number));
  if (!gi.part(TextureTargets).isCurrent(target)) target.selectLayer(0);
  drawAside(gi, target.framebuffer, request);
  target.settle();
}

const render = listed((context: GlContext, gi: Gi, destination: Destination, request: TextRequest): void => {
  if (destination === 0) drawText(gi, request);
  else if (typeof destination === 'number') drawAside(gi, usableFramebuffer(context, destination, 'draw'), request);
  else drawToTexture(gi, destination.texture, request);
});

/** A display list records this as one command, so it stays right when the atlas changes. */
export function drawTextTo(gi: Gi, destination: Destination, request: TextRequest): void {
  render(gi.context, gi, destination, request);
}
