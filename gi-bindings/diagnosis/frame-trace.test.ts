import { expect, it } from 'vitest';
import { method, objectType } from '../../interpreter/tables/member.ts';
import { runScript } from '../../node-host/create-script.ts';
import { pixelScene } from '../test-support/pixel-scene.ts';

async function trace(text, traceFrame) {
  const printed = [];
  await runScript({ name: 'a.sf', text }, { traceFrame, onTrace: (lines) => printed.push(lines) });
  return printed.join('\n').split('\n');
}

const SCRIPT = `g := GI.Init(, , 8, 8); g.LinkEvent("OnDraw", "Draw");
Function Draw(g)
  g.glClear(16640);
  g.glBegin(7); For i := 1 To 4 Do g.glVertex2f(i mod 2, g.WorldTime * 60); EndDo; g.glEnd();
  g.glRectf(0, 0, 1, 1);
  g.glEnable(3042); g.glBlendFunc(0, 1); g.glLightfv(16384, 4611, List.Create(0, 1, 0.5, 0));
  g.glRectf(0, 0, 1, 1); g.glDisable(3042);
EndFunction
For frame := 1 To 3 Do g.InitiateRedraw(); EndDo;`;

it('lists the calls of one frame by name, with the draws that they merged into', async () => {
  expect(await trace(SCRIPT, 2)).toEqual([
    'Frame 2: 14 calls, 2 draws',
    'a.sf:9  InitiateRedraw()',
    'a.sf:3  glClear(GL_COLOR_BUFFER_BIT or GL_DEPTH_BUFFER_BIT)',
    'a.sf:4  glBegin(GL_QUADS)',
    ...[1, 0, 1, 0].map((x) => `a.sf:4  glVertex2f(${x}, 1)`),
    'a.sf:4  glEnd()  -> draw 1',
    'a.sf:5  glRectf(0, 0, 1, 1)  -> draw 1',
    'a.sf:6  glEnable(GL_BLEND)',
    'a.sf:6  glBlendFunc(GL_ZERO, GL_ONE)',
    'a.sf:6  glLightfv(GL_LIGHT0, GL_POSITION, [0, 1, 0.5, 0])',
    'a.sf:7  glRectf(0, 0, 1, 1)  -> draw 2',
    'a.sf:7  glDisable(GL_BLEND)',
    'draw 1: 12 vertices from 2 calls, at a.sf:4 and a.sf:5',
    'draw 2: 6 vertices from 1 call, at a.sf:7',
  ]);
});

it('leaves the members that a library adds to GI in place', async () => {
  const Answer = method({ doc: '', origin: 'ours', params: [], run: () => 42 });
  const libraries = [{ types: [objectType({ name: 'GI', doc: '', origin: 'ours', members: { Answer } })] }];
  const { messages } = await runScript('Message(GI.Init(, , 1, 1).Answer());', { libraries, traceFrame: 1 });
  expect(messages).toEqual(['42']);
});

it('takes a run with no frames for one, and says so of a frame that never came', async () => {
  expect(await trace('g := GI.Init(, , 8, 8); g.glRectf(0, 0, 1, 1);', 1)).toContain(
    'a.sf:1  glRectf(0, 0, 1, 1)  -> draw 1',
  );
  expect(await trace(SCRIPT, 9)).toEqual(['There is no frame 9: the script drew 3 frames.']);
});

it('lists the calls on objects, and the models that a frame draws by itself', async () => {
  const lines = await trace(`${pixelScene()} o := Put(g, "", red); Frame(); o.MoveRotateAndScale(2, , 1); Frame();`, 2);
  expect(lines.join('\n')).toMatch(/MoveRotateAndScale\(2, , 1\)\n.*\n.*\n +\(models of objects\) {2}-> draw 1/);
});
