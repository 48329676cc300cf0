import { describe, expect, it } from 'vitest';
import { check } from '../../../interpreter/checker/check.ts';
import { parser } from '../../../lang/parser.ts';
import { createScript, runScript } from '../../../node-host/create-script.ts';
import { Graphics } from '../../scene/graphics.ts';
import { graphicsLibrary } from '../library.ts';
import { openGlConstants } from './constants.ts';
import { ENTRY_POINTS, LEFT_OUT } from './entry-points.generated.ts';
import { openGlMembers } from './members.ts';

const START = 'g:=GI.Init(,,8,8);\n';
const findingsIn = (text) => check([parser.parse({ name: 'script.sf', text })], [graphicsLibrary]);
const messagesOf = async (text) => (await runScript(START + text)).messages;

describe('the table', () => {
  it('has the 583 entry points of OpenGL 1.0 to 2.1 and its imaging subset', () => {
    const bound = Object.entries(ENTRY_POINTS).flatMap(([part, entries]) => (part.startsWith('OpenGL') ? entries : []));
    const leftOut = Object.values(LEFT_OUT)
      .flat()
      .filter((name) => !name.startsWith('glu'));
    expect(bound.length + leftOut.length).toBe(583);
  });

  it('has the constants of later versions and of extensions', async () => {
    const names = ['TEXTURE_2D_MULTISAMPLE', 'DEPTH_CLAMP_NV', 'TIMEOUT_IGNORED', 'NEXT_BUFFER_NV', 'INVALID_INDEX'];
    const text = names.map((name) => `Message(GI.GL_${name});`).join('');
    expect(await messagesOf(text)).toEqual(['37120', '34383', '-1', '-2', '4294967295']);
  });

  it('gives aliases the member of the plain name', () => {
    const gl = openGlMembers();
    expect(gl.glMultiTexCoord2fARB).toBe(gl.glMultiTexCoord2f);
    expect(gl.glCreateShaderObjectARB).toBe(gl.glCreateShader);
    expect(openGlConstants().GL_FRAMEBUFFER_EXT.constant).toBe(0x8d40);
  });

  it('shows constants on the type and on objects', async () => {
    const text = 'Message(GI.GL_QUADS); Message(g.gl_all_attrib_bits); Message(GI.GLU_FILL); Message(GI.GL_2D);';
    expect(await messagesOf(text)).toEqual(['7', '4294967295', '100012', '1536']);
  });

  it.each([
    ['glIndexf(1)', /glIndexf.*colour-index/],
    ['glEnableClientState(g.GL_INDEX_ARRAY)', /GL_INDEX_ARRAY.*colour-index/],
    ['glEnable(GI.GL_HISTOGRAM)', /GL_HISTOGRAM.*imaging/],
    ['glMatrixMode(g.GL_COLOR)', /GL_COLOR.*imaging/],
    ['gluNewNurbsRenderer()', /gluNewNurbsRenderer.*NURBS/],
    ['glDrawArraysInstanced(4,0,3,2)', /glDrawArraysInstanced.*later OpenGL 3\.1/],
    ['glProgramStringARB(0,0,0,"")', /extension GL_ARB_fragment_program/],
  ])('refuses %s, and check finds it', async (call, message) => {
    await expect(messagesOf(`g.${call};`)).rejects.toThrow(message);
    const findings = findingsIn(`${START}g.${call};`);
    expect(findings).toMatchObject([{ code: 'unsupported', message: expect.stringMatching(message) }]);
  });

  it('lets a script switch off what is left out, and warns of what WebGL cannot switch', async () => {
    const text = `${START}g.glDisable(g.GL_HISTOGRAM); g.glDisable(g.GL_MULTISAMPLE); g.glEnable(g.GL_POLYGON_SMOOTH);
      g.AntiAliasing(1); g.glDisable(g.GL_MULTISAMPLE);`;
    expect(findingsIn(text)).toEqual([]);
    const { warnings } = await runScript(text);
    expect(warnings.map(({ message }) => /GL_\w+/.exec(message)[0])).toEqual(['GL_MULTISAMPLE']);
  });

  it('sends 10,000 quads of changing colours to WebGL in a handful of draws', async () => {
    const script = createScript(`${START}For i:=1 To 10000 Do
      g.glColor3f(i/10000,0,1); g.glBegin(g.GL_QUADS);
      g.glVertex2f(0,0); g.glVertex2f(1,0); g.glVertex2f(1,1); g.glVertex2f(0,1); g.glEnd();
    EndDo; g.glFinish();`);
    await script.run();
    const { draws } = script.runtime.service(Graphics).pool.device.counts;
    script.dispose();
    expect(draws).toBeGreaterThan(0);
    expect(draws).toBeLessThanOrEqual(3);
  });
});

describe('memory that is too short', () => {
  const RGBA = 'g.GL_RGBA,g.GL_UNSIGNED_BYTE';
  const TEXTURE = `g.glTexImage2D(g.GL_TEXTURE_2D,0,4,8,8,0,${RGBA},0); g.`;
  const ARRAY = 'g.glEnableClientState(g.GL_VERTEX_ARRAY); g.';
  const BUFFER = 'g.glBindBuffer(g.GL_ARRAY_BUFFER,1); g.glBufferData(g.GL_ARRAY_BUFFER,64,0,g.GL_STATIC_DRAW); g.';
  const reading = [
    `g.glTexImage1D(g.GL_TEXTURE_1D,0,4,8,0,${RGBA},m)`,
    `g.glTexImage2D(g.GL_TEXTURE_2D,0,4,64,64,0,${RGBA},m)`,
    `g.glTexImage3D(g.GL_TEXTURE_3D,0,4,8,8,8,0,${RGBA},m)`,
    `${TEXTURE}glTexSubImage2D(g.GL_TEXTURE_2D,0,0,0,8,8,${RGBA},m)`,
    'g.glPixelStorei(g.GL_UNPACK_SKIP_ROWS,9); g.glDrawPixels(1,1,g.GL_RED,g.GL_BYTE,m)',
    `g.gluBuild2DMipmaps(g.GL_TEXTURE_2D,4,8,8,${RGBA},m)`,
    'g.glCompressedTexImage2D(g.GL_TEXTURE_2D,0,g.GL_COMPRESSED_RGB_S3TC_DXT1_EXT,8,8,0,32,m)',
    'g.glBitmap(8,8,0,0,0,0,m)',
    'g.glPolygonStipple(m)',
    'g.glPixelMapfv(g.GL_PIXEL_MAP_R_TO_R,8,m)',
    `${ARRAY}glVertexPointer(3,g.GL_FLOAT,0,m); g.glDrawArrays(g.GL_TRIANGLES,0,3)`,
    `${ARRAY}glVertexPointer(2,g.GL_FLOAT,0,List.Filled(6,0)); g.glDrawElements(g.GL_TRIANGLES,3,g.GL_UNSIGNED_INT,m)`,
    'g.glCallLists(8,g.GL_BYTE,m)',
    `${BUFFER}glBufferSubData(g.GL_ARRAY_BUFFER,0,64,m)`,
    'g.glVertex3fv(m)',
    'g.glLoadMatrixd(m)',
    'g.glLightfv(g.GL_LIGHT0,g.GL_DIFFUSE,m)',
    'g.glDeleteTextures(5,m)',
    'g.glMap1f(g.GL_MAP1_VERTEX_3,0,1,3,4,m)',
    'g.gluProject(0,0,0,m,m,m,x,y,z)',
  ];
  const writing = [
    `g.glReadPixels(0,0,8,8,${RGBA},m)`,
    'g.glReadPixels(0,0,1,1,g.GL_DEPTH_COMPONENT,g.GL_FLOAT,m)',
    `${TEXTURE}glGetTexImage(g.GL_TEXTURE_2D,0,${RGBA},m)`,
    `${BUFFER}glGetBufferSubData(g.GL_ARRAY_BUFFER,0,64,m)`,
    'g.glGetDoublev(g.GL_MODELVIEW_MATRIX,m)',
    'g.glGetPolygonStipple(m)',
    'g.glGenTextures(4,m)',
    'g.glSelectBuffer(64,m)',
    `g.glBindBuffer(g.GL_PIXEL_PACK_BUFFER,1); g.glReadPixels(0,0,8,8,${RGBA},0)`,
  ];
  const TOO_SHORT = /too short: the call needs \d+ bytes|reads \d+ values, but was given/;

  it.each([...reading, ...writing])('raises for a Buffer in %s', async (calls) => {
    await expect(messagesOf(`m:=Buffer.Create(2); ${calls};`)).rejects.toThrow(TOO_SHORT);
  });

  it.each(reading)('raises for a List in %s', async (calls) => {
    await expect(messagesOf(`m:=List.Create(1,2); ${calls};`)).rejects.toThrow(TOO_SHORT);
  });

  it('names an entry that is no number', async () => {
    await expect(messagesOf('g.glColor3fv(List.Create(1,"red",0));')).rejects.toThrow(/Entry 2 .* "red"/);
  });
});

describe('outputs', () => {
  it('gives a variable a number or a List, grows a List, and fills a Buffer', async () => {
    const messages = await messagesOf(`
      g.glGetIntegerv(g.GL_MAX_LIGHTS,n); Message(n);
      g.glGetIntegerv(g.GL_VIEWPORT,v); Message(Join(v,","));
      l:=List.Create(9); g.glGetFloatv(g.GL_DEPTH_RANGE,l); Message(Join(l,","));
      l:=List.Create(9,9); g.glGetBooleanv(g.GL_MAX_LIGHTS,l); Message(Join(l,","));
      b:=Buffer.Create(16); g.glGetFloatv(g.GL_VIEWPORT,b); Message(b[8,104]);`);
    expect(messages).toEqual(['8', '0,0,8,8', '0,1', '1,9', '8']);
  });

  it('leaves the output alone after a GL error', async () => {
    expect(await messagesOf('n:=5; g.glGetIntegerv(1,n); Message(n); Message(g.glGetError());')).toEqual(['5', '1280']);
  });

  it('takes a generated name back as a number', async () => {
    const messages = await messagesOf(`g.glGenTextures(1,t); Message(g.glIsTexture(t));
      g.glBindTexture(g.GL_TEXTURE_2D,t); Message(g.glIsTexture(t)); g.glDeleteTextures(1,t); Message(g.glIsTexture(t));`);
    expect(messages).toEqual(['0', '1', '0']);
  });

  it('spreads colours over the range of an integer', async () => {
    const messages = await messagesOf(
      'g.glColor4f(1,0,-1,1); g.glGetIntegerv(g.GL_CURRENT_COLOR,c); Message(Join(c,","));',
    );
    expect(messages).toEqual(['2147483647,0,-2147483647,2147483647']);
  });

  it('fills the selection buffer at glRenderMode', async () => {
    const messages = await messagesOf(`g.glSelectBuffer(16,hits); g.glRenderMode(g.GL_SELECT); g.glPushName(42);
      g.glRectf(0,0,1,1); Message(g.glRenderMode(g.GL_RENDER)); Message(""+hits[1]+":"+hits[4]);`);
    expect(messages).toEqual(['1', '1:42']);
  });

  it('gives text for logs and names, under the ARB names too', async () => {
    const messages = await messagesOf(`s:=g.glCreateShaderObjectARB(g.GL_FRAGMENT_SHADER_ARB);
      g.glShaderSourceARB(s,2,List.Create("uniform vec4 tint; junk","void main() { gl_FragColor = tint; }"),List.Create(18,-1));
      g.glCompileShaderARB(s); g.glGetObjectParameterivARB(s,g.GL_OBJECT_COMPILE_STATUS_ARB,ok); Message(ok);
      p:=g.glCreateProgram(); g.glAttachObjectARB(p,s); g.glLinkProgram(p); g.glUseProgram(p);
      g.glGetActiveUniform(p,0,3,length,size,kind,name); Message(name+length);
      g.glUniform4f(g.glGetUniformLocation(p,"tint"),1,2,3,4); g.glGetUniformfv(p,g.glGetUniformLocation(p,"tint"),u);
      Message(Join(u,",")); Message(g.glGetHandleARB(g.GL_PROGRAM_OBJECT_ARB)=p); Message(g.glGetError());`);
    expect(messages).toEqual(['1', 'ti2', '1,2,3,4', '1', '0']);
  });
});

describe('pointers', () => {
  const RED_AT_CENTRE = 'g.glReadPixels(4,4,1,1,g.GL_RED,g.GL_UNSIGNED_BYTE,r); Message(r);';

  it('reads a List anew at each draw, and gives it back', async () => {
    const messages = await messagesOf(`v:=List.Create(0,0,0,0,0,0);
      g.glEnableClientState(g.GL_VERTEX_ARRAY); g.glVertexPointer(2,g.GL_FLOAT,0,v);
      g.glDrawArrays(g.GL_TRIANGLES,0,3); ${RED_AT_CENTRE}
      v[3]:=3; v[6]:=3; g.glDrawArrays(g.GL_TRIANGLES,0,3); ${RED_AT_CENTRE}
      g.glGetPointerv(g.GL_VERTEX_ARRAY_POINTER,p); Message(p=v);`);
    expect(messages).toEqual(['0', '255', '1']);
  });

  it.each([
    [3, 'BYTE'],
    [6, 'SHORT'],
    [12, 'INT'],
  ])('fills a buffer object from a List by the size given: %i bytes', async (size, type) => {
    const messages = await messagesOf(`g.glBindBuffer(g.GL_ARRAY_BUFFER,1); g.glBindBuffer(g.GL_ELEMENT_ARRAY_BUFFER,2);
      g.glBufferData(g.GL_ARRAY_BUFFER,32,List.Create(9,9,0,0,3,0,0,3),g.GL_STATIC_DRAW);
      g.glBufferData(g.GL_ELEMENT_ARRAY_BUFFER,${size},List.Create(1,2,3),g.GL_STATIC_DRAW);
      g.glEnableClientState(g.GL_VERTEX_ARRAY); g.glVertexPointer(2,g.GL_FLOAT,0,0);
      g.glDrawElements(g.GL_TRIANGLES,3,g.GL_UNSIGNED_${type},0); ${RED_AT_CENTRE}`);
    expect(messages).toEqual(['255']);
  });

  it.each([
    'g.glBindVertexArray(i); g.glVertexPointer(2,g.GL_FLOAT,0,Buffer.Create(1000000));',
    'g.glPushClientAttrib(g.GL_CLIENT_ALL_ATTRIB_BITS); g.glNormalPointer(g.GL_FLOAT,0,Buffer.Create(1000000));',
    'g.glBindBuffer(g.GL_ARRAY_BUFFER,i); g.glBufferData(g.GL_ARRAY_BUFFER,1000000,0,g.GL_STATIC_DRAW); g.glMapBuffer(g.GL_ARRAY_BUFFER,g.GL_READ_ONLY);',
  ])('counts the memory that only OpenGL holds: %s', async (calls) => {
    const run = runScript(`${START}For i:=1 To 16 Do ${calls} EndDo;`, { limits: { memory: 8_000_000 } });
    await expect(run).rejects.toThrow('limit memory');
  });

  it('maps a buffer object as a Buffer', async () => {
    const messages = await messagesOf(`g.glBindBuffer(g.GL_ARRAY_BUFFER,1);
      g.glBufferData(g.GL_ARRAY_BUFFER,8,Nothing,g.GL_STATIC_DRAW); b:=g.glMapBuffer(g.GL_ARRAY_BUFFER,g.GL_WRITE_ONLY);
      b[4,104]:=2.5; g.glUnmapBuffer(g.GL_ARRAY_BUFFER); g.glGetBufferSubData(g.GL_ARRAY_BUFFER,4,4,x); Message(x);`);
    expect(messages).toEqual(['2.5']);
  });

  it('reads a bound pixel pack buffer back into a variable that holds a number', async () => {
    const messages = await messagesOf(`g.glBindBuffer(g.GL_PIXEL_PACK_BUFFER,1);
      g.glBufferData(g.GL_PIXEL_PACK_BUFFER,4,List.Create(2.5),g.GL_STREAM_READ);
      x:=0; g.glGetBufferSubData(g.GL_PIXEL_PACK_BUFFER,0,4,x); Message(x);`);
    expect(messages).toEqual(['2.5']);
  });

  it('calls lists by the characters of a string', async () => {
    const messages = await messagesOf(`g.glNewList(Asc("Я"),g.GL_COMPILE); g.glRectf(-1,-1,1,1); g.glEndList();
      g.glCallLists(1,g.GL_UNSIGNED_SHORT,"Я"); ${RED_AT_CENTRE}`);
    expect(messages).toEqual(['255']);
  });
});

describe('threads', () => {
  it.each([
    ['g.glBegin(g.GL_POINTS)', 'g.glEnd()'],
    ['g.glNewList(1,g.GL_COMPILE)', 'g.glEndList()'],
  ])('keeps other threads out after %s', async (open, close) => {
    const messages = await messagesOf(`Function Other() g.glClearColor(1,0,0,1); Message("other"); EndFunction
      ${open}; Mutex.ExecuteFunctionInSeparateThread("Other",1); Sleep(50); Message("closing"); ${close};
      Sleep(50); Message(g.glGetError());`);
    expect(messages).toEqual(['closing', 'other', '0']);
  });
});
