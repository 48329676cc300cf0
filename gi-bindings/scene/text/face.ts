import type { Gi } from '../gi.ts';
import { Atlas, type Cell } from './atlas.ts';
import type { Bitmap } from './ink.ts';
import { type Mark, pixelSize, type Rasteriser } from './rasteriser.ts';
import { INVISIBLE } from './shaping.ts';
import type { FaceRequest } from './text-style.ts';

const GLYPH_BYTES = 400;
/** An empty pixel around each glyph keeps its neighbours out when the texture is filtered. */
const GUTTER = 1;
/** A shaped line is cut into strips, so that it fits a page of the atlas however long it is. */
const STRIP_WIDTH = 1000;
/** Lines, unlike characters, never stop coming. Past this many, or this many pixels of them, a face starts afresh. */
const MOST_LINES = 4096;
const MOST_LINE_PIXELS = 8_000_000;
const SOLID: Bitmap = { left: 0, top: 0, width: 2, height: 2, texels: new Uint8Array(16).fill(255) };

export interface Glyph {
  /** Absent for an invisible character. */
  mark: Mark | undefined;
  advance: number;
  /** How far the ink reaches past the advance. */
  overhang: number;
  /** Absent when the glyph has no ink. */
  cell: Cell | undefined;
}

/** The glyphs of one font, size and style, drawn as they are first needed. */
export class Face {
  readonly request: FaceRequest;
  readonly atlas: Atlas;
  readonly ascent: number;
  readonly lineHeight: number;
  /** The thickness of an underline, and the distances of it and of a strikeout below the top of the line. */
  readonly rules: { thickness: number; underline: number; strikeout: number };
  /** Estimated script memory. */
  bytes = GLYPH_BYTES;
  private readonly gi: Gi;
  private readonly rasteriser: Rasteriser;
  private readonly glyphs = new Map<number, Glyph>();
  /** By outline width; a negative width leaves only room for an outline. */
  private readonly outlined = new Map<number, Map<Glyph, Cell | undefined>>();
  private readonly lines = new Map<string, Glyph[] | undefined>();
  private linePixels = 0;
  private solidCell: Cell | undefined;

  constructor(gi: Gi, rasteriser: Rasteriser, request: FaceRequest) {
    const { ascent, descent } = rasteriser.lineMetrics(request);
    const em = pixelSize(request);
    const thickness = Math.max(1, Math.round(em / (request.bold ? 10 : 14)));
    this.gi = gi;
    this.rasteriser = rasteriser;
    this.request = request;
    this.ascent = ascent;
    this.lineHeight = ascent + descent;
    this.rules = {
      thickness,
      underline: ascent + Math.max(1, Math.round(em / 12)),
      strikeout: ascent - Math.round(0.27 * em + thickness / 2),
    };
    this.atlas = new Atlas(gi, this.lineHeight);
  }

  get isCluttered(): boolean {
    return this.lines.size > MOST_LINES || this.linePixels > MOST_LINE_PIXELS;
  }

  /** The glyphs of a line as the canvas shapes it, or `undefined` when it is to be drawn a character at a time. */
  shapedLine(text: string): Glyph[] | undefined {
    if (!this.lines.has(text)) {
      this.charge(2 * text.length);
      const line = this.rasteriser.line(this.request, text);
      this.lines.set(text, line && this.cutIntoStrips(line));
    }
    return this.lines.get(text);
  }

  glyph(codePoint: number): Glyph {
    return this.glyphs.get(codePoint) ?? this.addGlyph(codePoint);
  }

  /** The glyph thickened by `width` pixels, or with a negative width unchanged but with that much room around it. */
  outlinedCell(glyph: Glyph, width: number): Cell | undefined {
    if (width === 0 || glyph.mark === undefined) return glyph.cell;
    let cells = this.outlined.get(width);
    if (cells === undefined) {
      cells = new Map();
      this.outlined.set(width, cells);
    }
    if (!cells.has(glyph)) {
      this.charge();
      const bitmap = this.rasteriser.draw(this.request, glyph.mark, Math.max(0, width));
      cells.set(glyph, bitmap && this.atlas.add(bitmap, GUTTER + Math.ceil(Math.max(0, -width))));
    }
    return cells.get(glyph);
  }

  /** One fully covered point, for backgrounds and rules. */
  solid(): Cell {
    if (this.solidCell === undefined) {
      const cell = this.atlas.add(SOLID, GUTTER);
      this.solidCell = { ...cell, u: cell.u + cell.uSize / 2, v: cell.v + cell.vSize / 2, uSize: 0, vSize: 0 };
    }
    return this.solidCell;
  }

  private addGlyph(codePoint: number): Glyph {
    const character = String.fromCodePoint(codePoint);
    const mark = INVISIBLE.test(character) ? undefined : this.rasteriser.character(this.request, character);
    const glyph = this.glyphOf(mark);
    this.glyphs.set(codePoint, glyph);
    return glyph;
  }

  private cutIntoStrips(line: Mark): Glyph[] {
    const glyphs: Glyph[] = [];
    this.linePixels += line.width * this.lineHeight;
    for (let before = 0; before < Math.max(1, line.width); before += STRIP_WIDTH) {
      const width = Math.min(STRIP_WIDTH, line.width - before);
      const strip = { ...line, before, width, after: line.width - before - width };
      if (line.part) glyphs.push({ ...this.glyphOf({ ...strip, part: 'coloured' }), advance: 0 });
      glyphs.push(this.glyphOf(strip));
    }
    return glyphs;
  }

  private glyphOf(mark: Mark | undefined): Glyph {
    this.charge();
    const advance = mark?.width ?? 0;
    const bitmap = mark && this.rasteriser.draw(this.request, mark, 0);
    const beyond = bitmap ? bitmap.left + bitmap.width - advance : 0;
    const overhang = beyond > (mark?.roundedDown ? 1 : 0) ? beyond : 0;
    return { mark, advance, overhang, cell: bitmap && this.atlas.add(bitmap, GUTTER) };
  }

  private charge(extra = 0): void {
    this.gi.runtime.budget.allocate(GLYPH_BYTES + extra);
    this.bytes += GLYPH_BYTES + extra;
  }
}
