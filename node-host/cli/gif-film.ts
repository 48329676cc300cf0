import { createRequire } from 'node:module';
import type { Picture } from '../../gi-bindings/host.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { writeWhole } from '../write-whole.ts';
import type { Film } from './films.ts';

type Palette = number[][];

/** The package has no declarations, and its CommonJS build is the only one that Node loads. */
const gifenc: {
  GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: { palette: Palette; delay: number }): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
  quantize(rgba: Uint8Array, colours: number): Palette;
  applyPalette(rgba: Uint8Array, palette: Palette): Uint8Array;
} = createRequire(import.meta.url)('gifenc');

// A GIF counts time in hundredths of a second, and viewers slow anything under two of them to ten.
const SHORTEST_DELAY = 20;
const LONGEST_DELAY = 655_350;

/** A looping GIF with a palette for each frame. A frame is written when the next tells how long it lasts. */
export class GifFilm implements Film {
  private readonly path: string;
  private readonly encoder = gifenc.GIFEncoder();
  /** `start` is when the GIF shows it, which is a little late when frames come faster than a GIF can show them. */
  private pending: { picture: Picture; start: number } | undefined;
  private delay = SHORTEST_DELAY;
  private count = 0;

  constructor(path: string) {
    this.path = path;
  }

  add(picture: Picture, frame: number, exactTime: number): void {
    const time = 10 * Math.round(exactTime / 10);
    if (!this.pending) {
      this.pending = { picture, start: time };
      return;
    }
    const { picture: before, start } = this.pending;
    if (picture.width !== before.width || picture.height !== before.height) {
      throw new ScriptError('graphics', `The window changes size at frame ${frame}, which a GIF cannot show.`);
    }
    // A frame that is due before the one ahead of it has begun takes that one's place, so that the GIF keeps time.
    if (time <= start) {
      this.pending.picture = picture;
      return;
    }
    const gap = Math.max(time - start, SHORTEST_DELAY);
    this.delay = Math.min(gap, LONGEST_DELAY);
    this.write(before);
    this.pending = { picture, start: start + gap };
  }

  finish(): number {
    if (this.pending) this.write(this.pending.picture);
    this.encoder.finish();
    writeWhole(this.path, this.encoder.bytesView());
    return this.count;
  }

  private write({ width, height, data }: Picture): void {
    // The package reads a view's whole buffer.
    const rgba = data.slice();
    const palette = gifenc.quantize(rgba, 256);
    this.encoder.writeFrame(gifenc.applyPalette(rgba, palette), width, height, { palette, delay: this.delay });
    this.count++;
  }
}
