import { listed } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { transformed } from '../matrix-stack.ts';
import { clampUnit } from '../numbers.ts';
import type { DrawContext } from '../pipeline/draw-context.ts';
import { boundaries } from '../vertices/clipping.ts';
import { toWindow } from '../vertices/projector.ts';
import { COLOR, FOG_COORD, SECONDARY_COLOR, slotValue, TEX_COORD } from '../vertices/slots.ts';
import { eyeNormal, textureCoordinates, vertexColours } from './shade-vertex.ts';

/** Lets in a position on the edge of the view that rounding has moved just past it. */
const EDGE_TOLERANCE = 1e-9;

function currentColours({ current }: DrawContext): number[][] {
  return [slotValue(current, COLOR), slotValue(current, SECONDARY_COLOR)];
}

function place(
  context: DrawContext,
  position: number[],
  eyeDistance: number,
  colours: number[][],
  texCoordsOf: (unit: number) => number[],
): void {
  const { state } = context;
  state.raster = {
    position: position.map(Math.fround),
    valid: true,
    distance: state.fog.source === GL.FOG_COORD ? context.current[4 * FOG_COORD] : eyeDistance,
    color: colours[0].map(clampUnit),
    secondaryColor: colours[1].map(clampUnit),
    texCoords: state.raster.texCoords.map((_, unit) => texCoordsOf(unit)),
  };
  context.collector?.placeRaster(position[2]);
}

export const rasterPos = listed((context: DrawContext, ...object: [x: number, y: number, z: number, w: number]) => {
  const eye = transformed(context.modelview.top, object);
  const clip = transformed(context.projection.top, eye);
  if (!(clip[3] > 0) || boundaries(context).some((inside) => inside([...clip, ...eye]) < -EDGE_TOLERANCE)) {
    context.state.raster.valid = false;
    return;
  }
  const normal = eyeNormal(context, context.current, context.modelview.top);
  const colours = vertexColours(context, context.current, eye, normal);
  const position = [...toWindow(context, clip), clip[3]];
  place(context, position, Math.hypot(eye[0], eye[1], eye[2]), colours, (unit) =>
    textureCoordinates(context, context.current, unit, object, eye, normal),
  );
});

export const windowPos = listed((context: DrawContext, x: number, y: number, z: number) => {
  const [near, far] = context.state.viewport.depthRange;
  const position = [x, y, near + clampUnit(z) * (far - near), 1];
  place(context, position, 0, currentColours(context), (unit) => slotValue(context.current, TEX_COORD + unit));
});
