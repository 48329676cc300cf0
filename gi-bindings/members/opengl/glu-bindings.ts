import type { Output } from '../../../interpreter/tables/params.ts';
import * as glu from '../../opengl/glu/commands.ts';
import { project, unProject, type View } from '../../opengl/glu/projection.ts';
import { take } from '../../opengl/take.ts';
import type { Gi } from '../../scene/gi.ts';
import { type Data, textParam, toPointer } from './arguments.ts';
import { type Bindings, direct, type Vector, withGi } from './binding.ts';
import { inEachDimension, pixelLetter } from './image-bindings.ts';
import { writeNumbers, writePixels } from './outputs.ts';

function view(model: Vector, projection: Vector, viewport: Vector): View {
  return { model: take(model, 16), projection: take(projection, 16), viewport: take(viewport, 4) };
}

/** Gives whether there was a point to write. */
function writePoint(gi: Gi, point: number[] | undefined, outputs: Output[]): boolean {
  for (const [axis, to] of outputs.entries()) writeNumbers(gi, to, point && [point[axis]], 'd');
  return point !== undefined;
}

export const gluBindings = {
  gluCheckExtension: direct((_, name: string, names: string) => name !== '' && names.split(' ').includes(name), {
    extName: textParam,
    extString: textParam,
  }),
  gluProject: withGi((gi, x: number, y: number, z: number, m: Vector, p: Vector, v: Vector, ...outputs: Output[]) =>
    writePoint(gi, project(x, y, z, view(m, p, v)), outputs),
  ),
  gluUnProject: withGi((gi, x: number, y: number, z: number, m: Vector, p: Vector, v: Vector, ...outputs: Output[]) => {
    const point = unProject(x, y, z, 1, view(m, p, v));
    return writePoint(
      gi,
      point?.map((value) => value / point[3]),
      outputs,
    );
  }),
  gluUnProject4: withGi(
    (
      gi,
      x: number,
      y: number,
      z: number,
      w: number,
      m: Vector,
      p: Vector,
      v: Vector,
      near: number,
      far: number,
      ...outputs: Output[]
    ) => writePoint(gi, unProject(x, y, (z - near) / (far - near), w, view(m, p, v)), outputs),
  ),
  ...inEachDimension('gluBuild', 'DMipmaps', (context, read, dimensions) =>
    glu.buildMipmaps(
      context,
      { dimensions, face: read.number(), level: 0 },
      read.number(),
      read.size(),
      ...read.pixels(),
    ),
  ),
  ...inEachDimension('gluBuild', 'DMipmapLevels', (context, read, dimensions) => {
    const [face, formatName, size, pixels] = [read.number(), read.number(), read.size(), read.pixels()];
    const [level, first, last] = [read.number(), read.number(), read.number()];
    return glu.buildMipmaps(context, { dimensions, face, level }, formatName, size, ...pixels, { first, last });
  }),
  gluScaleImage: withGi(
    (
      gi,
      format: number,
      width: number,
      height: number,
      type: number,
      data: Data,
      toWidth: number,
      toHeight: number,
      toType: number,
      to: Output,
    ) => {
      const source = { size: { width, height }, type, memory: toPointer(data, pixelLetter(type)) };
      const size = { width: toWidth, height: toHeight };
      return writePixels(gi, to, pixelLetter(toType), (memory) =>
        glu.scaleImage(gi.context, format, source, { size, type: toType, memory }),
      );
    },
  ),
} satisfies Bindings;
