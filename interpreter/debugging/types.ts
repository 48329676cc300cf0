// What a debugger shows. Frames and variables are good until the script goes on.
import type { Diagnostic } from '../../lang/diagnostic.ts';
import type { Place } from '../../lang/source.ts';

export interface Breakpoint {
  /** From 1. */
  line: number;
  /** An expression, in the scope of that line. The script stops only when it holds, or fails. */
  condition?: string;
}

export interface PlacedBreakpoint {
  /** The first line from the wanted one on that starts a statement. Absent when the breakpoint is refused. */
  line?: number;
  /** Why it is refused. */
  message?: string;
}

export interface DebugStop {
  reason: 'breakpoint' | 'step' | 'frame' | 'pause' | 'error';
  /** The id of the thread to show. */
  thread: number;
  /** Absent when that thread is in none of the script's code, as between two frames. */
  place?: Place;
  /** The script's error, or that of a breakpoint's condition. */
  error?: Diagnostic;
}

export interface DebugThread {
  /** From 1, which is the main thread. Never reused. */
  id: number;
  name: string;
}

export interface DebugFrame {
  /** Empty for the module body. */
  functionName: string;
  /** Its parameters with their values, shortened. */
  arguments: string;
  place: Place;
  scopes(): DebugScope[];
}

export interface DebugScope {
  name: string;
  variables(): DebugVariable[];
}

export interface DebugVariable {
  name: string;
  /** One line: a string in quotes, `List(3)`, `no value`. */
  value: string;
  /** As `TypeStr` gives it. */
  type: string;
  /** How many numbered entries it has: those of a List, a Buffer or a Text. */
  size: number;
  /** Some of the numbered entries; `start` counts from 0. Absent when it has none. */
  entries?(start?: number, count?: number): DebugVariable[];
  /** An object's properties, fields and children. Absent for other values. */
  members?(): DebugVariable[];
  /** Assigns the value of an expression, and gives the variable anew. Throws a `ScriptFailure`. Absent when read-only. */
  assign?(expression: string): DebugVariable;
}
