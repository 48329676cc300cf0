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
  private pending: { picture: Picture; time: number } | undefined;
  private delay = SHORTEST_DELAY;
  private count = 0;

  constructor(path: string) {
    this.path = path;
  }

  add(picture: Picture, frame: number, exactTime: number): void {
    const time = 10 * Math.round(exactTime / 10);
    if (this.pending) {
      const { width, height } = this.pending.picture;
      if (picture.width !== width || picture.height !== height) {
        throw new ScriptError('graphics', `The window changes size at frame ${frame}, which a GIF cannot show.`);
      }
      this.delay = Math.min(Math.max(time - this.pending.time, SHORTEST_DELAY), LONGEST_DELAY);
      this.write(this.pending.picture);
    }
    this.pending = { picture, time };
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
