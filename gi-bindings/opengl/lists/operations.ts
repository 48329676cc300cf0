// A recorded operation is a code and four numbers. A code from 0 up is a slot, and the numbers are its value.
import type { RecordedCommand } from '../core.ts';

export const OPERATION_SIZE = 5;
/** The first number is the mode. */
export const BEGIN = -1;
export const END = -2;
/** Stands for the next of the stream's calls. */
export const CALL = -3;

/** A recorded command other than Begin, End, a vertex or an attribute. */
export interface Call {
  run: RecordedCommand;
  args: unknown[];
  /** Running it twice is the same as running it once. */
  repeatable: boolean;
}
