import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { decodePicture } from '../test-support/picture-files.ts';
import { countPixels, differingPixels, pixel } from '../test-support/pixels.ts';

const START = `G:=GI.Init(,,160,80);G.glClearColor(1,1,1,1);G.glClear(G.GL_COLOR_BUFFER_BIT);G.TextWorldPerspective(1);
  Function Get(name) value:=0;G.glGetIntegerv(name,value);Exit value EndFunction
  Function Width(text,font) G.TextWidthAndHeight(text,font,width);Exit width EndFunction
`;
const CHECK = 'If G.glGetError()<>0 Then Raise "a GL error is set" EndIf;';

const isInk = ([red, green, blue]) => red + green + blue < 600;
const is =
  (...wanted) =>
  (colour) =>
    wanted.every((part, at) => Math.abs(colour[at] - part) < 8);

function boundsOf(picture, matches = isInk) {
  const points = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) if (matches(pixel(picture, x, y))) points.push([x, y]);
  }
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs) + 1, bottom: Math.max(...ys) + 1 };
}

describeInBothHosts('text members', (render) => {
  const run = (script) => render(START + script + CHECK);
  const drawn = async (script) => (await run(script)).picture;
  const text = (string, font = ',24', extra = '') => drawn(`G.RenderText(${string},"${font}",0,10,5,0,"${extra}");`);

  it('draws from the top left of the line, upright, in points and 0xBBGGRR', async () => {
    const picture = await text('"Г"', 'No Such Font,24,,FF');
    const { left, top, right, bottom } = boundsOf(picture, is(255, 0, 0));
    // 24 points are 32 pixels; the baseline is 29 below the top of the line, and capitals are 22 high.
    for (const [actual, expected] of [
      [left, 13],
      [top, 12],
      [bottom, 34],
    ])
      expect(Math.abs(actual - expected)).toBeLessThan(2);
    expect([isInk(pixel(picture, right - 2, top)), isInk(pixel(picture, right - 2, bottom - 2))]).toEqual([
      true,
      false,
    ]);
  });

  it('measures what it draws, over several lines', async () => {
    const { picture, messages } = await run(`S:="Привет"+_NEWLINE+"f";
      G.RenderText(S,",15,I,,FF00",0,0,0,0);G.TextWidthAndHeight(S,",15,I",w,h);Message(w);Message(h);
      G.TextWidthAndHeight("f",",30,I",w,,over);Message((over>1) and (w=Width("f ",",30,I")-Width(" ",",30,I")+over));
      G.TextWidthAndHeight("",",15",w,h);Message(""+w+" "+h);`);
    const [right, bottom] = messages.map(Number);
    expect(boundsOf(picture, is(0, 255, 0))).toEqual({ left: 0, top: 0, right, bottom });
    expect(messages.slice(1)).toEqual(['44', '1', '0 22']);
  });

  it('draws bold, italic, underline and strikeout', async () => {
    const [plain, bold, italic, under, struck] = [
      await text('"l   l"'),
      await text('"l   l"', ',24,B'),
      await text('"l   l"', ',24,i'),
      await text('"l   l"', ',24,U'),
      await text('"l   l"', ',24,S'),
    ];
    const rowsInGap = (picture) => [...Array(80).keys()].filter((y) => isInk(pixel(picture, 30, y)));
    expect(countPixels(bold, isInk)).toBeGreaterThan(1.2 * countPixels(plain, isInk));
    expect(boundsOf(italic).right).toBeGreaterThan(boundsOf(plain).right + 1);
    expect([plain, under, struck].map(rowsInGap)).toEqual([[], [37, 38], [24, 25]]);
  });

  it('draws without smoothing', async () => {
    const isGrey = ([red]) => red > 0 && red < 255;
    expect(countPixels(await text('"Ж"', ',24,,,,3'), isGrey)).toBe(0);
    expect(countPixels(await text('"Ж"', ',24,,,,1'), isGrey)).toBeGreaterThan(20);
  });

  it('puts the outline and the shadow behind the letters', async () => {
    const plain = await text('"Шум"', ',24,,FF');
    const outlined = await text('"Шум"', ',24,,FF', '0,2,FF0000,3');
    const shadowed = await text('"Шум"', ',24,,FF', '4');
    const { left, top, right, bottom } = boundsOf(plain);
    const near = (actual, expected) =>
      Object.keys(expected).every((side) => Math.abs(actual[side] - expected[side]) < 2);
    expect(near(boundsOf(outlined), { left: left - 2, top: top - 2, right: right + 2, bottom: bottom + 2 })).toBe(true);
    expect(near(boundsOf(shadowed), { left, top, right: right + 4, bottom: bottom + 4 })).toBe(true);
    expect(countPixels(outlined, is(0, 0, 255))).toBeGreaterThan(200);
    for (const picture of [outlined, shadowed]) {
      expect(countPixels(picture, is(255, 0, 0))).toBeGreaterThan(0.95 * countPixels(plain, is(255, 0, 0)));
    }
  });

  it('joins accents, skips invisible characters, lines up tabs and shows something for any other', async () => {
    expect(differingPixels(await text('"и"+Chr($306)+Chr($200B)+Chr(1)'), await text('"й"'), 0)).toBe(0);
    expect(boundsOf(await text('"i"+Chr(9)+"x"')).right).toBe(boundsOf(await text('"WW"+Chr(9)+"x"')).right);
    expect(countPixels(await text('Chr($10FFFD)'), isInk)).toBeGreaterThan(20);
  });

  it('ignores lighting, fog, culling and texture state, and restores them', async () => {
    const { picture, messages } = await run(`T:=G.TextureAddBlank(0,0,2,2);G.TextureUse(T,1);G.TextureUse(T,2);
      Modes:=List.Create(G.GL_LIGHTING,G.GL_FOG,G.GL_CULL_FACE,G.GL_ALPHA_TEST,G.GL_TEXTURE_GEN_S,G.GL_DEPTH_TEST);
      For i:=1 To Modes.Size() Do G.glEnable(Modes[i]) EndDo;
      G.glCullFace(G.GL_FRONT_AND_BACK);G.glAlphaFunc(G.GL_NEVER,0);G.glPolygonMode(G.GL_FRONT_AND_BACK,G.GL_LINE);
      G.glBlendEquation(G.GL_MAX);G.glColor4f(0.5,0,0,1);
      G.ShaderProgramUse(G.ShaderProgramAdd(G.ShaderAdd(1,"void main() { discard; }")));
      G.RenderText("Ab",",24",0,10,5,0.5);
      S:="";For i:=1 To Modes.Size() Do S:=S+G.glIsEnabled(Modes[i]) EndDo;
      G.glGetFloatv(G.GL_CURRENT_COLOR,colour);Depth:=List.Create();G.glReadPixels(20,54,1,1,G.GL_DEPTH_COMPONENT,G.GL_FLOAT,Depth);
      Message(S+(Get(G.GL_TEXTURE_BINDING_2D)=T)+Get(G.GL_DEPTH_WRITEMASK)+(Get(G.GL_BLEND_EQUATION)=G.GL_MAX));
      Message(""+colour[1]+" "+Depth[1]+" "+G.glIsEnabled(G.GL_BLEND)+" "+Get(G.GL_CURRENT_PROGRAM));`);
    expect(differingPixels(picture, await text('"Ab"'), 1)).toBe(0);
    expect(messages).toEqual(['111111111', '0.5 1 1 0']);
  });

  it('stands upright when y points up, and can be kept in a display list', async () => {
    const picture = await drawn(`G.glMatrixMode(G.GL_PROJECTION);G.glLoadIdentity();G.glOrtho(0,160,0,80,-1,1);
      G.glNewList(1,G.GL_COMPILE);G.RenderText("Ab",",24",0,10,75,0);G.glEndList();G.FreeTextBuffers();G.glCallList(1);`);
    expect(differingPixels(picture, await text('"Ab"'), 1)).toBe(0);
  });

  it('grows its atlas, and draws the same after FreeTextBuffers', async () => {
    const many = 'S:="";For i:=33 To 1200 Do S:=S+Chr(i) EndDo;G.PrerenderText(S,",24");';
    const draw = 'G.RenderText("AЯbю",",24",0,10,5,0);';
    const expected = await drawn(draw);
    expect(differingPixels(await drawn(many + draw), expected, 1)).toBe(0);
    expect(
      differingPixels(await drawn(`G.PrerenderText("bA",",24");G.FreeTextBuffers(",0");${draw}`), expected, 1),
    ).toBe(0);
  });

  it('holds video memory from PrerenderText until FreeTextBuffers names the font', async () => {
    const cycle = (free) =>
      render(`${START}For size:=40 To 60 Do G.PrerenderText("x","A,"+size+",B");${free} EndDo;`, {
        limits: { glMemory: 12e6 },
      });
    await cycle('G.FreeTextBuffers("a,"+size+",B,FF")');
    await cycle('G.FreeTextBuffers("A,0,B")');
    await expect(cycle('G.FreeTextBuffers("A,0");G.FreeTextBuffers("A,9,B")')).rejects.toThrow(/glMemory/);
  });

  it('draws to a texture in its own pixels, leaving the window and its state alone', async () => {
    const { picture, files, messages } = await run(`T:=G.TextureAddBlank(0,0,160,80);
      G.TextureUse(T);G.glClear(G.GL_COLOR_BUFFER_BIT);G.TextureUse(0);
      G.TextWorldPerspective(0);G.WorldPerspective(0);G.glViewport(1,2,3,4);G.glEnable(G.GL_SCISSOR_TEST);G.glScissor(0,0,1,1);
      G.RenderText("Ab",",24",List.Create(T),10,5,0);G.TextureSavePicture(T,2,"t","png");
      Message(Join(Get(G.GL_VIEWPORT),"")+Get(G.GL_SCISSOR_TEST)+Get(G.GL_DEPTH_TEST)+Get(G.GL_FRAMEBUFFER_BINDING));`);
    expect(differingPixels(await decodePicture(files.t), await text('"Ab"'), 1)).toBe(0);
    expect([countPixels(picture, isInk), ...messages]).toEqual([0, '1234110']);
  });

  it('draws to a framebuffer by its number', async () => {
    const { files } =
      await run(`T:=G.TextureAddBlank(0,0,160,80);G.glGenFramebuffers(1,F);G.glBindFramebuffer(G.GL_FRAMEBUFFER,F);
      G.glFramebufferTexture2D(G.GL_FRAMEBUFFER,G.GL_COLOR_ATTACHMENT0,G.GL_TEXTURE_2D,T,0);G.glClear(G.GL_COLOR_BUFFER_BIT);
      G.glBindFramebuffer(G.GL_FRAMEBUFFER,0);G.RenderText("Ab",",24",F,10,5,0);G.TextureSavePicture(T,2,"t","png");`);
    expect(differingPixels(await decodePicture(files.t), await text('"Ab"'), 1)).toBe(0);
  });

  it("draws with the script's program, which is told about each glyph", async () => {
    const withProgram = (body, extra = '') =>
      drawn(`P:=G.ShaderProgramAdd(G.ShaderAdd(1,"uniform sampler2D u_texture; uniform vec4 u_textpos, u_screenpos;
        uniform vec3 u_textcolor, u_outlinecolor; uniform float u_outlinesize; void main() { ${body} }"));
        G.glEnable(G.GL_LIGHTING);G.RenderText("Ab",",24,,FF",0,10,5,0,"${extra}",P);`);
    const plain = await text('"Ab"', ',24,,FF');
    const byCoordinates = 'gl_FragColor = vec4(gl_Color.rgb, texture2D(u_texture, gl_TexCoord[0].xy).r);';
    const byPlaces = `vec2 at = (vec2(gl_FragCoord.x, 80.0 - gl_FragCoord.y) - u_screenpos.xy) / u_screenpos.zw;
      gl_FragColor = vec4(u_textcolor, texture2D(u_texture, u_textpos.xy + at * u_textpos.zw).a);`;
    expect(differingPixels(await withProgram(byCoordinates), plain, 1)).toBe(0);
    expect(differingPixels(await withProgram(byPlaces, '0,3'), plain, 2)).toBe(0);
    const cells = await withProgram('gl_FragColor = vec4(u_outlinecolor * u_outlinesize / 5.0, 1.0);', '0,5,FF00');
    expect(boundsOf(cells, is(0, 255, 0)).left).toBeLessThanOrEqual(boundsOf(plain).left - 5);
  });

  it.each([
    ['G.RenderText("a","Arial,big");', /the size must be a number from 0 to 1000, not "big"/],
    ['G.RenderText("a","Arial,0");', /size of 0/],
    ['G.RenderText("a","Arial,9,X");', /B, I, U and S/],
    ['G.RenderText("a","Arial,9,,red");', /hexadecimal/],
    ['G.RenderText("a","Arial,9,,,,4");', /3 \(none\)/],
    ['G.RenderText("a","",0,0,0,0,"0,1,0,0,0");', /too many fields/],
    ['G.RenderText("a","",List.Create(5));', /no texture 5/],
    ['G.RenderText("a","",List.Create());', /one texture number/],
    ['G.RenderText("a","",5);', /no framebuffer 5/],
    ['G.RenderText("a","",0,0,0,0,"",5);', /program 5/],
    ['G.glBegin(G.GL_POINTS);G.RenderText("a","");', /between glBegin and glEnd/],
  ])('refuses %s', async (script, message) => {
    await expect(run(script)).rejects.toThrow(message);
  });
});
