import type { InterpreterOptions } from '../../interpreter/options.ts';
import type { GraphicsSettings } from '../host.ts';

/** The options that both hosts take. */
export interface ScriptOptions extends InterpreterOptions, Omit<GraphicsSettings, 'host'> {
  /** Ends the script after this many frames of the main GI. */
  frames?: number;
  /** Without `frames`, ends the script after this many frames of a window. A GI without one has no cap. */
  frameCap?: number;
  /** Whether `onDiagnostic` is told of unread OpenGL errors, empty pictures and common slips. Default true. */
  diagnose?: boolean;
  /** The frame whose calls and draws `onTrace` receives, counted from 1. */
  traceFrame?: number;
  onTrace?(text: string): void;
}
