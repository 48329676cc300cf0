// How a piece of state is declared. Its default, its place on the attribute stack and its queries all follow.
import type { MatrixStack } from '../matrix-stack.ts';

export type Answer = number | boolean | ArrayLike<number | boolean>;

export interface ParseContext {
  readonly modelview: MatrixStack;
  fail(error: number): undefined;
}

/** Checks and converts a command's values. It sets the error flag and gives `undefined` when they are wrong. */
export type Parse = (values: ArrayLike<number>, context: ParseContext) => number[] | number | boolean | undefined;

export class Piece<Value> {
  readonly initial: Value;
  /** What glGet gives for each of its names. */
  readonly queries = new Map<number, (value: never) => Answer>();
  /** For a piece that a command such as glFog or glLight sets by name. */
  parameter: { name: number; parse: Parse } | undefined = undefined;

  constructor(initial: Value) {
    this.initial = initial;
  }

  query(name: number, answer = (value: Value): Answer => value as Answer): this {
    this.queries.set(name, answer);
    return this;
  }

  /** One name for each item of an array. */
  queryItems(...names: number[]): this {
    for (const [index, name] of names.entries()) this.query(name, (items) => (items as number[])[index]);
    return this;
  }

  setBy(name: number, parse: Parse): this {
    this.parameter = { name, parse };
    return this;
  }
}

/** `name` is the one that glGet takes. With `parse`, the group's parameter command takes it too. */
export function piece<Value>(initial: Value, name?: number, parse?: Parse): Piece<Value> {
  const made = new Piece(initial);
  if (name !== undefined) made.query(name);
  return name !== undefined && parse ? made.setBy(name, parse) : made;
}

/** A piece that glGet does not know, since a query of its own reads it, as glGetLight does. */
export function parameter<Value>(initial: Value, name: number, parse: Parse): Piece<Value> {
  return new Piece(initial).setBy(name, parse);
}

/** The state that a tree of pieces declares. */
export type Values<Declared> =
  Declared extends Piece<infer Value> ? Value : { -readonly [Key in keyof Declared]: Values<Declared[Key]> };

export function initialValuesOf<Declared>(declared: Declared): Values<Declared> {
  if (declared instanceof Piece)
    return declared.initial instanceof Set ? (new Set(declared.initial) as never) : declared.initial;
  if (Array.isArray(declared)) return declared.map(initialValuesOf) as Values<Declared>;
  const values: Record<string, unknown> = {};
  for (const key in declared) values[key] = initialValuesOf(declared[key]);
  return values as Values<Declared>;
}

/** Each piece of a tree, with the keys that lead to it. */
export function piecesOf(declared: object, path: string[] = []): [Piece<unknown>, path: string[]][] {
  if (declared instanceof Piece) return [[declared, path]];
  return Object.entries(declared).flatMap(([key, member]) => piecesOf(member, [...path, key]));
}
