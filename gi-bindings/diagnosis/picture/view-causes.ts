// Why a draw makes no fragments.
import { mat4 } from 'gl-matrix';
import * as GL from '../../opengl/constants.generated.ts';
import { MAX_CLIP_PLANES } from '../../opengl/limits.ts';
import { identityMatrix } from '../../opengl/matrix-stack.ts';
import { facesBack, isCulled, toWindow } from '../../opengl/vertices/projector.ts';
import { type Cause, rounded } from '../finding.ts';
import type { Corner, Draw } from './draw.ts';

/** The planes that bound the view, in the order in which they are blamed. */
const PLANES = [
  { side: 'near', axis: 2, sign: -1 },
  { side: 'far', axis: 2, sign: 1 },
  { side: 'to the left of', axis: 0, sign: -1 },
  { side: 'to the right of', axis: 0, sign: 1 },
  { side: 'below', axis: 1, sign: -1 },
  { side: 'above', axis: 1, sign: 1 },
];
/** Coordinates this far out with no projection are taken for pixels. */
const PIXEL_LIKE = 3;

function planeOutside(corners: Corner[]): (typeof PLANES)[number] | undefined {
  return PLANES.find(({ axis, sign }) =>
    corners.every(({ clip }) => sign * clip[axis] >= clip[3] + (axis === 2 ? 1e-9 : 0)),
  );
}

function span(draw: Draw, axis: number, sign = 1): string {
  const values = draw.primitives.flat().map(({ eye }) => (sign * eye[axis]) / eye[3] + 0);
  const [low, high] = [Math.min(...values), Math.max(...values)].map(rounded);
  return low === high ? low : `${low} to ${high}`;
}

function explainDepth(draw: Draw, side: string): Cause {
  const { top: projection } = draw.context.projection;
  const [scale, offset] = [projection[10], projection[14]];
  if (projection[11] === 0) {
    const [low, high] = [(-1 - offset) / scale, (1 - offset) / scale].sort((a, b) => a - b).map(rounded);
    const advice = mat4.exactEquals(projection, identityMatrix())
      ? ' No perspective is set: call WorldPerspective.'
      : '';
    const isFar = draw.primitives[0][0].eye[2] < Number(low);
    const message = `this lies at z = ${span(draw, 2)}, and only z from ${low} to ${high} is visible.${advice}`;
    return { code: isFar ? 'past-far-plane' : 'before-near-plane', message };
  }
  if (draw.primitives.flat().every(({ clip }) => clip[3] < 0)) {
    const message = `this lies behind the camera, at z = ${span(draw, 2)} from it. The camera looks along negative z.`;
    return { code: 'behind-camera', message };
  }
  const distance = span(draw, 2, -1);
  if (side === 'far') {
    const message = `this is ${distance} from the camera, past the far plane at ${rounded(offset / (scale + 1))}.`;
    return { code: 'past-far-plane', message };
  }
  const advice = 'Move it along negative z, or move the camera back.';
  const message = `this is ${distance} from the camera, nearer than the near plane at ${rounded(offset / (scale - 1))}. ${advice}`;
  return { code: 'before-near-plane', message };
}

function explainOutside(draw: Draw, last: Corner[]): Cause {
  const { side, axis } = planeOutside(last) as (typeof PLANES)[number];
  if (axis === 2) return explainDepth(draw, side);
  const where = `x = ${span(draw, 0)}, y = ${span(draw, 1)}`;
  const hasNoProjection = mat4.exactEquals(draw.context.projection.top, identityMatrix());
  const isFarOut = draw.primitives.flat().some(({ eye }) => Math.max(eye[0], eye[1]) > PIXEL_LIKE);
  if (hasNoProjection && isFarOut) {
    const message = `this lies at ${where}, and with no projection only -1 to 1 is visible. To draw in pixels, call TextWorldPerspective(1).`;
    return { code: 'pixel-coordinates', message };
  }
  return { code: 'outside-view', message: `this lies ${side} the view, at ${where} from the camera.` };
}

interface Box {
  low: number[];
  high: number[];
}

/** In window pixels. Without a bound for a primitive that reaches behind the eye. */
function boxOf(draw: Draw, corners: Corner[]): Box {
  if (corners.some(({ clip }) => clip[3] <= 0)) return { low: [-Infinity, -Infinity], high: [Infinity, Infinity] };
  const points = corners.map(({ clip }) => toWindow(draw.context, clip));
  const bound = (pick: typeof Math.min): number[] => [0, 1].map((axis) => pick(...points.map((point) => point[axis])));
  return { low: bound(Math.min), high: bound(Math.max) };
}

function misses({ low, high }: Box, [x, y, width, height]: readonly number[]): boolean {
  return width <= 0 || height <= 0 || high[0] < x || high[1] < y || low[0] > x + width || low[1] > y + height;
}

function hasNoArea(draw: Draw, corners: Corner[]): boolean {
  if (corners.length < 3 || draw.context.state.polygon.modes[0] !== GL.FILL) return false;
  if (corners.some(({ clip }) => clip[3] <= 0)) return false;
  const [a, b, c] = corners.map(({ clip }) => toWindow(draw.context, clip));
  return Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) < 1e-3;
}

function cuttingPlane(draw: Draw, corners: Corner[]): number {
  const { clipPlanes } = draw.context.state.transform;
  const cuts = (plane: readonly number[]): boolean =>
    corners.every(({ eye }) => plane.reduce((sum, term, at) => sum + term * eye[at], 0) < 0);
  return clipPlanes
    .slice(0, MAX_CLIP_PLANES)
    .findIndex((plane, index) => draw.isOn(GL.CLIP_PLANE0 + index) && cuts(plane));
}

function explainCulling(draw: Draw): Cause {
  const { cullFace, frontFace } = draw.context.state.polygon;
  if (cullFace === GL.FRONT_AND_BACK)
    return { code: 'culled', message: 'glCullFace(GL_FRONT_AND_BACK) drops every polygon.' };
  const winding = (cullFace === GL.BACK) === (frontFace === GL.CCW) ? 'clockwise' : 'anticlockwise';
  const message = `GL_CULL_FACE drops this, because its corners run ${winding} on the screen. Reverse their order.`;
  return { code: 'culled', message };
}

/** The state alone can show that nothing gets through, wherever the vertices land. */
function closedWindow(draw: Draw): Cause | undefined {
  const { state, framebuffers } = draw.context;
  const { width, height } = framebuffers.drawTarget;
  const whole = { low: [1e-6, 1e-6], high: [width - 1e-6, height - 1e-6] };
  if (misses(whole, state.viewport.box)) {
    const message = `the viewport (${state.viewport.box.join(', ')}) holds no pixel of the ${width}x${height} picture.`;
    return { code: 'outside-view', message };
  }
  return draw.isOn(GL.SCISSOR_TEST) && misses(whole, state.scissor.box) ? explainScissor(draw) : undefined;
}

function explainScissor({ context }: Draw): Cause {
  const box = context.state.scissor.box.join(', ');
  return {
    code: 'scissored',
    message: `this lies outside the scissor box (${box}), which counts from the bottom left.`,
  };
}

/** In the order of the pipeline. Each test drops primitives, and the one that drops the last is to blame. */
const STAGES: { drops(draw: Draw, corners: Corner[]): boolean; explain(draw: Draw, last: Corner[]): Cause }[] = [
  {
    drops: (_, corners) => corners.some(({ clip }) => !clip.every(Number.isFinite)),
    explain: () => ({ code: 'no-area', message: 'a matrix or a vertex holds a value that is not a number.' }),
  },
  {
    drops: (_, corners) => corners.every(({ clip }) => clip.every((value) => value === 0)),
    explain: () => ({ code: 'no-area', message: 'a matrix is all zeros, or the vertices have a w of 0.' }),
  },
  { drops: (_, corners) => planeOutside(corners) !== undefined, explain: explainOutside },
  {
    drops: (draw, corners) => cuttingPlane(draw, corners) >= 0,
    explain: (draw, last) => ({
      code: 'clip-plane',
      message: `GL_CLIP_PLANE${cuttingPlane(draw, last)} cuts all of this away.`,
    }),
  },
  {
    drops: hasNoArea,
    explain: () => ({ code: 'no-area', message: 'this covers no area. It is seen edge on, or scaled to nothing.' }),
  },
  {
    drops: ({ context }, corners) =>
      corners.length === 3 &&
      isCulled(
        context,
        facesBack(
          context,
          corners.map(({ clip }) => clip),
        ),
      ),
    explain: explainCulling,
  },
  {
    drops: (draw, corners) =>
      draw.isOn(GL.SCISSOR_TEST) && misses(boxOf(draw, corners), draw.context.state.scissor.box),
    explain: explainScissor,
  },
  {
    drops(draw: Draw, corners: Corner[]): boolean {
      const { low, high } = boxOf(draw, corners);
      return corners.length === 3 && high[0] - low[0] < 1 && high[1] - low[1] < 1;
    },
    explain: () => ({ code: 'no-area', message: 'this is smaller than a pixel.', isGuess: true }),
  },
];

export function viewCause(draw: Draw): Cause | undefined {
  const closed = closedWindow(draw);
  if (closed || !draw.hasKnownPositions) return closed;
  let left = draw.primitives;
  for (const { drops, explain } of STAGES) {
    const kept = left.filter((corners) => !drops(draw, corners));
    if (kept.length === 0) return explain(draw, left[0]);
    left = kept;
  }
  return undefined;
}
