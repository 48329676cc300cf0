import { expect, it } from 'vitest';
import { runScript } from '../../../node-host/create-script.ts';

const messagesOf = async (text) => (await runScript(`g:=GI.Init(,,200,100);\n${text}`)).messages;
const VIEW = `g.glGetDoublev(g.GL_MODELVIEW_MATRIX,m); g.glGetDoublev(g.GL_PROJECTION_MATRIX,p);
  g.glGetIntegerv(g.GL_VIEWPORT,v);`;

it('projects a point, and finds it again from the window', async () => {
  const messages = await messagesOf(`g.glMatrixMode(g.GL_PROJECTION); g.gluPerspective(90,2,1,3);
    g.glMatrixMode(g.GL_MODELVIEW); g.gluLookAt(5,0,0, 0,0,0, 0,1,0); ${VIEW}
    Message(g.gluProject(3,1,-2,m,p,v,x,y,z)); Message(Join(List.Create(Round(x,6),Round(y,6),Round(z,6))," "));
    Message(g.gluUnProject(x,y,z,m,p,v,a,b,c)); Message(Join(List.Create(Round(a,6),Round(b,6),Round(c,6))," "));`);
  expect(messages).toEqual(['1', '150 75 0.75', '1', '3 1 -2']);
});

it('gives 0 for a matrix that has no inverse', async () => {
  const messages = await messagesOf(
    `g.glScalef(0,1,1); ${VIEW} x:=7; Message(g.gluUnProject(1,1,0,m,p,v,x,y,z)); Message(x);`,
  );
  expect(messages).toEqual(['0', '7']);
});

it('scales an image by area, into another type', async () => {
  const messages = await messagesOf(`Message(g.gluScaleImage(g.GL_RED,3,1,g.GL_UNSIGNED_BYTE,List.Create(0,255,255),
    2,1,g.GL_UNSIGNED_SHORT,scaled)); Message(Join(scaled,","));`);
  expect(messages).toEqual(['0', '21845,65535']);
});

it('builds levels at the nearest powers of two, and answers bad arguments with a GLU error', async () => {
  const build = (size) => `g.gluBuild2DMipmaps(g.GL_TEXTURE_2D,1,${size},g.GL_RED,g.GL_BYTE,List.Filled(100,1))`;
  const width = (level) => `g.glGetTexLevelParameteriv(g.GL_TEXTURE_2D,${level},g.GL_TEXTURE_WIDTH,w); Message(w);`;
  const messages = await messagesOf(`Message(${build('6,5')}); ${width(0)} ${width(3)} ${width(4)}
    Message(g.gluErrorString(${build('0,5')}));`);
  expect(messages).toEqual(['0', '8', '1', '0', 'invalid value']);
});

it('refuses a quadric that was deleted', async () => {
  const text = 'q:=g.gluNewQuadric(); g.gluDeleteQuadric(q); g.gluSphere(q,1,8,8);';
  await expect(messagesOf(text)).rejects.toThrow('is not a quadric');
});
