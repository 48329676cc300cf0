// What desktop OpenGL cannot judge by a picture here: its window has no accumulation buffer, and it smooths no polygon.
import { expect, it } from 'vitest';
import { describeInBothHosts } from '../../test-support/both-hosts.ts';

const START = `g:=GI.Init(,,16,16);
  Function At(x,y) g.glReadPixels(x,y,1,1,g.GL_RGB,g.GL_UNSIGNED_BYTE,p); Message(Join(p,",")); EndFunction
  Function Fill(r,gr,b) g.glClearColor(r,gr,b,1); g.glClear(g.GL_COLOR_BUFFER_BIT); EndFunction\n`;

describeInBothHosts('OpenGL by arithmetic', (render) => {
  const run = async (text) => (await render(START + text)).messages;

  it('accumulates 100 passes without losing a step', async () => {
    const text = `g.glClear(g.GL_ACCUM_BUFFER_BIT);
      For i:=1 To 100 Do Fill(1/255,i mod 2*200/255,201/255); g.glAccum(g.GL_ACCUM,0.01); EndDo;
      Fill(0,0,0); g.glAccum(g.GL_RETURN,1); At(3,3);`;
    expect(await run(text)).toEqual(['1,100,201']);
  });

  it.each([0, 1])(
    'loads, scales and biases, within the scissor box and the mask, with antialiasing %i',
    async (mode) => {
      const text = `g.AntiAliasing(${mode}); g.glClearAccum(0.2,0.2,0.2,0); g.glClear(g.GL_ACCUM_BUFFER_BIT); Fill(1,0.4,0);
      g.glEnable(g.GL_SCISSOR_TEST); g.glScissor(0,0,8,8);
      g.glAccum(g.GL_LOAD,-1); g.glAccum(g.GL_MULT,0.5); g.glAccum(g.GL_ADD,0.6);
      g.glDisable(g.GL_SCISSOR_TEST); g.glColorMask(1,1,0,1); g.glAccum(g.GL_RETURN,2); At(3,3); At(12,12);`;
      expect(await run(text)).toEqual(['51,204,0', '102,102,0']);
    },
  );

  it('smooths polygons by their coverage, with no seam where they meet', async () => {
    const text = `Fill(0,0,0); g.glClearColor(0,0,0,0); g.glClear(g.GL_COLOR_BUFFER_BIT); g.glOrtho(0,16,0,16,-1,1);
      g.glEnable(g.GL_POLYGON_SMOOTH); g.glEnable(g.GL_BLEND); g.glBlendFunc(g.GL_SRC_ALPHA_SATURATE,g.GL_ONE);
      g.glRectf(2.8,2,8.4,14); g.glRectf(8.4,2,13.6,14);
      For x:=1 To 14 Do At(x,8); EndDo;`;
    const row = (await run(text)).map((pixel) => Number.parseInt(pixel, 10));
    // A driver snaps corners to a sixteenth of a pixel.
    const expected = [0, 51, ...Array(10).fill(255), 153, 0];
    for (const [x, value] of row.entries()) expect(Math.abs(value - expected[x]), `x = ${x + 1}`).toBeLessThan(16);
  });

  it('draws nothing with XOR twice, however the primitives overlap', async () => {
    const text = `Fill(0.2,0.4,0.6); g.glEnable(g.GL_COLOR_LOGIC_OP); g.glLogicOp(g.GL_XOR); g.glBegin(g.GL_TRIANGLES);
      For i:=0 To 59 Do
        n:=i mod 30; g.glColor3ub(n*37,n*91,n*13); g.glVertex2f(Sin(n*n),Cos(n*7));
      EndDo; g.glEnd();`;
    const { picture } = await render(START + text);
    expect(new Set(picture.data)).toEqual(new Set([51, 102, 153, 255]));
  });

  it('makes mipmaps of depth, and reads any level', async () => {
    const text = `g.glTexImage2D(g.GL_TEXTURE_2D,0,g.GL_DEPTH_COMPONENT,2,2,0,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,List.Create(0,0,1,0));
      g.glGenerateMipmap(g.GL_TEXTURE_2D); g.glGetTexImage(g.GL_TEXTURE_2D,1,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,d); Message(Round(d*100));
      g.glTexImage2D(g.GL_TEXTURE_CUBE_MAP_NEGATIVE_Y,2,g.GL_RGB,1,1,0,g.GL_RGB,g.GL_UNSIGNED_BYTE,List.Create(1,2,3));
      g.glGetTexImage(g.GL_TEXTURE_CUBE_MAP_NEGATIVE_Y,2,g.GL_RGB,g.GL_UNSIGNED_BYTE,p); Message(Join(p,","));`;
    expect(await run(text)).toEqual(['25', '1,2,3']);
  });

  it('tessellates a polygon with a hole straight into OpenGL', async () => {
    const text = `Fill(0,0,0); t:=g.gluNewTess();
      g.gluTessCallback(t,g.GLU_TESS_BEGIN,"glBegin"); g.gluTessCallback(t,g.GLU_TESS_END,"glEnd");
      g.gluTessCallback(t,g.GLU_TESS_VERTEX,"glVertex3dv"); g.gluTessBeginPolygon(t,0);
      For ring:=1 To 2 Do
        g.gluTessBeginContour(t);
        For i:=0 To 3 Do v:=List.Create(Cos(i*_PI/2)/ring,Sin(i*_PI/2)/ring,0); g.gluTessVertex(t,v,v); EndDo;
        g.gluTessEndContour(t);
      EndDo;
      g.gluTessEndPolygon(t); At(8,8); At(13,8); At(14,14);`;
    expect(await run(text)).toEqual(['0,0,0', '255,255,255', '0,0,0']);
  });
});
