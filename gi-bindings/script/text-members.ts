import { List } from '../../interpreter/library/list.ts';
import { type Members, method } from '../../interpreter/tables/member.ts';
import { int, output, param, real, text } from '../../interpreter/tables/params.ts';
import { settled, type Task } from '../../interpreter/threads/task.ts';
import { asNumber } from '../../interpreter/values/convert.ts';
import { type Gi, giLock } from '../scene/gi.ts';
import type { Destination } from '../scene/text/destination.ts';
import type { Lettering } from '../scene/text/lettering.ts';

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

/** Holds a GI's lettering once its code and the fonts are loaded. */
class LetteringSlot {
  lettering: Lettering | undefined;
}

type Action = (lettering: Lettering) => void;

/** Runs `action` at once, but for the first use of a font, which waits for the host to load it. */
function withLettering(gi: Gi, name: string, description: string, action: Action): Task<void> | undefined {
  gi.requireClosedBlock(name);
  const { lettering } = gi.part(LetteringSlot);
  if (lettering === undefined || lettering.load(description)) return afterLoading(gi, description, action);
  action(lettering);
  return undefined;
}

function* afterLoading(gi: Gi, description: string, action: Action): Task<void> {
  const slot = gi.part(LetteringSlot);
  slot.lettering ??= yield* (yield* settled(import('../scene/text/lettering.ts'))).openLettering(gi);
  const loading = slot.lettering.load(description);
  if (loading) yield* loading;
  action(slot.lettering);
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
      withLettering(gi, 'RenderText', description, (lettering) =>
        lettering.draw(target, description, extra, { text: value, x, y, z, program }),
      ),
  }),
  PrerenderText: method({
    doc: "Puts characters in a font's atlas ahead of their first use.",
    origin: 'documented',
    guard: giLock,
    params: [text('characters'), font],
    run: (gi, value, description) =>
      withLettering(gi, 'PrerenderText', description, (lettering) => lettering.measure(value, description)),
  }),
  TextWidthAndHeight: method({
    doc: 'Measures text in pixels. The width includes the overhang of the last character.',
    origin: 'documented',
    guard: giLock,
    params: [text('text'), font, output('width'), output('height'), output('overhang')],
    run: (gi, value, description, width, height, overhang) =>
      withLettering(gi, 'TextWidthAndHeight', description, (lettering) => {
        const size = lettering.measure(value, description);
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
      gi.part(LetteringSlot).lettering?.free(description);
    },
  }),
};
