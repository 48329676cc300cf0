// All that GI's text members do. It is loaded with the fonts, at the first use of text.
import { ScriptError } from '../../../interpreter/errors.ts';
import { settled, type Task } from '../../../interpreter/threads/task.ts';
import { isLinkedProgram } from '../../opengl/shaders/commands.ts';
import type { Gi } from '../gi.ts';
import { type Destination, drawTextTo } from './destination.ts';
import type { TextRequest } from './draw-text.ts';
import { Fonts } from './fonts.ts';
import { measureText, type TextSize } from './layout.ts';
import { Rasteriser } from './rasteriser.ts';

export function* openLettering(gi: Gi): Task<Lettering> {
  const { graphics, runtime } = gi;
  graphics.rasteriser ??= new Rasteriser(yield* settled(graphics.host.openGlyphs()), runtime);
  return new Lettering(gi, graphics.rasteriser);
}

/** Fonts and effects come as the script wrote them. */
export class Lettering {
  private readonly gi: Gi;
  private readonly fonts: Fonts;
  private readonly rasteriser: Rasteriser;

  constructor(gi: Gi, rasteriser: Rasteriser) {
    this.gi = gi;
    this.fonts = gi.part(Fonts);
    this.rasteriser = rasteriser;
  }

  isLoaded(font: string): boolean {
    return this.rasteriser.isLoaded(this.fonts.font(font).family);
  }

  /** Call before a font is first drawn or measured. */
  load(font: string): Task<void> {
    return this.rasteriser.load(this.fonts.font(font).family);
  }

  draw(destination: Destination, font: string, effects: string, request: Omit<TextRequest, 'font' | 'effects'>): void {
    const { gi, fonts } = this;
    const { text, x, y, z, program } = request;
    if (program !== 0 && !isLinkedProgram(gi.context, program)) {
      throw new ScriptError('graphics', `There is no linked shader program ${program}.`);
    }
    drawTextTo(gi, destination, { text, font: fonts.font(font), effects: fonts.effects(effects), x, y, z, program });
  }

  measure(text: string, font: string): TextSize {
    const size = measureText(this.gi.runtime.budget, this.fonts.face(this.fonts.font(font)), text);
    this.rasteriser.reportMissing();
    return size;
  }

  /** An empty string stands for every font. */
  free(font: string): void {
    this.fonts.free(font === '' ? undefined : this.fonts.font(font));
  }
}
