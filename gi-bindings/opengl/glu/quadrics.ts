import * as GL from '../constants.generated.ts';
import { begin, end, normal, texCoord, vertex } from '../features/immediate.ts';
import { series } from '../numbers.ts';
import { NamedObject, ObjectNames } from '../object-names.ts';
import { GlRefusal } from '../refusal.ts';
import type { BatchContext } from '../vertices/batch.ts';
import { GluError } from './error.ts';
import { cylinder, disk, type Surface, sphere } from './quadric-surfaces.ts';

class Quadric extends NamedObject {
  style: number = GL.GLU_FILL;
  normals: number = GL.GLU_SMOOTH;
  orientation: number = GL.GLU_OUTSIDE;
  isTextured = false;
}

class Quadrics extends ObjectNames<Quadric> {
  constructor(context: BatchContext) {
    super(context.device);
  }
}

/** GLU's own bound on slices, and on a sphere's stacks. */
const MOST_DIVISIONS = 239;

export function quadricNamed(context: BatchContext, name: number): Quadric {
  const quadric = context.part(Quadrics).get(name);
  if (!quadric) throw new GlRefusal('argument', `${name} is not a quadric from gluNewQuadric.`);
  return quadric;
}

function demand(isValid: boolean, what: string, code: number = GL.GLU_INVALID_VALUE): void {
  if (!isValid) throw new GluError(code, what);
}

export function gluNewQuadric(context: BatchContext): number {
  const quadrics = context.part(Quadrics);
  const [name] = quadrics.generate(1);
  return quadrics.ensure(name, () => new Quadric(context.device, name)).name;
}

export function gluDeleteQuadric(context: BatchContext, name: number): void {
  context.part(Quadrics).delete(name);
}

export function gluQuadricDrawStyle(context: BatchContext, name: number, style: number): void {
  demand(
    style >= GL.GLU_POINT && style <= GL.GLU_SILHOUETTE,
    'GLU_FILL, GLU_LINE, GLU_SILHOUETTE or GLU_POINT',
    GL.GLU_INVALID_ENUM,
  );
  quadricNamed(context, name).style = style;
}

export function gluQuadricNormals(context: BatchContext, name: number, normals: number): void {
  demand(normals >= GL.GLU_SMOOTH && normals <= GL.GLU_NONE, 'GLU_SMOOTH, GLU_FLAT or GLU_NONE', GL.GLU_INVALID_ENUM);
  quadricNamed(context, name).normals = normals;
}

export function gluQuadricOrientation(context: BatchContext, name: number, orientation: number): void {
  demand(
    orientation === GL.GLU_OUTSIDE || orientation === GL.GLU_INSIDE,
    'GLU_OUTSIDE or GLU_INSIDE',
    GL.GLU_INVALID_ENUM,
  );
  quadricNamed(context, name).orientation = orientation;
}

export function gluQuadricTexture(context: BatchContext, name: number, isTextured: boolean): void {
  quadricNamed(context, name).isTextured = isTextured;
}

function draw(context: BatchContext, name: number, surface: Surface): void {
  const { style, normals, orientation, isTextured } = quadricNamed(context, name);
  const side = orientation === GL.GLU_OUTSIDE ? 1 : -1;
  const { slices, stacks, outline } = surface;
  context.device.checkRoom(256 * slices * stacks);
  const emit = (slice: number, stack: number, face?: number): void => {
    const point = surface.at(slice, stack, side);
    const lit = normals === GL.GLU_FLAT && face !== undefined ? surface.at(slice - 0.5, face + 0.5, side) : point;
    if (normals !== GL.GLU_NONE) normal(context, lit.normal[0], lit.normal[1], lit.normal[2]);
    if (isTextured) texCoord(context, point.texture[0], point.texture[1], 0, 1);
    vertex(context, point.position[0], point.position[1], point.position[2], 1);
  };
  const block = (mode: number, steps: number, step: (index: number) => void): void => {
    context.device.allowance.work(10 * steps);
    begin(context, mode);
    for (let index = 0; index <= steps; index++) step(index);
    end(context);
  };
  if (style === GL.GLU_FILL) {
    const lead = surface.isReversed === side > 0 ? 1 : 0;
    for (let stack = 0; stack < stacks; stack++) {
      block(GL.QUAD_STRIP, slices, (slice) => {
        emit(slice, stack + lead, stack);
        emit(slice, stack + 1 - lead, stack);
      });
    }
    return;
  }
  const shown = style === GL.GLU_SILHOUETTE ? outline : {};
  for (const slice of shown.slices ?? series(0, surface.isClosed ? slices : slices + 1)) {
    block(style === GL.GLU_POINT ? GL.POINTS : GL.LINE_STRIP, stacks, (stack) => emit(slice, stack));
  }
  if (style === GL.GLU_POINT) return;
  for (const stack of shown.stacks ?? series(0, stacks + 1))
    block(GL.LINE_STRIP, slices, (slice) => emit(slice, stack));
}

function checkedSlices(slices: number, stacks: number): number {
  demand(slices >= 2 && stacks >= 1, 'at least 2 slices, and 1 stack or loop');
  return Math.min(slices, MOST_DIVISIONS);
}

export function gluSphere(context: BatchContext, name: number, radius: number, slices: number, stacks: number): void {
  demand(radius >= 0, 'a radius that is not negative');
  draw(context, name, sphere(radius, checkedSlices(slices, stacks), Math.min(stacks, MOST_DIVISIONS)));
}

export function gluCylinder(
  context: BatchContext,
  name: number,
  base: number,
  top: number,
  height: number,
  slices: number,
  stacks: number,
): void {
  demand(Math.min(base, top, height) >= 0, 'radii and a height that are not negative');
  if (height > 0 || base !== top)
    draw(context, name, cylinder(base, top, height, checkedSlices(slices, stacks), stacks));
}

export function gluPartialDisk(
  context: BatchContext,
  name: number,
  inner: number,
  outer: number,
  slices: number,
  loops: number,
  start: number,
  sweep: number,
): void {
  demand(inner >= 0 && inner <= outer, 'an inner radius from 0 up to the outer one');
  if (outer > 0) draw(context, name, disk(inner, outer, checkedSlices(slices, loops), loops, start, sweep));
}

export function gluDisk(
  context: BatchContext,
  name: number,
  inner: number,
  outer: number,
  slices: number,
  loops: number,
): void {
  gluPartialDisk(context, name, inner, outer, slices, loops, 0, 360);
}
