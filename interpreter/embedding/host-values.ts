// Copies values between a script and its embedder. Both directions work from a queue, so that neither a cycle
// nor a very long chain of Lists can overflow the stack.
import type { Budget } from '../budget.ts';
import { ScriptError } from '../errors.ts';
import { ScriptBuffer } from '../library/buffer.ts';
import { List } from '../library/list.ts';
import type { HostValue } from '../options.ts';
import { dateAt, fromBigInt } from '../values/convert.ts';
import { ScriptDate, ScriptObject, type Value } from '../values/value.ts';

function isRecord(list: List): boolean {
  if (!list.hasNames) return false;
  const names = list.values.map((_, position) => list.nameAt(position));
  return names.length > 0 && !names.includes('') && new Set(names).size === names.length;
}

/** Scripts cannot tell a negative zero from 0, so their host must not either. */
function toPrimitive<T>(value: T): T | 0 {
  return value === 0 ? 0 : value;
}

/** A List becomes a record when every entry has a name of its own, and otherwise an array. */
export function toHost(value: Value): HostValue {
  if (typeof value !== 'object' || value === null) return toPrimitive(value);
  const copies = new Map<List, HostValue[] | Record<string, HostValue>>();
  const bufferCopies = new Map<ScriptBuffer, Uint8Array>();
  const shallow = (item: Value): HostValue => {
    if (item instanceof ScriptDate) return new Date(item.time);
    if (item instanceof ScriptBuffer) {
      if (!bufferCopies.has(item)) bufferCopies.set(item, item.bytes.slice());
      return bufferCopies.get(item);
    }
    if (item instanceof ScriptObject) item.handedToHost();
    if (!(item instanceof List)) return toPrimitive(item);
    if (!copies.has(item)) copies.set(item, isRecord(item) ? {} : []);
    return copies.get(item);
  };
  const root = shallow(value);
  for (const [list, copy] of copies) {
    for (const [position, item] of list.values.entries()) {
      if (Array.isArray(copy)) copy.push(shallow(item));
      // Defined, not assigned: a script may name an entry __proto__.
      else
        Object.defineProperty(copy, list.nameAt(position), {
          value: shallow(item),
          writable: true,
          enumerable: true,
          configurable: true,
        });
    }
  }
  return root;
}

export function fromPrimitive(value: unknown): Value {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string' || Number.isFinite(value)) return value as string | number;
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'bigint') return fromBigInt(value);
  throw unfit(typeof value === 'number' ? String(value) : `a ${typeof value}`);
}

function unfit(what: string): ScriptError {
  return new ScriptError('host', `The host gave ${what}, which a script cannot hold.`);
}

const BYTE_KINDS = ['Uint8Array', 'Uint8ClampedArray', 'ArrayBuffer', 'DataView'];

function bytesOf(item: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(item)
    ? new Uint8Array(item.buffer, item.byteOffset, item.byteLength)
    : new Uint8Array(item);
}

/** An array, or a typed array of numbers. */
function isSequence(item: object): item is Iterable<unknown> {
  return Array.isArray(item) || ArrayBuffer.isView(item);
}

export function fromHost(budget: Budget, value: unknown): Value {
  if (typeof value !== 'object' || value === null) return fromPrimitive(value);
  const copies = new Map<object, List>();
  const shallow = (item: unknown): Value => {
    if (typeof item !== 'object' || item === null) return fromPrimitive(item);
    if (item instanceof ScriptObject) return item;
    // Not `instanceof`, since a value may come from another realm, such as a frame or Jest's sandbox.
    const kind = Object.prototype.toString.call(item).slice('[object '.length, -1);
    if (kind === 'Date') return dateAt(fromPrimitive((item as Date).getTime()) as number);
    if (BYTE_KINDS.includes(kind)) return new ScriptBuffer(budget, bytesOf(item as ArrayBufferView | ArrayBuffer));
    if (kind !== 'Object' && !isSequence(item)) throw unfit(`an object of the kind ${kind}`);
    if (!copies.has(item)) copies.set(item, new List(budget));
    return copies.get(item) as List;
  };
  const root = shallow(value);
  for (const [original, list] of copies) {
    if (isSequence(original)) for (const item of original) list.add(shallow(item), '');
    else for (const [name, item] of Object.entries(original)) list.add(shallow(item), name);
  }
  return root;
}
