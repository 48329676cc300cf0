import { encode } from 'fast-png';
import { zlibSync } from 'fflate';
import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { decodePicture, encodePicture } from './formats.ts';
import { joinChunks, makeChunk } from './png-chunks.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];

function pictureOf(width, height, colourAt) {
  const colours = Array.from({ length: width * height }, (_, at) => colourAt(at % width, Math.floor(at / width)));
  return { width, height, data: Uint8Array.from(colours.flat()) };
}

const pixelsOf = async (bytes) => [...(await decodePicture(bytes)).data];
const gradient = (alpha) => pictureOf(13, 7, (x, y) => [x * 8, y * 8, 128, alpha ? 40 + x : 255]);

describe('saving and loading', () => {
  it.each([
    ['png', true],
    ['bmp', true],
    ['bmp', false],
  ])('%s keeps every pixel (alpha: %s)', async (format, alpha) => {
    expect(await decodePicture(await encodePicture(gradient(alpha), format))).toEqual(gradient(alpha));
  });

  it('jpeg comes close', async () => {
    const pixels = await pixelsOf(await encodePicture(gradient(false), 'jpeg'));
    expect(Math.max(...gradient(false).data.map((byte, at) => Math.abs(byte - pixels[at])))).toBeLessThan(8);
  });
});

describe('PNG', () => {
  const header = (width, height, depth, colourType, interlace = 0) =>
    makeChunk('IHDR', Uint8Array.of(0, 0, 0, width, 0, 0, 0, height, depth, colourType, 0, 0, interlace));
  const file = (...chunks) => joinChunks([...chunks, makeChunk('IEND', new Uint8Array())]);

  it.each([
    ['grey', { channels: 1, data: Uint8Array.of(7, 200) }, [7, 7, 7, 255, 200, 200, 200, 255]],
    ['2-bit grey', { channels: 1, depth: 2, data: Uint8Array.of(0b01_11_0000) }, [85, 85, 85, 255, 255, 255, 255, 255]],
    ['grey with alpha', { channels: 2, data: Uint8Array.of(7, 8, 9, 10) }, [7, 7, 7, 8, 9, 9, 9, 10]],
    ['16-bit', { channels: 3, depth: 16, data: Uint16Array.of(65535, 0, 0, 0, 0, 65535) }, [...RED, ...BLUE]],
    ['palette', { channels: 1, data: Uint8Array.of(1, 0), palette: [[1, 2, 3, 4], RED] }, [...RED, 1, 2, 3, 4]],
  ])('reads %s', async (_, png, expected) => {
    expect(await pixelsOf(encode({ width: 2, height: 1, ...png }))).toEqual(expected);
  });

  it('reads an interlaced picture', async () => {
    expect(await decodePicture(encode(gradient(true), { interlace: 'Adam7' }))).toEqual(gradient(true));
  });

  it('reads an interlaced picture of one bit a pixel', async () => {
    // The passes of a 2x2 picture hold its top left pixel, its top right, and its bottom row.
    const rows = makeChunk('IDAT', zlibSync(Uint8Array.of(0, 0x80, 0, 0, 0, 0x40)));
    const palette = makeChunk('PLTE', Uint8Array.of(255, 0, 0, 0, 0, 255));
    expect(await pixelsOf(file(header(2, 2, 1, 3, 1), palette, rows))).toEqual([BLUE, RED, RED, BLUE].flat());
  });

  it('stops inflating at the size in the header', async () => {
    const bomb = file(header(1, 1, 8, 0), makeChunk('IDAT', zlibSync(new Uint8Array(1e5), { level: 0 })));
    await expect(decodePicture(bomb)).rejects.toThrow('more pixels than its header says');
  });

  it('notices a changed byte', async () => {
    const bytes = encode(gradient(true), { zlib: { level: 0 } });
    bytes[60] ^= 1;
    await expect(decodePicture(bytes)).rejects.toThrow('damaged');
  });
});

describe('BMP', () => {
  const file = (bits, height, ...rest) => {
    const head = new DataView(new ArrayBuffer(54));
    for (const [offset, value] of [
      [0, 0x4d42],
      [10, bits === 1 ? 62 : 54],
      [14, 40],
      [18, 1],
      [22, height],
      [28, bits],
    ]) {
      head.setInt32(offset, value, true);
    }
    return Uint8Array.of(...new Uint8Array(head.buffer), ...rest.flat());
  };

  it.each([
    ['a palette', file(1, 2, [255, 0, 0, 0], [0, 0, 255, 0], [0, 0, 0, 0], [0x80, 0, 0, 0])],
    ['16 bits at full strength', file(16, 2, [0x1f, 0, 0, 0], [0, 0x7c, 0, 0])],
    ['32 bits with an unused fourth byte', file(32, 2, [255, 0, 0, 0], [0, 0, 255, 0])],
    ['rows from the top', file(24, -2, [0, 0, 255, 0], [255, 0, 0, 0])],
  ])('reads %s', async (_, bytes) => {
    expect(await pixelsOf(bytes)).toEqual([...RED, ...BLUE]);
  });
});

it.each([
  [2, 'top right'],
  [3, 'bottom right'],
  [4, 'bottom left'],
  [5, 'top left'],
  [6, 'top right'],
  [7, 'bottom right'],
  [8, 'bottom left'],
])('a JPEG of orientation %i has its first pixel at the %s', async (orientation, corner) => {
  const exifBuffer = Uint8Array.of(
    0,
    0x4d,
    0x4d,
    0,
    42,
    0,
    0,
    0,
    8,
    0,
    1,
    1,
    0x12,
    0,
    3,
    0,
    0,
    0,
    1,
    0,
    orientation,
    0,
    0,
  );
  const stored = pictureOf(24, 16, (x, y) => (x < 8 && y < 8 ? RED : BLUE));
  const { width, height, data } = await decodePicture(jpeg.encode({ ...stored, exifBuffer }, 90).data);
  expect([width, height]).toEqual(orientation > 4 ? [16, 24] : [24, 16]);
  const at = (corner.includes('bottom') ? height - 1 : 0) * width + (corner.includes('right') ? width - 1 : 0);
  expect(data[4 * at]).toBeGreaterThan(200);
});

describe.each(['png', 'jpeg', 'bmp'])('a bad %s', (format) => {
  it('is refused by size before it is decoded', async () => {
    const bytes = await encodePicture(gradient(false), format);
    const refuse = (width, height) => {
      throw new Error(`${width}x${height}`);
    };
    await expect(decodePicture(bytes.subarray(0, 200), refuse)).rejects.toThrow('13x7');
  });

  it('gets a file error wherever it is cut short', async () => {
    const bytes = await encodePicture(gradient(false), format);
    for (let length = 0; length < bytes.length - 4; length += 7) {
      await expect(decodePicture(bytes.subarray(0, length))).rejects.toMatchObject({ code: 'file' });
    }
  });
});
