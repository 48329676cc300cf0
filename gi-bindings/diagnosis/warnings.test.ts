// Each mistake is a script in which `@` marks the line that is to blame.
import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { differingPixels } from '../test-support/pixels.ts';

const triangle = (z = 0) =>
  `g.glBegin(GI.GL_TRIANGLES); g.glVertex3f(0, 1, ${z}); g.glVertex3f(-1, -1, ${z}); g.glVertex3f(1, -1, ${z});\n g.glEnd();`;
const T = triangle();
const TEXTURE = `g.glBindTexture(GI.GL_TEXTURE_2D, 1);
  g.glTexImage2D(GI.GL_TEXTURE_2D, 0, GI.GL_RGBA, 2, 2, 0, GI.GL_RGBA, GI.GL_UNSIGNED_BYTE, List.Filled(16, 200));`;
const BLEND = 'g.glEnable(GI.GL_BLEND); g.glBlendFunc(GI.GL_SRC_ALPHA, GI.GL_ONE_MINUS_SRC_ALPHA);';
const program = (fragment) => `p := g.ShaderProgramAdd(g.ShaderAdd(1, "${fragment}")); g.ShaderProgramUse(p);`;
const TINT = program('uniform vec4 tint; void main() { gl_FragColor = tint; }');
const shader = (type, text) => `s := g.glCreateShader(GI.GL_${type}_SHADER); g.glShaderSource(s, 1, "${text}", 0);`;
const LINK = 'p := g.glCreateProgram(); g.glAttachShader(p, s); g.glLinkProgram(p); g.glUseProgram(p);';
const WINDOW = 'g := GI.Init(Form.Canvas);';
const frames = (body, count = 3) => `Function Draw(g)\n ${body}\n EndFunction
  g.LinkEvent("OnDraw", "Draw"); For frame := 1 To ${count} Do g.InitiateRedraw(); EndDo;`;
const CLEAR = 'g.glClear(GI.GL_COLOR_BUFFER_BIT);';

// biome-ignore format: a table
const ERRORS = [
  ['@g.glFrustum(-1, 1, -1, 1, 0, 10);', 'glFrustum needs a near plane above 0, and got 0. (GL_INVALID_VALUE)'],
  ['@g.glOrtho(0, 64, 5, 5, -1, 1);', 'needs bottom and top to differ, and got 5 for both'],
  ['@g.glEnable(GI.GL_DEPTH_BUFFER_BIT);', 'glEnable does not take GL_DEPTH_BUFFER_BIT. Did you mean GL_DEPTH_TEST?'],
  ['@g.glenable(GI.GL_TEXTURE);', 'glEnable does not take GL_TEXTURE. Did you mean GL_TEXTURE_2D?'],
  ['@g.glBegin(GI.GL_POINT);\n g.glVertex2f(0, 0); g.glEnd();', 'does not take GL_POINT. Did you mean GL_POINTS?'],
  ['@g.glMatrixMode(GI.GL_PROJECTION_MATRIX);', 'Did you mean GL_PROJECTION?'],
  ['@g.glClear(GI.GL_COLOR);', 'takes GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT and their like, and got GL_COLOR'],
  ['@g.glBlendFunc(GI.GL_SRC_ALPHA, GI.GL_ALPHA);', 'does not take GL_ALPHA as its dfactor'],
  ['@g.glTexParameteri(GI.GL_TEXTURE_2D, GI.GL_TEXTURE_MAG_FILTER, GI.GL_LINEAR_MIPMAP_LINEAR);', 'GL_LINEAR_MIPMAP_LINEAR for GL_TEXTURE_MAG_FILTER. It takes GL_NEAREST or GL_LINEAR.'],
  ['@g.glLightf(GI.GL_LIGHT0, GI.GL_POSITION, 1);', 'GL_POSITION has several. Give glLightfv a List.'],
  ['@g.glLightfv(0, GI.GL_POSITION, List.Create(0, 0, 1, 0));', 'does not take 0 as its light'],
  ['@g.glMaterialf(GI.GL_FRONT, GI.GL_SHININESS, 200);', 'needs GL_SHININESS to be from 0 to 128, and got 200'],
  ['@g.glActiveTexture(1);', 'takes GL_TEXTURE0 plus the unit, and got 1'],
  ['@g.glLineWidth(0);', 'needs a width above 0, and got 0'],
  ['@g.glViewport(0, 0, -5, 10);', 'needs its width to be 0 or more, and got -5'],
  ['@g.glVertexPointer(12, GI.GL_FLOAT, 0, Buffer.Create(48));', 'numbers in one vertex as its size, and got 12'],
  ['@g.glPopMatrix();', 'glPopMatrix has no glPushMatrix to undo for GL_MODELVIEW'],
  ['For i := 1 To 500 Do\n @g.glPushMatrix();\n EndDo;', 'finds the stack for GL_MODELVIEW full'],
  ['@g.glEnd();', 'glEnd has no glBegin before it'],
  ['g.glBegin(GI.GL_POINTS);\n @g.glPointSize(5);\n g.glTranslatef(0, 0, 0); g.glEnd();', 'cannot come between the glBegin on line 2 and its glEnd'],
  ['@g.glNewList(0, GI.GL_COMPILE);', 'needs a list number above 0'],
  ['g.glNewList(1, GI.GL_COMPILE); g.glPopMatrix(); g.glEndList();\n @g.glCallList(1);', 'A command in the list of glCallList(1) failed. (GL_STACK_UNDERFLOW)'],
  ['@g.glBufferData(GI.GL_ARRAY_BUFFER, 4, Buffer.Create(4), GI.GL_STATIC_DRAW);', 'needs a buffer bound to GL_ARRAY_BUFFER'],
  [`${TEXTURE}\n @g.glBindTexture(GI.GL_TEXTURE_CUBE_MAP, 1);`, 'Texture 1 is a GL_TEXTURE_2D, so it cannot be bound to GL_TEXTURE_CUBE_MAP'],
  [`${TINT}\n @g.glUniform3f(g.glGetUniformLocation(p, "tint"), 1, 0, 0);`, 'does not fit tint, which is a vec4. Use glUniform4f.'],
  [`${TINT} g.glUseProgram(0);\n @g.glUniform4f(0, 1, 1, 1, 1);`, 'and none is. Call glUseProgram first.'],
  ['@g.glUseProgram(7);', 'there is none with the number 7'],
  [`g.glBindFramebuffer(GI.GL_FRAMEBUFFER, 1);\n @${CLEAR}`, 'Framebuffer 1 is incomplete'],
  ['g.glGetError();\n @g.glLineWidth(-1);', 'and got -1'],
];

// biome-ignore format: a table
const MISTAKES = [
  ...ERRORS.map(([script, words]) => ['gl-error', script, words]),
  ['shader-compile', `${shader('FRAGMENT', 'void main() { gl_FragColor = 1.0; }')}\n @g.glCompileShader(s);\n ${LINK}`, 'line 1: the assigned value must be vec4'],
  ['shader-link', `${shader('FRAGMENT', 'void other() {}')} g.glCompileShader(s);\n @${LINK}`, 'main'],
  ['bad-camera', `@g.gluPerspective(45, 1, 0, 100);\n ${T}`, 'needs a near plane above 0, and got 0'],
  ['bad-camera', `@g.gluLookAt(0, 5, 0, 0, 0, 0, 0, 1, 0);\n ${T}`, 'up direction'],
  ['unclosed-begin', '@g.glBegin(GI.GL_POINTS);\n g.glVertex2f(0, 0);', 'no glEnd'],
  ['unclosed-begin', '@g.glBegin(GI.GL_POINTS); g.glVertex2f(0, 0);\n g.glBegin(GI.GL_POINTS); g.glEnd();', 'before the next glBegin, on line 3'],
  ['unclosed-list', `@g.glNewList(1, GI.GL_COMPILE);\n ${T}`, 'no glEndList'],
  ['vertex-outside-block', '@g.glVertex2f(0, 0);\n g.glVertex2f(1, 0);', 'outside glBegin'],
  ['no-vertex-array', 'g.glVertexPointer(2, GI.GL_FLOAT, 0, Buffer.Create(24));\n @g.glDrawArrays(GI.GL_TRIANGLES, 0, 3);', 'GL_VERTEX_ARRAY'],
  ['too-few-vertices', `@${T.replace('TRIANGLES', 'QUADS')}`, 'too few vertices'],
  ['incomplete-texture', `${TEXTURE} g.glEnable(GI.GL_TEXTURE_2D);\n @${T}`, 'GL_NEAREST_MIPMAP_LINEAR, which needs mipmaps'],
  ['incomplete-texture', `${TEXTURE} ${program('uniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2(0)); }')}\n @${T}`, 'Texture 1'],
  ['no-light', `g.glEnable(GI.GL_LIGHTING);\n @${T}`, 'glEnable(GL_LIGHT0)'],
  ['uniform-name', `${TINT}\n @g.ShaderProgramSetVariable(p, "Tint", 1, 1, 1, 1, 1);\n ${T}`, 'no uniform "Tint". Did you mean "tint"?'],
  ['uniform-name', `${TINT}\n @at := g.glGetUniformLocation(p, "tnit");\n ${T}`, 'Did you mean "tint"?'],
  ['unlinked-handler', `${WINDOW}\n @Function OnDraw(g)\n ${T} EndFunction\n While 1 Do g.InitiateRedraw(); EndDo;`, 'LinkEvent'],
  ['never-shown', `${WINDOW}\n @${T}`, 'InitiateRedraw'],
  ['never-shown', `${WINDOW} For i := 1 To 100 Do ${CLEAR}\n @${T} Sleep(16); EndDo; g.InitiateRedraw();`, 'never shown'],
  ['behind-camera', `g.WorldPerspective(0);\n @${triangle(4)}`, 'behind the camera, at z = 4'],
  ['before-near-plane', `g.WorldPerspective(0);\n @${T}`, '0 from the camera, nearer than the near plane at 0.1'],
  ['past-far-plane', `g.WorldPerspective(0, 60, 1, 20);\n @${triangle(-50)}`, '50 from the camera, past the far plane at 20'],
  ['past-far-plane', `@${triangle(-5)}`, 'only z from -1 to 1 is visible. No perspective is set'],
  ['pixel-coordinates', '@g.glRectf(10, 10, 20, 30);', 'x = 10 to 20, y = 10 to 30, and with no projection'],
  ['pixel-coordinates', '@g.RenderText("Score", "Arial,12,,FFFFFF", 0, 10, 10);', 'TextWorldPerspective(1)'],
  ['outside-view', `g.WorldPerspective(1); g.glTranslatef(-7, 0, 0);\n @${T}`, 'to the left of the view, at x = -8 to -6'],
  ['outside-view', `g.glViewport(0, 0, 0, 0);\n @${T}`, 'the viewport (0, 0, 0, 0)'],
  ['no-area', `g.glScalef(1, 0, 1);\n @${T}`, 'covers no area'],
  ['no-area', `g.glScalef(0.005, 0.005, 1);\n @${T}`, 'smaller than a pixel'],
  ['clip-plane', `g.glClipPlane(GI.GL_CLIP_PLANE1, List.Create(1, 0, 0, -5)); g.glEnable(GI.GL_CLIP_PLANE1);\n @${T}`, 'GL_CLIP_PLANE1'],
  ['culled', 'g.glEnable(GI.GL_CULL_FACE);\n @g.glRectf(1, -1, -1, 1);', 'run clockwise'],
  ['culled', 'g.TextWorldPerspective(1); g.glEnable(GI.GL_CULL_FACE);\n @g.glRectf(2, 2, 20, 20);', 'run clockwise'],
  ['scissored', 'g.glEnable(GI.GL_SCISSOR_TEST); g.glScissor(0, 0, 4, 4);\n @g.glRectf(0, 0, 1, 1);', 'scissor box (0, 0, 4, 4)'],
  ['depth-test', `g.glEnable(GI.GL_DEPTH_TEST); ${frames(`${CLEAR}\n @${T}`)}`, 'GL_DEPTH_BUFFER_BIT too'],
  ['depth-test', `g.glEnable(GI.GL_DEPTH_TEST); ${frames(`${CLEAR}\n @${T}`, 100)}`, 'still holds the picture before'],
  ['depth-test', `g.glEnable(GI.GL_DEPTH_TEST); g.glClearDepth(0); g.glClear(GI.GL_DEPTH_BUFFER_BIT);\n @${T}`, '(GL_LESS) drops this, as its depth is 0.5 and the buffer was cleared to 0'],
  ['depth-test', `g.glEnable(GI.GL_DEPTH_TEST); g.glColor3f(0, 0, 0); g.glRectf(-1, -1, 1, 1); g.glColor3f(1, 0, 0);\n @${T}`, 'behind an earlier draw'],
  ['stencil-test', `g.glEnable(GI.GL_STENCIL_TEST); g.glStencilFunc(GI.GL_EQUAL, 1, 255);\n @${T}`, '(GL_EQUAL, 1) drops this, as the stencil buffer holds 0'],
  ['masked', `g.glColorMask(0, 0, 0, 0);\n @${T}`, 'glColorMask'],
  ['transparent', `${BLEND} g.glColor4f(1, 0, 0, 0);\n @${T}`, 'its alpha is 0'],
  ['transparent', `g.glEnable(GI.GL_ALPHA_TEST); g.glAlphaFunc(GI.GL_GREATER, 0.5); g.glColor4f(1, 0, 0, 0.3);\n @${T}`, '(GL_GREATER, 0.5) drops this, as its alpha is 0.3'],
  ['background-colour', `g.glClearColor(1, 1, 1, 1); ${CLEAR}\n @${T}`, 'own colour (1, 1, 1)'],
  ['background-colour', `g.glColor3i(1, 0, 0);\n @${T}`, 'own colour (0, 0, 0)'],
  ['background-colour', 'g.TextWorldPerspective(1);\n @g.RenderText("Score");', 'fourth field of the font'],
  ['background-colour', `g.glColor3ub(1, 0, 0);\n @${T}`, 'own colour'],
  ['transparent', `g.glEnable(GI.GL_BLEND); g.glBlendFunc(GI.GL_ONE_MINUS_SRC_ALPHA, GI.GL_SRC_ALPHA);\n @${T}`, 'glBlendFunc(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA) leaves'],
  ['masked', `g.glDrawBuffer(GI.GL_NONE);\n @${T}`, 'glDrawBuffer'],
  ['blank-texture', `g.TextureUse(g.TextureAddBlank(0, 0, 4, 4), 1);\n @${T}`, 'probably black'],
  ['scissored', `g.glEnable(GI.GL_SCISSOR_TEST); g.glScissor(0, 0, 4, 4); g.glClearColor(0, 0, 1, 1); ${CLEAR}\n @g.glRectf(0, 0, 1, 1);`, 'scissor box'],
  ['outside-view', frames(`${CLEAR} g.glTranslatef(1.5, 0, 0);\n @${T}`, 40), 'glLoadIdentity'],
  ['uniform-name', `${program('uniform float u_tme; void main() { gl_FragColor = vec4(u_tme, 1, 0, 1); }')}\n @${T}`, 'Did you mean "u_time"'],
  ['unlinked-handler', `${WINDOW} ${CLEAR}\n @Function OnDraw(g)\n ${T} EndFunction\n g.InitiateRedraw();`, 'LinkEvent'],
  ['unlit', `g.glEnable(GI.GL_LIGHTING); g.glEnable(GI.GL_LIGHT0); g.glNormal3f(0, 0, -1);\n @${T}`, 'no light reaches'],
  ['fogged', `g.WorldPerspective(0); g.glEnable(GI.GL_FOG);\n @${triangle(-6)}`, 'a density of 1'],
  ['shader-output', `${TINT}\n @${T}`, 'Nothing has set tint'],
  ['drawn-into-texture', `g.TextureUse(g.TextureLoadFromMemory(0, Buffer.Create(16), 0, 2, 2));\n @${T}`, 'TextureUse(n, 1)'],
  ['cleared-after-drawing', frames(`${T}\n @${CLEAR}`), 'Clear first'],
  ['cleared-after-drawing', `${WINDOW} ${T} ${frames(`@${CLEAR}`, 50)}`, 'erases what was drawn'],
  ['behind-camera', `g.WorldPerspective(0); g.glNewList(1, GI.GL_COMPILE); g.gluSphere(g.gluNewQuadric(), 1, 30, 30); g.glEndList();
    g.glTranslatef(0, 0, 9);\n @g.glCallList(1);\n g.BufferSavePicture(); ${CLEAR}`, 'behind the camera'],
];

// biome-ignore format: a table
const CORRECT = {
  'an error that is read': 'g.glLineWidth(0); Message(g.glGetError());',
  'a picture of one colour': 'g.glColor3f(0, 1, 0); g.glRectf(-1, -1, 1, 1);',
  'a picture that is only cleared': CLEAR,
  'one draw outside the view among others': `g.glRectf(5, 5, 6, 6); ${T}`,
  'a scene that fades in': `${WINDOW} ${BLEND} ${frames(`${CLEAR} g.glColor4f(1, 1, 1, Max(0, g.WorldTime - 0.2)); ${T}`, 40)}`,
  'a scene that flies away': frames(`${CLEAR} g.glTranslatef(0.2, 0, 0); ${T}`, 40),
  'a picture that is saved and then cleared': `${T} g.BufferSavePicture(); ${CLEAR}`,
  'a texture that is drawn to and saved': `t := g.TextureLoadFromMemory(0, Buffer.Create(16), 0, 2, 2); g.TextureUse(t); ${T} g.TextureSavePicture(t);`,
  'a clear after the frame': `${WINDOW} For i := 1 To 3 Do ${T} g.InitiateRedraw(); ${CLEAR} EndDo;`,
  'a single buffer that is flushed': `g := GI.Init(Form.Canvas, , 1, 0); ${T} g.glFlush();`,
  'an OnDraw that is called by hand': `Function OnDraw(g) ${T} EndFunction OnDraw(g);`,
  'picking': `g.glSelectBuffer(8, hits); g.glRenderMode(GI.GL_SELECT); g.glRectf(5, 5, 6, 6); g.glRenderMode(GI.GL_RENDER);`,
  'ambient light alone': `g.glEnable(GI.GL_LIGHTING); g.glLightModelfv(GI.GL_LIGHT_MODEL_AMBIENT, List.Create(1, 1, 1, 1)); ${T}`,
  'texturing with no texture': `g.glEnable(GI.GL_TEXTURE_2D); ${T}`,
  'uniforms that only another program has': `${TINT} g.ShaderProgramSetVariable(p, "tint2", 1, 1); g.ShaderProgramSetVariable(p, "tilt", 1, 1);
    g.ShaderProgramSetVariable(p, "tint", 1, 1, 1, 1, 1); ${T}`,
};

describeInBothHosts('warnings', (render) => {
  const run = (script, options) =>
    render(`g := GI.Init(, , 32, 32);\n${script.replace('@', '')}`, { width: 32, height: 32, frames: 200, ...options });

  it.each(MISTAKES)('%s: %#', async (code, script, words) => {
    const line = script.slice(0, script.indexOf('@')).split('\n').length + 1;
    const { warnings } = await run(script);
    expect(warnings).toMatchObject([{ code, message: expect.stringContaining(words), place: { line } }]);
  });

  it.each(Object.entries(CORRECT))('says nothing of %s', async (_, script) => {
    expect((await run(script)).warnings).toEqual([]);
  });

  it('changes neither the picture nor what glGetError gives, and can be turned off', async () => {
    const script = `g.glEnable(GI.GL_LIGHTING); ${T} g.glPopMatrix(); g.glLineWidth(0); Message(g.glGetError()); Message(g.glGetError());`;
    const [on, off] = [await run(script), await run(script, { diagnose: false })];
    expect([on.warnings.length, off.warnings.length, differingPixels(on.picture, off.picture)]).toEqual([1, 0, 0]);
    expect([on.messages, off.messages]).toEqual([
      ['1284', '0'],
      ['1284', '0'],
    ]);
  });
});
