import type { Runtime } from '../../../interpreter/runtime.ts';
import { settled, type Task } from '../../../interpreter/threads/task.ts';
import type { GlyphHost } from '../../host.ts';
import { type Bitmap, type Drawing, inkOf } from './ink.ts';
import { hasEmoji, INVISIBLE, shapedCharacters } from './shaping.ts';
import type { FaceRequest } from './text-style.ts';

const PIXELS_PER_POINT = 96 / 72;
const HOLLOW_BOX = '□';
const MOST_FAMILIES = 1024;
/** A text in a script that no font has would otherwise warn for almost every line. */
const MOST_MISSING_WARNINGS = 8;
const MOST_MISSING_NAMED = 20;
const SUPPLY = 'with --font FAMILY=FILE or the fonts option';

/** What one glyph shows: a character, or a strip of a line that the canvas shapes. */
export interface Mark {
  text: string;
  /** Only for a character that no font has, `undefined`. */
  families: string | undefined;
  /** Pixels of the text that lie before the strip, in it, and after it. */
  before: number;
  width: number;
  after: number;
  /** Its true width is more than whole pixels give it, so its ink may reach one further without overhanging. */
  roundedDown: boolean;
  /** A strip with emoji makes two marks: their pixels, and those that take the text's colour. */
  part?: 'coloured' | 'tinted';
}

export function pixelSize(face: FaceRequest): number {
  return face.size * PIXELS_PER_POINT;
}

/** Draws text with the host's Canvas 2D. A character that no font has becomes a hollow box. */
export class Rasteriser {
  private readonly host: GlyphHost;
  private readonly runtime: Runtime;
  private readonly loaded = new Set<string>();
  private readonly missing = new Set<string>();
  private unreported: string[] = [];
  private missingWarnings = 0;
  private canvas: CanvasRenderingContext2D;
  private width = 1;
  private height = 1;

  constructor(host: GlyphHost, runtime: Runtime) {
    this.host = host;
    this.runtime = runtime;
    this.canvas = host.createContext(1, 1);
  }

  isLoaded(family: string): boolean {
    return this.loaded.has(family);
  }

  *load(family: string): Task<void> {
    const replacement = yield* settled(this.host.load(family));
    const isNew = ![...this.loaded].some((known) => known.toLowerCase() === family.toLowerCase());
    if (this.loaded.size >= MOST_FAMILIES) this.loaded.clear();
    this.loaded.add(family);
    if (replacement === undefined || !isNew) return;
    const message = `The font "${family}" is not available, so ${replacement} is drawn in its place. Supply it ${SUPPLY}.`;
    this.runtime.warn(message, 'replaced-font');
  }

  /** Warns of the characters that were newly found missing. */
  reportMissing(): void {
    if (this.unreported.length === 0) return;
    const named = this.unreported.slice(0, MOST_MISSING_NAMED).join(' ');
    const more = this.unreported.length > MOST_MISSING_NAMED ? ' and more' : '';
    this.unreported = [];
    this.missingWarnings++;
    const message = `No font here has ${named}${more}, so boxes are drawn. Supply one that does ${SUPPLY}.`;
    this.runtime.warn(message, 'missing-character');
  }

  /** Whole pixels above and below the baseline. */
  lineMetrics(face: FaceRequest): { ascent: number; descent: number } {
    this.selectFont(face, this.host.families(face, 'x'));
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.canvas.measureText('x');
    return { ascent: Math.max(1, Math.round(fontBoundingBoxAscent)), descent: Math.round(fontBoundingBoxDescent) };
  }

  character(face: FaceRequest, character: string): Mark {
    return this.measured(face, character, this.familiesOf(face, character));
  }

  /** A whole line, or `undefined` when no font has the characters that call for shaping. */
  line(face: FaceRequest, text: string): Mark | undefined {
    const visible = [...new Set(text)].filter((character) => !INVISIBLE.test(character));
    this.runtime.budget.work(1000 * visible.length + 10 * text.length);
    const absent = new Set(visible.filter((character) => this.familiesOf(face, character) === undefined));
    if (shapedCharacters(text).every((character) => absent.has(character))) return undefined;
    const drawable = Array.from(text, (character) => (absent.has(character) ? HOLLOW_BOX : character)).join('');
    const line = this.measured(face, drawable, this.host.families(face, HOLLOW_BOX));
    return hasEmoji(drawable) ? { ...line, part: 'tinted' } : line;
  }

  /** The mark, thickened by `outline` pixels all round; `undefined` when it has no ink. */
  draw(face: FaceRequest, mark: Mark, outline: number): Bitmap | undefined {
    const drawing = this.paint(face, mark, outline, '#fff');
    const { data } = drawing.image;
    const coverageAt = (at: number): number => (face.smooth ? data[at + 3] : 255 * (data[at + 3] >> 7));
    const coloured = mark.part === 'coloured';
    // An outline goes round emoji and letters alike.
    if (mark.part === undefined || outline > 0) return coloured ? undefined : inkOf(drawing, coverageAt, false);
    const inBlack = this.paint(face, mark, outline, '#000').image.data;
    const keepsColour = (at: number): boolean => data[at] - inBlack[at] < 128;
    return inkOf(drawing, (at) => (keepsColour(at) === coloured ? coverageAt(at) : 0), coloured);
  }

  private familiesOf(face: FaceRequest, character: string): string | undefined {
    const families = this.host.families(face, character);
    if (families === undefined && this.missingWarnings < MOST_MISSING_WARNINGS && !this.missing.has(character)) {
      this.missing.add(character);
      this.unreported.push(character);
    }
    return families;
  }

  /** The width is rounded to whole pixels, so that every glyph of a line is as sharp as the first. */
  private measured(face: FaceRequest, text: string, families: string | undefined): Mark {
    this.selectFont(face, families);
    const exact = families ? this.canvas.measureText(text).width : 0.6 * pixelSize(face);
    const width = Math.round(exact);
    return { text, families, before: 0, width, after: 0, roundedDown: width < exact };
  }

  private paint(face: FaceRequest, mark: Mark, outline: number, colour: string): Drawing {
    // Hosts disagree about a glyph's bounds, so it is drawn with room to spare and its ink is then found.
    const em = pixelSize(face);
    const penX = Math.ceil(0.75 * em + outline) + 1;
    const penY = Math.ceil(1.25 * em + outline) + 1;
    const width = mark.width + 2 * penX;
    const height = penY + Math.ceil(0.5 * em + outline) + 1;
    const canvas = this.blankCanvas(width, height);
    this.runtime.budget.work(100 * mark.text.length);
    canvas.fillStyle = canvas.strokeStyle = colour;
    canvas.lineJoin = 'round';
    canvas.textAlign = 'left';
    this.selectFont(face, mark.families);
    if (mark.families) {
      canvas.lineWidth = 2 * outline;
      if (outline > 0) canvas.strokeText(mark.text, penX - mark.before, penY);
      canvas.fillText(mark.text, penX - mark.before, penY);
    } else {
      canvas.lineWidth = Math.max(1, Math.round(em / 16)) + 2 * outline;
      canvas.strokeRect(penX + 0.15 * mark.width, penY - 0.7 * em, 0.7 * mark.width, 0.68 * em);
    }
    const [from, to] = [mark.before > 0 ? penX : 0, mark.after > 0 ? width - penX : width];
    return { image: canvas.getImageData(0, 0, width, height), penX, penY, from, to };
  }

  private blankCanvas(width: number, height: number): CanvasRenderingContext2D {
    const { budget } = this.runtime;
    budget.check('textureSize', Math.max(width, height) / 2);
    budget.work(1000 + width * height);
    if (width > this.width || height > this.height) {
      this.width = Math.max(2 * width, this.width);
      this.height = Math.max(height, this.height);
      this.canvas = this.host.createContext(this.width, this.height);
    }
    this.canvas.clearRect(0, 0, width, height);
    return this.canvas;
  }

  private selectFont(face: FaceRequest, families: string | undefined): void {
    if (families === undefined) return;
    this.canvas.font = `${face.italic ? 'italic ' : ''}${face.bold ? 'bold ' : ''}${pixelSize(face).toFixed(2)}px ${families}`;
  }
}
