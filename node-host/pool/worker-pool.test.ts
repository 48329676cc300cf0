import { expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';
import { ProcessWorker } from './process-worker.ts';
import { WorkerPool } from './worker-pool.ts';

const WORKER = `process.on('message', ({ job: { act } }) => {
  if (act === 'crash') process.kill(process.pid, 'SIGSEGV');
  else if (act === 'exit') process.exit(3);
  else if (act === 'fill') for (const all = []; ; ) all.push([all.length]);
  else if (act === 'hang') for (;;);
  else process.send({ result: act === 'pid' || act === 'grow' ? process.pid : act, spent: act === 'grow' });
});
process.send({ spent: false });`;

function poolOf(workers) {
  const command = [new Sandbox({ 'worker.mjs': WORKER }).path('worker.mjs')];
  return new WorkerPool(() => ProcessWorker.start({ command, execArgv: ['--max-old-space-size=16'] }), workers);
}

it('loses only the job whose worker dies or hangs', async () => {
  const pool = poolOf(2);
  const run = (act) => pool.run({ act }, { seconds: act === 'hang' ? 0.2 : 60 }).catch((error) => error.message);
  expect(await Promise.all(['a', 'crash', 'b', 'hang', 'exit', 'fill', 'c'].map(run))).toEqual([
    'a',
    'The worker process crashed (SIGSEGV).',
    'b',
    expect.stringContaining('past its timeout'),
    'The worker process exited with code 3.',
    'The worker process ran out of memory.',
    'c',
  ]);
  await pool.close();
});

it('keeps a worker until it is spent', async () => {
  const pool = poolOf(1);
  const [first, second, third] = await Promise.all(['pid', 'grow', 'pid'].map((act) => pool.run({ act })));
  expect([second === first, third === first]).toEqual([true, false]);
  await pool.close();
});
