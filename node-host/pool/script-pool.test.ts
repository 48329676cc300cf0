import { afterAll, describe, expect, it } from 'vitest';
import { createPool, runScript, ScriptError, ScriptFailure } from '../index.ts';
import { outcomeOf, Sandbox } from '../test-support/sandbox.ts';
import { ENDLESS, filled } from '../test-support/scripts.ts';

const pool = createPool({ workers: 1, queue: 2 });
afterAll(() => pool.close());

describe('a run in a pool', () => {
  it('gives the result that runScript gives', async () => {
    const text = `t:=Text.Create(); t.Load("a.txt"); Message(t[1]+n); t.Save("b.txt"); ${ENDLESS}`;
    const input = [{ frame: 1, type: 'keydown', code: 'KeyW' }];
    const options = { globals: { n: 2n ** 60n }, files: { 'a.txt': 'я' }, width: 3, height: 2, input };
    expect(await pool.runScript(text, options)).toEqual(await runScript(text, options));
  });

  it('gives each picture, file and argument a buffer that holds nothing else', async () => {
    const heard = [];
    const { picture, files } = await pool.runScript(
      `${filled('1,0,0')} b:=Buffer.Create(3); b.Save("a"); b.Save("b"); Take(List.Create(b,b));`,
      { functions: { Take: (list) => heard.push(...list) }, onSave: (_, bytes) => heard.push(bytes) },
    );
    const all = [picture.data, files.a, files.b, ...heard];
    expect(all.map(({ buffer }) => buffer.byteLength)).toEqual([picture.data.length, 3, 3, 3, 3, 3, 3]);
  });

  it('leaves the picture out when asked to, and refuses a misspelt option', async () => {
    for (const run of [pool.runScript, runScript]) {
      expect(await run(filled('1,0,0'), { picture: false })).toMatchObject({ picture: undefined });
      await expect(run('', { pictur: false })).rejects.toThrow('Did you mean picture?');
    }
  });

  it("calls the caller's functions, files and listeners, in order", async () => {
    const heard = [];
    await pool.runScript('Message(1); Message(Twice(2)); t:=Text.Create(); t.Load("a"); t.Save("b"); Message(t[1]);', {
      functions: { Twice: async (n) => heard.push('call') && 2 * n },
      files: { read: () => Buffer.from('read'), write: (path) => void heard.push(`write ${path}`) },
      onMessage: (text) => heard.push(text),
      onSave: (path) => heard.push(`saved ${path}`),
    });
    expect(heard).toEqual(['1', 'call', '4', 'write b', 'saved b', 'read']);
  });

  it('fails as runScript does', async () => {
    const cause = new Error('broken');
    const fail = () => Promise.reject(cause);
    const functions = { Fail: fail, Lost: () => Promise.reject(new ScriptError('file', 'lost')), Give: () => fail };
    for (const text of ['x:=(;', '\nx:=1/0;', 'Fail();', 'Lost();']) {
      const [there, here] = await Promise.all(
        [pool.runScript, runScript].map((run) => run(text, { functions }).catch((error) => error)),
      );
      expect(there).toBeInstanceOf(ScriptFailure);
      expect([there.message, there.cause]).toEqual([here.message, here.cause]);
    }
    await expect(pool.runScript('Give();', { functions })).rejects.toMatchObject({ diagnostics: [{ code: 'host' }] });
    await expect(pool.runScript(`${filled('0,0,0')} Fail(g);`, { functions })).rejects.toThrow('such as a GI');
    await expect(pool.runScript('', { frames: 0 })).rejects.toThrow(RangeError);
    await expect(pool.runScript('', { libraries: [{}] })).rejects.toThrow('host module');
    await expect(pool.runScript('Message(1); While 1 Do EndDo;', { onMessage: fail })).rejects.toMatchObject({ cause });
  });

  it('copies its options at once, and is refused when the queue is full', async () => {
    const globals = { n: 0 };
    const runs = [1, 2, 3, 4].map((n) => pool.runScript('Message(n);', { globals: Object.assign(globals, { n }) }));
    expect(pool.pending).toBe(3);
    const outcomes = runs.map((run) =>
      run.then(
        ({ messages }) => messages[0],
        ({ diagnostics }) => diagnostics[0].code,
      ),
    );
    expect(await Promise.all(outcomes)).toEqual(['1', '2', '3', 'busy']);
  });

  it('is aborted whether it runs or waits', async () => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onMessage: () => stop.abort() };
    const runs = [1, 2].map(() => pool.runScript('Message(1); While 1 Do EndDo;', options).catch((error) => error));
    expect(await Promise.all(runs)).toMatchObject(Array(2).fill({ diagnostics: [{ code: 'abort' }] }));
    expect(pool.pending).toBe(0);
  });
});

it('loads a host module once, kills a run that is stuck in it, and lets the program end', async () => {
  const box = new Sandbox({
    'host.js':
      'let n = 0; console.error("up"); export default { functions: { Next: () => ++n, Hang() { for (;;); } } };',
    'a.js': `import { createPool } from 'sunflurry-host/node';
      const pool = createPool({ workers: 1, host: 'host.js' });
      const run = (text, timeout) => pool.runScript(text, { timeout }).then((r) => r.messages[0], (e) => e.diagnostics[0].code);
      const next = 'Message(Next());';
      console.log(...await Promise.all([run(next), run(next), run('Hang();', 0.1), run(next)]));`,
  });
  box.installPackage();
  expect(await outcomeOf(box.startNode('a.js'))).toEqual({ code: 0, out: '1 2 timeout 1\n', err: 'up\nup\n' });
});
