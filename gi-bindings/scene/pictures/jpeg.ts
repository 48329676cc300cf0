// The host's own codec does the work. It is handed a file that every host reads alike.
import type { JpegHost, Picture, Size } from '../../host.ts';
import { joinBytes } from '../../join-bytes.ts';
import { makeOpaque } from '../../picture-pixels.ts';
import { checkPieceCount, viewOf } from './bytes.ts';
import type { Codec } from './codec.ts';

const QUALITY = 92;
const MARK = 0xff;
const START = Uint8Array.of(MARK, 0xd8);
const END = 0xd9;
const SCAN = 0xda;
/** Baseline, extended and progressive. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Lossless, hierarchical and arithmetic coding. */
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
/** Tables, the restart interval, and JFIF, Exif and Adobe headers. Only some hosts could ignore a colour profile. */
const KEPT = [...FRAMES, 0xc4, 0xdb, 0xdd, 0xe0, 0xe1, 0xee];

/** Each segment before the pixels, from its marker on. The last one is the rest of the file. */
function* segmentsOf(bytes: Uint8Array): Generator<Uint8Array> {
  const view = viewOf(bytes);
  for (let offset = START.length, count = 1; ; count++) {
    checkPieceCount(count);
    // Some programs leave padding between segments.
    while (view.getUint8(offset) !== MARK || [0, MARK].includes(view.getUint8(offset + 1))) offset++;
    const marker = bytes[offset + 1];
    if (marker === SCAN) return yield bytes.subarray(offset);
    if (OTHER_FRAMES.includes(marker)) throw new Error('it is neither baseline nor progressive');
    const length = view.getUint16(offset + 2);
    if (length < 2) throw new RangeError();
    if (KEPT.includes(marker)) yield bytes.subarray(offset, offset + 2 + length);
    offset += 2 + length;
  }
}

function readSize(bytes: Uint8Array): Size {
  for (const segment of segmentsOf(bytes)) {
    const view = viewOf(segment);
    if (FRAMES.includes(segment[1])) return { width: view.getUint16(7), height: view.getUint16(5) };
  }
  throw new Error('it has no frame header');
}

/** Some hosts would show the part of a picture that is there. */
function hasEnd(scans: Uint8Array): boolean {
  let at = scans.indexOf(END);
  while (at >= 0 && scans[at - 1] !== MARK) at = scans.indexOf(END, at + 1);
  return at >= 0;
}

async function decode(bytes: Uint8Array, host: JpegHost): Promise<Picture> {
  const segments = [...segmentsOf(bytes)];
  if (!hasEnd(segments[segments.length - 1])) throw new Error('it is cut short');
  const picture = await host.decode(joinBytes([START, ...segments]));
  if (picture === undefined) throw new Error('it is malformed');
  return picture;
}

export const jpegCodec: Codec = {
  readSize,
  decode,
  encode: (picture, host) => host.encode(makeOpaque({ ...picture, data: new Uint8Array(picture.data) }), QUALITY),
};
