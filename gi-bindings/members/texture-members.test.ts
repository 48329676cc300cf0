import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { decodePicture, encodePicture } from '../test-support/picture-files.ts';
import { pixel } from '../test-support/pixels.ts';

const COLOURS = {
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  y: [255, 255, 0, 255],
  c: [0, 255, 255, 255],
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
};

/** A picture from rows of letters, each a square of 16 pixels. */
function pictureOf(...rows) {
  const [width, height] = [16 * rows[0].length, 16 * rows.length];
  const colourAt = (_, at) => COLOURS[rows[Math.floor(at / width) >> 4][(at % width) >> 4]];
  return { width, height, data: Uint8Array.from(Array.from({ length: width * height }, colourAt).flat()) };
}

function letterAt(picture, x, y) {
  const colour = pixel(picture, x, y);
  return (
    Object.keys(COLOURS).find((key) => COLOURS[key].every((part, at) => Math.abs(part - colour[at]) < 12)) ?? colour
  );
}

/** The colours in the middle of the four quarters, in reading order. */
function quarters(picture) {
  const at = (x, y) => letterAt(picture, (x * picture.width) >> 2, (y * picture.height) >> 2);
  return [at(1, 1), at(3, 1), at(1, 3), at(3, 3)].join('');
}

const QUARTERS = pictureOf('rg', 'by');
const files = {
  'a.png': await encodePicture(QUARTERS, 'png'),
  'a.jpg': await encodePicture(QUARTERS, 'jpeg'),
  'a.bmp': await encodePicture(QUARTERS, 'bmp'),
  'row.png': await encodePicture(pictureOf('rg'), 'png'),
  'stack.png': await encodePicture(pictureOf(...'rgbycw'), 'png'),
  'broken.png': (await encodePicture(QUARTERS, 'png')).subarray(0, 60),
};

const START = `G:=GI.Init(,,32,32);
  Function Quad(r=0)
    G.glColor3f(1,1,1);G.glBegin(G.GL_QUADS);
    G.glTexCoord3f(0,0,r);G.glVertex2f(-1,-1);G.glTexCoord3f(1,0,r);G.glVertex2f(1,-1);
    G.glTexCoord3f(1,1,r);G.glVertex2f(1,1);G.glTexCoord3f(0,1,r);G.glVertex2f(-1,1);G.glEnd();
  EndFunction
  Function Get(name) value:=0;G.glGetIntegerv(name,value);Exit value EndFunction
`;
const CHECK = 'If G.glGetError()<>0 Then Raise "a GL error is set" EndIf;';

describeInBothHosts('texture members', (render) => {
  const run = (script) => render(START + script + CHECK, { files });
  const drawn = async (script) => quarters((await run(script)).picture);
  const messagesOf = async (script) => (await run(script)).messages;

  it.each(['a.png', 'a.jpg', 'a.bmp'])('loads %s with v = 0 at the bottom', async (name) => {
    expect(await drawn(`G.TextureUse(G.TextureLoadFromFile(0,"${name}"),1);Quad();`)).toBe('rgby');
  });

  it('loads a picture from a Buffer or a string, and raw RGBA from the bottom row up', async () => {
    const show = (source) => drawn(`G.TextureUse(G.TextureLoadFromMemory(0,${source}),1);Quad();`);
    expect(await show('Buffer.Load("a.png")')).toBe('rgby');
    expect(await show('G.TextureSavePicture(G.TextureLoadFromFile(0,"a.png"),1)')).toBe('rgby');
    const raw = `B:=Buffer.Create();B.AddValues(0,4,$FF0000FF,$FF00FF00,$FFFF0000,$FFFFFFFF);
      G.TextureUse(G.TextureLoadFromMemory(0,B,0,2,2),1);G.glTexParameteri(G.GL_TEXTURE_2D,G.GL_TEXTURE_MAG_FILTER,G.GL_NEAREST);Quad();`;
    expect(await drawn(raw)).toBe('bwrg');
  });

  it('takes raw pixels that happen to start like a BMP', async () => {
    const { files: saved } = await run(
      `T:=G.TextureLoadFromMemory(0,"BMab",0,1,1);G.TextureSavePicture(T,2,"t","png");`,
    );
    expect([...(await decodePicture(saved.t)).data]).toEqual([66, 77, 97, 98]);
  });

  it.each([
    ['8,4', [8, 4]],
    ['64', [64, 64]],
  ])('rescales a picture to %s', async (size, expected) => {
    const { files: saved } = await run(`G.TextureSavePicture(G.TextureLoadFromFile(0,"a.png",0,${size}),2,"t","png");`);
    const picture = await decodePicture(saved.t);
    expect([picture.width, picture.height, quarters(picture)]).toEqual([...expected, 'rgby']);
  });

  it('sets linear or trilinear filtering and repetition, and disturbs no binding or pixel store', async () => {
    const messages = await messagesOf(`G.glPixelStorei(G.GL_UNPACK_SKIP_ROWS,5);
      For bits:=0 To 3 Do
        G.TextureUse(0,1);T:=G.TextureLoadFromFile(0,"a.png",bits);bound:=Get(G.GL_TEXTURE_BINDING_2D);G.TextureUse(T,1);
        G.glGetTexParameteriv(G.GL_TEXTURE_2D,G.GL_TEXTURE_MIN_FILTER,filter);G.glGetTexParameteriv(G.GL_TEXTURE_2D,G.GL_TEXTURE_WRAP_S,wrap);
        G.glGetTexLevelParameteriv(G.GL_TEXTURE_2D,5,G.GL_TEXTURE_WIDTH,top);
        Message(""+bound+(filter=?(bits and 1,G.GL_LINEAR_MIPMAP_LINEAR,G.GL_LINEAR))+(wrap=G.GL_REPEAT)+top);
      EndDo;`);
    expect(messages).toEqual(['0110', '0111', '0110', '0111']);
  });

  it('draws 1D, 3D, multisample and cube textures', async () => {
    expect(await drawn('G.TextureUse(G.TextureLoadFromFile(2,"row.png"),1);Quad();')).toBe('rgrg');
    expect(await drawn('G.TextureUse(G.TextureLoadFromFile(1,"stack.png"),1);Quad(1.5/6);')).toBe('gggg');
    expect(await drawn('G.TextureUse(G.TextureLoadFromFile(3,"a.png"),1);Quad();')).toBe('rgby');
    const faces = `G.TextureUse(G.TextureLoadFromFile(4,"stack.png"),1);
      G.glTexCoord3f(1,0,0);G.glRectf(-1,0,0,1);G.glTexCoord3f(-1,0,0);G.glRectf(0,0,1,1);
      G.glTexCoord3f(0,1,0);G.glRectf(-1,-1,0,0);G.glTexCoord3f(0,0,-1);G.glRectf(0,-1,1,0);`;
    expect(await drawn(faces)).toBe('rgbw');
  });

  it.each([0, 1, 3, 4])('saves a texture of type %i as it was loaded', async (type) => {
    const original = pictureOf(...'rgbycw');
    original.data.set([1, 2, 3, 4], 4 * 17);
    const script = `${START}G.TextureSavePicture(G.TextureLoadFromFile(${type},"s",1),2,"t","png");`;
    const { files: saved } = await render(script, { files: { s: await encodePicture(original, 'png') } });
    expect(await decodePicture(saved.t)).toEqual(original);
  });

  it('binds on the unit how-1, in place of a texture of another type, and 0 unbinds', async () => {
    const load = 'A:=G.TextureLoadFromFile(0,"a.png");C:=G.TextureLoadFromFile(4,"stack.png");';
    expect(await drawn(`${load}G.TextureUse(C,1);G.TextureUse(A,1);Quad();`)).toBe('rgby');
    expect(await drawn(`${load}G.TextureUse(C,1);G.TextureUse(0,1);Quad();`)).toBe('wwww');
    const second = `${load}G.TextureUse(A,2);G.TextureUse(A,12);Message(Get(G.GL_ACTIVE_TEXTURE)=G.GL_TEXTURE0);
      G.glMultiTexCoord2f(G.GL_TEXTURE1,0.75,0.75);Quad();`;
    const { picture, messages } = await run(second);
    expect([quarters(picture), ...messages]).toEqual(['gggg', '1']);
  });

  it('finds, counts and deletes by index, name and range', async () => {
    const messages = await messagesOf(`
      A:=G.TextureAddBlank(0,0,2,2,"Wall2");B:=G.TextureAddBlank(2,0,4,,"wall1");C:=G.TextureAddBlank(4,1,2,2,"sky");
      D:=G.TextureAddBlank(1,0,2,8);G.glGenTextures(1,Raw);G.glBindTexture(G.GL_TEXTURE_2D,Raw);
      Message(""+G.TextureCount()+(G.Texture(2)=B)+(G.Texture("SKY")=C)+G.Texture("absent")+G.Texture(""));
      Message(""+G.Textures().Size()+G.Textures("wall").Size()+(Join(G.Textures("wall1","wall2"),",")=""+A+","+B));
      G.TextureDelete("wall1","wall9");Message(""+G.TextureCount()+G.glIsTexture(A)+G.Texture("wall1"));
      G.glDeleteTextures(1,List.Create(C));Message(""+G.Texture("sky")+G.TextureCount()+(G.Texture(1)=D));
      G.TextureDelete();Message(""+G.TextureCount()+G.glIsTexture(Raw));`);
    expect(messages).toEqual(['41100', '401', '200', '011', '01']);
  });

  it('draws to a texture, with a viewport and a depth buffer of its own', async () => {
    const script = `T:=G.TextureAddBlank(0,1,64,16);G.glViewport(0,0,32,16);G.glEnable(G.GL_DEPTH_TEST);
      G.glClearDepth(0);G.glClear(G.GL_DEPTH_BUFFER_BIT);
      For frame:=1 To 2 Do
        G.TextureUse(0,1);G.TextureUse(T);
        G.glColor3f(1,0,0);G.glRectf(-1,-1,0,1);G.glColor3f(0,1,0);G.glRectf(-1,-1,1,1);
        G.TextureUse(0);
        G.TextureUse(T,1);
      EndDo;
      G.glDisable(G.GL_DEPTH_TEST);Quad();`;
    expect(await drawn(script)).toBe('kkrg');
  });

  it('smooths edges in a multisample texture, over the picture that it was loaded with', async () => {
    const { files: saved } = await run(`T:=G.TextureLoadFromFile(3,"a.png");G.TextureUse(T,0);
      G.glRectf(-1,-1,1/32,0);G.TextureSavePicture(T,2,"t","png");`);
    const picture = await decodePicture(saved.t);
    expect(quarters(picture)).toBe('rgwy');
    expect(Math.abs(pixel(picture, 16, 24)[2] - 128)).toBeLessThan(3);
  });

  it('draws to one face of a cube', async () => {
    const { files: saved } = await run(`T:=G.TextureLoadFromFile(4,"stack.png");G.TextureUse(T,0,,3);
      G.glColor3f(0,0,0);G.glRectf(-1,-1,1,1);G.TextureUse(0);G.TextureSavePicture(T,2,"t","png");`);
    expect(await decodePicture(saved.t)).toEqual(pictureOf(...'rgkycw'));
  });

  it('frees the video memory of deleted textures and of their targets', async () => {
    const script =
      'For i:=1 To 40 Do G.TextureUse(G.TextureAddBlank(3,0,128,128));G.TextureUse(0);G.TextureDelete() EndDo;Message(G.TextureCount());';
    expect((await render(START + script, { limits: { glMemory: 3e6, glResources: 40 } })).messages).toEqual(['0']);
  });

  it('goes back to the window when the target is deleted', async () => {
    expect(await drawn('G.TextureUse(G.TextureAddBlank(0,0,4,4));G.TextureDelete();Quad();')).toBe('wwww');
    expect(
      await drawn('T:=G.TextureAddBlank(3,1,4,4);G.TextureUse(T);G.glDeleteTextures(1,List.Create(T));Quad();'),
    ).toBe('wwww');
  });

  it.each([
    [0x1f, /limit memory/],
    [0xff, /limit textureSize/],
  ])('refuses a small JPEG that claims a huge size', async (highByte, message) => {
    const huge = files['a.jpg'].slice();
    huge.set([highByte, 0, highByte, 0], huge.findIndex((byte, at) => byte === 0xff && huge[at + 1] === 0xc0) + 5);
    await expect(render(`${START}G.TextureLoadFromFile(0,"huge");`, { files: { huge } })).rejects.toThrow(message);
  });

  it.each([
    ['G.TextureLoadFromFile(0,"broken.png");', /broken\.png is a damaged/],
    ['G.TextureLoadFromFile(0,"absent.png");', /absent\.png/],
    ['G.TextureLoadFromFile(4,"a.png");', /six squares/],
    ['G.TextureLoadFromFile(1,"row.png");', /squares stacked/],
    ['G.TextureLoadFromFile(5,"a.png");', /4 \(cube\)/],
    ['G.TextureLoadFromFile(0,"a.png",0,100000,100000);', /textureSize/],
    ['G.TextureLoadFromMemory(0,"text");', /not a PNG, JPEG or BMP/],
    ['G.TextureLoadFromMemory(0,Buffer.Create());', /not a PNG, JPEG or BMP/],
    ['G.TextureLoadFromMemory(0,Buffer.Create(15),0,2,2);', /16 bytes/],
    ['G.TextureLoadFromMemory(0,"байт",0,1,1);', /0 to 255/],
    ['G.TextureAddBlank(0,0,100000,1);', /textureSize/],
    ['G.TextureAddBlank(0,0,0,4);', /at least 1/],
    ['G.TextureUse(9,1);', /no texture 9/],
    ['G.TextureUse(G.TextureAddBlank(0,0,1,1),17);', /0 to 16/],
    ['G.Texture(1);', /Index 1/],
  ])('refuses %s', async (script, message) => {
    await expect(run(script)).rejects.toThrow(message);
  });
});
