// The shapes of GLU as grids: `slice` goes round the z axis, clockwise from y, and `stack` goes along or inwards.

/** Position, normal and texture coordinates of one grid point. */
export interface SurfacePoint {
  position: [number, number, number];
  normal: [number, number, number];
  texture: [number, number];
}

export interface Surface {
  slices: number;
  stacks: number;
  /** Whether the last slice meets the first. */
  isClosed: boolean;
  /** Whether, seen from outside, a strip runs from the next stack to this one. */
  isReversed: boolean;
  /** The stacks and slices that GLU_SILHOUETTE draws, when not all of them. */
  outline: { stacks?: number[]; slices?: number[] };
  /** `side` is 1 outside and -1 inside. Fractions give the normal at the middle of a face. */
  at(slice: number, stack: number, side: number): SurfacePoint;
}

/** Exact at a whole turn, so that the seam has no cracks. */
function around(turns: number): [sin: number, cos: number] {
  const angle = 2 * Math.PI * (turns % 1);
  return [Math.sin(angle), Math.cos(angle)];
}

export function sphere(radius: number, slices: number, stacks: number): Surface {
  const at = (slice: number, stack: number, side: number): SurfacePoint => {
    const [sin, cos] = around(slice / slices);
    const [sinOfStack, z] = around(stack / stacks / 2);
    const reach = stack === stacks ? 0 : sinOfStack;
    return {
      position: [radius * reach * sin, radius * reach * cos, radius * z],
      normal: [side * reach * sin, side * reach * cos, side * z],
      texture: [1 - slice / slices, 1 - stack / stacks],
    };
  };
  return { slices, stacks, isClosed: true, isReversed: true, outline: {}, at };
}

export function cylinder(base: number, top: number, height: number, slices: number, stacks: number): Surface {
  const slant = Math.hypot(base - top, height);
  const at = (slice: number, stack: number, side: number): SurfacePoint => {
    const [sin, cos] = around(slice / slices);
    const radius = base + ((top - base) * stack) / stacks;
    const outward = (side * height) / slant;
    return {
      position: [radius * sin, radius * cos, (height * stack) / stacks],
      // GLU leaves the z of an inward normal as it is.
      normal: [outward * sin, outward * cos, (base - top) / slant],
      texture: [1 - slice / slices, stack / stacks],
    };
  };
  return { slices, stacks, isClosed: true, isReversed: false, outline: { stacks: [0, stacks] }, at };
}

/** Angles are in degrees. */
export function disk(
  inner: number,
  outer: number,
  slices: number,
  loops: number,
  start: number,
  sweep: number,
): Surface {
  const turns = Math.min(Math.abs(sweep) / 360, 1);
  const first = start / 360 - (sweep < 0 ? turns : 0);
  const isClosed = turns === 1;
  const at = (slice: number, loop: number, side: number): SurfacePoint => {
    const [sin, cos] = around(first + (turns * (isClosed ? slice % slices : slice)) / slices);
    const radius = outer + ((inner - outer) * loop) / loops;
    const share = radius / outer / 2;
    return {
      position: [radius * sin, radius * cos, 0],
      normal: [0, 0, side],
      texture: [share * sin + 0.5, share * cos + 0.5],
    };
  };
  const outline = { stacks: [0, loops], slices: isClosed ? [] : [0, slices] };
  return { slices, stacks: loops, isClosed, isReversed: false, outline, at };
}
