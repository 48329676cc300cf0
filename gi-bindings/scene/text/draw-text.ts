import { useProgram } from '../../opengl/shaders/commands.ts';
import type { Gi } from '../gi.ts';
import type { Face } from './face.ts';
import { Fonts } from './fonts.ts';
import { composed, layOut } from './layout.ts';
import { channelsOf, type Origin, type Pen, ShaderPen, StandardPen } from './pens.ts';
import { TextState } from './text-state.ts';
import type { Effects, Font } from './text-style.ts';

export interface TextRequest {
  text: string;
  font: Font;
  effects: Effects;
  x: number;
  y: number;
  z: number;
  /** The script's shader program, or 0. */
  program: number;
}

const SHADOW_OPACITY = 0.7;
const WHITE = 0xffffff;

/** One text, drawn in layers from the back: background, shadow, outline, letters. */
class Layers {
  private readonly gi: Gi;
  private readonly face: Face;
  private readonly text: string;
  private readonly font: Font;
  private readonly effects: Effects;

  constructor(gi: Gi, { text, font, effects }: TextRequest) {
    this.gi = gi;
    this.face = gi.part(Fonts).face(font);
    this.text = composed(text);
    this.font = font;
    this.effects = effects;
  }

  /** Fills the atlas first, since a texture cannot change inside a block. */
  prepareCells(outlines: number[]): void {
    const { face, font } = this;
    if (font.background !== undefined || font.underline || font.strikeout) face.solid();
    layOut(this.gi.runtime.budget, face, this.text, {
      glyph(glyph): void {
        for (const outline of outlines) face.outlinedCell(glyph, outline);
      },
    });
  }

  drawBackdrop(pen: Pen): void {
    const { face, font, effects } = this;
    if (font.background !== undefined) {
      pen.setColour(font.background);
      const line = (y: number, width: number): void => pen.draw(face.solid(), 0, y, width, face.lineHeight);
      layOut(this.gi.runtime.budget, face, this.text, { line });
    }
    if (effects.shadowOffset !== 0) {
      pen.setColour(0, SHADOW_OPACITY);
      this.drawShapes(pen, effects.outlineWidth, effects.shadowOffset);
    }
  }

  /** A negative `outline` leaves room for one without drawing it. */
  drawLetters(pen: Pen, outline: number): void {
    pen.setColour(this.font.colour);
    this.drawShapes(pen, outline, 0, this.font.colour);
  }

  /** Given the pen's `colour`, it lets emoji keep their own. */
  drawShapes(pen: Pen, outline: number, offset = 0, colour?: number): void {
    const { face, font } = this;
    const grow = Math.max(0, outline);
    const rule = (y: number, width: number): void =>
      pen.draw(face.solid(), offset - grow, y + offset - grow, width + 2 * grow, face.rules.thickness + 2 * grow);
    layOut(this.gi.runtime.budget, face, this.text, {
      glyph(glyph, x, y): void {
        const cell = face.outlinedCell(glyph, outline);
        if (cell === undefined) return;
        const untinted = colour !== undefined && glyph.mark?.part === 'coloured';
        if (untinted) pen.setColour(WHITE);
        pen.draw(cell, x + offset + cell.left, y + offset + face.ascent + cell.top, cell.width, cell.height);
        if (untinted) pen.setColour(colour);
      },
      line(y, width): void {
        if (font.underline && width > 0) rule(y + face.rules.underline, width);
        if (font.strikeout && width > 0) rule(y + face.rules.strikeout, width);
      },
    });
  }
}

function using<T extends Pen>(pen: T, draw: (pen: T) => void): void {
  try {
    draw(pen);
  } finally {
    pen.finish();
  }
}

/** Draws under the current matrices, one unit to a pixel of the font. */
export function drawText(gi: Gi, request: TextRequest): void {
  const { context } = gi;
  const { font, effects, program, x, y, z } = request;
  const { outlineWidth, outlineColour } = effects;
  const layers = new Layers(gi, request);
  layers.prepareCells(program === 0 ? [outlineWidth] : [outlineWidth, -outlineWidth]);
  gi.graphics.rasteriser?.reportMissing();
  // Text stands upright whether the projection's y axis points down or up.
  const origin: Origin = { x, y, z, down: context.projection.top[5] < 0 ? 1 : -1 };
  useProgram(context, 0);
  const state = context.part(TextState);
  state.enter();
  try {
    using(new StandardPen(context, origin), (pen) => {
      layers.drawBackdrop(pen);
      if (program !== 0) return;
      if (outlineWidth > 0) {
        pen.setColour(outlineColour);
        layers.drawShapes(pen, outlineWidth);
      }
      layers.drawLetters(pen, 0);
    });
    if (program === 0) return;
    using(new ShaderPen(context, origin, program), (pen) => {
      pen.set('u_textcolor', channelsOf(font.colour));
      pen.set('u_outlinecolor', channelsOf(outlineColour));
      pen.set('u_outlinesize', [outlineWidth]);
      layers.drawLetters(pen, -outlineWidth);
    });
  } finally {
    state.leave();
  }
}
