import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { pixelScene } from '../test-support/pixel-scene.ts';
import { sketch } from '../test-support/pixels.ts';

/** `OP_X ints : floats; ...` as script text that fills the model of a new object `o`. */
function model(commands) {
  const lines = commands.split(';').map((command) => {
    const [ints, floats] = command
      .replace(/\b(OP|ARRAY)_/g, 'GIModel.$1_')
      .replace(/\bGL_/g, 'GI.GL_')
      .split(':');
    return `code.AddValues(at, 4, ${ints}); ${floats ? `code.AddValues(at, 104, ${floats});` : ''}`;
  });
  return `code := Buffer.Create(); at := 0; ${lines.join('\n')} m := GIModel.New(); m.SimpleModel(code); o := Put(g, "", m);`;
}

const CORNERS = '0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0';
const QUAD = `OP_ARRAY, GL_QUADS, 0, 4 : ${CORNERS}`;
const PROGRAM = `program := g.ShaderProgramAdd(g.ShaderAdd(1,
    "uniform vec2 tint; uniform float blue; void main() { gl_FragColor = vec4(tint, blue, 1.0); }"));
  tint := g.ShaderProgramGetVariableID(program, "tint"); time := g.ShaderProgramGetVariableID(program, "blue");`;
const TEXTURE = `texels := Buffer.Create(); texels.AddValues(0, 1, 255, 0, 0, 255, 0, 0, 255, 255);
  g.glBindTexture(GI.GL_TEXTURE_2D, 7);
  g.glTexImage2D(GI.GL_TEXTURE_2D, 0, GI.GL_RGBA, 2, 1, 0, GI.GL_RGBA, GI.GL_UNSIGNED_BYTE, texels);
  g.glTexParameteri(GI.GL_TEXTURE_2D, GI.GL_TEXTURE_MIN_FILTER, GI.GL_NEAREST);
  g.glTexParameteri(GI.GL_TEXTURE_2D, GI.GL_TEXTURE_MAG_FILTER, GI.GL_NEAREST); g.glBindTexture(GI.GL_TEXTURE_2D, 0);`;
const LIGHT = `g.glEnable(GI.GL_LIGHTING); g.glEnable(GI.GL_LIGHT0); g.glEnable(GI.GL_COLOR_MATERIAL);
  g.glLightModelfv(GI.GL_LIGHT_MODEL_AMBIENT, List.Create(0, 0, 0, 1));`;

describeInBothHosts('models', (render) => {
  const row = async (script, options) =>
    sketch((await render(`${pixelScene(4)} ${script} Frame();`, options)).picture)[0];

  it.each([
    ['an end before the rest', '', `OP_EOF; 77`, '....'],
    ['the current colour', 'g.glColor3f(0, 1, 1);', QUAD, 'c...'],
    [
      'blending',
      '',
      `OP_COLOR : 1, 0, 0; ${QUAD}; OP_ENABLE, GL_BLEND; OP_BLEND_FUNC, GL_ONE, GL_SRC_ALPHA; OP_COLOR4 : 0, 1, 0, 1; ${QUAD}`,
      'y...',
    ],
    [
      'disabling',
      'g.glEnable(GI.GL_CULL_FACE); g.glCullFace(GI.GL_FRONT);',
      `OP_DISABLE, GL_CULL_FACE; ${QUAD}`,
      'w...',
    ],
    [
      'a texture',
      TEXTURE,
      `OP_ACTIVE_TEXTURE, GL_TEXTURE0; OP_ENABLE, GL_TEXTURE_2D; OP_BIND_TEXTURE, GL_TEXTURE_2D, 7; OP_TEXCOORD : 0.75, 0; ${QUAD}`,
      'b...',
    ],
    ['normals', LIGHT, `OP_NORMAL : 0, 0, -1; ${QUAD}; OP_TRANSLATE : 1, 0, 0; OP_NORMAL : 0, 0, 1; ${QUAD}`, '.w..'],
    [
      'the matrix stack',
      '',
      `OP_PUSH_MATRIX; OP_TRANSLATE : 2, 0, 0; OP_SCALE : 2, 1, 1; ${QUAD}; OP_POP_MATRIX; ${QUAD}`,
      'w.ww',
    ],
    [
      'matrices',
      '',
      `OP_MULT_MATRIX : 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 2, 0, 0, 1; OP_ROTATE : 90, 0, 0, 1; ${QUAD}`,
      '.w..',
    ],
    [
      'the matrix mode',
      '',
      `OP_LOAD_IDENTITY; OP_MATRIX_MODE, GL_PROJECTION; OP_LOAD_IDENTITY; OP_TRANSLATE : 0, -0.5, 0; ${QUAD}`,
      '..ww',
    ],
    ['a point size', '', 'OP_POINT_SIZE : 3; OP_BEGIN, GL_POINTS; OP_VERTEX : 1.5, 0.5, 0; OP_END', 'www.'],
    [
      'a line width',
      '',
      'OP_LINE_WIDTH : 2; OP_BEGIN, GL_LINES; OP_VERTEX : 2, -1, 0; OP_VERTEX : 2, 2, 0; OP_END',
      '.ww.',
    ],
    [
      'a program',
      `${PROGRAM} g.WorldTime := 1;`,
      `OP_USE_PROGRAM, program; OP_UNIFORM, tint, 2 : 1, 0; OP_UNIFORM_TIME, time; ${QUAD}`,
      'm...',
    ],
    ['time', 'g.WorldTime := 2;', `OP_TRANSLATE_BY_TIME : 1.5, 0, 0; OP_ROTATE_BY_TIME : 45, 0, 0, 1; ${QUAD}`, '..w.'],
    [
      'every field of an array',
      `${TEXTURE} ${LIGHT} g.glEnable(GI.GL_TEXTURE_2D); g.glNormal3f(0, 0, -1); g.glColor3f(1, 0, 0);`,
      'OP_BIND_TEXTURE, GL_TEXTURE_2D, 7; OP_ARRAY, GL_POINTS, ARRAY_COLOR + ARRAY_NORMAL + ARRAY_TEXCOORD, 1 : 1.5, 0.5, 0, 0, 1, 1, 1, 0, 0, 1, 0.75, 0',
      '.b..',
    ],
    [
      'an indexed array',
      '',
      'OP_INDEXED_ARRAY, GL_POINTS, 0, 3 : 0.5, 0.5, 0, 1.5, 0.5, 0, 2.5, 0.5, 0; 2, 2, 0',
      'w.w.',
    ],
  ])('draws %s', async (_, before, commands, expected) => {
    expect(await row(before + model(commands))).toBe(expected);
  });

  it('reads the current arrays each time that it is drawn', async () => {
    const script = `points := Buffer.Create(); points.AddValues(0, 104, 0.5, 0.5); ${model('OP_DRAW_ARRAYS, GL_POINTS, 0, 1')}
      g.glEnableClientState(GI.GL_VERTEX_ARRAY); g.glVertexPointer(2, GI.GL_FLOAT, 0, points); Frame(); points[0, 104] := 3.5;`;
    expect(await row(script)).toBe('...w');
  });

  it("lets a model's state carry on, but not its matrix", async () => {
    const script = `${model(QUAD)} plain := m; o.Delete(); ${model('OP_COLOR : 1, 0, 1; OP_TRANSLATE : 2, 0, 0')} Put(o, "", plain, 1);`;
    expect(await row(script)).toBe('.m..');
  });

  it('shows a write to a shared buffer in the next frame, and none to a copied one', async () => {
    const script = `copy := GIModel.New(); copy.SimpleModel(red.Buffer, 1); Put(g, "", copy);
      For i := 1 To 40 Do Put(g, "", red, 1); EndDo; Frame(); red.Buffer[8, 104] := 1;`;
    expect(await row(script)).toBe('ry..');
  });

  it('is empty until it has microcode', async () => {
    const script =
      'm := GIModel.New(); Put(g, "", m); Frame(); Message(m.Type); m.SimpleModel(blue.Buffer); Message(m.Type); Frame();';
    const result = await render(pixelScene(1) + script);
    expect([result.messages, sketch(result.picture)]).toEqual([['0', '1'], ['b']]);
  });

  it('is shared between GIs, each with its own state and time', async () => {
    const script = `${model(`OP_TRANSLATE_BY_TIME : 1, 0, 0; ${QUAD}`)} g.glColor3f(1, 0, 0); g.WorldTime := 1; first := g;
      g := GI.Init(, , 4, 1); g.TextWorldPerspective(); g.WorldTime := 3; Put(g, "", m); Frame(); first.InitiateRedraw();
      seen := Buffer.Create(4); first.glReadPixels(1, 0, 1, 1, GI.GL_RGBA, GI.GL_UNSIGNED_BYTE, seen); Message("" + seen[0] + " " + seen[1]);`;
    const result = await render(pixelScene(4) + script);
    expect([result.messages, sketch(result.picture)]).toEqual([['255 0'], ['...w']]);
  });

  it('Load reads what Buffer.Save wrote', async () => {
    const script =
      'green.Buffer.Save("a.model"); m := GIModel.New(); m.Load("a.model"); Put(g, "", m); Put(g, "", GIModel.Load("a.model"), 2);';
    expect(await row(script)).toBe('g.g.');
    const files = { 'bad.model': 'text' };
    await expect(row('Put(g, "", GIModel.Load("bad.model"));', { files })).rejects.toThrow(
      /"bad.model", byte offset 0/,
    );
  });

  it.each([
    ['OP_COLOR : 1, 1, 1; 102', 'byte offset 16: The command 102 is unknown.'],
    ['OP_PUSH_MATRIX; OP_COLOR : 1, 1', 'byte offset 4: OP_COLOR is cut short, as the buffer ends at byte 16.'],
    ['OP_ARRAY, GL_POINTS, 0, 2000000000', 'byte offset 0: OP_ARRAY is cut short'],
    ['OP_UNIFORM, 0, -1', 'negative count -1'],
    ['OP_INDEXED_ARRAY, GL_POINTS, 0, 1 : 0, 0, 0; 1, 1', 'The index 1 is outside the 1 vertices.'],
    ['OP_BEGIN, 44', 'needs a primitive'],
    ['OP_PUSH_MATRIX; OP_BEGIN, 0; OP_EOF', 'byte offset 4: OP_BEGIN has no OP_END.'],
    ['OP_END', 'OP_END has no OP_BEGIN.'],
  ])('refuses %s', async (commands, message) => {
    await expect(row(model(commands))).rejects.toThrow(message);
  });

  it('charges the decoded form to the memory limit', async () => {
    const script = `${model('OP_LOAD_IDENTITY')} For i := 1 To 20000 Do code.AddValues(at, 4, GIModel.OP_LOAD_IDENTITY); EndDo;`;
    await expect(row(script, { limits: { memory: 5_000_000 } })).rejects.toThrow(/limit memory/);
  });

  it("maps an embedder's numbers onto our commands", async () => {
    const script = model(`102 : 2, 0, 0; 103 : 0, 1, 0, 1; ${QUAD}`);
    expect(await row(script, { modelCommands: { 102: 'OP_TRANSLATE', 103: 'color4' } })).toBe('..g.');
    await expect(row('', { modelCommands: { 102: 'OP_TRANSLAT' } })).rejects.toThrow(/Did you mean OP_TRANSLATE/);
  });
});
