import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { countPixels, pixel } from '../test-support/pixels.ts';

const START = 'G:=GI.Init(,,8,8);';
const FILL = 'G.glRectf(-1,-1,1,1);';
const fragment = (declarations, colour) => `G.ShaderAdd(1,"${declarations} void main() { gl_FragColor = ${colour}; }")`;
const using = (declarations, colour) =>
  `S:=${fragment(declarations, colour)};P:=G.ShaderProgramAdd(S);G.ShaderProgramUse(P);`;

describeInBothHosts('shader members', (render) => {
  const colourOf = async (script) => pixel((await render(START + script)).picture, 4, 4).slice(0, 3);
  const messagesOf = async (script) => (await render(START + script)).messages;

  it('lists, counts and deletes shaders and programs', async () => {
    const messages = await messagesOf(`
      A:=${fragment('', 'vec4(1)')};B:=G.ShaderAdd(G.GL_VERTEX_SHADER,"void main() { gl_Position = gl_Vertex; }");
      P:=G.ShaderProgramAdd(A,B);Q:=G.ShaderProgramAdd(List.Create(A));Raw:=G.glCreateShader(G.GL_VERTEX_SHADER);
      Message(""+G.ShaderCount()+G.ShaderProgramCount()+(G.Shader(2)=B)+(G.ShaderProgram(1)=P));
      G.ShaderDelete(A);G.ShaderDelete(Raw);G.ShaderProgramDelete(P);
      Message(""+G.ShaderCount()+G.ShaderProgramCount()+(G.Shader(1)=B)+(G.ShaderProgram(1)=Q));
      Message(""+G.glIsShader(Raw)+G.glIsProgram(P)+G.glIsShader(A));
      G.ShaderProgramDelete(Q);Message(G.glIsShader(A));`);
    expect(messages).toEqual(['2211', '1111', '001', '0']);
  });

  it('joins shaders of one stage, and goes back to the fixed function', async () => {
    const script = `
      Library:=G.ShaderAdd(1,"// Общие функции
      |uniform float gain = 2; float scaled(float x) { return x * gain; }");
      G.ShaderProgramUse(G.ShaderProgramAdd(Library,${fragment('float scaled(float);', 'vec4(scaled(0.1f), 0, 1, 1)')}));
      G.ShaderDelete(Library);${FILL}`;
    expect(await colourOf(script)).toEqual([51, 0, 255]);
    expect(await colourOf(`${script}G.ShaderProgramUse();${FILL}`)).toEqual([255, 255, 255]);
  });

  it.each([
    ['numbers', 'uniform vec3 c;', 'c', '"c",1,1,0.2,0'],
    ['a List', 'uniform vec3 c;', 'c', '"c",,List.Create(1,0.2,0)'],
    ['a Buffer of floats', 'uniform vec3 c;', 'c', '"c",1,Floats'],
    ['a Buffer of integers', 'uniform ivec3 c;', 'c / 5.0', '"c",1,Integers'],
    ['an array', 'uniform float c[3];', 'c[0], c[1], c[2]', '"c",3,Floats'],
    ['the end of an array', 'uniform float c[4];', 'c[2], c[3], c[0]', '"c[2]",2,1,0.2'],
    ['a matrix', 'uniform mat2x3 c;', 'c[1]', '"c",1,9,9,9,1,0.2,0'],
    ['a field', 'struct L { bool on; vec2 c; }; uniform L l[2];', 'l[1].c, l[1].on', '"l[1].c",1,1,0.2'],
  ])('sets a variable from %s', async (_, declarations, colour, rest) => {
    const buffers =
      'Floats:=Buffer.Create();Floats.AddValues(0,104,1,0.2,0);Integers:=Buffer.Create();Integers.AddValues(0,4,5,1,0);';
    const script = `${buffers}${using(declarations, `vec4(${colour}, 1)`)}G.ShaderProgramSetVariable(P,${rest});${FILL}`;
    expect(await colourOf(script)).toEqual([255, 51, 0]);
  });

  it('keeps values per program, and draws each block with the value that it had', async () => {
    const { picture } = await render(`${START}${using('uniform float r;', 'vec4(r, 0, 0, 1)')}
      Q:=G.ShaderProgramAdd(S);G.ShaderProgramSetVariable(P,"r",1,0.2);G.ShaderProgramSetVariable(Q,"r",1,0.4);
      G.glRectf(-1,-1,-0.5,1);G.ShaderProgramUse(Q);G.glRectf(-0.5,-1,0,1);
      G.glUniform1f(G.ShaderProgramGetVariableID(Q,"r"),0.6);G.glRectf(0,-1,0.5,1);
      G.ShaderProgramUse(P);G.glBegin(G.GL_POINTS);G.ShaderProgramSetVariable(P,"r",1,1);G.glEnd();G.glRectf(0.5,-1,1,1);`);
    expect([0, 2, 4, 6].map((x) => pixel(picture, x, 0)[0])).toEqual([51, 102, 153, 51]);
  });

  it('skips a variable that is absent or optimised away, and reads values back', async () => {
    const messages =
      await messagesOf(`${using('uniform vec2 a[2]; uniform int n = 7; uniform vec3 idle;', 'vec4(a[n], 0, 1)')}
      G.ShaderAddVariable(S,"idle","vec3");G.ShaderProgramSetVariable(P,"idle",1,1,2,3);G.ShaderProgramSetVariable(P,"absent",1,1);
      Message(G.ShaderProgramGetVariableID(P,"idle"));
      G.ShaderProgramSetVariable(P,"a",2,1,2,3,4.5);
      Message(G.ShaderProgramGetVariableValue(P,"a",2)[12,104]);Message(G.ShaderProgramGetVariableValue(P,"n")[0,4]);
      Message(G.ShaderProgramGetVariableValue(P,"idle").Size());
      G.ShaderDeleteVariable(S,"idle");
      Try G.ShaderProgramGetVariableValue(P,"idle"); Except Message(PopError()); EndTry;`);
    expect(messages).toEqual(['-1', '4.5', '7', '12', expect.stringContaining('has no variable idle')]);
  });

  it.each([
    [
      'G.ShaderAdd(1,"void main() {\n|  gl_FragColor = 1; // белый\n|}");',
      /line 2: .*vec4, not int\n2 \| {3}gl_FragColor = 1; \/\/ белый/,
    ],
    [
      'G.ShaderAdd(1,"varying float v; void main() { v = 1.0; gl_Position = vec4(v); }");',
      /is a vertex shader, which is type 0/,
    ],
    ['G.ShaderAdd(2,"");', /0 \(vertex\), 1 \(fragment\)/],
    ['G.ShaderProgramAdd(G.ShaderAdd(1,"void f() {}"));', /do not link: the fragment shader has no 'main'/],
    ['G.ShaderProgramAdd(77);', /There is no shader 77/],
    ['G.ShaderProgramUse(77);', /There is no shader program 77/],
    ['G.ShaderAddVariable(S,"c","colour");', /the name of a GLSL type/],
    ['G.ShaderProgramSetVariable(P,"c",1,0,0);', /vec3 c takes 3 numbers after the count, not 2/],
    ['G.ShaderProgramSetVariable(P,"c",1,Buffer.Create(11));', /takes 3 numbers/],
    ['G.ShaderProgramSetVariable(P,"c",0.5,1,1);', /number of array elements/],
    ['G.Shader(2);', /2/],
  ])('raises for %s', async (script, message) => {
    await expect(render(START + using('uniform vec3 c;', 'vec4(c, 1)') + script)).rejects.toThrow(message);
  });

  const animation = `
    Function OnDraw(G) G.glRectf(-1,-1,1,1); EndFunction
    G:=GI.Init(Form.Window);G.LinkEvent("OnDraw","OnDraw");
    S:=G.ShaderAdd(1,"#ifdef GL_ES
    |precision mediump float;
    |#endif
    |uniform float u_time; uniform vec2 u_resolution, u_mouse;
    |void main() { gl_FragColor = vec4(u_time * 2, gl_FragCoord.x / u_resolution.x, distance(gl_FragCoord.xy, u_mouse) < 2, 1); }");
    G.ShaderAddVariable(S,"u_time","float");
    G.ShaderProgramUse(G.ShaderProgramAdd(S));
    While 1 Do G.InitiateRedraw(); EndDo;`;

  it('animates a fragment shader by u_time, u_resolution and u_mouse', async () => {
    const input = [{ frame: 13, type: 'mousemove', offsetX: 10, offsetY: 5 }];
    const frame = async (frames) => (await render(animation, { frames, width: 40, height: 30, input })).picture;
    const [early, late] = [await frame(7), await frame(13)];
    expect(pixel(early, 10, 5)).toEqual([51, 67, 0, 255]);
    expect(pixel(late, 10, 5)).toEqual([102, 67, 255, 255]);
    expect(countPixels(late, ([, , blue]) => blue > 0)).toBe(12);
  });

  it('leaves a standard variable to a script that sets it, unless the script added it', async () => {
    const script = `${using('uniform float u_time; uniform vec2 u_resolution;', 'vec4(u_time, u_resolution / 10, 1)')}
      G.ShaderAddVariable(S,"u_time","float");G.WorldTime:=0.2;
      G.ShaderProgramSetVariable(P,"u_time",1,1);G.ShaderProgramSetVariable(P,"u_resolution",1,4,6);G.ShaderProgramUse(P);${FILL}`;
    expect(await colourOf(script)).toEqual([51, 102, 153]);
  });

  it('fills the standard variables of a program made with raw calls', async () => {
    const script = `S:=G.glCreateShader(G.GL_FRAGMENT_SHADER);P:=G.glCreateProgram();
      G.glShaderSource(S,1,"uniform vec2 u_resolution; void main() { gl_FragColor = vec4(u_resolution / 10, 0, 1); }",0);
      G.glCompileShader(S);G.glAttachShader(P,S);G.glLinkProgram(P);G.glUseProgram(P);${FILL}`;
    expect(await colourOf(script)).toEqual([204, 204, 0]);
  });

  it('fills the standard variables of a program that a model chooses', async () => {
    const script = `P:=G.ShaderProgramAdd(${fragment('uniform float u_time;', 'vec4(u_time, 0, 0, 1)')});
      B:=Buffer.Create();At:=0;B.AddValues(At,4,300,P,1,G.GL_TRIANGLES);
      B.AddValues(At,4,100);B.AddValues(At,104,-1,-1,0);B.AddValues(At,4,100);B.AddValues(At,104,3,-1,0);
      B.AddValues(At,4,100);B.AddValues(At,104,-1,3,0);B.AddValues(At,4,2,0);
      M:=GIModel.New();M.SimpleModel(B);G.AddObject().Model(M);G.DrawScene();G.WorldTime:=0.4;G.DrawScene();`;
    expect(await colourOf(script)).toEqual([102, 0, 0]);
  });
});
