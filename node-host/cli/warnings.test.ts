import { expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';

it('prints warnings in run and test without failing them, and traces a frame', async () => {
  const box = new Sandbox({
    'a.sf': 'g := GI.Init(Form.Canvas);\nWhile 1 Do\n  g.glRectf(10, 10, 50, 50);\n  g.InitiateRedraw();\nEndDo;',
  });
  const warning = expect.stringMatching(/a\.sf:3:5: warning: The picture is empty: .*TextWorldPerspective/);
  const [ran, tested] = await Promise.all([
    box.sunflurry('run', 'a.sf', '--size', '8x8', '--trace-frame', '2'),
    box.sunflurry('test', 'a.sf', '--size', '8x8', '--frames', '2', '--update'),
  ]);
  expect([ran, tested]).toMatchObject([
    { code: 0, err: warning },
    { code: 0, err: warning },
  ]);
  expect(ran.out).toMatch(/^Frame 2: 2 calls, 1 draw\na\.sf:3 {2}glRectf\(10, 10, 50, 50\) {2}-> draw 1\n/);
});
