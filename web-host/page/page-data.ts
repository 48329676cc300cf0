import type { Program } from '../../lang/syntax.ts';
import type { StoredOptions } from '../project-options.ts';

/** The settings that `serve` and `build` pass on from the project file and the command line. */
export interface PageSettings extends StoredOptions {
  /** Whether the page shows what `Message` prints. Default true. */
  messages?: boolean;
  /** The name that its saved files are kept under. */
  saves?: string;
}

/** The JSON in a page, in the element with the id `PAGE_DATA_ID`. */
export interface PageData {
  programs: Program[];
  options: PageSettings & { assets: Record<string, string> };
  /** An event stream whose first message means that the page is out of date. */
  changes?: string;
  /** Whether the page has a host module, which the script must wait for. */
  hasHost?: boolean;
}

export const PAGE_DATA_ID = 'sunflurry-data';
