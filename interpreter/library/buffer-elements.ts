// Numbers in a Buffer, by their type codes. All are little-endian.
import { ScriptError } from '../errors.ts';
import { describe, fromBigInt, toNumber, toWhole } from '../values/convert.ts';
import type { Value } from '../values/value.ts';
import type { ScriptBuffer } from './buffer.ts';

export const ELEMENT_CODES =
  '1 (unsigned byte), 2 (unsigned 16-bit), 4 and 8 (signed 32- and 64-bit), 104 and 108 (32- and 64-bit float)';

export function elementSize(code: number): number {
  if (code === 1 || code === 4 || code === 2 || code === 8) return code;
  if (code === 104 || code === 108) return code - 100;
  throw new ScriptError('argument', `${code} is not a type code of a Buffer. The codes are ${ELEMENT_CODES}.`);
}

export function toInteger(value: Value): number {
  return typeof value === 'number' && (value | 0) === value ? value : Number(toWhole(value));
}

export function checkOffset(offset: number): number {
  if (offset >= 0) return offset;
  throw new ScriptError('index', `Offset ${offset} is before the start of the Buffer; offsets count from 0.`);
}

export function checkReadable(buffer: ScriptBuffer, offset: number, count: number): void {
  if (checkOffset(offset) + count <= buffer.size) return;
  const bytes = count === 1 ? '1 byte' : `${count} bytes`;
  const message = `Reading ${bytes} at offset ${offset} passes the end of the Buffer, whose size is ${buffer.size}.`;
  throw new ScriptError('index', message);
}

export function readElement(buffer: ScriptBuffer, offset: number, code: number): Value {
  checkReadable(buffer, offset, elementSize(code));
  const { view } = buffer;
  if (code === 1) return buffer.storage[offset];
  if (code === 4) return view.getInt32(offset, true);
  if (code === 2) return view.getUint16(offset, true);
  if (code === 8) return fromBigInt(view.getBigInt64(offset, true));
  const real = code === 104 ? view.getFloat32(offset, true) : view.getFloat64(offset, true);
  if (Number.isFinite(real)) return real;
  throw new ScriptError('overflow', `The bytes at offset ${offset} of the Buffer are not a finite number.`);
}

/** An integer keeps its low bits, as in a machine. A value that does not convert leaves the Buffer as it was. */
export function writeElement(buffer: ScriptBuffer, offset: number, code: number, value: Value): void {
  const end = checkOffset(offset) + elementSize(code);
  if (code > 100) {
    const real = typeof value === 'number' ? value : Number(toNumber(value));
    if (code === 104 && !Number.isFinite(Math.fround(real))) {
      throw new ScriptError('overflow', `A 32-bit float cannot hold ${describe(value)}.`);
    }
    buffer.prepareWrite(end);
    if (code === 104) buffer.view.setFloat32(offset, real, true);
    else buffer.view.setFloat64(offset, real, true);
  } else if (code === 8) {
    const whole = BigInt(toWhole(value));
    buffer.prepareWrite(end);
    buffer.view.setBigInt64(offset, whole, true);
  } else {
    const bits = lowBits(value);
    buffer.prepareWrite(end);
    if (code === 1) buffer.storage[offset] = bits;
    else if (code === 4) buffer.view.setInt32(offset, bits, true);
    else buffer.view.setUint16(offset, bits, true);
  }
}

export function lowBits(value: Value): number {
  if (typeof value === 'number' && (value | 0) === value) return value;
  const whole = toWhole(value);
  return typeof whole === 'bigint' ? Number(BigInt.asIntN(32, whole)) : whole | 0;
}
