import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { replayCommand } from './recording.ts';

/** The arguments that a shell makes of the command. */
function argumentsFor(name) {
  const command = replayCommand({ events: [], name, width: 32, height: 24 }, 5);
  const output = execFileSync('/bin/sh', ['-c', `sunflurry() { printf '%s\\n' "$@"; }; ${command}`]);
  return `${output}`.trimEnd().split('\n');
}

it.each(['game', 'моя игра', "it's $5", '$(echo a)', '`echo a`', 'say "hi"', 'a\\'])(
  'keeps the name %s as text in the replay command',
  (stem) => {
    const settings = ['--size', '32x24', '--frames', '5'];
    expect(argumentsFor(`${stem}.sf`)).toEqual(['run', `${stem}.sf`, '--input', `${stem}.input.json`, ...settings]);
  },
);

it('keeps a name from passing for an option', () => {
  expect(argumentsFor('-1.sf').slice(1, 4)).toEqual(['./-1.sf', '--input', './-1.input.json']);
});
