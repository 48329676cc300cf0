import { expect, it } from 'vitest';
import { formatOf } from '../scene/pictures/formats.ts';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { decodePicture } from '../test-support/picture-files.ts';
import { pixel } from '../test-support/pixels.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
/** A transparent blue window with a red bottom-left quarter. */
const START = `G:=GI.Init(,,32,16);G.glClearColor(0,0,1,0);G.glClear(G.GL_COLOR_BUFFER_BIT);
  G.glColor3f(1,0,0);G.glRectf(-1,-1,0,0);`;

describeInBothHosts('BufferSavePicture', (render) => {
  const saved = async (script) => decodePicture((await render(script)).files.a);

  it.each([
    ['"png"', 'png'],
    ['"JPG"', 'jpeg'],
    ['', 'bmp'],
  ])('saves the whole window, opaque, given the format %s', async (argument, format) => {
    const { files } = await render(`${START}G.BufferSavePicture(,,,,,2,"a",${argument});`);
    const picture = await decodePicture(files.a);
    const rounded = (x, y) => pixel(picture, x, y).map((part) => (part > 240 ? 255 : part < 15 ? 0 : part));
    expect([formatOf(files.a), picture.width, picture.height]).toEqual([format, 32, 16]);
    expect([rounded(2, 13), rounded(2, 2), rounded(29, 13)]).toEqual([RED, BLUE, BLUE]);
  });

  it('counts offsets from the bottom left, and takes a size of 0 as all the rest', async () => {
    const picture = await saved(`${START}G.BufferSavePicture(0,15,7,2,0,2,"a","png");`);
    expect([picture.width, picture.height]).toEqual([2, 9]);
    expect([pixel(picture, 0, 8), pixel(picture, 1, 8), pixel(picture, 0, 7)]).toEqual([RED, BLUE, BLUE]);
  });

  it('gives a Buffer, fills a given one, or gives a string of bytes', async () => {
    const { messages, files } = await render(`${START}
      B:=G.BufferSavePicture(,,,,,0,,"png");B.Save("a");
      Mine:=Buffer.Create(99999);Message(G.BufferSavePicture(,,,,,0,Mine,"png")=Mine);Message(Mine.Size()=B.Size());
      S:=G.BufferSavePicture(,,,,,1,,"png");Message(""+(Length(S)=B.Size())+Asc(S)+Mid(S,2,3));`);
    expect(messages).toEqual(['1', '1', '1137PNG']);
    expect(pixel(await decodePicture(files.a), 0, 15)).toEqual(RED);
  });

  it('resolves a multisampled window', async () => {
    const picture = await saved(`G:=GI.Init(,,8,8);G.AntiAliasing(1);G.glRectf(-1,-1,0.125,1);
      G.BufferSavePicture(,,,,,2,"a","png");`);
    expect(Math.abs(pixel(picture, 4, 4)[0] - 128)).toBeLessThan(3);
  });

  it("saves a framebuffer's colour with its alpha, and its depth as grey", async () => {
    const { files, messages } = await render(`${START}
      G.glGenFramebuffers(1,F);G.glBindFramebuffer(G.GL_FRAMEBUFFER,F);
      For i:=1 To 2 Do
        G.glGenRenderbuffers(1,R);G.glBindRenderbuffer(G.GL_RENDERBUFFER,R);
        G.glRenderbufferStorage(G.GL_RENDERBUFFER,?(i=1,G.GL_RGBA8,G.GL_DEPTH_COMPONENT24),4,2);
        G.glFramebufferRenderbuffer(G.GL_FRAMEBUFFER,?(i=1,G.GL_COLOR_ATTACHMENT0,G.GL_DEPTH_ATTACHMENT),G.GL_RENDERBUFFER,R);
      EndDo;
      G.glClearColor(0,1,0,0.2);G.glClearDepth(0.4);G.glClear(G.GL_COLOR_BUFFER_BIT or G.GL_DEPTH_BUFFER_BIT);
      G.glBindFramebuffer(G.GL_FRAMEBUFFER,0);G.glPixelTransferf(G.GL_GREEN_SCALE,0);
      G.BufferSavePicture(F,,,,,2,"colour","png");G.BufferSavePicture(F,,,,,2,"depth","png",1);Message(G.glGetError());`);
    expect(pixel(await decodePicture(files.colour), 3, 1)).toEqual([0, 255, 0, 51]);
    expect(pixel(await decodePicture(files.depth), 3, 1)).toEqual([102, 102, 102, 255]);
    expect(messages).toEqual(['0']);
  });

  it.each([
    ['0,30,0,4,4', /outside the 32x16 buffer/],
    ['0,0,16', /outside the 32x16 buffer/],
    ['7', /no framebuffer 7/],
    [',,,,,2', /path/],
    [',,,,,3', /0 \(a Buffer\)/],
    [',,,,,0,,"gif"', /BMP, PNG or JPEG/],
  ])('refuses (%s)', async (args, message) => {
    await expect(render(`${START}G.BufferSavePicture(${args});`)).rejects.toThrow(message);
  });
});
