// An output is a Buffer, which must have room; a List, which grows; or a variable, which gets a number or a new List.
import { ScriptBuffer } from '../../../interpreter/library/buffer.ts';
import { List } from '../../../interpreter/library/list.ts';
import type { Output } from '../../../interpreter/tables/params.ts';
import * as GL from '../../opengl/constants.generated.ts';
import type { Destination } from '../../opengl/pixels/pixels.ts';
import { type ClientMemory, requireBytes } from '../../opengl/pointer.ts';
import type { Gi } from '../../scene/gi.ts';
import { NUMBER_TYPES, viewAs } from './numbers.ts';
import type { TypeLetter } from './signatures.ts';

function roomIn(buffer: ScriptBuffer, byteLength: number): Uint8Array {
  return requireBytes(buffer.writable(), byteLength, 'The Buffer for the result');
}

/** Leaves the output alone when there are no values, as after a GL error. */
export function writeNumbers(gi: Gi, to: Output, values: ArrayLike<number> | undefined, letter: TypeLetter): void {
  if (!values) return;
  const held = to.value;
  if (held instanceof ScriptBuffer) {
    viewAs(roomIn(held, values.length * NUMBER_TYPES[letter].array.BYTES_PER_ELEMENT), letter).set(values);
  } else if (held instanceof List) {
    gi.runtime.budget.work(values.length);
    for (let at = 0; at < values.length; at++) {
      if (at < held.values.length) held.values[at] = values[at];
      else held.add(values[at]);
    }
  } else if (values.length === 1) {
    to.value = values[0];
  } else {
    List.reserve(gi.runtime.budget, values.length);
    to.value = new List(gi.runtime.budget, Array.from(values));
  }
}

/** Writes at most `room - 1` characters, and their count to `length`. A Buffer gets UTF-8 and a closing zero. */
export function writeText(gi: Gi, to: Output, text: string | undefined, room: number, length: Output): void {
  if (room < 0) gi.context.fail(GL.INVALID_VALUE);
  if (text === undefined || room < 0) return;
  const most = Math.max(room - 1, 0);
  if (to.value instanceof ScriptBuffer) {
    const bytes = new TextEncoder().encode(text).subarray(0, most);
    if (room > 0)
      roomIn(to.value, bytes.length + 1)
        .fill(0, 0, bytes.length + 1)
        .set(bytes);
    writeNumbers(gi, length, [bytes.length], 'i');
    return;
  }
  const written = text.slice(0, most);
  if (!(to.value instanceof List)) to.value = written;
  else if (to.value.values.length > 0) to.value.values[0] = written;
  else to.value.add(written);
  writeNumbers(gi, length, [written.length], 'i');
}

/** Runs a call that writes to memory, which it asks for by size. */
export function writeMemory<Result>(
  gi: Gi,
  to: Output,
  letter: TypeLetter,
  call: (memory: (byteLength: number) => ClientMemory) => Result,
): Result {
  const held = to.value;
  if (held instanceof ScriptBuffer) return call((byteLength) => ({ bytes: roomIn(held, byteLength) }));
  let bytes: Uint8Array | undefined;
  const result = call((byteLength) => {
    List.reserve(gi.runtime.budget, Math.ceil(byteLength / NUMBER_TYPES[letter].array.BYTES_PER_ELEMENT));
    bytes = new Uint8Array(byteLength);
    return { bytes };
  });
  writeNumbers(gi, to, bytes && viewAs(bytes, letter), letter);
  return result;
}

/** Like `writeMemory`, but while a pixel pack buffer is bound, a number is an offset into it. */
export function writePixels<Result>(gi: Gi, to: Output, letter: TypeLetter, call: (to: Destination) => Result): Result {
  if (typeof to.value === 'number' && gi.context.buffers.bound(GL.PIXEL_PACK_BUFFER)) return call(Math.trunc(to.value));
  return writeMemory(gi, to, letter, call);
}
