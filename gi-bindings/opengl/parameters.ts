// Most parameter commands, such as glFog, set one member of a group of state. A table says which, and how.
import { take, update } from './command.ts';
import * as GL from './constants.generated.ts';
import type { GlContext } from './context.ts';

/** Checks and converts a command's values. It sets the error flag and gives `undefined` when they are wrong. */
export type Parse = (values: ArrayLike<number>, context: GlContext) => number[] | number | boolean | undefined;

export type Parameters<Group> = Record<number, [key: keyof Group, parse: Parse] | undefined>;

export function vector(length: number, convert?: (value: number) => number): Parse {
  return (values) => (convert ? take(values, length).map(convert) : take(values, length));
}

export function scalar(isValid: (value: number) => boolean = () => true): Parse {
  return (values, context) => {
    const [value] = take(values, 1);
    return isValid(value) ? value : context.fail(GL.INVALID_VALUE);
  };
}

export function oneOf(...allowed: number[]): Parse {
  return (values, context) => {
    const [value] = take(values, 1);
    return allowed.includes(value) ? value : context.fail(GL.INVALID_ENUM);
  };
}

export const notNegative = scalar((value) => value >= 0);
export const flag: Parse = (values) => take(values, 1)[0] !== 0;

export function setParameter<Group>(
  context: GlContext,
  group: Group,
  table: Parameters<Group>,
  name: number,
  values: ArrayLike<number>,
): void {
  const entry = table[name] ?? context.fail(GL.INVALID_ENUM);
  const value = entry?.[1](values, context);
  if (entry && value !== undefined) update(context, group, entry[0], value as Group[keyof Group]);
}

export function getParameter<Group>(
  context: GlContext,
  group: Group,
  table: Parameters<Group>,
  name: number,
): number[] | undefined {
  const entry = table[name] ?? context.fail(GL.INVALID_ENUM);
  return entry && [group[entry[0]]].flat().map(Number);
}
