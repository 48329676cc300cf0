// The commands that say how pixels pass between the caller's memory and OpenGL.

import { listed, unlisted } from '../command.ts';
import * as GL from '../constants.generated.ts';
import { clampUnit } from '../numbers.ts';
import { take } from '../take.ts';
import type { ClientImage } from './client-image.ts';
import { PIXEL_STORE_FIELDS } from './pixel-store.ts';
import { MAX_PIXEL_MAP_TABLE } from './pixel-transfer.ts';
import type { Destination, PixelContext } from './pixels.ts';

export const pixelStore = unlisted((context: PixelContext, name: number, given: number) => {
  const { pixels } = context;
  if (!(name in PIXEL_STORE_FIELDS)) return context.fail(GL.INVALID_ENUM);
  const [direction, field] = PIXEL_STORE_FIELDS[name];
  const value = field === 'swapBytes' || field === 'lsbFirst' ? Number(given !== 0) : Math.round(given);
  const fits = field === 'alignment' ? [1, 2, 4, 8].includes(value) : value >= 0 && value <= 0x7fffffff;
  if (!fits) return context.fail(GL.INVALID_VALUE);
  pixels.stores = { ...pixels.stores, [direction]: { ...pixels.stores[direction], [field]: value } };
});

export const pixelTransfer = listed((context: PixelContext, name: number, value: number) => {
  const { transfer } = context.pixels;
  if (!(name in transfer.settings)) return context.fail(GL.INVALID_ENUM);
  transfer.settings[name] = value;
});

/** The maps that give indices, whose values are not scaled to 1. */
export function isIndexMap(map: number): boolean {
  return map === GL.PIXEL_MAP_I_TO_I || map === GL.PIXEL_MAP_S_TO_S;
}

export const pixelMap = listed((context: PixelContext, map: number, size: number, values: ArrayLike<number>) => {
  const { maps } = context.pixels.transfer;
  if (!(map in maps)) return context.fail(GL.INVALID_ENUM);
  const takesIndices = map <= GL.PIXEL_MAP_I_TO_A;
  if (size < 1 || size > MAX_PIXEL_MAP_TABLE || (takesIndices && size & (size - 1)))
    return context.fail(GL.INVALID_VALUE);
  maps[map] = take(values, size).map(isIndexMap(map) ? Math.round : clampUnit);
});

export const getPixelMap = unlisted(
  (context: PixelContext, map: number): number[] | undefined =>
    context.pixels.transfer.maps[map] ?? context.fail(GL.INVALID_ENUM),
);

export const pixelZoom = listed((context: PixelContext, x: number, y: number) => {
  context.state.pixelMode.zoom = [x, y];
});

export const getPolygonStipple = unlisted((context: PixelContext, to: Destination) => {
  const { pixels, state } = context;
  const arrangement = pixels.arrange('pack', { width: 32, height: 32 }, GL.STENCIL_INDEX, GL.BITMAP) as ClientImage;
  const image = pixels.pack(arrangement, to);
  state.polygonStipple.rows.forEach((word, row) => {
    for (let x = 0; x < 32; x++) image.setBit(x, row, (word >> x) & 1);
  });
});
