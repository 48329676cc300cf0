// Turns PNG's grey, palette and 16-bit pixels into 8-bit RGBA.
import { packedNumber } from './bytes.ts';
import type { Chunks } from './png-chunks.ts';

export const RGBA = 6;
const PALETTE = 3;

/** By the header's colour type. */
const LAYOUTS: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [PALETTE]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  [RGBA]: { channels: 4, depths: [8, 16] },
};

export interface Colours {
  bitsPerPixel: number;
  /** Writes `count` pixels of a row, `step` bytes apart from `start` on. */
  expand(row: Uint8Array, count: number, target: Uint8Array, start: number, step: number): void;
}

function fromPalette(depth: number, { PLTE, tRNS }: Chunks): Colours['expand'] {
  return (row, count, target, start, step) => {
    for (let index = 0, to = start; index < count; index++, to += step) {
      const entry = packedNumber(row, 0, index, depth);
      if (3 * entry + 3 > PLTE.length) throw new Error('it uses a colour that its palette lacks');
      target[to] = PLTE[3 * entry];
      target[to + 1] = PLTE[3 * entry + 1];
      target[to + 2] = PLTE[3 * entry + 2];
      target[to + 3] = entry < tRNS.length ? tRNS[entry] : 255;
    }
  };
}

function sampleOf(row: Uint8Array, index: number, depth: number): number {
  if (depth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  return depth === 8 ? row[index] : packedNumber(row, 0, index, depth);
}

function fromSamples(depth: number, channels: number, { tRNS }: Chunks): Colours['expand'] {
  const [green, blue] = channels > 2 ? [1, 2] : [0, 0];
  const [keyRed, keyGreen, keyBlue] = [0, green, blue].map((at) => (tRNS.length ? sampleOf(tRNS, at, 16) : -1));
  const toByte = (value: number): number => (depth === 8 ? value : Math.round((value * 255) / (2 ** depth - 1)));
  return (row, count, target, start, step) => {
    if (depth === 8 && channels === 4 && step === 4) return target.set(row, start);
    for (let index = 0, to = start; index < count * channels; index += channels, to += step) {
      const first = sampleOf(row, index, depth);
      const second = sampleOf(row, index + green, depth);
      const third = sampleOf(row, index + blue, depth);
      const keyedOut = first === keyRed && second === keyGreen && third === keyBlue;
      target[to] = toByte(first);
      target[to + 1] = toByte(second);
      target[to + 2] = toByte(third);
      target[to + 3] = channels % 2 === 0 ? toByte(sampleOf(row, index + channels - 1, depth)) : keyedOut ? 0 : 255;
    }
  };
}

export function coloursOf(type: number, depth: number, chunks: Chunks): Colours {
  const layout = LAYOUTS[type];
  if (!layout?.depths.includes(depth)) throw new Error('its header is malformed');
  const expand = type === PALETTE ? fromPalette(depth, chunks) : fromSamples(depth, layout.channels, chunks);
  return { bitsPerPixel: depth * layout.channels, expand };
}
