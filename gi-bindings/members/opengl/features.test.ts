import { describe, expect, it } from 'vitest';
import { runScript } from '../../../node-host/create-script.ts';

const run = async (text) => (await runScript(`g:=GI.Init(,,16,16);\n${text}`)).messages;

describe('feedback', () => {
  const fedBack = async (type, drawing, size = 100) => {
    const text = `g.glOrtho(0,16,0,16,-1,1); g.glFeedbackBuffer(${size},g.GL_${type},out); g.glRenderMode(g.GL_FEEDBACK);
      ${drawing} Message(g.glRenderMode(g.GL_RENDER)); Message(Join(out," "));`;
    const [count, numbers] = await run(text);
    return [Number(count), numbers.split(' ').map((number) => Math.round(100 * number) / 100)];
  };
  const [PASS, POINT, LINE, POLYGON, BITMAP, RESET] = [0x700, 0x701, 0x702, 0x703, 0x704, 0x707];

  it('gives clipped lines, markers and bitmaps in order', async () => {
    const drawing = `g.glBegin(g.GL_LINE_STRIP); g.glVertex2f(-4,0); g.glVertex2f(4,4); g.glVertex2f(20,4); g.glEnd();
      g.glPassThrough(7); g.glRasterPos2f(3,5); g.glBitmap(0,0,0,0,1,0,0);`;
    expect(await fedBack('2D', drawing)).toEqual([15, [RESET, 0, 2, 4, 4, LINE, 4, 4, 16, 4, PASS, 7, BITMAP, 3, 5]]);
  });

  it('gives lit colours and transformed texture coordinates', async () => {
    const drawing = `g.glEnable(g.GL_LIGHTING); g.glEnable(g.GL_COLOR_MATERIAL); g.glColor4f(1,0.5,0,0.25);
      g.glMatrixMode(g.GL_TEXTURE); g.glScalef(2,2,2); g.glBegin(g.GL_POINTS); g.glTexCoord2f(1,3); g.glVertex3f(1,2,0.5); g.glEnd();`;
    expect(await fedBack('4D_COLOR_TEXTURE', drawing)).toEqual([
      13,
      [POINT, 1, 2, 0.25, 1, 0.2, 0.1, 0, 0.25, 2, 6, 0, 1],
    ]);
  });

  it('leaves out what is culled, and says when the buffer overflows', async () => {
    const drawing = 'g.glEnable(g.GL_CULL_FACE); g.glRectf(2,1,1,2); g.glRectf(1,1,2,2);';
    expect(await fedBack('2D', drawing, 10)).toEqual([-1, [POLYGON, 3, 1, 1, 2, 1, 1, 2, POLYGON, 3]]);
  });
});

describe('the tessellator', () => {
  const BOW_TIE = `g.gluTessBeginPolygon(t,"tie"); g.gluTessBeginContour(t);
    g.gluTessVertex(t,List.Create(0,0,0),10); g.gluTessVertex(t,List.Create(2,2,0),20);
    g.gluTessVertex(t,List.Create(2,0,0),30); g.gluTessVertex(t,List.Create(0,2,0),60);
    g.gluTessEndContour(t); g.gluTessEndPolygon(t);`;

  it('asks the script for the vertex where edges cross', async () => {
    const text = `Function Mix(at,data,weights)
        sum:=0; For i:=1 To 4 Do sum:=sum+data[i]*weights[i]; EndDo; Exit Join(at,",")+"="+sum;
      EndFunction
      Function Corner(data,polygon) Message(polygon+" "+data); EndFunction
      t:=g.gluNewTess(); g.gluTessCallback(t,g.GLU_TESS_COMBINE,"Mix"); g.gluTessCallback(t,g.GLU_TESS_VERTEX_DATA,"Corner");`;
    expect((await run(text + BOW_TIE)).sort()).toEqual(
      ['1,1,0=30', '1,1,0=30', 10, 20, 30, 60].map((data) => `tie ${data}`),
    );
  });

  it('tells errors to their callback, and raises when there is none', async () => {
    await expect(run(`t:=g.gluNewTess(); ${BOW_TIE}`)).rejects.toThrow('GLU_TESS_COMBINE');
    await expect(run('g.gluTessCallback(g.gluNewTess(),g.GLU_TESS_END,"Nobody");')).rejects.toThrow(
      '"Nobody" is neither',
    );
    const text = `Function Told(code) Message(g.gluErrorString(code)); EndFunction
      t:=g.gluNewTess(); g.gluTessCallback(t,g.GLU_TESS_ERROR,"Told"); ${BOW_TIE} g.gluTessBeginContour(t);
      q:=g.gluNewQuadric(); g.gluQuadricCallback(q,g.GLU_ERROR,"Told"); g.gluSphere(q,-1,8,8);`;
    expect(await run(text)).toEqual([
      'a combine callback is needed',
      'gluTessBeginPolygon is missing',
      'invalid value',
    ]);
  });
});

describe('glGetCompressedTexImage', () => {
  it('gives back the blocks that it was given, with those of a later update', async () => {
    const text = `f:=g.GL_COMPRESSED_RGB_S3TC_DXT1_EXT; two:=g.GL_TEXTURE_2D;
      g.glCompressedTexImage2D(two,0,f,8,4,0,16,List.Create(1,2,3,4,5,6,7,8,9,9,9,9,9,9,9,9));
      g.glCompressedTexSubImage2D(two,0,4,0,4,4,f,8,List.Create(8,7,6,5,4,3,2,1));
      g.glGetTexLevelParameteriv(two,0,g.GL_TEXTURE_COMPRESSED_IMAGE_SIZE,size); Message(size);
      g.glGetCompressedTexImage(two,0,blocks); Message(Join(blocks,""));`;
    expect(await run(text)).toEqual(['16', '1234567887654321']);
  });

  it.each([
    ['DXT1', 8],
    ['DXT3', 16],
    ['DXT5', 16],
  ])('compresses plain texels as %s', async (name, size) => {
    const texels = '255,0,0,255,0,0,255,255,85,0,170,255,0,0,0,0';
    const text = `f:=g.GL_COMPRESSED_RGBA_S3TC_${name}_EXT; two:=g.GL_TEXTURE_2D;
      g.glTexImage2D(two,0,f,2,2,0,g.GL_RGBA,g.GL_UNSIGNED_BYTE,List.Create(${texels})); g.glGetCompressedTexImage(two,0,blocks);
      g.glCompressedTexImage2D(two,0,f,2,2,0,${size},blocks); g.glGetTexImage(two,0,g.GL_RGBA,g.GL_UNSIGNED_BYTE,p); Message(Join(p,","));`;
    const unpacked = (await run(text))[0].split(',').map(Number);
    expect(unpacked.slice(0, 8)).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);
    expect([unpacked[11], unpacked[15]]).toEqual([255, 0]);
  });
});

describe('errors', () => {
  it.each([
    [
      'NO_ERROR',
      'g.glGetFramebufferAttachmentParameteriv(g.GL_FRAMEBUFFER,g.GL_BACK_LEFT,g.GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE,n);',
    ],
    ['INVALID_ENUM', 'g.glTexSubImage1D(g.GL_TEXTURE_2D,0,6,10,g.GL_RGBA,g.GL_FLOAT,0);'],
    ['INVALID_ENUM', 'g.glTexParameteri(g.GL_TEXTURE_RECTANGLE,g.GL_TEXTURE_WRAP_S,g.GL_REPEAT);'],
    ['INVALID_VALUE', 'g.glTexImage2D(g.GL_TEXTURE_2D,0,4,100000,1,0,g.GL_RGBA,g.GL_UNSIGNED_BYTE,0);'],
    ['INVALID_OPERATION', 'g.glDrawBuffers(2,List.Create(g.GL_BACK_LEFT,g.GL_BACK_LEFT));'],
    ['INVALID_OPERATION', 'g.glBindFramebuffer(g.GL_FRAMEBUFFER,5); g.glAccum(g.GL_LOAD,1);'],
    ['INVALID_OPERATION', 'g.glRenderMode(g.GL_FEEDBACK);'],
    [
      'INVALID_OPERATION',
      'g.glNewList(1,g.GL_COMPILE); g.glDrawArrays(7,0,4); g.glEndList(); g.glBegin(7); g.glCallList(1); g.glEnd();',
    ],
    [
      'INVALID_OPERATION',
      `s:=g.glCreateShader(g.GL_FRAGMENT_SHADER); p:=g.glCreateProgram(); g.glAttachShader(p,s);
      g.glShaderSource(s,1,"uniform sampler2D a; uniform sampler3D b; void main(){gl_FragColor=texture2D(a,vec2(0))+texture3D(b,vec3(0));}",0);
      g.glCompileShader(s); g.glLinkProgram(p); g.glUseProgram(p);
      g.glUniform1i(g.glGetUniformLocation(p,"a"),1); g.glUniform1i(g.glGetUniformLocation(p,"b"),1); g.glRectf(0,0,1,1);`,
    ],
  ])('is GL_%s after %s', async (name, text) => {
    expect(await run(`${text} Message(g.glGetError()-g.GL_${name});`)).toEqual(['0']);
  });
});
