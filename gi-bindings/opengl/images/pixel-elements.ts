// Reading and writing one number of a pixel type.
import * as GL from '../constants.generated.ts';

export interface ElementCodec {
  /** The number that stands for 1.0, for integer types. */
  unit?: number;
  signed: boolean;
  read(view: DataView, at: number, littleEndian: boolean): number;
  write(view: DataView, at: number, value: number, littleEndian: boolean): void;
}

function codec(kind: `${'Int' | 'Uint'}${8 | 16 | 32}` | 'Float32', unit?: number): ElementCodec {
  const get = DataView.prototype[`get${kind}`];
  const set = DataView.prototype[`set${kind}`];
  return {
    unit,
    signed: kind[0] !== 'U',
    read: (view, at, littleEndian) => get.call(view, at, littleEndian),
    write: (view, at, value, littleEndian) => set.call(view, at, value, littleEndian),
  };
}

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  const special = fraction ? Number.NaN : Number.POSITIVE_INFINITY;
  const size = exponent === 31 ? special : (fraction + Math.sign(exponent)) * 2 ** (Math.max(exponent, 1) - 15);
  return bits & 0x8000 ? -size : size;
}

function toHalf(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const size = Math.min(Math.abs(value), 65536);
  const exponent = Math.max(Math.floor(Math.log2(size)), -14);
  return (value < 0 ? 0x8000 : 0) | (((exponent + 14) << 10) + Math.round(size * 2 ** (10 - exponent)));
}

export const ELEMENT_CODECS: Record<number, ElementCodec> = {
  [GL.BYTE]: codec('Int8', 0x7f),
  [GL.UNSIGNED_BYTE]: codec('Uint8', 0xff),
  [GL.SHORT]: codec('Int16', 0x7fff),
  [GL.UNSIGNED_SHORT]: codec('Uint16', 0xffff),
  [GL.INT]: codec('Int32', 0x7fffffff),
  [GL.UNSIGNED_INT]: codec('Uint32', 0xffffffff),
  [GL.FLOAT]: codec('Float32'),
  [GL.HALF_FLOAT]: {
    signed: true,
    read: (view, at, littleEndian) => fromHalf(view.getUint16(at, littleEndian)),
    write: (view, at, value, littleEndian) => view.setUint16(at, toHalf(value), littleEndian),
  },
};
