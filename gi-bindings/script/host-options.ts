import type { Files } from '../../interpreter/host.ts';
import { type FileContents, isFiles, MemoryFiles, type SaveListener } from './memory-files.ts';
import type { ScriptOptions } from './options.ts';

export const DEFAULT_SIZE = { width: 640, height: 480 } as const;

/** One face of a font, as a TrueType, OpenType, WOFF or WOFF2 file. */
export interface SuppliedFont {
  /** The name that scripts ask for it by, in any letter case. */
  family: string;
  data: Uint8Array;
  bold?: boolean;
  italic?: boolean;
}

/** The options of `createScript` and `runScript` that are the same in Node and in a browser. */
export interface HostOptions extends Omit<ScriptOptions, 'files'> {
  /** The size of the script's window, in pixels. */
  width?: number;
  height?: number;
  fonts?: readonly SuppliedFont[];
  /** Also draws with the machine's own fonts, so that pictures may differ between machines. Default false. */
  systemFonts?: boolean;
  /** Files that the script may read, by path; or a store of your own, which then takes the place of the host's. */
  files?: FileContents | Files;
  onSave?: SaveListener;
}

/** The files that a script sees, given the host's own. */
export function filesFor({ files, onSave }: HostOptions, hostFiles?: Partial<Files>): Files {
  return isFiles(files) ? new MemoryFiles({}, files, onSave) : new MemoryFiles(files, hostFiles, onSave);
}
