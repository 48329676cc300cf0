import { deflateSync } from 'node:zlib';
import { decode, encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { decodePicture, encodePicture } from '../../test-support/picture-files.ts';
import { writeChunks } from './png-chunks.ts';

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
  const file = ([width, height, depth, colourType, interlace = 0], rows, others) =>
    writeChunks({
      IHDR: Uint8Array.of(0, 0, 0, width, 0, 0, 0, height, depth, colourType, 0, 0, interlace),
      ...others,
      IDAT: deflateSync(Uint8Array.from(rows)),
    });
  const PLTE = Uint8Array.of(255, 0, 0, 0, 0, 255);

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
    const rows = [0, 0x80, 0, 0, 0, 0x40];
    expect(await pixelsOf(file([2, 2, 1, 3, 1], rows, { PLTE }))).toEqual([BLUE, RED, RED, BLUE].flat());
  });

  it.each([
    ['left', 1, [250, 4, 24]],
    ['up', 2, [94, 30, 220]],
    ['average', 3, [44, 42, 141]],
    ['Paeth', 4, [94, 30, 220]],
  ])('undoes the %s filter', async (_, filter, expected) => {
    const greys = (await pixelsOf(file([3, 2, 8, 0], [0, 100, 20, 200, filter, 250, 10, 20]))).filter(
      (_, at) => at % 4 === 0,
    );
    expect(greys).toEqual([100, 20, 200, ...expected]);
  });

  it('predicts as an independent decoder does, ties included', async () => {
    const rows = Array.from({ length: 40 * 121 }, (_, at) => (at % 121 === 0 ? 4 : ((at * at) % 7) - 3));
    const bytes = file([30, 40, 8, 6], rows);
    expect(await pixelsOf(bytes)).toEqual([...decode(bytes).data]);
  });

  it('makes the keyed colour transparent', async () => {
    const tRNS = Uint8Array.of(0, 1, 0, 2, 0, 3);
    expect(await pixelsOf(file([2, 1, 8, 2], [0, 1, 2, 3, 1, 2, 4], { tRNS }))).toEqual([1, 2, 3, 0, 1, 2, 4, 255]);
  });

  it('writes what an independent decoder reads', async () => {
    expect(decode(await encodePicture(gradient(true), 'png'), { checkCrc: true }).data).toEqual(gradient(true).data);
  });

  it('writes every byte above every other', async () => {
    const pairs = pictureOf(256 * 256, 2, (x, y) => (y ? [x >> 8, x, ~x, x >> 8] : [x, x >> 8, x >> 8, ~x]));
    expect(Buffer.compare(decode(await encodePicture(pairs, 'png')).data, pairs.data)).toBe(0);
  });

  it('stops inflating at the size in the header', async () => {
    expect(await pixelsOf(file([1, 1, 8, 0], new Uint8Array(1e6)))).toEqual([0, 0, 0, 255]);
  });

  it.each([
    ['fewer pixels than its header says', file([1, 2, 8, 0], [0, 7])],
    ['a colour that its palette lacks', file([1, 1, 8, 3], [0, 2], { PLTE })],
    ['an unknown filter', file([1, 1, 8, 0], [5, 7])],
    ['its header is malformed', file([1, 1, 4, 2], [0, 0, 0])],
  ])('refuses with "%s"', async (reason, bytes) => {
    await expect(decodePicture(bytes)).rejects.toThrow(reason);
  });

  it('notices a changed byte', async () => {
    const bytes = encode(gradient(true), { zlib: { level: 0 } });
    bytes[60] ^= 1;
    await expect(decodePicture(bytes)).rejects.toThrow('IDAT chunk has a wrong checksum');
  });
});

describe('BMP', () => {
  const file = ({ bits, width = 1, height = 2, compression = 0, table = [] }, ...rows) => {
    const head = new DataView(new ArrayBuffer(54));
    const fields = { 0: 0x4d42, 10: 54 + 4 * table.length, 14: 40, 18: width, 22: height, 28: bits, 30: compression };
    for (const [offset, value] of Object.entries(fields)) head.setInt32(Number(offset), value, true);
    return Uint8Array.of(
      ...new Uint8Array(head.buffer),
      ...new Uint8Array(Int32Array.from(table).buffer),
      ...rows.flat(),
    );
  };
  const table = [0x0000ff, 0xff0000];

  it.each([
    ['a palette', file({ bits: 1, table }, [0, 0, 0, 0], [0x80, 0, 0, 0])],
    ['16 bits at full strength', file({ bits: 16 }, [0x1f, 0, 0, 0], [0, 0x7c, 0, 0])],
    ['masks', file({ bits: 16, compression: 3, table: [0xf800, 0x07e0, 0x1f] }, [0x1f, 0, 0, 0], [0, 0xf8, 0, 0])],
    ['32 bits with an unused fourth byte', file({ bits: 32 }, [255, 0, 0, 0], [0, 0, 255, 0])],
    ['rows from the top', file({ bits: 24, height: -2 }, [0, 0, 255, 0], [255, 0, 0, 0])],
    ['a last row without padding', file({ bits: 24 }, [255, 0, 0, 0], [0, 0, 255])],
  ])('reads %s', async (_, bytes) => {
    expect(await pixelsOf(bytes)).toEqual([...RED, ...BLUE]);
  });

  it.each([
    [8, 1, [2, 1], [0, 3, 0, 1, 0, 0], [0, 0], [0, 2, 3, 0], [9, 1], [0, 1]],
    [4, 2, [2, 0x11], [0, 3, 0x01, 0x00], [0, 0], [0, 2, 3, 0], [9, 0x11], [0, 1]],
  ])('reads runs, literals and jumps of %i bits', async (bits, compression, ...runs) => {
    const expected = [...'bbbrr', ...'rrbrb'].flatMap((letter) => (letter === 'r' ? RED : BLUE));
    expect(await pixelsOf(file({ bits, width: 5, compression, table }, ...runs))).toEqual(expected);
  });

  it.each([
    ['a colour that its palette lacks', file({ bits: 8, table }, [2, 0, 0, 0], [0, 0, 0, 0])],
    ['7 bits a pixel', file({ bits: 7 })],
    ['compression is not supported', file({ bits: 24, compression: 4 })],
  ])('refuses with "%s"', async (reason, bytes) => {
    await expect(decodePicture(bytes)).rejects.toThrow(reason);
  });
});

it.each([
  ['png', 33, writeChunks({ IDAT: new Uint8Array() }).subarray(8, 20)],
  ['jpeg', 2, Uint8Array.of(0xff, 0xe0, 0, 2)],
])('a %s may have many empty pieces, but not enough to fill the heap', async (format, offset, piece) => {
  const bytes = await encodePicture(gradient(false), format);
  const padded = (count) =>
    Buffer.concat([bytes.subarray(0, offset), Buffer.alloc(count * piece.length, piece), bytes.subarray(offset)]);
  expect(await pixelsOf(padded(30_000))).toEqual(await pixelsOf(bytes));
  await expect(decodePicture(padded(250_000))).rejects.toThrow('over 250000 pieces');
});

describe.each(['png', 'jpeg', 'bmp'])('a bad %s', (format) => {
  it('is refused by size before it is decoded', async () => {
    const bytes = await encodePicture(gradient(false), format);
    const refuse = (width, height) => {
      throw new Error(`${width}x${height}`);
    };
    await expect(decodePicture(bytes.subarray(0, -10), refuse)).rejects.toThrow('13x7');
  });

  it('gets a file error wherever it is cut short', async () => {
    const bytes = await encodePicture(gradient(false), format);
    for (let length = 0; length < bytes.length - 4; length += 7) {
      await expect(decodePicture(bytes.subarray(0, length))).rejects.toMatchObject({ code: 'file' });
    }
  });
});
