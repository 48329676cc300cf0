import * as GL from '../constants.generated.ts';
import { type PixelLayout, pixelLayout, STENCIL_CHANNEL } from './pixel-layout.ts';
import { defaultPixelStore, type PixelStore } from './pixel-store.ts';
import { RowCodec } from './row-codec.ts';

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
  private madeCodec: RowCodec | undefined = undefined;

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

  /** The channel of each byte of a pixel, when every colour component is one byte. */
  get byteChannels(): readonly number[] | undefined {
    const { kind, type, channels } = this.layout;
    if (type === GL.UNSIGNED_BYTE) return kind === 'color' ? channels : undefined;
    if (type !== GL.UNSIGNED_INT_8_8_8_8 && type !== GL.UNSIGNED_INT_8_8_8_8_REV) return undefined;
    return (type === GL.UNSIGNED_INT_8_8_8_8) === !this.store.swapBytes ? channels.toReversed() : channels;
  }

  /** Gives four numbers for each pixel: colours and depths scaled to 1, stencil values as they are. */
  readRow(row: number, values: Float64Array): void {
    if (this.layout.type !== GL.BITMAP) this.codec.decode(this.rowBytes(row), values);
    else for (let x = 0; x < this.width; x++) values[4 * x + STENCIL_CHANNEL] = this.bit(x, row);
  }

  writeRow(row: number, values: Float64Array): void {
    if (this.layout.type !== GL.BITMAP) this.codec.encode(values, this.rowBytes(row));
    else for (let x = 0; x < this.width; x++) this.setBit(x, row, values[4 * x + STENCIL_CHANNEL] & 1);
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

  private rowBytes(row: number): Uint8Array {
    return this.bytes.subarray(this.firstByte(row), this.firstByte(row) + this.width * this.layout.pixelSize);
  }

  private get codec(): RowCodec {
    this.madeCodec ??= new RowCodec(this.layout, this.width, this.store.swapBytes !== 0);
    return this.madeCodec;
  }
}
