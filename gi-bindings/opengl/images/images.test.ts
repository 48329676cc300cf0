// What flat scripts cannot show: values that are read back, errors and limits.
import { expect, it } from 'vitest';
import { describeInBothHosts } from '../../test-support/both-hosts.ts';
import { colourAt, sketch } from '../../test-support/pixels.ts';

const START = `g:=GI.Init(,,4,4);
  Function Show(values) Message(Join(values,",")); EndFunction
  Function Nearest(target) g.glTexParameteri(target,g.GL_TEXTURE_MIN_FILTER,g.GL_NEAREST); EndFunction
  Function Paint(red,green,blue) g.glClearColor(red,green,blue,1); g.glClear(g.GL_COLOR_BUFFER_BIT); EndFunction\n`;
const ERROR = 'Message(g.glGetError());';
const RGBA = 'g.GL_RGBA,g.GL_UNSIGNED_BYTE';
const T2 = 'g.GL_TEXTURE_2D';

describeInBothHosts('images', (render) => {
  const run = (text, options) => render(START + text, options);
  const messagesOf = async (text) => (await run(text)).messages;

  it('reads RGB rows under the pack alignment, and leaves what lies outside the window', async () => {
    const messages = await messagesOf(`Paint(1,0,0.2); b:=Buffer.Create(7); b.Fill(0,7,9);
      g.glReadPixels(3,3,1,2,g.GL_RGB,g.GL_UNSIGNED_BYTE,b); Message(""+b[0]+","+b[2]+","+b[3]+","+b[4]);
      g.glReadPixels(0,0,1,2,g.GL_RGB,g.GL_UNSIGNED_BYTE,padded); Show(padded);
      g.glPixelStorei(g.GL_PACK_ALIGNMENT,1); g.glReadPixels(0,0,1,2,g.GL_BGR,g.GL_UNSIGNED_BYTE,tight); Show(tight);
      Paint(0.2,0.2,0.2); g.glReadPixels(0,0,1,1,g.GL_LUMINANCE,g.GL_UNSIGNED_BYTE,sum); Message(sum);`);
    expect(messages).toEqual(['255,51,9,9', '255,0,51,0,255,0,51', '51,0,255,51,0,255', '153']);
  });

  it.each([0, 1])('reads depth and stencil with AntiAliasing(%i)', async (mode) => {
    const messages =
      await messagesOf(`g.AntiAliasing(${mode}); g.glEnable(g.GL_DEPTH_TEST); g.glEnable(g.GL_STENCIL_TEST);
      g.glStencilFunc(g.GL_ALWAYS,201,255); g.glStencilOp(g.GL_KEEP,g.GL_KEEP,g.GL_REPLACE);
      g.glTranslatef(0,0,-0.4); g.glRectf(0,-1,1,1);
      g.glReadPixels(1,1,2,1,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,z); Message(""+z[1]+","+Round(z[2],5));
      g.glReadPixels(1,1,2,1,g.GL_STENCIL_INDEX,g.GL_UNSIGNED_BYTE,s); Show(s);`);
    expect(messages).toEqual(['1,0.3', '0,201']);
  });

  it.each([
    ['nothing', '', '255,0,0'],
    ['a clear', 'Paint(0,0,1);', '0,0,255'],
    ['a rectangle', 'g.glColor3f(0,1,0); g.glRectf(-1,-1,1,1);', '0,255,0'],
    ['drawn pixels', `g.glDrawPixels(1,1,${RGBA},List.Create(1,2,3,255));`, '1,2,3'],
    ['a logic operation', 'g.glEnable(g.GL_COLOR_LOGIC_OP); g.glLogicOp(g.GL_XOR); g.glRectf(-1,-1,1,1);', '0,255,255'],
    ['an accumulation', 'g.glAccum(g.GL_LOAD,0.2); g.glAccum(g.GL_RETURN,1);', '51,0,0'],
    ['a read of depth', 'g.glReadPixels(0,0,1,1,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,z);', '255,0,0'],
    ['a change of GI', 'g:=GI.Init(,,4,4); g.AntiAliasing(1); Paint(1,1,0);', '255,255,0'],
  ])('reads a multisampled pixel again after %s', async (_, between, expected) => {
    const read = 'g.glReadPixels(0,0,1,1,g.GL_RGB,g.GL_UNSIGNED_BYTE,p); Show(p);';
    const messages = await messagesOf(`g.AntiAliasing(1); Paint(1,0,0); ${read} ${between} ${read}`);
    expect(messages).toEqual(['255,0,0', expected]);
  });

  it('gives the whole of a multisampled window after a part of it was read', async () => {
    const { picture } = await run(`g.AntiAliasing(1); Paint(1,0,0); g.glReadPixels(0,0,1,1,${RGBA},p);`);
    expect(sketch(picture)).toEqual(['rrrr', 'rrrr', 'rrrr', 'rrrr']);
  });

  it('keeps colour and depth when MSAA is switched on and off', async () => {
    const { picture } = await run(`g.glEnable(g.GL_DEPTH_TEST); g.glColor3f(1,0,0); g.glRectf(-1,-1,0,1);
      g.AntiAliasing(1); g.glTranslatef(0,0,0.3); g.glColor3f(0,1,0); g.glRectf(-1,-1,0.5,0);
      g.AntiAliasing(0); g.glTranslatef(0,0,0.3); g.glColor3f(0,0,1); g.glRectf(-1,-1,1,0.5);`);
    expect(sketch(picture)).toEqual(['rr..', 'rrbb', 'rrgb', 'rrgb']);
  });

  it.each([
    ['RGB', 'BYTE_3_3_2', '0b11100010', '255,0,170,255'],
    ['RGB', 'BYTE_2_3_3_REV', '0b10000111', '255,0,170,255'],
    ['RGB', 'SHORT_5_6_5', '0xF81F', '255,0,255,255'],
    ['RGBA', 'SHORT_4_4_4_4', '0x1234', '17,34,51,68'],
    ['BGRA', 'SHORT_4_4_4_4_REV', '0x1234', '34,51,68,17'],
    ['BGRA', 'SHORT_1_5_5_5_REV', '0x7C00', '255,0,0,0'],
    ['RGBA', 'INT_8_8_8_8', '0xFE020304', '254,2,3,4'],
    ['BGRA', 'INT_8_8_8_8_REV', '0xFE020304', '2,3,4,254'],
    ['RGBA', 'INT_2_10_10_10_REV', '0x400003FF', '255,0,0,85'],
  ])('unpacks and packs %s as UNSIGNED_%s', async (format, type, packed, bytes) => {
    const layout = `g.GL_${format},g.GL_UNSIGNED_${type}`;
    const messages = await messagesOf(`g.glTexImage2D(${T2},0,4,1,1,0,${layout},List.Create(${packed}));
      g.glGetTexImage(${T2},0,${RGBA},t); Show(t); g.glGetTexImage(${T2},0,${layout},p); Message(p=${packed});`);
    expect(messages).toEqual([bytes, '1']);
  });

  it('gives back legacy, 3D, float and depth images, and a mipmap level', async () => {
    const messages = await messagesOf(`texels:=List.Create(1,2,3,4,5,6,7,8);
      g.glTexImage2D(${T2},0,g.GL_LUMINANCE_ALPHA,1,1,0,${RGBA},texels); g.glGetTexImage(${T2},0,${RGBA},a); Show(a);
      g.glTexImage2D(${T2},0,3,2,1,0,${RGBA},texels); g.glGenerateMipmap(${T2}); g.glGetTexImage(${T2},1,${RGBA},b); Show(b);
      g.glTexImage3D(g.GL_TEXTURE_3D,0,4,1,1,2,0,${RGBA},texels); g.glGetTexImage(g.GL_TEXTURE_3D,0,${RGBA},c); Show(c);
      g.glTexImage2D(${T2},0,g.GL_RGBA16F,1,1,0,g.GL_RGBA,g.GL_HALF_FLOAT,List.Create(0x4500,0xBC00,0x3800,0));
      g.glGetTexImage(${T2},0,g.GL_RGBA,g.GL_FLOAT,d); Show(d); g.glGetTexImage(${T2},0,g.GL_RG,g.GL_HALF_FLOAT,e); Show(e);
      g.glTexImage2D(${T2},0,g.GL_DEPTH_COMPONENT,2,1,0,g.GL_DEPTH_COMPONENT,g.GL_UNSIGNED_SHORT,List.Create(1234,65535));
      g.glGetTexImage(${T2},0,g.GL_DEPTH_COMPONENT,g.GL_UNSIGNED_SHORT,f); Show(f);
      g.glTexImage2D(${T2},0,4,1,1,0,${RGBA},0); g.glGetTexImage(${T2},0,${RGBA},h); Show(h); ${ERROR}`);
    expect(messages).toEqual([
      '1,0,0,4',
      '3,4,5,255',
      '1,2,3,4,5,6,7,8',
      '5,-1,0.5,0',
      '17664,48128',
      '1234,65535',
      '0,0,0,0',
      '0',
    ]);
  });

  it('passes pixels through buffer objects', async () => {
    const { picture } = await run(`Paint(0,1,1); g.glBindBuffer(g.GL_PIXEL_PACK_BUFFER,1);
      g.glBufferData(g.GL_PIXEL_PACK_BUFFER,24,0,g.GL_STREAM_COPY); g.glReadPixels(0,0,2,2,${RGBA},8);
      Paint(0,0,0); g.glBindBuffer(g.GL_PIXEL_UNPACK_BUFFER,1); g.glDrawPixels(2,2,${RGBA},8);`);
    expect(sketch(picture)).toEqual(['....', '....', 'cc..', 'cc..']);
  });

  it('samples a texture while it is the render target', async () => {
    const messages = await messagesOf(`g.glBindTexture(${T2},1); Nearest(${T2});
      g.glTexImage2D(${T2},0,4,2,1,0,${RGBA},List.Create(200,0,0,255,0,0,0,255)); g.glBindFramebuffer(g.GL_FRAMEBUFFER,1);
      g.glFramebufferTexture2D(g.GL_FRAMEBUFFER,g.GL_COLOR_ATTACHMENT0,${T2},1,0); g.glViewport(0,0,2,1);
      g.glEnable(${T2}); g.glTexCoord2f(0.25,0.5); g.glColor3f(0.5,1,1); g.glRectf(0,-1,1,1);
      g.glReadPixels(0,0,2,1,g.GL_RED,g.GL_UNSIGNED_BYTE,r); Show(r);`);
    expect(messages).toEqual(['200,100']);
  });

  it('tells why a framebuffer is incomplete, and refuses to draw to it', async () => {
    const status = (name) => `Message(g.glCheckFramebufferStatus(g.GL_FRAMEBUFFER)=g.GL_FRAMEBUFFER_${name});`;
    const messages =
      await messagesOf(`g.glBindFramebuffer(g.GL_FRAMEBUFFER,1); ${status('INCOMPLETE_MISSING_ATTACHMENT')}
      g.glRectf(0,0,1,1); Message(g.glGetError()=g.GL_INVALID_FRAMEBUFFER_OPERATION); g.glBindTexture(${T2},1);
      g.glFramebufferTexture2D(g.GL_FRAMEBUFFER,g.GL_COLOR_ATTACHMENT0,${T2},1,0); ${status('INCOMPLETE_ATTACHMENT')}
      g.glTexImage2D(${T2},0,4,2,2,0,${RGBA},0); ${status('COMPLETE')}
      g.glDeleteTextures(1,1); ${status('INCOMPLETE_MISSING_ATTACHMENT')}
      g.glDeleteFramebuffers(1,1); ${status('COMPLETE')}`);
    expect(messages).toEqual(Array(6).fill('1'));
  });

  it('draws only depth under glDrawBuffer(GL_NONE)', async () => {
    const { picture } = await run(`g.glEnable(g.GL_DEPTH_TEST); g.glDrawBuffer(g.GL_NONE); g.glRectf(-1,-1,0,1);
      g.glDrawBuffer(g.GL_FRONT); g.glColor3f(0,1,0); g.glRectf(-1,-1,1,1);`);
    expect(sketch(picture)[0]).toBe('..gg');
  });

  it.each([
    [`glTexImage2D(${T2},0,4,-1,1,0,${RGBA},0)`, 'VALUE'],
    [`glTexImage2D(${T2},0,77,1,1,0,${RGBA},0)`, 'VALUE'],
    [`glTexImage2D(g.GL_TEXTURE_CUBE_MAP_POSITIVE_X,0,4,2,1,0,${RGBA},0)`, 'VALUE'],
    [`glTexImage2D(g.GL_TEXTURE_1D,0,4,1,1,0,${RGBA},0)`, 'ENUM'],
    [`glTexImage2D(${T2},0,4,1,1,0,g.GL_RGBA,g.GL_UNSIGNED_SHORT_5_6_5,0)`, 'OPERATION'],
    [`glTexImage2D(${T2},0,4,1,1,0,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,0)`, 'OPERATION'],
    [`glTexSubImage2D(${T2},0,0,0,1,1,${RGBA},List.Filled(4,0))`, 'OPERATION'],
    [`glTexParameteri(${T2},g.GL_TEXTURE_MAG_FILTER,g.GL_REPEAT)`, 'ENUM'],
    [`glTexParameterf(${T2},g.GL_TEXTURE_BORDER_COLOR,1)`, 'ENUM'],
    [`glBindTexture(${T2},1); g.glBindTexture(g.GL_TEXTURE_1D,1)`, 'OPERATION'],
    ['glPixelStorei(g.GL_PACK_ALIGNMENT,3)', 'VALUE'],
    ['glDrawBuffer(g.GL_AUX0)', 'OPERATION'],
  ])('answers %s with GL_INVALID_%s', async (call, error) => {
    expect(await messagesOf(`g.${call}; Message(g.glGetError()=g.GL_INVALID_${error});`)).toEqual(['1']);
  });

  it('answers for a proxy without making an image', async () => {
    const width = (size) => `g.glTexImage2D(g.GL_PROXY_TEXTURE_2D,0,4,${size},1,0,${RGBA},0);
      g.glGetTexLevelParameteriv(g.GL_PROXY_TEXTURE_2D,0,g.GL_TEXTURE_WIDTH,w); Message(w);`;
    expect(await messagesOf(`${width(256)} ${width(100000)} ${ERROR}`)).toEqual(['256', '0', '0']);
  });

  it.each([
    [`g.glTexImage2D(${T2},0,4,4096,1,0,${RGBA},0);`, 'textureSize'],
    [`g.glTexImage3D(g.GL_TEXTURE_3D,0,4,2048,2048,2048,0,${RGBA},0);`, 'glMemory'],
    [
      'g.glBindRenderbuffer(g.GL_RENDERBUFFER,1); g.glRenderbufferStorage(g.GL_RENDERBUFFER,g.GL_RGBA8,1,100000);',
      'windowSize',
    ],
    ['g.glGenTextures(2000000000,names);', 'glResources'],
    [`For i:=1 To 1000 Do g.glBindTexture(${T2},i); EndDo;`, 'glResources'],
    [`g.glReadPixels(0,0,100000,100000,${RGBA},all);`, 'listSize'],
  ])('stops %s at the limit %s', async (text, limit) => {
    await expect(run(text, { limits: { glResources: 200, textureSize: 2048 } })).rejects.toThrow(limit);
  });

  it('gives two GIs their own textures, pixel store and picture', async () => {
    const { picture, messages } = await run(`g.glBindTexture(${T2},1); Nearest(${T2}); g.glEnable(${T2});
      g.glPixelStorei(g.GL_UNPACK_SKIP_PIXELS,1); first:=g; g:=GI.Init(,,4,4);
      g.glBindTexture(${T2},1); Nearest(${T2}); g.glEnable(${T2}); texels:=List.Create(255,0,0,255,0,0,255,255);
      first.glTexImage2D(${T2},0,4,1,1,0,${RGBA},texels); g.glTexImage2D(${T2},0,4,1,1,0,${RGBA},texels);
      first.glRectf(-1,-1,1,1); g.glRectf(-1,-1,1,1); first.glReadPixels(0,0,1,1,${RGBA},p); Show(p);`);
    expect([colourAt(picture, 0, 0), ...messages]).toEqual(['red', '0,0,255,255']);
  });
});
