import { List } from '../../interpreter/library/list.ts';
import { type Members, method } from '../../interpreter/tables/member.ts';
import { int, type Output, output, param, real, text } from '../../interpreter/tables/params.ts';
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

/** The lettering, unless it or this font has yet to be loaded. */
function ready(gi: Gi, name: string, description: string): Lettering | undefined {
  gi.requireClosedBlock(name);
  const { lettering } = gi.part(LetteringSlot);
  return lettering?.isLoaded(description) ? lettering : undefined;
}

/** Waits for the host to load a font, and then makes the call again. */
function* afterLoading<Args extends unknown[]>(
  member: (gi: Gi, text: string, description: string, ...args: Args) => unknown,
  gi: Gi,
  ...[text, description, ...args]: [string, string, ...Args]
): Task<void> {
  const slot = gi.part(LetteringSlot);
  slot.lettering ??= yield* (yield* settled(import('../scene/text/lettering.ts'))).openLettering(gi);
  yield* slot.lettering.load(description);
  member(gi, text, description, ...args);
}

function render(
  gi: Gi,
  text: string,
  description: string,
  target: Destination,
  x: number,
  y: number,
  z: number,
  extra: string,
  program: number,
): Task<void> | undefined {
  const lettering = ready(gi, 'RenderText', description);
  if (lettering === undefined) return afterLoading(render, gi, text, description, target, x, y, z, extra, program);
  lettering.draw(target, description, extra, { text, x, y, z, program });
  return undefined;
}

function prerender(gi: Gi, text: string, description: string): Task<void> | undefined {
  const lettering = ready(gi, 'PrerenderText', description);
  if (lettering === undefined) return afterLoading(prerender, gi, text, description);
  lettering.measure(text, description);
  return undefined;
}

function measure(
  gi: Gi,
  text: string,
  description: string,
  width: Output,
  height: Output,
  overhang: Output,
): Task<void> | undefined {
  const size = ready(gi, 'TextWidthAndHeight', description)?.measure(text, description);
  if (size === undefined) return afterLoading(measure, gi, text, description, width, height, overhang);
  width.value = size.width;
  height.value = size.height;
  overhang.value = size.overhang;
  return undefined;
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
    run: render,
  }),
  PrerenderText: method({
    doc: "Puts characters in a font's atlas ahead of their first use.",
    origin: 'documented',
    guard: giLock,
    params: [text('characters'), font],
    run: prerender,
  }),
  TextWidthAndHeight: method({
    doc: 'Measures text in pixels. The width includes the overhang of the last character.',
    origin: 'documented',
    guard: giLock,
    params: [text('text'), font, output('width'), output('height'), output('overhang')],
    run: measure,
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
