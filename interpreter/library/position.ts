import { ScriptError } from '../errors.ts';
import { toWhole } from '../values/convert.ts';
import type { Value } from '../values/value.ts';

/** Turns a script's index, from 1 to `last`, into a position from 0. `owner` is the type's name. */
export function positionOf(index: Value, size: number, owner: string, last: number = size): number {
  const whole = typeof index === 'number' && (index | 0) === index ? index : Number(toWhole(index));
  if (whole >= 1 && whole <= last) return whole - 1;
  const extent = size === 0 ? 'which is empty' : `whose indexes run from 1 to ${size}`;
  throw new ScriptError('index', `Index ${whole} is outside the ${owner}, ${extent}.`);
}

/** Raises for a negative count or size. */
export function checkCount(count: number, subject: string): number {
  if (count >= 0) return count;
  throw new ScriptError('argument', `${subject} cannot be negative, but is ${count}.`);
}
