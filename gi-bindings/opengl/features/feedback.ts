// GL_FEEDBACK: primitives are transformed, lit and clipped, and come back as numbers. As in Mesa, polygons come back
// as triangles.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { transformed } from '../matrix-stack.ts';
import { clampUnit } from '../numbers.ts';
import type { Collector } from '../pipeline/draw-context.ts';
import { eyeNormal, textureCoordinates, vertexColours } from '../raster/shade-vertex.ts';
import { forEachVisible } from '../vertices/clipping.ts';
import type { Geometry } from '../vertices/geometry.ts';
import type { Palette } from '../vertices/palette.ts';
import { toWindow } from '../vertices/projector.ts';
import { POSITION, SLOT_COUNT, slotValue } from '../vertices/slots.ts';

/** By type: how many coordinates a vertex has, and how many numbers of its colour and texture coordinates. */
const LAYOUTS: Record<number, [coordinates: number, values: number] | undefined> = {
  [GL._2D]: [2, 0],
  [GL._3D]: [3, 0],
  [GL._3D_COLOR]: [3, 4],
  [GL._3D_COLOR_TEXTURE]: [3, 8],
  [GL._4D_COLOR_TEXTURE]: [4, 8],
};

export class Feedback implements Collector {
  /** The numbers that the caller's buffer holds. */
  size = 0;
  type: number = GL._2D;
  write: ((numbers: Float32Array) => void) | undefined = undefined;
  private readonly context: GlCore;
  private numbers: number[] = [];

  constructor(context: GlCore) {
    this.context = context;
  }

  collect(geometry: Geometry, palette: Palette): void {
    const { context } = this;
    const values = context.current.slice();
    const modelview = new Float64Array(16);
    const isFlat = context.state.lighting.shadeModel === GL.FLAT;

    const shade = (vertex: number, matrix: number, back: boolean): [colour: number[], texCoords: number[]] => {
      geometry.slots.forEach((slot, column) => {
        const at = vertex * geometry.stride + 4 * column;
        if (slot < SLOT_COUNT) values.set(geometry.data.subarray(at, at + 4), 4 * slot);
      });
      const object = slotValue(values, POSITION);
      const eye = transformed(palette.read(matrix, modelview), object);
      const normal = eyeNormal(context, values, modelview);
      return [
        vertexColours(context, values, eye, normal, back)[0].map(clampUnit),
        textureCoordinates(context, values, 0, object, eye, normal),
      ];
    };
    const valuesOf = (vertex: number, provoking: number, matrix: number, back: boolean): number[] => {
      const [colour, texCoords] = shade(vertex, matrix, back);
      return [...(isFlat ? shade(provoking, matrix, back)[0] : colour), ...texCoords];
    };

    forEachVisible(context, geometry, palette, valuesOf, (corners, shape, isFirst) => {
      const vertices = corners.map((corner) => this.vertex([...toWindow(context, corner), corner[3]], corner.slice(8)));
      if (shape === 'points') this.add(GL.POINT_TOKEN, ...vertices[0]);
      else if (shape === 'lines') this.add(isFirst ? GL.LINE_RESET_TOKEN : GL.LINE_TOKEN, ...vertices.flat());
      else
        for (let i = 2; i < vertices.length; i++)
          this.add(GL.POLYGON_TOKEN, 3, ...vertices[0], ...vertices[i - 1], ...vertices[i]);
    });
  }

  placeRaster(): void {}

  placeImage(token: number): void {
    const { position, color, texCoords } = this.context.state.raster;
    this.add(token, ...this.vertex(position, [...color, ...texCoords[0]]));
  }

  add(...numbers: number[]): void {
    if (this.numbers.length > this.size) return;
    this.context.device.checkRoom(8 * this.numbers.length);
    this.numbers.push(...numbers);
  }

  /** Gives how many numbers there are, or -1 when they did not fit. */
  finish(): number {
    const { numbers, size } = this;
    this.numbers = [];
    this.write?.(Float32Array.from(numbers.slice(0, size)));
    return numbers.length > size ? -1 : numbers.length;
  }

  private vertex(position: number[], values: number[]): number[] {
    const [coordinates, count] = LAYOUTS[this.type] as [number, number];
    return [...position.slice(0, coordinates), ...values.slice(0, count)];
  }
}

export const feedbackBuffer = unlisted(
  (context, size: number, type: number, write: (numbers: Float32Array) => void) => {
    if (context.renderMode === GL.FEEDBACK) context.fail(GL.INVALID_OPERATION);
    else if (size < 0) context.fail(GL.INVALID_VALUE);
    else if (!LAYOUTS[type]) context.fail(GL.INVALID_ENUM);
    else Object.assign(context.part(Feedback), { size, type, write });
  },
);

export const passThrough = listed((context, token: number) => {
  if (context.renderMode !== GL.FEEDBACK) return;
  context.flush();
  context.part(Feedback).add(GL.PASS_THROUGH_TOKEN, token);
});
