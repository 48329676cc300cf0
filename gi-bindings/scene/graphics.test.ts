// Graphics as a host drives it: live input, a real clock, and surfaces that show frames.
import { afterEach, expect, it } from 'vitest';
import { parser } from '../../lang/parser.ts';
import { closeContext, liveObjects, openContext } from '../../node-host/gl/contexts.ts';
import { realClock } from '../../node-host/real-clock.ts';
import { Script } from '../script/script.ts';
import { pixelScene } from '../test-support/pixel-scene.ts';
import { Graphics } from './graphics.ts';

const ON_REQUEST = `g := GI.Init(Form.Canvas, , 0);
  Function Input(gi, extra, type, key) Message("" + type + " " + key); gi.InitiateRedraw(); EndFunction
  g.LinkEvent("OnNewInput", "Input");`;

let script: Script;
afterEach(() => script.dispose());

function start(text, options = {}, surface = {}) {
  const seen = { messages: [], warnings: [], recording: [], presented: 0, leftAtClose: undefined, listener: undefined };
  const host = {
    openContext,
    closeContext: (gl) => {
      seen.leftAtClose = liveObjects(gl);
      closeContext(gl);
    },
    openSurface: (_name, index) =>
      index > 1
        ? undefined
        : {
            width: 4,
            height: 4,
            present: () => seen.presented++,
            listen: (listener) => {
              seen.listener = listener;
              return () => {
                seen.listener = undefined;
              };
            },
            ...surface,
          },
  };
  script = new Script(text, host, {
    parser,
    clock: 'virtual',
    onMessage: (message) => seen.messages.push(message),
    onDiagnostic: ({ message }) => seen.warnings.push(message),
    onInput: (event) => seen.recording.push(event),
    ...options,
  });
  return seen;
}

/** A real clock whose time the test sets. Each display refresh takes 20 ms. */
function testClock() {
  const clock = {
    time: 0,
    ticks: 0,
    now: () => clock.time,
    localTime: () => 0,
    requestTick: (callback) => {
      clock.ticks++;
      const timer = setTimeout(() => {
        clock.time += 20;
        callback();
      });
      return () => clearTimeout(timer);
    },
  };
  return clock;
}

it('an idle window asks the host for nothing, and wakes for input', async () => {
  const clock = testClock();
  const seen = start(ON_REQUEST, { clock });
  await script.run();
  await new Promise((resolve) => setTimeout(resolve, 30));
  expect([clock.ticks, seen.presented]).toEqual([1, 1]);
  seen.listener({ type: 'keydown', code: 'KeyA' });
  await script.run();
  expect([seen.messages, seen.presented]).toEqual([['11 65'], 2]);
});

it('measures the frame rate, and the time of a frame without its wait', async () => {
  const clock = testClock();
  const work = () => {
    clock.time += 5;
  };
  const text = `g := GI.Init(Form.Canvas); Function Draw() Work(); EndFunction g.LinkEvent("OnDraw", "Draw");
    For i := 1 To 30 Do g.InitiateRedraw(); EndDo; g.RenderStats(rate, time); Message("" + rate + " " + time + " " + g.WorldTime);`;
  const seen = start(text, { clock, functions: { Work: work } });
  await script.run();
  expect(seen.messages).toEqual(['40 5 0.725']);
});

it('keeps to a fixed rate in real time, even when OnDraw sets it anew', async () => {
  const text = `g := GI.Init(Form.Canvas); Function Draw(gi) gi.FrameLimiter(2, 100); EndFunction g.LinkEvent("OnDraw", "Draw");
    For i := 1 To 6 Do g.InitiateRedraw(); EndDo; Message(g.WorldTime > 0.045);`;
  const seen = start(text, { clock: realClock });
  await script.run();
  expect(seen.messages).toEqual(['1']);
});

it('steps a window that redraws on request by the frames that it draws', async () => {
  const seen = start(`${ON_REQUEST} Function OnTimer() EndFunction Form.SetTimer(10);`);
  await script.step();
  expect(script.frame).toBe(1);
  await script.step();
  expect([script.frame, seen.warnings]).toEqual([1, [expect.stringMatching(/timer rests/)]]);
  script.send({ type: 'keydown', code: 'KeyB' });
  await script.step();
  expect([script.frame, seen.messages]).toEqual([2, ['11 66']]);
  expect(() => script.send({ type: 'keydown' })).toThrow(/keydown needs "code"/);
});

it('records live input so that a replay repeats the run', async () => {
  const text = `g := GI.Init(Form.Canvas); g.MouseMode(1);
    Function Input(gi, extra, type, a1, x) Message("" + gi.WorldTime + " " + type + " " + x + " " + gi.MouseCaptured); EndFunction
    g.LinkEvent("OnNewInput", "Input"); While 1 Do g.InitiateRedraw(); EndDo;`;
  const locks = [];
  const live = start(text, {}, { lockPointer: (locked) => locks.push(locked) });
  const move = { type: 'mousemove', offsetX: 1, offsetY: 1, movementX: 7, movementY: 0 };
  for (const events of [[move], [{ type: 'mousedown' }], [{ type: 'pointerlockchange', locked: true }, move, move]]) {
    await script.step(2);
    for (const event of events) live.listener(event);
  }
  await script.step();
  script.dispose();
  expect(locks).toEqual([true, false]);
  expect(live.messages.at(-1)).toMatch(/^0.0833+ 0 16 1$/);
  const replay = start(text, { input: JSON.parse(JSON.stringify(live.recording)), frames: 7 });
  await script.run();
  expect(replay.messages).toEqual(live.messages);
});

it('keeps input that is sent before the GI exists', async () => {
  const seen = start(`GI.Init(, , 1, 1); ${ON_REQUEST}`);
  script.send({ type: 'focus' });
  await script.run();
  expect(seen.messages).toEqual(['20 0']);
});

it('shows a single buffer at each flush, and a double one only after a frame', async () => {
  const seen = start('a := GI.Init(Form.A, , 1, 0); b := GI.Init(Form.B); a.glFlush(); a.glFinish(); b.glFlush();');
  await script.run();
  expect(seen.presented).toBe(2);
});

it('names the elements that the form has when the host refuses one', async () => {
  start('c := Form.C; GI.Init(Form.A); GI.Init(Form.B); GI.Init(c);');
  await expect(script.run()).rejects.toThrow(/no element C. It has A, B/);
});

it('frees everything at dispose', async () => {
  const seen = start(
    `${pixelScene()} GI.Init(Form.A).AntiAliasing(1); For i := 1 To 50 Do Put(g, "", red); EndDo; Frame();`,
  );
  await script.run();
  script.dispose();
  expect([seen.leftAtClose, seen.listener]).toEqual([0, undefined]);
});

it('keeps few of the GIs that a loop makes and drops', async () => {
  let most = 0;
  const note = () => {
    most = Math.max(most, script.runtime.service(Graphics).main.context.device.liveResources);
  };
  start('For i := 1 To 1000 Do g := GI.Init(, , 16, 16); g.glRectf(0, 0, 1, 1); Note(); EndDo;', {
    functions: { Note: note },
  });
  await script.run();
  expect(most).toBeLessThan(500);
});

it('keeps a GI or an object that only the embedder holds', async () => {
  const text = `Function Make() g := GI.Init(, , 1, 1); g.glClearColor(0, 1, 0, 1); g.glClear($4000); Exit g.AddObject(); EndFunction
    Function Churn() For i := 1 To 200 Do GI.Init(, , 1, 1); EndDo; EndFunction
    Function Read(object) object.GI.glReadPixels(0, 0, 1, 1, GI.GL_RGB, GI.GL_UNSIGNED_BYTE, colour); Exit colour; EndFunction`;
  start(text);
  const object = await script.call('Make');
  await script.call('Churn');
  expect(await script.call('Read', object)).toEqual([0, 255, 0]);
});
