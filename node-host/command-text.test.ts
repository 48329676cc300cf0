import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { ownCommand } from './command-text.ts';
import { machineWith } from './test-support/machines.ts';

const GLOBAL = { packageRoot: '/lib/node_modules/sunflurry-host' };

it.each([
  [machineWith('linux', []), 'npx sunflurry test'],
  [machineWith('linux', ['/app/pnpm-lock.yaml']), 'pnpm exec sunflurry test'],
  [machineWith('linux', [], GLOBAL), 'sunflurry test'],
  [machineWith('linux', [], { packageRoot: '/clone' }), 'node /clone/dist/node/cli.js test'],
  [machineWith('linux', [], { packageRoot: '/clone', env: { npm_lifecycle_event: 'start' } }), 'npm start -- test'],
])('starts the command as it is installed: %#', (machine, text) => expect(ownCommand(['test'], machine)).toBe(text));

it.runIf(process.platform !== 'win32')('gives a shell each word as it is', () => {
  const words = ['мои сцены', "it's", '$(echo no)', '`no`', 'a;b', '*', '', 'a\\b', '~'];
  const text = ownCommand(words, machineWith('linux', [], GLOBAL)).replace('sunflurry', "printf '%s\\n'");
  expect(execFileSync('/bin/sh', ['-c', text], { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`);
});

it('quotes for Windows', () => {
  expect(ownCommand(['сцены\\a.sf', 'my scenes', 'N=1', '$a'], machineWith('win32', []))).toBe(
    `npx sunflurry сцены\\a.sf "my scenes" "N=1" '$a'`,
  );
});
