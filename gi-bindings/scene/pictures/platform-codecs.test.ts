// What each host's own JPEG codec and zlib must make of a file.
import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { describeInBothHosts } from '../../test-support/both-hosts.ts';
import { decodePicture, encodePicture } from '../../test-support/picture-files.ts';
import { pixel } from '../../test-support/pixels.ts';
import { writeChunks } from './png-chunks.ts';

const colourAt = (_, at) => (at % 24 < 8 && at < 8 * 24 ? [255, 0, 0, 255] : [0, 0, 255, 255]);
/** Blue, with a red square at its first pixel. */
const stored = { width: 24, height: 16, data: Uint8Array.from(Array.from({ length: 24 * 16 }, colourAt).flat()) };
const photo = Buffer.from(await encodePicture(stored, 'jpeg'));

const afterStart = (...bytes) => Buffer.concat([photo.subarray(0, 2), Buffer.from(bytes), photo.subarray(2)]);
const segment = (marker, content) => [0xff, marker, (content.length + 2) >> 8, (content.length + 2) & 255, ...content];

function oriented(orientation) {
  const directory = `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`.replaceAll(' ', '');
  return afterStart(...segment(0xe1, [...Buffer.from('Exif\0\0'), ...Buffer.from(directory, 'hex')]));
}

describeInBothHosts('picture files', (render) => {
  async function loaded(file) {
    const script = 'G:=GI.Init(,,1,1);G.TextureSavePicture(G.TextureLoadFromFile(0,"in"),2,"out","png");';
    return decodePicture((await render(script, { files: { in: file } })).files.out);
  }

  it.each([
    [1, 'top left'],
    [2, 'top right'],
    [3, 'bottom right'],
    [4, 'bottom left'],
    [5, 'top left'],
    [6, 'top right'],
    [7, 'bottom right'],
    [8, 'bottom left'],
  ])('a JPEG of orientation %i has its first pixel at the %s', async (orientation, corner) => {
    const picture = await loaded(oriented(orientation));
    const { width, height } = picture;
    expect([width, height]).toEqual(orientation > 4 ? [16, 24] : [24, 16]);
    const [x, y] = [corner.includes('right') ? width - 1 : 0, corner.includes('bottom') ? height - 1 : 0];
    expect(pixel(picture, x, y)[0]).toBeGreaterThan(200);
  });

  it('a JPEG gives the same pixels in every host, whatever padding it has', async () => {
    const expected = await decodePicture(photo);
    expect(await loaded(photo)).toEqual(expected);
    expect(await loaded(afterStart(...segment(0xfe, [1, 2, 3]), 0, 0, 7, 0xff, 0xff))).toEqual(expected);
    expect(await loaded(Buffer.concat([photo, Buffer.from('more')]))).toEqual(expected);
  });

  it("a JPEG's colour profile is ignored", async () => {
    // The encoder embeds sRGB. With two primaries swapped, it would turn red into green.
    const swapped = Buffer.from(photo);
    const [red, green] = [photo.indexOf('rXYZ'), photo.indexOf('gXYZ')];
    expect(Math.min(red, green)).toBeGreaterThan(0);
    swapped.write('g', red);
    swapped.write('r', green);
    expect(await loaded(swapped)).toEqual(await decodePicture(photo));
  });

  it.each([
    ['it is cut short', photo.subarray(0, -10)],
    ['it is neither baseline nor progressive', afterStart(...segment(0xc9, [8, 0, 1, 0, 1]))],
    ['it is malformed', afterStart(...segment(0xc0, [8, 0, 1, 0, 1, 1, 1, 0x11, 0]))],
  ])('a JPEG is refused when %s', async (reason, file) => {
    await expect(loaded(file)).rejects.toThrow(reason);
  });

  it('a JPEG is saved with the colours of transparent pixels', async () => {
    const script = `G:=GI.Init(,,1,1);B:=Buffer.Create();B.AddValues(0,1, 200,100,50,0);
      G.TextureSavePicture(G.TextureLoadFromMemory(0,B,0,1,1),2,"out","jpeg");`;
    const saved = pixel(await decodePicture((await render(script)).files.out), 0, 0);
    expect(saved.map((part) => Math.round(part / 5) * 5)).toEqual([200, 100, 50, 255]);
  });

  it('a PNG may have padding after its compressed rows', async () => {
    const rows = new Uint8Array(512 * 513).map((_, at) => (at % 513 ? 9 : 0));
    const IHDR = Uint8Array.of(0, 0, 2, 0, 0, 0, 2, 0, 8, 0, 0, 0, 0);
    const picture = await loaded(writeChunks({ IHDR, IDAT: Buffer.concat([deflateSync(rows), Buffer.alloc(9)]) }));
    expect(pixel(picture, 511, 511)).toEqual([9, 9, 9, 255]);
  });
});
