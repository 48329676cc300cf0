import { once } from 'node:events';
import { chmodSync, cpSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { packagePath } from '../package-root.ts';
import { descendantsOf, stillRunning } from '../test-support/processes.ts';
import { outcomeOf, Sandbox } from '../test-support/sandbox.ts';
import { filled } from '../test-support/scripts.ts';

const PATIENCE = { timeout: 30_000 };
const FILES = {
  'draw.sf': filled('1,0,0'),
  'busy.sf': `${filled('1,0,0')} Message("up"); While 1 Do EndDo;`,
  'plain.sf': 'Message(1);',
};

async function withDisplay(child) {
  await vi.waitFor(() => expect(descendantsOf(child.pid).map(({ name }) => name)).toContain('Xvfb'), PATIENCE);
  return descendantsOf(child.pid);
}

describe.runIf(process.platform === 'linux')('the private display', () => {
  it.each(['SIGINT', 'SIGKILL', 'SIGABRT'])('ends when Node gets %s', async (signal) => {
    const child = new Sandbox(FILES).start('run', 'busy.sf');
    await once(child.stdout, 'data');
    const started = await withDisplay(child);
    child.kill(signal);
    await vi.waitFor(() => expect(stillRunning([{ pid: child.pid }, ...started])).toEqual([]), PATIENCE);
  });

  it('ends, as do the workers, when `test` is killed while they cannot answer', async () => {
    const child = new Sandbox(FILES).start('test', 'busy.sf');
    const started = await withDisplay(child);
    for (const { pid, name, parent } of started)
      if (parent === child.pid && name !== 'sh') process.kill(pid, 'SIGSTOP');
    child.kill('SIGKILL');
    await vi.waitFor(() => expect(stillRunning(started)).toEqual([]), PATIENCE);
  });

  it.each([
    [
      'draws',
      'While 1 Do Try g.glRectf(0,0,1,1); g.glFinish(); Except EndTry; EndDo;',
      1,
      /^a\.sf:1:.*Xvfb.* has ended/,
    ],
    ['has done its drawing', 'Sleep(500);', 0, /^$/],
  ])('leaves no X error when it dies under a script that %s', async (_, rest, code, message) => {
    const child = new Sandbox({ 'a.sf': `g:=GI.Init(,,8,8); Message("up"); ${rest}` }).start(
      'run',
      'a.sf',
      '--clock',
      'real',
    );
    const outcome = outcomeOf(child);
    await once(child.stdout, 'data');
    for (const { pid, name } of descendantsOf(child.pid)) if (name === 'Xvfb') process.kill(pid, 'SIGKILL');
    expect(await outcome).toMatchObject({ code, err: expect.stringMatching(message) });
    expect((await outcome).err).not.toMatch(/XIO|X connection/);
  });

  it('serves runs started together, and stands in for a display that is gone', async () => {
    const box = new Sandbox(FILES);
    box.env.DISPLAY = ':31999';
    const outcomes = await Promise.all([1, 2, 3].map(() => box.sunflurry('run', 'draw.sf', '--out', 'a.png')));
    expect(outcomes).toEqual(Array(3).fill({ code: 0, out: '', err: 'Saved a.png\n' }));
  });

  it('stands in for a display that refuses the connection', async () => {
    const box = new Sandbox(FILES);
    box.env.DISPLAY = 'unix/:31999';
    expect(await box.sunflurry('run', 'draw.sf')).toMatchObject({ code: 0, out: '' });
  });

  it('gives the cause and the remedy when Xvfb is missing or fails', async () => {
    const box = new Sandbox({ ...FILES, 'bin/Xvfb': '#!/bin/sh\necho no screens >&2' });
    box.env.PATH = box.root;
    const { code, err } = await box.sunflurry('run', 'draw.sf');
    expect([code, err]).toEqual([
      1,
      expect.stringMatching(/^draw\.sf:1:.*Xvfb is not installed.*install Xvfb.*--browser/s),
    ]);
    chmodSync(box.path('bin/Xvfb'), 0o755);
    box.env.PATH = box.path('bin');
    expect((await box.sunflurry('run', 'draw.sf')).err).toContain('Xvfb did not start: no screens');
  });
});

it('runs a script without graphics when gl is not installed, and tells one with graphics what to install', async () => {
  const box = new Sandbox({ ...FILES, 'package.json': '{"type":"module"}' });
  cpSync(packagePath('dist', 'node'), box.path('dist'), { recursive: true });
  box.env.NODE_PATH = undefined;
  const run = (script) => outcomeOf(box.startNode('dist/cli.js', 'run', script));
  expect(await run('plain.sf')).toEqual({ code: 0, out: '1\n', err: '' });
  expect((await run('draw.sf')).err).toMatch(/gl is not installed.*npm install .*--browser/s);
});
