// The state of glPixelTransfer and glPixelMap, and what it does to a row of pixels.

import * as GL from '../constants.generated.ts';
import { clampUnit, series } from '../numbers.ts';
import { GROUPS } from '../state/groups.ts';
import { initialValuesOf } from '../state/pieces.ts';
import type { PixelLayout } from './pixel-layout.ts';
import { DEPTH_CHANNEL, STENCIL_CHANNEL } from './pixel-layout.ts';

export const MAX_PIXEL_MAP_TABLE = 256;

const COLOR_STAGES = [
  [GL.RED_SCALE, GL.RED_BIAS, GL.PIXEL_MAP_R_TO_R],
  [GL.GREEN_SCALE, GL.GREEN_BIAS, GL.PIXEL_MAP_G_TO_G],
  [GL.BLUE_SCALE, GL.BLUE_BIAS, GL.PIXEL_MAP_B_TO_B],
  [GL.ALPHA_SCALE, GL.ALPHA_BIAS, GL.PIXEL_MAP_A_TO_A],
];

const DEFAULTS = Object.entries(initialValuesOf(GROUPS.pixelMode.pieces.transfer)).map(([name, initial]) => ({
  name: Number(name),
  initial,
}));

export class PixelTransfer {
  /** By the name that glPixelTransfer takes. */
  readonly settings: Record<number, number>;
  /** By the name that glPixelMap takes. */
  readonly maps: Record<number, number[]> = {};

  constructor(settings: Record<number, number>) {
    this.settings = settings;
    for (let map = GL.PIXEL_MAP_I_TO_I; map <= GL.PIXEL_MAP_A_TO_A; map++) this.maps[map] = [0];
  }

  /** This state, or nothing when it leaves every pixel as it is. */
  get ifActive(): PixelTransfer | undefined {
    for (const { name, initial } of DEFAULTS) if (this.settings[name] !== initial) return this;
    return undefined;
  }

  /** Like `ifActive`, for an image of the caller's: indices always go through the maps. */
  of({ layout }: { layout: PixelLayout }): PixelTransfer | undefined {
    return layout.isIndexed ? this : this.ifActive;
  }

  apply({ kind, isIndexed }: PixelLayout, values: Float64Array): void {
    if (isIndexed) {
      this.shiftIndices(values);
      this.lookUpColors(values);
      return;
    }
    if (kind === 'color') {
      COLOR_STAGES.forEach(([scale, bias, map], channel) => {
        this.scale(values, channel, scale, bias);
        if (this.settings[GL.MAP_COLOR]) this.mapColor(values, channel, this.maps[map]);
      });
      return;
    }
    if (kind !== 'stencil') this.scale(values, DEPTH_CHANNEL, GL.DEPTH_SCALE, GL.DEPTH_BIAS);
    if (kind !== 'depth')
      this.shiftIndices(values, this.settings[GL.MAP_STENCIL] ? this.maps[GL.PIXEL_MAP_S_TO_S] : undefined);
  }

  private scale(values: Float64Array, channel: number, scaleName: number, biasName: number): void {
    const { [scaleName]: scale, [biasName]: bias } = this.settings;
    for (let at = channel; at < values.length; at += 4) values[at] = values[at] * scale + bias;
  }

  private mapColor(values: Float64Array, channel: number, map: number[]): void {
    for (let at = channel; at < values.length; at += 4) {
      values[at] = map[Math.round(clampUnit(values[at]) * (map.length - 1))];
    }
  }

  private lookUpColors(values: Float64Array): void {
    const maps = series(GL.PIXEL_MAP_I_TO_R, 4).map((name) => this.maps[name]);
    for (let at = 0; at < values.length; at += 4) {
      const index = values[at + STENCIL_CHANNEL];
      for (let channel = 0; channel < 4; channel++)
        values[at + channel] = maps[channel][index & (maps[channel].length - 1)];
    }
  }

  private shiftIndices(values: Float64Array, map?: number[]): void {
    const { [GL.INDEX_SHIFT]: shift, [GL.INDEX_OFFSET]: offset } = this.settings;

    for (let at = STENCIL_CHANNEL; at < values.length; at += 4) {
      const index = Math.floor(values[at] * 2 ** shift) + offset;
      values[at] = map ? map[index & (map.length - 1)] : index;
    }
  }
}
