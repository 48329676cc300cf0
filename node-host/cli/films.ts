import type { Picture } from '../../gi-bindings/host.ts';
import type { Recorder } from '../../gi-bindings/script/run-once.ts';
import { savePicture } from '../picture-files.ts';

/** The files that a run's frames go to. */
export interface Film extends Pick<Recorder, 'add'> {
  /** Gives how many frames were kept. */
  finish(): number;
}

const FRAME_NUMBER = /%(0?\d{0,2})d/g;

function numberedFiles(pattern: string): Film {
  let count = 0;
  return {
    add(picture: Picture, frame: number): Promise<void> {
      count++;
      const path = pattern.replace(FRAME_NUMBER, (_, digits) => String(frame).padStart(Number(digits), '0'));
      return savePicture(picture, path);
    },
    finish: () => count,
  };
}

/** The film that `--out` asks for, or `undefined` for a single picture. */
export async function openFilm(out: string): Promise<Film | undefined> {
  if (/\.gif$/i.test(out)) return new (await import('./gif-film.ts')).GifFilm(out);
  return out.search(FRAME_NUMBER) >= 0 ? numberedFiles(out) : undefined;
}
