import { useProgram } from '../../opengl/shaders/commands.ts';
import type { Gi } from '../gi.ts';
import type { Face, Glyph } from './face.ts';
import { Fonts } from './fonts.ts';
import { composed, type LayoutVisitor, layOut } from './layout.ts';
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

/** The layers of a text, from the back. The cells come first, since a texture cannot change inside a block. */
type Layer = 'cells' | 'background' | 'shadow' | 'outline' | 'letters';

/** Draws texts a layer at a time. A GI has one, so that the many small texts of a frame leave little garbage. */
class Layers implements LayoutVisitor {
  private readonly gi: Gi;
  private request!: TextRequest;
  private face!: Face;
  private text = '';
  private pen!: Pen;
  private layer: Layer = 'cells';
  /** A negative width leaves room for an outline without drawing it. */
  private outline = 0;
  private offset = 0;

  constructor(gi: Gi) {
    this.gi = gi;
  }

  prepare(request: TextRequest): void {
    const { font, effects, program } = request;
    this.request = request;
    this.face = this.gi.part(Fonts).face(font);
    this.text = composed(request.text);
    if (font.background !== undefined || font.underline || font.strikeout) this.face.solid();
    this.layOut('cells', effects.outlineWidth);
    if (program !== 0) this.layOut('cells', -effects.outlineWidth);
  }

  /** Everything, but for the outline and the letters when the script's program draws those. */
  drawStandard(pen: Pen): void {
    const { font, effects, program } = this.request;
    this.pen = pen;
    if (font.background !== undefined) {
      pen.setColour(font.background);
      this.layOut('background', 0);
    }
    if (effects.shadowOffset !== 0) {
      pen.setColour(0, SHADOW_OPACITY);
      this.layOut('shadow', effects.outlineWidth, effects.shadowOffset);
    }
    if (program !== 0) return;
    if (effects.outlineWidth > 0) {
      pen.setColour(effects.outlineColour);
      this.layOut('outline', effects.outlineWidth);
    }
    pen.setColour(font.colour);
    this.layOut('letters', 0);
  }

  drawWithProgram(pen: ShaderPen): void {
    const { font, effects } = this.request;
    this.pen = pen;
    pen.set('u_textcolor', channelsOf(font.colour));
    pen.set('u_outlinecolor', channelsOf(effects.outlineColour));
    pen.set('u_outlinesize', [effects.outlineWidth]);
    pen.setColour(font.colour);
    this.layOut('letters', -effects.outlineWidth);
  }

  glyph(glyph: Glyph, x: number, y: number): void {
    const { face, pen, layer, offset } = this;
    const cell = layer === 'background' ? undefined : face.outlinedCell(glyph, this.outline);
    if (cell === undefined || layer === 'cells') return;
    const keepsColours = layer === 'letters' && glyph.mark?.part === 'coloured';
    if (keepsColours) pen.setColour(WHITE);
    pen.draw(cell, x + offset + cell.left, y + offset + face.ascent + cell.top, cell.width, cell.height);
    if (keepsColours) pen.setColour(this.request.font.colour);
  }

  line(y: number, width: number): void {
    const { face, layer } = this;
    const { underline, strikeout } = this.request.font;
    if (layer === 'background') this.pen.draw(face.solid(), 0, y, width, face.lineHeight);
    else if (layer !== 'cells' && width > 0) {
      if (underline) this.drawRule(y + face.rules.underline, width);
      if (strikeout) this.drawRule(y + face.rules.strikeout, width);
    }
  }

  private drawRule(y: number, width: number): void {
    const { face, offset } = this;
    const grow = Math.max(0, this.outline);
    this.pen.draw(face.solid(), offset - grow, y + offset - grow, width + 2 * grow, face.rules.thickness + 2 * grow);
  }

  private layOut(layer: Layer, outline: number, offset = 0): void {
    this.layer = layer;
    this.outline = outline;
    this.offset = offset;
    layOut(this.gi.runtime.budget, this.face, this.text, this);
  }
}

/** Draws under the current matrices, one unit to a pixel of the font. */
export function drawText(gi: Gi, request: TextRequest): void {
  const { context } = gi;
  const { program, x, y, z } = request;
  const layers = gi.part(Layers);
  layers.prepare(request);
  gi.graphics.rasteriser?.reportMissing();
  // Text stands upright whether the projection's y axis points down or up.
  const origin: Origin = { x, y, z, down: context.projection.top[5] < 0 ? 1 : -1 };
  useProgram(context, 0);
  const state = context.part(TextState);
  state.enter();
  let pen: Pen | undefined;
  try {
    pen = new StandardPen(context, origin);
    layers.drawStandard(pen);
    if (program === 0) return;
    pen.finish();
    const shaderPen = new ShaderPen(context, origin, program);
    pen = shaderPen;
    layers.drawWithProgram(shaderPen);
  } finally {
    pen?.finish();
    state.leave();
  }
}
