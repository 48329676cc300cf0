import type { Program } from '../../lang/syntax.ts';

/** The settings that `serve` and `build` pass on from the command line. */
export interface PageSettings {
  width?: number;
  height?: number;
  encoding?: string;
  seed?: number;
  /** Script pixels per CSS pixel, or `device` for the display's own. Default 1. */
  pixelRatio?: number | 'device';
  /** The keys to offer as buttons on a touch screen, by `KeyboardEvent.code`. */
  keys?: readonly string[];
  /** Whether the page shows what `Message` prints. Default true. */
  messages?: boolean;
}

/** The JSON in a page, in the element with the id `PAGE_DATA_ID`. */
export interface PageData {
  programs: Program[];
  options: PageSettings & { assets: Record<string, string> };
  /** An event stream whose first message means that the page is out of date. */
  changes?: string;
}

export const PAGE_DATA_ID = 'sunflurry-data';
