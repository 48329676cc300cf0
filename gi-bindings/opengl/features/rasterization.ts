// How points, lines and polygons become fragments.

import { clamp } from '../../../interpreter/clamp.ts';
import { choose, setting, update } from '../command.ts';
import * as GL from '../constants.generated.ts';
import type { PixelContext } from '../pixels/pixels.ts';
import type { Pointer } from '../pointer.ts';
import { sidesOf } from '../state/enumerations.ts';
import { GROUPS } from '../state/groups.ts';
import { parametersOf, setParameter } from '../state/parameters.ts';

const POINT_PARAMETERS = parametersOf(GROUPS.point.pieces);

export const pointSize = setting((context, size: number) => {
  if (size > 0) update(context, context.state.point, 'size', size);
  else context.fail(GL.INVALID_VALUE);
});

export const pointParameter = setting((context, name: number, values: ArrayLike<number>) =>
  setParameter(context, context.state.point, POINT_PARAMETERS, name, values),
);

export const lineWidth = setting((context, width: number) => {
  if (width > 0) update(context, context.state.line, 'width', width);
  else context.fail(GL.INVALID_VALUE);
});

export const lineStipple = setting((context, factor: number, pattern: number) => {
  update(context, context.state.line, 'stippleRepeat', clamp(factor, 1, 256));
  update(context, context.state.line, 'stipplePattern', pattern & 0xffff);
});

export const cullFace = setting((context, face: number) =>
  choose(context, context.state.polygon, 'cullFace', face, [GL.FRONT, GL.BACK, GL.FRONT_AND_BACK]),
);

export const frontFace = setting((context, direction: number) =>
  choose(context, context.state.polygon, 'frontFace', direction, [GL.CW, GL.CCW]),
);

export const polygonMode = setting((context, face: number, mode: number) => {
  const sides = sidesOf(face);
  if (!sides || ![GL.POINT, GL.LINE, GL.FILL].includes(mode)) return context.fail(GL.INVALID_ENUM);
  const { polygon } = context.state;
  update(
    context,
    polygon,
    'modes',
    polygon.modes.map((old, side) => (sides.includes(side) ? mode : old)),
  );
});

export const polygonOffset = setting((context, factor: number, units: number) => {
  update(context, context.state.polygon, 'offsetFactor', factor);
  update(context, context.state.polygon, 'offsetUnits', units);
});

const setStippleRows = setting((context, rows: number[]) =>
  update(context, context.state.polygonStipple, 'rows', rows),
);

export function polygonStipple(context: PixelContext, mask: Pointer): void {
  const pixels = context.pixels.unpackBits(32, 32, mask);
  if (!pixels) return;
  const rows = new Array<number>(32).fill(0);
  pixels.forEach((set, i) => {
    if (set) rows[i >> 5] |= 1 << (i & 31);
  });
  setStippleRows(context, rows);
}
