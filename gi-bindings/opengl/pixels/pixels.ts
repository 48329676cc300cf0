import type { ArrayContext } from '../arrays/buffer-objects.ts';
import { resolvePointer, writablePointer } from '../arrays/buffer-objects.ts';
import * as GL from '../constants.generated.ts';
import { type Pointer, requireBytes } from '../pointer.ts';
import { ClientImage, type Extent } from './client-image.ts';
import { pixelLayout } from './pixel-layout.ts';
import { defaultPixelStore } from './pixel-store.ts';
import { PixelTransfer } from './pixel-transfer.ts';

/** A flat image has no `depth`, and ignores the pixel store's settings for slices. */
export type ImageSize = Omit<Extent, 'depth'> & { depth?: number };

/** An image of the caller's, in two parts so that a display list copies the bytes. A null pointer has none. */
export type Unpacked = [arrangement: ClientImage, bytes: Uint8Array | undefined];

/** Where a call writes pixels. A function is told how many bytes they take. */
export type Destination = Pointer | ((byteLength: number) => Pointer);

export interface PixelContext extends ArrayContext {
  readonly pixels: Pixels;
}

/** The state that says how pixels pass between the caller's memory and OpenGL. */
export class Pixels {
  stores = { pack: defaultPixelStore(), unpack: defaultPixelStore() };
  readonly transfer: PixelTransfer;
  private readonly context: ArrayContext;

  constructor(context: ArrayContext) {
    this.context = context;
    this.transfer = new PixelTransfer(context.state.pixelMode.transfer);
  }

  /** How an image lies in the caller's memory; sets the error for a bad size, format or type. */
  arrange(direction: 'pack' | 'unpack', size: ImageSize, format: number, type: number): ClientImage | undefined {
    const { width, height, depth = 1 } = size;
    if (Math.min(width, height, depth) < 0) return this.context.fail(GL.INVALID_VALUE);
    const layout = pixelLayout(format, type);
    if (typeof layout === 'number') return this.context.fail(layout);
    const store = this.stores[direction];
    const flatStore = size.depth === undefined ? { ...store, skipImages: 0, imageHeight: 0 } : store;
    return new ClientImage(layout, { width, height, depth }, flatStore);
  }

  unpack(size: ImageSize, format: number, type: number, pointer: Pointer): Unpacked | undefined {
    const image = this.arrange('unpack', size, format, type);
    if (!image) return undefined;
    const bytes = resolvePointer(this.context, GL.PIXEL_UNPACK_BUFFER, pointer);
    return [image, bytes && requireBytes(bytes, image.byteLength, 'The image').subarray(0, image.byteLength)];
  }

  /** Lays `image` over the memory that a call is to write. */
  pack(image: ClientImage, to: Destination): ClientImage {
    return image.byteLength === 0 ? image : image.over(this.destination(to, image.byteLength));
  }

  /** The memory that a call is to write, checked for room. */
  destination(to: Destination, byteLength: number): Uint8Array {
    const pointer = typeof to === 'function' ? to(byteLength) : to;
    const bytes = writablePointer(this.context, GL.PIXEL_PACK_BUFFER, pointer);
    return requireBytes(bytes, byteLength, 'The memory for the result');
  }

  /** A bitmap as one byte for each pixel, 0 or 255, bottom row first. */
  unpackBits(width: number, height: number, pointer: Pointer): Uint8Array | undefined {
    const [arrangement, bytes] = this.unpack({ width, height }, GL.STENCIL_INDEX, GL.BITMAP, pointer) ?? [];
    if (!arrangement || !bytes) return undefined;
    if (width * height > 0) this.context.device.allowance.check('textureSize', Math.max(width, height));
    const image = arrangement.over(bytes);
    const bits = new Uint8Array(width * height);
    for (let at = 0; at < bits.length; at++) bits[at] = 255 * image.bit(at % width, Math.floor(at / width));
    return bits;
  }

  saveClientAttributes(mask: number): () => void {
    const { stores } = this;
    return () => {
      if (mask & GL.CLIENT_PIXEL_STORE_BIT) this.stores = stores;
    };
  }
}
