import { expect, it } from 'vitest';
import { Sandbox } from '../test-support/sandbox.ts';
import { runJobs } from './worker-pool.ts';

const WORKER = `process.on('message', ({ act }) => {
  if (act === 'crash') process.kill(process.pid, 'SIGSEGV');
  else if (act === 'exit') process.exit(3);
  else if (act === 'hang') for (;;);
  else process.send(act);
});`;

it('loses only the job whose worker dies or hangs', async () => {
  const box = new Sandbox({ 'worker.mjs': WORKER });
  const results = await runJobs(
    ['a', 'crash', 'b', 'hang', 'exit', 'c'].map((act) => ({ act })),
    {
      command: [box.path('worker.mjs')],
      workers: 2,
      seconds: ({ act }) => (act === 'hang' ? 0.5 : 60),
      lost: (_, cause) => cause,
      onResult: () => {},
    },
  );
  expect(results).toEqual([
    'a',
    'Its worker process died (SIGSEGV).',
    'b',
    expect.stringContaining('past its timeout'),
    'Its worker process died (exit code 3).',
    'c',
  ]);
});
