// What scripts may pass for each kind of C parameter.

import { ScriptError } from '../../../interpreter/errors.ts';
import { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import { List } from '../../../interpreter/library/list.ts';
import { ScriptText } from '../../../interpreter/library/text-object.ts';
import { flag, output, type Param, param, real } from '../../../interpreter/tables/params.ts';
import { asNumber, describe } from '../../../interpreter/values/convert.ts';
import type { Value } from '../../../interpreter/values/value.ts';
import type { Elements } from '../../opengl/arrays/elements.ts';
import type { ClientMemory, Pointer } from '../../opengl/pointer.ts';
import type { NumberType } from './numbers.ts';
import { NUMBER_TYPES, viewAs } from './numbers.ts';
import type { Parameter, TypeLetter } from './signatures.ts';

/** A `void *` before its element type is known. */
export type Data = ScriptBuffer | List | string | number;

function integerParam(name: string, letter: TypeLetter): Param<number> {
  const { cast } = NUMBER_TYPES[letter];
  return param(name, 'an integer', (value) => {
    const number = typeof value === 'number' ? value : asNumber(value);
    if (typeof number === 'bigint') return cast(Number(BigInt.asUintN(32, number)));
    return number === undefined ? undefined : cast(number);
  });
}

function entryAsNumber(list: List, position: number): number {
  const value = list.values[position];
  const number = typeof value === 'number' ? value : asNumber(value);
  if (number !== undefined) return Number(number);
  throw new ScriptError('argument', `Entry ${position + 1} of the List must be a number, not ${describe(value)}.`);
}

/** A List that already fits is passed on as it is. A lone number is a vector of one, as glDeleteTextures wants it. */
function toVector(value: Value, letter: TypeLetter, { cast }: NumberType): ArrayLike<number> | undefined {
  const isReal = letter === 'f' || letter === 'd';
  if (value instanceof List) {
    const { values } = value;
    value.chargeScan(0);
    let fitting = 0;
    while (
      fitting < values.length &&
      typeof values[fitting] === 'number' &&
      (isReal || cast(values[fitting] as number) === values[fitting])
    )
      fitting++;
    return fitting === values.length ? (values as number[]) : values.map((_, at) => cast(entryAsNumber(value, at)));
  }
  if (value instanceof ScriptBuffer) return viewAs(value.bytes, letter);
  return typeof value === 'number' ? [cast(value)] : undefined;
}

export function toData(value: Value): Data | undefined {
  if (value instanceof ScriptBuffer || value instanceof List || typeof value === 'string') return value;
  return typeof value === 'number' ? Math.trunc(value) : value === null ? 0 : undefined;
}

/** Text ends at a zero, as in C. */
export function toCString(value: Value): string | undefined {
  const text = value instanceof ScriptBuffer ? new TextDecoder().decode(value.bytes) : value;
  if (text instanceof ScriptText) return text.toText();
  return typeof text === 'string' ? text.split('\0', 1)[0] : undefined;
}

/** A blank argument, or Nothing, is a null pointer. */
export function dataParam(name: string): Param<Data> {
  return param(name, 'a Buffer, a List, a string or an offset', toData, 0);
}

export function textParam(name: string): Param<string> {
  return param(name, 'a string', toCString);
}

export function paramFor({ name, letter, passing }: Parameter): Param {
  if (passing === 'output') return output(name, 'fills');
  if (passing === 'value') {
    return letter === 'z' ? flag(name) : letter === 'f' || letter === 'd' ? real(name) : integerParam(name, letter);
  }
  if (letter === 'v') return dataParam(name);
  const type = NUMBER_TYPES[letter];
  return letter === 'c' ? textParam(name) : param(name, 'a List or a Buffer', (value) => toVector(value, letter, type));
}

/** A List seen as elements of one type. As with a Buffer, what is written to it later shows in later draws. */
export class ListMemory implements ClientMemory {
  readonly list: List;
  private readonly letter: TypeLetter;
  private elements: Elements | undefined = undefined;

  constructor(list: List, letter: TypeLetter) {
    this.list = list;
    this.letter = letter;
  }

  get bytes(): Uint8Array {
    return this.covering(0, Number.POSITIVE_INFINITY);
  }

  /** Converts only the entries in a range of bytes, so that many small draws from one List stay cheap. */
  covering(start: number, end: number): Uint8Array {
    const { list } = this;
    const { length } = list.values;
    if (this.elements?.length !== length) {
      const { array } = NUMBER_TYPES[this.letter];
      list.budget.allocate(length * array.BYTES_PER_ELEMENT);
      this.elements = new array(length);
    }
    const { elements } = this;
    const first = Math.floor(start / elements.BYTES_PER_ELEMENT);
    const stop = Math.min(Math.ceil(end / elements.BYTES_PER_ELEMENT), length);
    list.budget.work(Math.max(stop - first, 0) >> 2);
    for (let at = first; at < stop; at++) elements[at] = entryAsNumber(list, at);
    return new Uint8Array(elements.buffer);
  }

  measure(visit: (value: Value) => void): number {
    visit(this.list);
    return this.elements?.byteLength ?? 0;
  }
}

/** A string stands for its character codes, as glCallLists takes text; in bytes, a code past 255 is refused. */
function textMemory(text: string, letter: TypeLetter): ClientMemory {
  const elements = new NUMBER_TYPES[letter].array(text.length);
  for (let at = 0; at < text.length; at++) {
    elements[at] = text.charCodeAt(at);
    if (elements.BYTES_PER_ELEMENT === 1 && text.charCodeAt(at) > 0xff) {
      throw new ScriptError('argument', `The character "${text[at]}" does not fit in a byte. Use GL_UNSIGNED_SHORT.`);
    }
  }
  return { bytes: new Uint8Array(elements.buffer) };
}

export function toPointer(data: Data, letter: TypeLetter): Pointer {
  if (data instanceof List) return new ListMemory(data, letter);
  return typeof data === 'string' ? textMemory(data, letter) : data;
}
