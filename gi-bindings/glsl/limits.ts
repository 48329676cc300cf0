import { fail, type Place } from './errors.ts';

export const LIMITS = {
  sourceLength: 2_000_000,
  nameLength: 200,
  samplers: 16,
  /** Of brackets, operators, blocks, macros and calls. WebGL itself stops at 256. */
  nesting: 240,
  /** Numbers in one array or structure. */
  components: 65_536,
  /** Tokens that macros handle plus numbers that variables and constants hold, in one shader. */
  work: 2_000_000,
  /** Characters of a stage once every call is replaced by its function, as drivers do. */
  inlinedLength: 4_000_000,
} as const;

/** Keeps the time, memory and stack that one shader takes within bounds. */
export class Meter {
  spent = 0;
  private depth = 0;

  spend(units: number, place: Place): void {
    this.spent += units;
    if (this.spent > LIMITS.work)
      fail(place, `macros, constants and variables expand to more than ${LIMITS.work} items`);
  }

  /** An error ends the whole translation, so `leave` needs no `finally`. */
  enter(place: Place): void {
    if (++this.depth > LIMITS.nesting) fail(place, `nested more than ${LIMITS.nesting} deep`);
  }

  leave<T>(result: T): T {
    this.depth--;
    return result;
  }
}
