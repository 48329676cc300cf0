import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createScript, runScript, ScriptFailure } from '../../node-host/index.ts';
import { ENDLESS } from '../../node-host/test-support/scripts.ts';

const SMALL = { width: 2, height: 2 };

function open(text, options) {
  const script = createScript(text, { ...SMALL, ...options });
  onTestFinished(() => script.dispose());
  return script;
}

describe('the frame cap', () => {
  const charts = 'g:=GI.Init(,,2,2); For i:=1 To 700 Do g.InitiateRedraw(); EndDo; Message("done");';

  it.each([
    ['leaves a GI without a window alone', charts, {}, { frames: 700, endedBy: 'script', messages: ['done'] }],
    ['stops a window', ENDLESS, {}, { frames: 600, endedBy: 'frameCap' }],
    ['gives way to frames', ENDLESS, { frames: 5, frameCap: 2 }, { frames: 5, endedBy: 'frames' }],
    ['is not the only way to stop', charts, { frames: 5 }, { frames: 5, endedBy: 'frames', messages: [] }],
  ])('%s', async (_, text, options, result) => {
    expect(await runScript(text, { ...SMALL, ...options })).toMatchObject(result);
  });
});

describe('call', () => {
  it('copies its arguments at once', async () => {
    const script = open('Function First(list) Exit list[1]; EndFunction');
    const reused = [0];
    const calls = [1, 2, 3].map((value) => script.call('First', reused.fill(value)));
    expect(await Promise.all(calls)).toEqual([1, 2, 3]);
  });

  it('answers after the first frame of a script that never ends', async () => {
    const script = open(`${ENDLESS} Function Drawn() Exit Count; EndFunction`);
    expect([await script.call('Drawn'), await script.call('Drawn'), script.frame]).toEqual([1, 1, 1]);
  });

  it('leaves such a script running on the real clock', async () => {
    const script = open(`${ENDLESS} Function Drawn() Exit Count; EndFunction`, { clock: 'real' });
    expect(await script.call('Drawn')).toBe(1);
    await vi.waitUntil(() => script.frame > 2, 60_000);
  });

  it.each([
    'g.glBegin(g.GL_POINTS);',
    'g.glNewList(1,g.GL_COMPILE); g.glColor3f(1,0,0);',
    'g.glNewList(1,g.GL_COMPILE_AND_EXECUTE); g.glBegin(g.GL_POINTS);',
  ])('that fails after %s leaves the script and its lists whole', async (opening) => {
    const script = open(`Var g; Function Fail() ${opening} x:=1/0; EndFunction
      g:=GI.Init(,,2,2); g.glNewList(1,g.GL_COMPILE); g.glColor3f(0,1,0); g.glEndList();
      While 1 Do g.InitiateRedraw(); g.glCallList(1); g.glRectf(-1,-1,1,1); EndDo;`);
    await script.step();
    await expect(script.call('Fail')).rejects.toThrow(/zero/);
    await script.step(2);
    expect([script.frame, ...script.readPixels().data.subarray(0, 3)]).toEqual([3, 0, 255, 0]);
  });
});

describe('a listener that fails', () => {
  const cause = new Error('broken');
  const faults = {
    throws: () => {
      throw cause;
    },
    rejects: () => Promise.reject(cause),
  };
  const text = `Function OnDraw(g) g.InitiateRedraw(); EndFunction
    g:=GI.Init(Form.Window); g.LinkEvent("OnDraw","OnDraw",1);
    While 1 Do Try Message(1); g.InitiateRedraw(); Except EndTry; EndDo;`;

  describe.each(Object.keys(faults))('and %s', (how) => {
    it.each(['onMessage', 'onDiagnostic', 'onFrame', 'onInput'])('as %s fails the run, past any Try', async (name) => {
      vi.spyOn(console, 'error').mockImplementation(() => {});
      const script = open(text, { [name]: faults[how] });
      script.send({ type: 'focus' });
      const failure = await script.run().catch((error) => error);
      expect(failure).toBeInstanceOf(ScriptFailure);
      expect(failure).toMatchObject({ cause, message: expect.stringContaining(`${name} failed: broken`) });
    });

    it('as onSave fails the save', async () => {
      const saving = runScript('Text.Create().Save("a.txt");', { onSave: faults[how] });
      await expect(saving).rejects.toMatchObject({ cause, diagnostics: [{ place: { line: 1 } }] });
    });

    it("on the script's own error keeps that error, and is logged", async () => {
      const log = vi.spyOn(console, 'error').mockImplementation(() => {});
      await expect(runScript('x:=1/0;', { onDiagnostic: faults[how] })).rejects.toThrow(/zero/);
      expect(log).toHaveBeenLastCalledWith(expect.objectContaining({ cause }));
    });
  });
});
