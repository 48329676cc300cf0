import type { Budget } from '../../../interpreter/budget.ts';
import type { Face, Glyph } from './face.ts';
import { needsShaping } from './shaping.ts';

const TAB = 9;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const SPACE = 32;
const SPACES_PER_TAB = 8;
const WORK_PER_GLYPH = 10;
/** Text without these is already composed. */
const COMBINING = /\p{M}/u;
const UP_TO_BREAK = /[^\t\n\r]*/y;

/** Receives the parts of a text, at pixels from its top left. */
export interface LayoutVisitor {
  /** `y` is the top of the glyph's line. */
  glyph?(glyph: Glyph, x: number, y: number): void;
  /** `width` includes the last glyph's `overhang`. */
  line?(y: number, width: number, overhang: number): void;
}

export interface TextSize {
  width: number;
  height: number;
  overhang: number;
}

/** Joins letters with their separate accents, since each glyph is drawn on its own. */
export function composed(text: string): string {
  return COMBINING.test(text) ? text.normalize() : text;
}

function stretchAt(text: string, at: number): string {
  UP_TO_BREAK.lastIndex = at;
  return (UP_TO_BREAK.exec(text) as RegExpExecArray)[0];
}

/** Lines end at LF, CR or CR LF. */
export function layOut(budget: Budget, face: Face, text: string, visitor: LayoutVisitor): void {
  let x = 0;
  let y = 0;
  let overhang = 0;
  /** Where the next stretch between tabs and line breaks begins, if any of them needs shaping. */
  let nextStretch = needsShaping(text) ? 0 : -1;
  for (let at = 0; at < text.length; at++) {
    budget.work(WORK_PER_GLYPH);
    if (at === nextStretch) {
      const stretch = stretchAt(text, at);
      const glyphs = needsShaping(stretch) ? face.shapedLine(stretch) : undefined;
      nextStretch = at + stretch.length + (text.startsWith('\r\n', at + stretch.length) ? 2 : 1);
      if (glyphs) {
        for (const glyph of glyphs) {
          visitor.glyph?.(glyph, x, y);
          x += glyph.advance;
          overhang = glyph.overhang;
        }
        at += stretch.length - 1;
        continue;
      }
    }
    const codePoint = text.codePointAt(at) as number;
    if (codePoint > 0xffff) at++;
    if (codePoint === LINE_FEED || codePoint === CARRIAGE_RETURN) {
      if (codePoint === CARRIAGE_RETURN && text.charCodeAt(at + 1) === LINE_FEED) at++;
      visitor.line?.(y, x + overhang, overhang);
      x = overhang = 0;
      y += face.lineHeight;
    } else if (codePoint === TAB) {
      const tab = Math.max(1, SPACES_PER_TAB * face.glyph(SPACE).advance);
      x += tab - (x % tab);
      overhang = 0;
    } else {
      const glyph = face.glyph(codePoint);
      if (glyph.cell !== undefined) visitor.glyph?.(glyph, x, y);
      x += glyph.advance;
      overhang = glyph.advance === 0 ? Math.max(overhang, glyph.overhang) : glyph.overhang;
    }
  }
  visitor.line?.(y, x + overhang, overhang);
}

class Measure implements LayoutVisitor, TextSize {
  width = 0;
  height = 0;
  overhang = 0;

  line(y: number, width: number, overhang: number): void {
    this.height = y;
    if (width <= this.width) return;
    this.width = width;
    this.overhang = overhang;
  }
}

/** The size of a text, and the overhang of its widest line. Its glyphs are in the atlas afterwards. */
export function measureText(budget: Budget, face: Face, text: string): TextSize {
  const size = new Measure();
  layOut(budget, face, composed(text), size);
  size.height += face.lineHeight;
  return size;
}
