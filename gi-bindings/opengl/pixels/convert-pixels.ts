// The one path by which pixels go from any layout to any other.
import type { Allowance } from '../allowance.ts';
import type { Device } from '../device.ts';
import { ClientImage } from './client-image.ts';
import { LUMINANCE_CHANNEL } from './pixel-layout.ts';
import type { PixelTransfer } from './pixel-transfer.ts';

/** For red, green, blue and alpha in turn: the channel to take, or a constant. */
export type Swizzle = readonly number[];
export const ZERO = 4;
export const ONE = 5;
export const SAME_CHANNELS: Swizzle = [0, 1, 2, 3];

export interface Conversion {
  transfer?: PixelTransfer;
  /** Applied after the transfer. */
  swizzle?: Swizzle;
  /** glReadPixels takes luminance as red plus green plus blue. */
  sumsLuminance?: boolean;
}

/** Whether converting would only copy the bytes. */
function isSameImage(source: ClientImage, target: ClientImage, conversion: Conversion): boolean {
  const isPlain = !conversion.transfer && source.isTight && target.isTight;
  const { type, channels, pixelSize } = source.layout;
  if (!isPlain || pixelSize === 0 || type !== target.layout.type || channels !== target.layout.channels) return false;
  return channels.every((channel) => (conversion.swizzle ?? SAME_CHANNELS)[channel] === channel);
}

/** The two images have one extent. */
export function convertPixels(
  source: ClientImage,
  target: ClientImage,
  conversion: Conversion,
  allowance: Allowance,
): void {
  if (source.byteLength === 0) return;
  if (isSameImage(source, target, conversion)) {
    target.bytes.set(source.bytes.subarray(0, source.byteLength));
    return;
  }
  const sums = conversion.sumsLuminance === true && target.layout.channels[0] === LUMINANCE_CHANNEL;
  const convertRow =
    source.byteChannels && target.byteChannels && !conversion.transfer && !sums
      ? byteShuffler(source, target, conversion.swizzle ?? SAME_CHANNELS)
      : generalConverter(source, target, conversion, sums);
  for (let row = 0; row < source.rows; row++) {
    allowance.work(source.width);
    convertRow(row);
  }
}

/** `source` with no gaps and in another layout. It shares the memory when nothing has to change. */
export function inLayout(
  source: ClientImage,
  format: number,
  type: number,
  conversion: Conversion,
  device: Device,
): ClientImage {
  const shared = ClientImage.tight(format, type, source, source.bytes);
  if (isSameImage(source, shared, conversion)) return shared;
  device.checkRoom(shared.byteLength);
  const converted = ClientImage.tight(format, type, source);
  convertPixels(source, converted, conversion, device.allowance);
  return converted;
}

function byteShuffler(source: ClientImage, target: ClientImage, swizzle: Swizzle): (row: number) => void {
  const [held, given] = [source.byteChannels ?? [], target.byteChannels ?? []];
  // One loop writes four bytes for any layout: a shorter one writes its last byte again.
  const plan = SAME_CHANNELS.map((index) => {
    const place = Math.min(index, given.length - 1);
    const wanted = swizzle[given[place] % LUMINANCE_CHANNEL];
    const offset = held.findIndex((channel) => (channel === LUMINANCE_CHANNEL ? wanted < 3 : channel === wanted));
    const fill = wanted === 3 || wanted === ONE ? 255 : 0;
    return offset < 0 ? [place, 0, 0, fill] : [place, offset, 255, 0];
  });
  const [from, to] = [source.bytes, target.bytes];
  return (row) => {
    const [[, at0, keep0, fill0], [to1, at1, keep1, fill1], [to2, at2, keep2, fill2], [to3, at3, keep3, fill3]] = plan;
    const [sourceStep, targetStep] = [held.length, given.length];
    let out = target.firstByte(row) | 0;
    let at = source.firstByte(row) | 0;
    for (let left = target.width; left > 0; left--, out += targetStep, at += sourceStep) {
      to[out] = (from[at + at0] & keep0) | fill0;
      to[out + to1] = (from[at + at1] & keep1) | fill1;
      to[out + to2] = (from[at + at2] & keep2) | fill2;
      to[out + to3] = (from[at + at3] & keep3) | fill3;
    }
  };
}

function generalConverter(
  source: ClientImage,
  target: ClientImage,
  { transfer, swizzle }: Conversion,
  sums: boolean,
): (row: number) => void {
  const reorders = swizzle?.some((taken, channel) => taken !== channel) ? swizzle : undefined;
  const values = new Float64Array(4 * source.width);
  const pixel = Float64Array.of(0, 0, 0, 0, 0, 1);
  return (row) => {
    source.readRow(row, values);
    transfer?.apply(source.layout, values);
    for (let at = 0; reorders && at < values.length; at += 4) {
      for (let channel = 0; channel < 4; channel++) pixel[channel] = values[at + channel];
      for (let channel = 0; channel < 4; channel++) values[at + channel] = pixel[reorders[channel]];
    }
    for (let at = 0; sums && at < values.length; at += 4) {
      values[at] = Math.min(values[at] + values[at + 1] + values[at + 2], 1);
    }
    target.writeRow(row, values);
  };
}
