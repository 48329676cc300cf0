// Colours are in Windows order: 0xBBGGRR.
import { clamp } from '../clamp.ts';
import { constant, type Library, method } from '../tables/member.ts';
import { int, type Param, param } from '../tables/params.ts';
import { asNumber } from '../values/convert.ts';

const BASIC_COLOURS = {
  BLACK: 0x000000,
  MAROON: 0x000080,
  GREEN: 0x008000,
  OLIVE: 0x008080,
  NAVY: 0x800000,
  PURPLE: 0x800080,
  TEAL: 0x808000,
  GRAY: 0x808080,
  SILVER: 0xc0c0c0,
  RED: 0x0000ff,
  LIME: 0x00ff00,
  YELLOW: 0x00ffff,
  BLUE: 0xff0000,
  FUCHSIA: 0xff00ff,
  AQUA: 0xffff00,
  WHITE: 0xffffff,
};

/** A fraction beyond either end is let through, since it comes from rounding and is cut off in the result. */
function upTo(largest: number, name: string): Param<number> {
  return param(name, `a number from 0 to ${largest}`, (value) => {
    const number = Number(asNumber(value));
    return number > -1 && number < largest + 1 ? clamp(number, 0, largest) : undefined;
  });
}

function mix(first: number, second: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const sum = ((first >> shift) & 0xff) * (100 - share) + ((second >> shift) & 0xff) * share;
    mixed |= Math.round(sum / 100) << shift;
  }
  return mixed;
}

export const colourFunctions: Library = {
  values: Object.fromEntries(
    Object.entries(BASIC_COLOURS).map(([name, colour]) => [
      `_CLR_${name}`,
      constant(colour, name === 'RED' || name === 'BLUE' ? 'example' : 'ours', `The colour ${name.toLowerCase()}.`),
    ]),
  ),
  functions: {
    RGB: method({
      doc: 'The colour with these parts, as 0xBBGGRR.',
      origin: 'ours',
      params: [upTo(255, 'red'), upTo(255, 'green'), upTo(255, 'blue')],
      run: (_runtime, red, green, blue) => red | (green << 8) | (blue << 16),
    }),
    MixColors: method({
      doc: 'A blend of two colours; `share` is the percentage of the second.',
      origin: 'example',
      params: [int('first'), int('second'), upTo(100, 'share')],
      run: (_runtime, first, second, share) => mix(first, second, share),
    }),
  },
};
