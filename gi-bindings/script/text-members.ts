import { ScriptError } from '../../interpreter/errors.ts';
import { List } from '../../interpreter/library/list.ts';
import { type Members, method } from '../../interpreter/tables/member.ts';
import { int, output, param, real, text } from '../../interpreter/tables/params.ts';
import type { Task } from '../../interpreter/threads/task.ts';
import { asNumber } from '../../interpreter/values/convert.ts';
import { isLinkedProgram } from '../opengl/shaders/commands.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import { type Destination, drawTextTo } from '../scene/text/destination.ts';
import { Fonts } from '../scene/text/fonts.ts';
import { measureText, type TextSize } from '../scene/text/layout.ts';

const font = text('font', '');

const destination = param<Destination>(
  'target',
  'a framebuffer number, or a List of one texture number',
  (value) => {
    const isTexture = value instanceof List && value.values.length === 1;
    const number = asNumber(isTexture ? value.values[0] : value);
    if (number === undefined) return undefined;
    return isTexture ? { texture: Number(number) } : Number(number);
  },
  0,
);

/** Runs `action` at once, but for the first use of text, which waits for the host's fonts. */
function withFonts(gi: Gi, name: string, action: (fonts: Fonts) => void): Task<void> | undefined {
  gi.requireClosedBlock(name);
  if (gi.loadedGlyphs === undefined) return afterLoading(gi, action);
  action(gi.part(Fonts));
  return undefined;
}

function* afterLoading(gi: Gi, action: (fonts: Fonts) => void): Task<void> {
  yield* gi.glyphs();
  action(gi.part(Fonts));
}

function measure(gi: Gi, fonts: Fonts, value: string, description: string): TextSize {
  return measureText(gi.runtime.budget, fonts.face(fonts.font(description)), value);
}

export const textMembers: Members<Gi> = {
  RenderText: method({
    doc: 'Draws text with its top left at x, y. The font is `name,size,style,colour,background,smoothing`, and `extra` is `shadow,outline,outline colour`. Leaves blending on and the shader program off.',
    origin: 'documented',
    guard: giLock,
    params: [
      text('text'),
      font,
      destination,
      real('x', 0),
      real('y', 0),
      real('z', 0),
      text('extra', ''),
      int('program', 0),
    ],
    run: (gi, value, description, target, x, y, z, extra, program) =>
      withFonts(gi, 'RenderText', (fonts) => {
        if (program !== 0 && !isLinkedProgram(gi.context, program)) {
          throw new ScriptError('graphics', `There is no linked shader program ${program}.`);
        }
        drawTextTo(gi, target, {
          text: value,
          font: fonts.font(description),
          effects: fonts.effects(extra),
          x,
          y,
          z,
          program,
        });
      }),
  }),
  PrerenderText: method({
    doc: "Puts characters in a font's atlas ahead of their first use.",
    origin: 'documented',
    guard: giLock,
    params: [text('characters'), font],
    run: (gi, value, description) => withFonts(gi, 'PrerenderText', (fonts) => measure(gi, fonts, value, description)),
  }),
  TextWidthAndHeight: method({
    doc: 'Measures text in pixels. The width includes the overhang of the last character.',
    origin: 'documented',
    guard: giLock,
    params: [text('text'), font, output('width'), output('height'), output('overhang')],
    run: (gi, value, description, width, height, overhang) =>
      withFonts(gi, 'TextWidthAndHeight', (fonts) => {
        const size = measure(gi, fonts, value, description);
        width.value = size.width;
        height.value = size.height;
        overhang.value = size.overhang;
      }),
  }),
  FreeTextBuffers: method({
    doc: 'Frees the atlas of a font in one style; size 0 means every size, and no argument every font.',
    origin: 'documented',
    guard: giLock,
    params: [font],
    run: (gi, description) => {
      gi.requireClosedBlock('FreeTextBuffers');
      const fonts = gi.part(Fonts);
      fonts.free(description === '' ? undefined : fonts.font(description));
    },
  }),
};
