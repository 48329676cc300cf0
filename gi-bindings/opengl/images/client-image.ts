import * as GL from '../constants.generated.ts';
import { ELEMENT_CODECS } from './pixel-elements.ts';
import {
  type BitField,
  elementType,
  LUMINANCE_CHANNEL,
  type PixelLayout,
  pixelLayout,
  STENCIL_CHANNEL,
} from './pixel-layout.ts';
import { defaultPixelStore, type PixelStore } from './pixel-store.ts';

export interface Extent {
  width: number;
  height: number;
  depth: number;
}

const NO_BYTES = new Uint8Array(0);

/** Pixels in ordinary memory, bottom row first. Rows are numbered on through all slices. */
export class ClientImage implements Extent {
  readonly layout: PixelLayout;
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** How far into `bytes` the image reaches. */
  readonly byteLength: number;
  readonly bytes: Uint8Array;
  private readonly store: PixelStore;
  private readonly rowStride: number;
  private readonly sliceStride: number;

  constructor(layout: PixelLayout, { width, height, depth }: Extent, store: PixelStore, bytes: Uint8Array = NO_BYTES) {
    this.layout = layout;
    this.bytes = bytes;
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.store = { ...store };
    const bytesFor = (pixels: number): number => Math.ceil(pixels * (layout.pixelSize || 1 / 8));
    this.rowStride = Math.ceil(bytesFor(store.rowLength || width) / store.alignment) * store.alignment;
    this.sliceStride = this.rowStride * (store.imageHeight || height);
    const isEmpty = width * height * depth === 0;
    this.byteLength = isEmpty ? 0 : this.rowStart(this.rows - 1) + bytesFor(store.skipPixels + width);
  }

  /** An image with no gaps, in `bytes` or in fresh memory. */
  static tight(format: number, type: number, extent: Extent, bytes?: Uint8Array): ClientImage {
    const image = new ClientImage(pixelLayout(format, type) as PixelLayout, extent, defaultPixelStore(1));
    return image.over(bytes ?? new Uint8Array(image.byteLength));
  }

  /** A part of this image, in the same memory. */
  region(x: number, y: number, z: number, extent: Extent): ClientImage {
    const { rowLength, imageHeight, skipPixels, skipRows, skipImages } = this.store;
    const store = {
      ...this.store,
      rowLength: rowLength || this.width,
      imageHeight: imageHeight || this.height,
      skipPixels: skipPixels + x,
      skipRows: skipRows + y,
      skipImages: skipImages + z,
    };
    return new ClientImage(this.layout, extent, store, this.bytes);
  }

  /** The same arrangement of pixels, in `bytes`. */
  over(bytes: Uint8Array): ClientImage {
    return new ClientImage(this.layout, this, this.store, bytes);
  }

  get rows(): number {
    return this.height * this.depth;
  }

  get isTight(): boolean {
    const rowSize = this.width * this.layout.pixelSize;
    const isContiguous = this.rowStride === rowSize && this.sliceStride === rowSize * this.height;
    return isContiguous && this.firstByte(0) === 0 && (!this.store.swapBytes || this.layout.elementSize === 1);
  }

  /** Where the first pixel of a row is, for types of whole bytes. */
  firstByte(row: number): number {
    return this.rowStart(row) + this.store.skipPixels * this.layout.pixelSize;
  }

  /** Gives four numbers for each pixel: colours and depths scaled to 1, stencil values as they are. */
  readRow(row: number, values: Float64Array): void {
    for (let x = 0; x < this.width; x++) {
      values[4 * x] = values[4 * x + 1] = values[4 * x + 2] = 0;
      values[4 * x + 3] = 1;
    }
    if (this.layout.type === GL.BITMAP) {
      for (let x = 0; x < this.width; x++) values[4 * x + STENCIL_CHANNEL] = this.bit(x, row);
      return;
    }
    const { read } = ELEMENT_CODECS[this.codecType()];
    const littleEndian = !this.store.swapBytes;
    this.eachComponent(row, (view, first, channel, unit, field) => {
      for (let x = 0, at = first; x < this.width; x++, at += this.layout.pixelSize) {
        const element = read(view, at, littleEndian);
        const value = (field ? (element >>> field.shift) & field.mask : element) / (unit ?? 1);
        if (channel === LUMINANCE_CHANNEL) values[4 * x] = values[4 * x + 1] = values[4 * x + 2] = value;
        else values[4 * x + channel] = value;
      }
    });
  }

  /** The reverse of `readRow`. Luminance is taken from red. */
  writeRow(row: number, values: Float64Array): void {
    if (this.layout.type === GL.BITMAP) {
      for (let x = 0; x < this.width; x++) this.setBit(x, row, values[4 * x + STENCIL_CHANNEL] & 1);
      return;
    }
    const { read, write, signed } = ELEMENT_CODECS[this.codecType()];
    const littleEndian = !this.store.swapBytes;
    this.eachComponent(row, (view, first, channel, unit, field) => {
      for (let x = 0, at = first; x < this.width; x++, at += this.layout.pixelSize) {
        let value = values[4 * x + (channel % LUMINANCE_CHANNEL)];
        if (unit) value = Math.round(Math.min(Math.max(value, signed ? -1 : 0), 1) * unit);
        if (field) {
          const others = read(view, at, littleEndian) & ~(field.mask << field.shift);
          value = others | ((value & field.mask) << field.shift);
        }
        write(view, at, value, littleEndian);
      }
    });
  }

  bit(x: number, row: number): number {
    const position = this.store.skipPixels + x;
    return this.bytes[this.rowStart(row) + (position >> 3)] & this.bitMask(position) ? 1 : 0;
  }

  setBit(x: number, row: number, bit: number): void {
    const position = this.store.skipPixels + x;
    const at = this.rowStart(row) + (position >> 3);
    this.bytes[at] = bit ? this.bytes[at] | this.bitMask(position) : this.bytes[at] & ~this.bitMask(position);
  }

  private bitMask(position: number): number {
    return this.store.lsbFirst ? 1 << (position & 7) : 0x80 >> (position & 7);
  }

  private rowStart(row: number): number {
    const slice = this.store.skipImages + Math.floor(row / this.height);
    return slice * this.sliceStride + (this.store.skipRows + (row % this.height)) * this.rowStride;
  }

  private codecType(): number {
    return this.layout.fields ? elementType(this.layout.type) : this.layout.type;
  }

  private eachComponent(
    row: number,
    visit: (view: DataView, first: number, channel: number, unit?: number, field?: BitField) => void,
  ): void {
    const { channels, fields, elementSize, kind } = this.layout;
    const view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.bytes.length);
    channels.forEach((channel, index) => {
      const field = fields?.[index];
      const isStencil = kind !== 'color' && channel === STENCIL_CHANNEL;
      const unit = isStencil ? undefined : (field?.mask ?? ELEMENT_CODECS[this.layout.type].unit);
      visit(view, this.firstByte(row) + (field ? 0 : index * elementSize), channel, unit, field);
    });
  }
}
