import type { ObjectType } from '../tables/member.ts';

/**
 * `null` is the script's `Nothing`. A bigint is a whole number from 2^53 to 2^128 in size, never a smaller one.
 * A built-in or the host may give a number of that size, which means the same.
 */
export type Value = number | bigint | string | null | ScriptDate | ScriptObject;

export class ScriptDate {
  /** Milliseconds from 01.01.1970, with no time zone. */
  readonly time: number;

  constructor(time: number) {
    this.time = time;
  }
}

export const DAY = 86_400_000;
export const EMPTY_DATE_TIME = Date.UTC(1601, 0, 1);

/** Scripts reach an object only through the members in its type's table. */
export abstract class ScriptObject {
  readonly type: ObjectType;

  constructor(type: ObjectType) {
    this.type = type;
  }

  /** Estimates this object's own bytes for the memory limit, and passes each value that it holds to `visit`. */
  measure(_visit: (value: Value) => void): number {
    return 64;
  }

  /** Called when the embedder is given this object, and may keep it where no count of memory can see it. */
  handedToHost(): void {}

  /** What `Message` and `Str` show. */
  toText(): string {
    return this.type.name;
  }
}

/** The name of a value's type, as `TypeStr` and messages give it. */
export function typeName(value: Value): string {
  if (value === null) return 'Nothing';
  if (typeof value === 'string') return 'String';
  if (typeof value !== 'object') return 'Number';
  return value instanceof ScriptDate ? 'Date' : value.type.name;
}

export function isTrue(value: Value): boolean {
  return value !== 0 && value !== null && value !== '';
}
