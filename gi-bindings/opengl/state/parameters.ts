// Commands such as glFog and glLight set one piece of state, which they are given by name.
import * as GL from '../constants.generated.ts';
import type { GlCore } from '../core.ts';
import { type Parse, Piece } from './pieces.ts';

export type Parameters = ReadonlyMap<number, { key: string; parse: Parse }>;

/** The parameters among the members of `declared`, by name. */
export function parametersOf(declared: object): Parameters {
  return new Map(
    Object.entries(declared).flatMap(([key, member]) =>
      member instanceof Piece && member.parameter
        ? [[member.parameter.name, { key, parse: member.parameter.parse }]]
        : [],
    ),
  );
}

export function setParameter(
  context: GlCore,
  holder: object,
  table: Parameters,
  name: number,
  values: ArrayLike<number>,
): void {
  const entry = table.get(name) ?? context.fail(GL.INVALID_ENUM);
  const value = entry?.parse(values, context);
  if (entry && value !== undefined) context.setState(holder, entry.key, value);
}

export function getParameter(context: GlCore, holder: object, table: Parameters, name: number): number[] | undefined {
  const entry = table.get(name) ?? context.fail(GL.INVALID_ENUM);
  return entry && [(holder as Record<string, unknown>)[entry.key]].flat().map(Number);
}
