// The two comma-separated strings that describe text: the font, and RenderText's extra parameters.
import { ScriptError } from '../../../interpreter/errors.ts';
import { describe } from '../../../interpreter/values/convert.ts';
import { parseNumber } from '../../../interpreter/values/number-text.ts';
import type { FontRequest } from '../../host.ts';

/** What decides the shapes of glyphs. */
export interface FaceRequest extends FontRequest {
  /** In points; 0 stands for every size. */
  size: number;
  smooth: boolean;
}

/** Colours are 0xBBGGRR. */
export interface Font extends FaceRequest {
  underline: boolean;
  strikeout: boolean;
  colour: number;
  background: number | undefined;
}

/** Sizes are in pixels. */
export interface Effects {
  shadowOffset: number;
  outlineWidth: number;
  outlineColour: number;
}

const DEFAULT_SIZE = 10;
const LARGEST_SIZE = 1000;
const LARGEST_EFFECT = 100;
const NO_SMOOTHING = 3;
const LONGEST_DESCRIPTION = 1000;

class Fields {
  private readonly names: string[];
  private readonly values: string[];
  private readonly subject: string;

  constructor(written: string, kind: string, names: string[]) {
    this.names = names;
    this.subject = `In ${describe(written).replace('string', kind)}`;
    if (written.length > LONGEST_DESCRIPTION) this.refuse(`there are over ${LONGEST_DESCRIPTION} characters`);
    this.values = written.split(',').map((value) => value.trim());
    if (this.values.slice(names.length).some((value) => value !== '')) {
      this.refuse(`there are too many fields; they are ${names.join(', ')}`);
    }
  }

  text(name: string): string {
    return this.values[this.names.indexOf(name)] ?? '';
  }

  matching(name: string, pattern: RegExp, expected: string): string {
    const value = this.text(name);
    if (!pattern.test(value)) this.refuse(`the ${name} must be ${expected}, not "${value}"`);
    return value;
  }

  number(name: string, lowest: number, highest: number, fallback: number): number {
    const value = this.text(name);
    const number = value === '' ? fallback : Number(parseNumber(value));
    if (number >= lowest && number <= highest) return number;
    return this.refuse(`the ${name} must be a number from ${lowest} to ${highest}, not "${value}"`);
  }

  colour(name: string): number | undefined {
    const value = this.matching(name, /^((\$|0x)?0*[\da-f]{1,6})?$/i, 'hexadecimal BBGGRR');
    return value === '' ? undefined : Number.parseInt(value.replace('$', ''), 16);
  }

  private refuse(problem: string): never {
    throw new ScriptError('argument', `${this.subject}, ${problem}.`);
  }
}

export function parseFont(written: string): Font {
  const fields = new Fields(written, 'font', ['name', 'size', 'style', 'colour', 'background', 'smoothing']);
  const style = fields.matching('style', /^[BIUS ]*$/i, 'any of the letters B, I, U and S').toUpperCase();
  const smoothing = fields.matching('smoothing', /^[0-3]?$/, '0 (system), 1 (standard), 2 (ClearType) or 3 (none)');
  return {
    family: fields.text('name'),
    size: fields.number('size', 0, LARGEST_SIZE, DEFAULT_SIZE),
    bold: style.includes('B'),
    italic: style.includes('I'),
    underline: style.includes('U'),
    strikeout: style.includes('S'),
    colour: fields.colour('colour') ?? 0,
    background: fields.colour('background'),
    smooth: Number(smoothing) !== NO_SMOOTHING,
  };
}

export function parseEffects(written: string): Effects {
  const fields = new Fields(written, 'extra parameters', [
    'shadow offset',
    'outline width',
    'outline colour',
    'quality',
  ]);
  return {
    shadowOffset: fields.number('shadow offset', -LARGEST_EFFECT, LARGEST_EFFECT, 0),
    outlineWidth: fields.number('outline width', 0, LARGEST_EFFECT, 0),
    outlineColour: fields.colour('outline colour') ?? 0,
  };
}
