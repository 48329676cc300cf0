import { expect, it } from 'vitest';
import { describeInBothHosts } from '../test-support/both-hosts.ts';
import { pixelScene } from '../test-support/pixel-scene.ts';
import { colourAt, countPixels, sketch } from '../test-support/pixels.ts';

const WINDOW = 'g := GI.Init(Form.Canvas);';
const LOOP = 'While 1 Do g.InitiateRedraw(); EndDo;';
const SHOW_TIME = 'Function Draw(gi) Message(Round(gi.WorldTime * 60, 6)); EndFunction g.LinkEvent("OnDraw", "Draw");';
const SHOW_INPUT = `
  Function Input(gi, extra, type, a1, a2, a3, a4) Message(Join(List.Create(type, a1, a2, a3, a4), " ")); EndFunction
  g.LinkEvent("OnNewInput", "Input");`;
const inFrame = (frame, ...events) => events.map((event) => ({ frame, ...event }));

describeInBothHosts('frames, camera and input', (render) => {
  const messages = async (script, options) => (await render(script, options)).messages;

  it('Init makes a picture in memory or a window, each with its size and Tag', async () => {
    const script = `a := GI.Init(, , 3, 2); b := GI.Init(Form.Handle, "ogl"); a.Tag := "mine";
      Message("" + a.Width + "x" + a.Height + " " + b.Width + "x" + b.Height + " " + a.Tag + " " + IsEmpty(b.Tag));`;
    const result = await render(script, { width: 20, height: 10 });
    expect(result.messages).toEqual(['3x2 20x10 mine 1']);
    expect(result.picture.width).toBe(20);
  });

  it.each([
    ['GI.Init();', /needs a width and a height/],
    ['GI.Init(, "D3D", 1, 1);', /only graphics specification is "OGL"/],
    ['GI.Init(, , 100000, 1);', /windowSize/],
    ['GI.Init(Form.A, , 7);', /0 \(redraw on request\) or 1 \(dedicated loop\)/],
    ['GI.Init(123);', /No window has the handle 123/],
    [`${WINDOW} g.WorldPerspective(5);`, /0 \(3D\), 1 \(2D\), 2/],
    [`${WINDOW} g.WorldPerspective(0, 90, 0, 10);`, /0 < near < far/],
    [`${WINDOW} g.FrameLimiter(2);`, /needs a rate/],
    [`${WINDOW} g.LinkEvent("OnPaint");`, /"OnDraw", "OnResize", "OnNewInput"/],
    [`${WINDOW} g.glBegin(0); g.InitiateRedraw();`, /between glBegin and glEnd/],
    [`${WINDOW} Function D(gi) gi.glBegin(0); EndFunction g.LinkEvent("OnDraw", "D"); ${LOOP}`, /without its glEnd/],
    [`${WINDOW} g.glNewList(1, GI.GL_COMPILE); g.TextWorldPerspective();`, /between glNewList and glEndList/],
    [`${WINDOW} g.glNewList(1, GI.GL_COMPILE); g.TextureUse(0, 0);`, /between glNewList and glEndList/],
    [`${WINDOW} g.AddObject("", GI.Init(, , 1, 1).AddObject());`, /belongs to another GI/],
  ])('refuses %s', async (script, message) => {
    await expect(render(script)).rejects.toThrow(message);
  });

  it('draws again after a handler has failed between glBegin and glEnd', async () => {
    const script = `g := GI.Init(, , 1, 1);
      Function Fail(gi) gi.glBegin(GI.GL_QUADS); gi.glVertex2f(1 / 0, 0); EndFunction
      Function Fill(gi) gi.glColor3f(1, 0, 0); gi.glRectf(-1, -1, 1, 1); EndFunction
      g.LinkEvent("OnDraw", "Fail");
      Try g.InitiateRedraw(); Except Message("caught"); EndTry;
      g.LinkEvent("OnDraw", "Fill"); g.InitiateRedraw();`;
    const result = await render(script);
    expect([result.messages, sketch(result.picture)]).toEqual([['caught'], ['r']]);
  });

  it.each([{ glResources: 60 }, { glMemory: 1e6 }, { memory: 4_000_000 }])(
    'counts only the GIs that the script can reach against the limit %j',
    async (limits) => {
      const loop = (keep) => `all := List.Create(); For i := 1 To 80 Do
        g := GI.Init(, , 64, 64); g.AntiAliasing(1); g.glRectf(0, 0, 1, 1); g.glFinish(); ${keep} EndDo;`;
      await render(loop(''), { limits });
      await expect(render(loop('all.Add(g);'), { limits })).rejects.toThrow(`limit ${Object.keys(limits)[0]}`);
    },
  );

  it.each([
    ['a List', 'kept := List.Create(Green()); Churn(); Show(kept[1]);'],
    ['one of its objects', 'kept := Green().AddTree(); Churn(); Show(kept.GI);'],
    ['an unfinished expression', 'Show(Green(), Churn());'],
    ['a thread that has not started', 'Mutex.ExecuteFunctionInSeparateThread("Show", 0, Green()); Churn();'],
    ['a sleeping call', 'Mutex.ExecuteFunctionInSeparateThread("Later", 0); Sleep(1); Churn();'],
  ])('keeps a GI that is held by %s', async (_, script) => {
    const functions = `Function Green() g := GI.Init(, , 1, 1); g.glColor3f(0, 1, 0); g.glRectf(-1, -1, 1, 1); Exit g; EndFunction
      Function Churn() For i := 1 To 30 Do GI.Init(, , 1, 1); EndDo; EndFunction
      Function Later() Show(Green(), Sleep(5)); EndFunction
      Function Show(g, unused) g.glReadPixels(0, 0, 1, 1, GI.GL_RGB, GI.GL_UNSIGNED_BYTE, p); Message(Join(p, " ")); EndFunction`;
    expect(await messages(`${functions} ${script}`, { limits: { glResources: 40 } })).toEqual(['0 255 0']);
  });

  it('runs events, then the time update, then OnDraw, then the objects', async () => {
    const script = `${WINDOW}
      Function Say(what) Message(what + " " + Round(g.WorldTime * 60)); EndFunction
      Function OnGi(gi, what) Say(what); EndFunction
      Function OnObject(gi, object, what) Say(what); EndFunction
      g.LinkEvent("ONDRAW", "OnGi", 1, "draw"); g.LinkEvent("OnResize", "OnGi", , "resize");
      g.LinkEvent("OnNewInput", "OnGi", , "input"); g.AddObject().LinkEvent("OnDraw", "OnObject", , "object");
      ${LOOP}`;
    const input = inFrame(2, { type: 'resize', width: 5, height: 4 }, { type: 'focus' });
    const result = await render(script, { frames: 2, input });
    expect(result.messages).toEqual(['draw 0', 'object 0', 'resize 0', 'input 0', 'draw 1', 'object 1']);
    expect([result.picture.width, result.picture.height, result.frames]).toEqual([5, 4, 2]);
  });

  it('draws the objects where OnDraw calls DrawScene, or else after it', async () => {
    const draw = (body) => `${pixelScene(2)} Put(g, "", red);
      Function Draw(gi) ${body} gi.glColor3f(0, 0, 1); gi.glRectf(0, 0, 2, 1); EndFunction
      g.LinkEvent("OnDraw", "Draw"); Frame();`;
    expect(sketch((await render(draw(''))).picture)).toEqual(['rb']);
    expect(sketch((await render(draw('gi.DrawScene();'))).picture)).toEqual(['bb']);
  });

  it('keeps the picture from frame to frame', async () => {
    const script = `${pixelScene(3)} o := Put(g, "", red); g.InitiateRedraw(); o.MoveRotateAndScale(2); g.InitiateRedraw();`;
    expect(sketch((await render(script)).picture)).toEqual(['r.r']);
  });

  it('LinkEvent replaces a handler, and removes it without a function', async () => {
    const script = `${WINDOW} Function A() Message("a"); EndFunction Function B() Message("b"); EndFunction
      g.LinkEvent("OnDraw", "A"); g.LinkEvent("OnDraw", "B"); g.InitiateRedraw();
      g.LinkEvent("OnDraw"); g.InitiateRedraw();`;
    expect(await messages(script)).toEqual(['b']);
  });

  it.each([
    ['a window', WINDOW, ['0', '1', '2']],
    ['no limiter', `${WINDOW} g.FrameLimiter(0);`, ['0', '1', '2']],
    ['no window', 'g := GI.Init(, , 1, 1);', ['0', '1', '2']],
    ['a late start', `${WINDOW} Sleep(7);`, ['0', '1', '2']],
    ['a fixed rate', `${WINDOW} g.FrameLimiter(2, 20);`, ['0', '3', '6']],
    ['a time that was set', `${WINDOW} g.WorldTime := 1;`, ['60', '61', '62']],
  ])('WorldTime with %s', async (_, start, expected) => {
    expect(await messages(`${start} ${SHOW_TIME} ${LOOP}`, { frames: 3 })).toEqual(expected);
  });

  it('spends one period on a turn that draws several GIs', async () => {
    const turn = `${SHOW_TIME} While 1 Do h.InitiateRedraw(); g.InitiateRedraw(); EndDo;`;
    for (const start of [WINDOW, 'g := GI.Init(, , 1, 1);']) {
      expect(await messages(`h := GI.Init(, , 1, 1); ${start} ${turn}`, { frames: 3 })).toEqual(['0', '1', '2']);
    }
  });

  it('WorldTimeSafe waits for the frame of another thread, and WorldTime does not', async () => {
    const script = `${WINDOW}
      Function Draw() Sleep(5); Message("drawn"); EndFunction
      Function Other() Sleep(1); Message("plain " + g.WorldTime); g.WorldTimeSafe := 9; Message(g.WorldTimeSafe); EndFunction
      g.LinkEvent("OnDraw", "Draw"); Mutex.ExecuteFunctionInSeparateThread("Other", 1); g.InitiateRedraw();`;
    expect(await messages(script)).toEqual(['plain 0', 'drawn', '9']);
  });

  it('gives the nominal statistics on the virtual clock', async () => {
    const script = `${WINDOW} g.FrameLimiter(2, 25); g.InitiateRedraw();
      g.RenderStats(rate, cpu); g.RenderStats2(gpu); g.RenderStats(); Message("" + rate + " " + cpu + " " + gpu);`;
    expect(await messages(script)).toEqual(['25 0 0']);
  });

  it('AntiAliasing softens edges, and switches with the picture kept', async () => {
    const triangle =
      'g.glBegin(GI.GL_TRIANGLES); g.glVertex2f(-1, -1); g.glVertex2f(1, -0.7); g.glVertex2f(0, 1); g.glEnd();';
    const greys = async (before, after = '') => {
      const { picture } = await render(`g := GI.Init(, , 16, 16); ${before} ${triangle} ${after}`);
      return countPixels(picture, ([red]) => red > 0 && red < 255);
    };
    expect(await greys('g.AntiAliasing(1); g.AntiAliasing();')).toBe(0);
    expect(await greys('g.AntiAliasing(1);', 'g.AntiAliasing(0);')).toBeGreaterThan(10);
  });

  it('the 3D perspective has a vertical angle and a depth test', async () => {
    const script = `g := GI.Init(, , 8, 4); g.WorldPerspective();
      Function Wall(z) g.glPushMatrix(); g.glTranslatef(0, 0, z); g.glRectf(-1, -1, 1, 1); g.glPopMatrix(); EndFunction
      g.glColor3f(1, 0, 0); Wall(-2); g.glColor3f(0, 0, 1); g.glScalef(3, 3, 1); Wall(-3);`;
    expect(sketch((await render(script)).picture)).toEqual(['..bbbb..', '..brrb..', '..brrb..', '..bbbb..']);
  });

  it('the camera turns about its own position, and keeps omitted values', async () => {
    const script = `${pixelScene(4, 4)} Put(g, "", red, 3, 2); g.MoveAndRotate(, , , , , 90); Frame();`;
    expect(sketch((await render(script)).picture)).toEqual(['.r..', '....', '....', '....']);
  });

  it('type 2 leaves the matrices alone while no camera is set', async () => {
    const script = `g := GI.Init(, , 4, 1); g.WorldPerspective(1, 0.5); g.WorldPerspective(2); g.glTranslatef(-1, 0, 0);
      g.InitiateRedraw(); g.glRectf(1, -1, 2, 1);`;
    expect(sketch((await render(script)).picture)).toEqual(['..w.']);
  });

  it('the text perspective counts pixels from the top left, and gives the world back', async () => {
    const script = `${pixelScene(3, 2)} Frame(); g.glEnable(GI.GL_DEPTH_TEST); g.glTranslatef(2, 0, 0);
      g.TextWorldPerspective(); Message(g.glIsEnabled(GI.GL_DEPTH_TEST)); g.glColor3f(1, 0, 0); g.glRectf(0, 0, 1, 1);
      g.TextWorldPerspective(0); Message(g.glIsEnabled(GI.GL_DEPTH_TEST)); g.glColor3f(0, 0, 1); g.glRectf(0, 0, 1, 1);`;
    const result = await render(script);
    expect(sketch(result.picture)).toEqual(['r..', '..b']);
    expect(result.messages).toEqual(['0', '1']);
  });

  it('the aspect and the viewport follow a resize', async () => {
    const script = `${WINDOW} g.WorldPerspective(1);
      Function Draw(gi) gi.glClear(GI.GL_COLOR_BUFFER_BIT); gi.glRectf(-1, -1, 1, 1); EndFunction
      g.LinkEvent("OnDraw", "Draw"); ${LOOP}`;
    const { picture } = await render(script, { frames: 2, input: inFrame(2, { type: 'resize', width: 6, height: 2 }) });
    expect(sketch(picture)).toEqual(['..ww..', '..ww..']);
  });

  it('a window that redraws on request paints once, and then once for any number of requests', async () => {
    const script = `g := GI.Init(Form.Canvas, , 0); ${SHOW_TIME} Var calls; calls := 0;
      Function OnTimer()
        calls := calls + 1;
        If calls = 2 Then Form.SetTimer(0); EndIf;
        g.InitiateRedraw(); g.InitiateRedraw(); Message("asked");
      EndFunction
      Form.SetTimer(105);`;
    const result = await render(script);
    expect(result.messages).toEqual(['0', 'asked', '6', 'asked', '12']);
    expect(result.frames).toBe(3);
  });

  it('such a window may ask for its own next frame', async () => {
    const script = `g := GI.Init(Form.Canvas, , 0);
      Function Draw(gi) Message(Round(gi.WorldTime * 60, 6)); gi.InitiateRedraw(); EndFunction g.LinkEvent("OnDraw", "Draw");`;
    expect(await messages(script, { frames: 3 })).toEqual(['0', '1', '2']);
    expect(await messages(`${script} g.FrameLimiter(2, 20);`, { frames: 3 })).toEqual(['0', '3', '6']);
  });

  it('such a window takes recorded input by ticks, and repaints after a resize', async () => {
    const script = `g := GI.Init(Form.Canvas, , 0); ${SHOW_TIME} ${SHOW_INPUT}`;
    const input = [
      ...inFrame(1, { type: 'focus' }),
      ...inFrame(5, { type: 'blur' }),
      ...inFrame(31, { type: 'resize', width: 2, height: 2 }),
    ];
    expect(await messages(script, { input })).toEqual(['20 0 0 0 0', '0', '21 0 0 0 0', '30']);
  });

  it('translates keys by their place, with characters, repeats and modifiers', async () => {
    const input = inFrame(
      1,
      { type: 'keydown', code: 'KeyW', key: 'Ц', shiftKey: true },
      { type: 'keydown', code: 'ArrowLeft', key: 'ArrowLeft', repeat: true, ctrlKey: true, altKey: true },
      { type: 'keyup', code: 'KeyW' },
      { type: 'blur' },
    );
    expect(await messages(`${WINDOW} ${SHOW_INPUT} ${LOOP}`, { frames: 1, input })).toEqual([
      '11 87 0 0 1',
      '13 1062 0 0 1',
      '11 37 1 0 6',
      '12 87 0 0 0',
      '12 37 0 0 0',
      '21 0 0 0 0',
    ]);
  });

  it('translates moves, buttons and the wheel', async () => {
    const input = inFrame(
      1,
      { type: 'mousemove', offsetX: 1, offsetY: 1 },
      { type: 'mousemove', offsetX: 5, offsetY: 6 },
      { type: 'mousedown', button: 2 },
      { type: 'mouseup', button: 1, offsetX: 7, offsetY: 8 },
      { type: 'wheel', deltaY: 53 },
    );
    const expected = ['0 0 5 6 0', '1 2 5 6 0', '2 3 7 8 0', '3 -120 7 8 0'];
    expect(await messages(`${WINDOW} ${SHOW_INPUT} ${LOOP}`, { frames: 1, input })).toEqual(expected);
  });

  it('KeyDown polls', async () => {
    const script = `${WINDOW} While 1 Do g.InitiateRedraw(); Message(g.KeyDown(_VK_SPACE)); EndDo;`;
    const input = [...inFrame(2, { type: 'keydown', code: 'Space' }), ...inFrame(4, { type: 'keyup', code: 'Space' })];
    expect(await messages(script, { frames: 5, input })).toEqual(['0', '1', '1', '0']);
  });

  it.each([
    ['two Shifts', '_VK_SHIFT', ['+ShiftLeft', '+ShiftRight', '-ShiftLeft shifted', '-ShiftRight'], '1110'],
    ['two Shifts, one release reported', '_VK_SHIFT', ['+ShiftLeft', '+ShiftRight', '-ShiftRight'], '110'],
    ['two Enters', '_VK_RETURN', ['+Enter', '+Enter', '+NumpadEnter', '-Enter', '-NumpadEnter'], '11110'],
  ])('KeyDown holds until the last key of a code is up: %s', async (_, key, steps, expected) => {
    const script = `${WINDOW} While 1 Do g.InitiateRedraw(); Message(g.KeyDown(${key})); EndDo;`;
    const input = steps.map((step, index) => {
      const [code, shifted] = step.slice(1).split(' ');
      return { frame: index + 1, type: step[0] === '+' ? 'keydown' : 'keyup', code, shiftKey: Boolean(shifted) };
    });
    expect((await messages(script, { frames: steps.length + 1, input })).join('')).toBe(expected);
  });

  it('captures the mouse as MouseMode says', async () => {
    const script = `${WINDOW} Function Say() Message(g.MouseCaptured); EndFunction
      g.CaptureMouse(); Say(); g.MouseMode(2, 1); Say(); g.CaptureMouse(); Say(); g.ReleaseMouse(); Say();
      g.MouseMode(1); Say(); g.ReleaseMouse(); Say(); g.InitiateRedraw(); Say(); g.MouseMode(0); Say();`;
    expect((await messages(script, { input: inFrame(1, { type: 'mousedown' }) })).join('')).toBe('00101010');
  });

  it("reports a captured mouse's moves as one sum from the centre, and Esc when the lock is lost", async () => {
    const move = { type: 'mousemove', movementX: 3, movementY: -1 };
    const input = [
      ...inFrame(1, move, { type: 'focus' }, move),
      ...inFrame(2, move, { type: 'pointerlockchange', locked: false }),
    ];
    const script = `${WINDOW} g.MouseMode(1); ${SHOW_INPUT} g.InitiateRedraw(); g.InitiateRedraw(); Message(g.MouseCaptured);`;
    expect(await messages(script, { width: 21, height: 10, input })).toEqual([
      '20 0 0 0 0',
      '0 0 16 3 0',
      '0 0 13 4 0',
      '11 27 0 0 0',
      '12 27 0 0 0',
      '0',
    ]);
  });

  it('replays a recording made under pointer lock as the browser ran it', async () => {
    const input = [
      ...inFrame(1, { type: 'pointerlockchange', locked: false }),
      ...inFrame(2, { type: 'mousedown' }),
      ...inFrame(3, { type: 'pointerlockchange', locked: true }),
    ];
    const script = `${WINDOW} g.MouseMode(1); While 1 Do g.InitiateRedraw(); Message(g.MouseCaptured); EndDo;`;
    expect(await messages(script, { frames: 4, input })).toEqual(['0', '0', '1']);
  });

  it('a second GI on an element takes the window over', async () => {
    const script = `old := GI.Init(Form.Canvas, , 0); g := GI.Init(Form.Canvas.Handle);
      g.glClearColor(0, 1, 0, 1); g.glClear(GI.GL_COLOR_BUFFER_BIT); old.InitiateRedraw();`;
    const { picture, frames } = await render(script, { width: 2, height: 2 });
    expect([colourAt(picture, 0, 0), frames]).toEqual(['green', 0]);
  });

  it('the form opens, keeps a caption, times and closes', async () => {
    const script = `Message(Form.IsFullyInitialized); Form.Caption := "Title"; ThisForm.SetTimer(50); start := Date();
      Function OnTimer()
        Message("" + Form.ThisForm.IsFullyInitialized + " " + GetPeriodMs(start));
        If GetPeriodMs(start) >= 100 Then Form.Close(); Message("never"); EndIf;
      EndFunction
      Function OnClose() Message(Form.Caption + " " + Form.Canvas.Name + " " + (Form.CANVAS = Form.canvas)); EndFunction`;
    expect(await messages(script)).toEqual(['0', '1 50', '1 100', 'Title Canvas 1']);
    await expect(render('Form.SetTimer(5);')).rejects.toThrow(/OnTimer/);
  });
});
