import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { meddle } from '../../interpreter/test-support/meddle.ts';
import { fuzzSeeds } from '../../lang/test-support/fuzz.ts';
import { createScript } from '../../node-host/create-script.ts';
import { attachDebugger } from './attach.ts';

const SCENE = `g:=GI.Init(Form.View); g.LinkEvent("OnDraw","Draw");
box:=g.AddObject("box"); box.Speed:=2; box.AddObject("lid"); box.AddMethod("Jump","Jump");
Function Jump(self) self.Speed:=0; EndFunction
Function Draw(g)
  g.glClearColor(1,0,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);
  g.glClearColor(0,1,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);
EndFunction
While 1 Do g.InitiateRedraw(); EndDo;`;

test('steps by frames, and shows the object tree and the picture in the middle of a frame', async () => {
  const script = createScript({ name: 'scene.sf', text: SCENE }, { width: 4, height: 4 });
  let onStop = null;
  const session = attachDebugger(script, {
    onStop: (stop) => onStop(stop),
    scopes: () => [{ name: 'Extra', variables: () => [] }],
  });
  const stopAfter = (action) =>
    new Promise((resolve) => {
      onStop = resolve;
      action();
    });
  session.setBreakpoints('scene.sf', [{ line: 6 }]);
  await stopAfter(() => script.resume());
  expect([script.frame, ...script.readPixels().data.slice(0, 3)]).toEqual([0, 255, 0, 0]);
  expect(
    session
      .stack()[0]
      .scopes()
      .map(({ name }) => name),
  ).toEqual(['Locals', 'Module', 'OpenGL', 'Extra']);
  const [box] = session.look('g').members();
  const [speed, lid] = box.members();
  expect([box.name, speed.value, lid.name]).toEqual(['child 1 box', '2', 'child 1 lid']);
  expect(speed.assign('5').value).toBe('5');
  expect(() => session.look('box.Jump')).toThrow('would run code');
  expect(session.look('box.Speed').value).toBe('5');

  session.setBreakpoints('scene.sf', []);
  for (const frame of [1, 2]) {
    expect(await stopAfter(() => session.stepFrame())).toMatchObject({ reason: 'frame' });
    expect([script.frame, ...script.readPixels().data.slice(0, 3)]).toEqual([frame, 0, 255, 0]);
  }
  script.dispose();
});

test.each(['tetris', 'orrery'])('%s draws the same with random stops and steps', async (name) => {
  const text = readFileSync(new URL(`../../samples/${name}/${name}.sf`, import.meta.url), 'utf8');
  const play = async (seed?) => {
    const script = createScript({ name, text }, { width: 96, height: 128 });
    const meddling = seed && meddle((options) => attachDebugger(script, options), name, text, seed, 60);
    await script.step(12);
    const outcome = [script.frame, script.runtime.now(), Buffer.from(script.readPixels().data).toString('base64')];
    script.dispose();
    if (meddling) expect(meddling.stops).toBeGreaterThan(10);
    return outcome;
  };
  const plain = await play();
  for (const seed of fuzzSeeds(2, 50)) expect(await play(seed)).toEqual(plain);
});
