// The settings that a project file, a test's settings and the command line write alike.
import * as v from 'valibot';
import { LIMITS, type Limits } from '../../interpreter/budget.ts';
import { anObject, fields, type Schema, valueThat } from '../../interpreter/schema/validate.ts';
import { numberThat, textLike, wholeNumber } from '../../interpreter/schema/values.ts';

export interface Size {
  width: number;
  height: number;
}

export type Variables = Record<string, number | bigint | string>;

/** Also takes the number as text, which is how a command line gives it. */
export function written<Output>(schema: Schema<Output>): Schema<Output> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value)) ? Number(value) : value;
  return v.pipe(v.unknown(), v.transform(read), schema);
}

const SIDES = /^([1-9]\d{0,8})[xх×]([1-9]\d{0,8})$/i;

export const size: Schema<Size> = v.pipe(
  textLike(SIDES, 'a width and a height, such as 640x480'),
  v.transform((text) => {
    const [width, height] = text.split(/\D/).map(Number);
    return { width, height };
  }),
);

export const frames = written(wholeNumber(1));
export const seed = written(wholeNumber(0));
export const seconds = written(
  numberThat((value) => value > 0 && value <= 1e6, 'a number of seconds above 0, up to 1000000'),
);

export const pixelRatio = written<number | 'device'>(
  valueThat(
    (value) => value === 'device' || (typeof value === 'number' && value > 0 && value <= 16),
    'a number above 0, up to 16, or "device"',
  ),
);

export const variables: Schema<Variables> = v.pipe(
  anObject('an object of numbers and strings'),
  v.record(v.string(), v.union([v.number(), v.string()], 'a number or a string')),
);

export const limits: Schema<Partial<Limits>> = fields(
  Object.fromEntries(Object.keys(LIMITS).map((name) => [name, v.optional(written(wholeNumber(0)))])),
  'limit',
);

/** A path or a glob, with either kind of slash. */
export const filePath: Schema<string> = v.pipe(
  textLike(/./, 'a file name'),
  v.transform((path) => path.replaceAll('\\', '/')),
);
