// Parameter declarations. A blank or missing argument takes the default; without a default it is an error.

import type { ScriptFunction } from '../threads/task.ts';
import { asNumber, toText, toWhole } from '../values/convert.ts';
import { isTrue, ScriptDate, type ScriptObject, type Value } from '../values/value.ts';

export interface Param<T = unknown> {
  name: string;
  /** `real` and `int` let the evaluator pass fitting numbers on without calling `convert`. */
  kind: 'real' | 'int' | 'value' | 'output' | 'handler';
  /** What it accepts, for messages and the reference: `a number`. */
  expects: string;
  required: boolean;
  default?: T;
  /** Takes all remaining arguments, as an array. */
  rest?: boolean;
  /**
   * What the built-in does with an output, which decides whose variable it is inside a function: it only `writes` it,
   * reads it too and `updates` it, or `fills` the object that it holds and writes only where there is none.
   */
  use?: 'writes' | 'updates' | 'fills';
  /** What the built-in does with the file that the argument names. A page publishes no file that is only saved to. */
  file?: 'loads' | 'saves' | 'probes';
  /** Gives `undefined` for a value that does not fit; the caller words the error. */
  convert(value: Value): unknown;
}

/** An argument that a built-in may write to. `value` starts as what the place holds, if anything. */
export interface Output {
  value: Value | undefined;
}

/** Declares a parameter with a conversion of its own. */
export function param<T>(
  name: string,
  expects: string,
  convert: (value: Value) => T | undefined,
  fallback?: T,
): Param<T> {
  return { name, kind: 'value', expects, convert, required: fallback === undefined, default: fallback };
}

/** The conversion of `any`, which the evaluator knows and skips. */
export function unchanged(value: Value): Value {
  return value;
}

export function any(name: string, fallback?: Value): Param<Value> {
  return param(name, 'any value', unchanged, fallback);
}

/** A number that keeps its exactness past 2^53. */
export function numeric(name: string, fallback?: number): Param<number | bigint> {
  return { ...param(name, 'a number', asNumber, fallback), kind: 'real' };
}

export function real(name: string, fallback?: number): Param<number> {
  return { ...param(name, 'a number', (value) => converted(value, Number), fallback), kind: 'real' };
}

/** A fraction is truncated. */
export function int(name: string, fallback?: number): Param<number> {
  const convert = (value: Value): number | undefined => converted(value, (number) => Number(toWhole(number)));
  return { ...param(name, 'an integer', convert, fallback), kind: 'int' };
}

function converted(value: Value, convert: (number: number | bigint) => number): number | undefined {
  const number = asNumber(value);
  return number === undefined ? undefined : convert(number);
}

export function flag(name: string, fallback?: boolean): Param<boolean> {
  return param(name, '1 or 0', isTrue, fallback);
}

/** The conversion of `text`, which the evaluator knows and skips for a string. */
export function asText(value: Value): string | undefined {
  return typeof value === 'object' && value !== null && !(value instanceof ScriptDate) ? undefined : toText(value);
}

/** Numbers, dates and `Nothing` become text; objects are refused. */
export function text(name: string, fallback?: string): Param<string> {
  return param(name, 'a string', asText, fallback);
}

/** The path of one of the script's files. */
export function filePath(file: NonNullable<Param['file']>): Param<string> {
  return { ...text('path'), file };
}

export function date(name: string): Param<ScriptDate> {
  return param(name, 'a date', (value) => (value instanceof ScriptDate ? value : undefined));
}

export function object<T extends ScriptObject>(
  name: string,
  typeName: string,
  kind: abstract new (...args: never[]) => T,
): Param<T> {
  return param(name, `a ${typeName}`, (value) => (value instanceof kind ? value : undefined));
}

/** A mode number; any other raises and lists the known ones. */
export function mode(name: string, meanings: Record<number, string>, fallback?: number): Param<number> {
  const known = Object.entries(meanings).map(([number, meaning]) => `${number} (${meaning})`);
  const convert = (value: Value): number | undefined => {
    const number = converted(value, Number);
    return number !== undefined && Object.hasOwn(meanings, number) ? number : undefined;
  };
  return param(name, `one of ${known.join(', ')}`, convert, fallback);
}

/** The name of one of the script's functions, which `check` verifies. The built-in receives the function. */
export function handler(name: string): Param<ScriptFunction> {
  return { ...text(name), kind: 'handler', expects: 'the name of a function', default: undefined };
}

/** Any assignable place; another expression, or a blank, discards the write. */
export function output(name: string, use: Param['use'] = 'writes'): Param<Output> {
  return { ...any(name), kind: 'output', use, expects: 'a variable', required: false, default: undefined };
}

/** Gives `undefined` for a blank or missing argument, and for `Nothing` unless the parameter accepts it. */
export function optional<T>(declared: Param<T>): Param<T | undefined> {
  return { ...declared, required: false };
}

export function rest<T>(declared: Param<T>): Param<T[]> {
  return { ...(declared as Param), rest: true } as Param<T[]>;
}
