import type { InterpreterOptions } from '../../interpreter/options.ts';
import type { GraphicsSettings } from '../host.ts';

/** The options that both hosts take. */
export interface ScriptOptions extends InterpreterOptions, Omit<GraphicsSettings, 'host'> {
  /** Ends the script after this many frames of the main GI. */
  frames?: number;
}
