// Between the bytes of one row and four numbers for each pixel: colours and depths scaled to 1, stencil as it is.
import { clamp } from '../../../interpreter/clamp.ts';
import { largestElement, readElements } from '../arrays/elements.ts';
import * as GL from '../constants.generated.ts';
import { elementType, LUMINANCE_CHANNEL, type PixelLayout, STENCIL_CHANNEL } from './pixel-layout.ts';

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

function swapBytes(bytes: Uint8Array, elementSize: number): Uint8Array {
  return bytes.map((_, at) => bytes[at ^ (elementSize - 1)]);
}

/** Where a component lies among a pixel's elements. */
interface Component {
  channel: number;
  element: number;
  shift: number;
  /** 0 when it has the whole element. */
  mask: number;
  /** The number that stands for 1.0; 0 when it is not scaled. */
  unit: number;
}

export class RowCodec {
  private readonly layout: PixelLayout;
  private readonly swaps: boolean;
  private readonly components: Component[];
  private readonly step: number;
  /** The row's elements as doubles, so that the loops below meet one kind of array. */
  private readonly elements: Float64Array;

  constructor(layout: PixelLayout, width: number, swaps: boolean) {
    const { channels, fields, kind, type } = layout;
    this.layout = layout;
    this.swaps = swaps;
    this.step = fields ? 1 : channels.length;
    this.elements = new Float64Array(width * this.step);
    this.components = channels.map((channel, index) => {
      const { shift = 0, mask = 0 } = fields?.[index] ?? {};
      const isPlain =
        type === GL.FLOAT ||
        type === GL.HALF_FLOAT ||
        ((kind !== 'color' || layout.isIndexed) && channel === STENCIL_CHANNEL);
      return { channel, element: fields ? 0 : index, shift, mask, unit: isPlain ? 0 : mask || largestElement(type) };
    });
  }

  decode(bytes: Uint8Array, values: Float64Array): void {
    const { elements, step, layout } = this;
    const ordered = this.swaps ? swapBytes(bytes, layout.elementSize) : bytes;
    elements.set(readElements(ordered, elementType(layout.type), elements.length));
    if (layout.type === GL.HALF_FLOAT) elements.set(elements.map(fromHalf));
    values.fill(0);
    for (let at = 3; at < values.length; at += 4) values[at] = 1;
    for (const { channel, element, shift, mask, unit } of this.components) {
      const scale = 1 / (unit || 1);
      for (let from = element, at = 0; from < elements.length; from += step, at += 4) {
        const value = (mask ? (elements[from] >>> shift) & mask : elements[from]) * scale;
        if (channel === LUMINANCE_CHANNEL) values[at] = values[at + 1] = values[at + 2] = value;
        else values[at + channel] = value;
      }
    }
  }

  /** Luminance is taken from red. */
  encode(values: Float64Array, bytes: Uint8Array): void {
    const { elements, step, layout } = this;
    const least = layout.type === GL.BYTE || layout.type === GL.SHORT || layout.type === GL.INT ? -1 : 0;
    elements.fill(0);
    for (const { channel, element, shift, mask, unit } of this.components) {
      const place = 2 ** shift;
      for (let to = element, at = channel % LUMINANCE_CHANNEL; to < elements.length; to += step, at += 4) {
        const given = values[at];
        const value = unit ? Math.floor(clamp(given, least, 1) * unit + 0.5) : given;
        elements[to] += mask ? (value & mask) * place : value;
      }
    }
    const encoded = new Uint8Array(bytes.length);
    const typed = readElements(encoded, elementType(layout.type), elements.length);
    typed.set(layout.type === GL.HALF_FLOAT ? elements.map(toHalf) : elements);
    bytes.set(this.swaps ? swapBytes(encoded, layout.elementSize) : encoded);
  }
}
