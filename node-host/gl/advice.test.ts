import { expect, it } from 'vitest';
import { machineWith } from '../test-support/machines.ts';
import { cannotDraw } from './advice.ts';

const COMPILER = ['/bin/g++', '/bin/make', '/bin/python3'];
const NPM_BUILD = ['npm pkg set allowScripts.gl=true --json', 'npm rebuild gl --ignore-scripts=false'];
const IN_PNPM = { packageRoot: '/app/node_modules/.pnpm/sunflurry-host@1/node_modules/sunflurry-host' };

it.each([
  ['unbuilt', 'win32', [], {}, NPM_BUILD],
  ['unbuilt', 'win32', ['C:\\Иван\\app\\bun.lock'], {}, [/^bun add --trust --force gl@9/]],
  ['unbuilt', 'win32', [], { nodeVersion: 26 }, [/Python/, /BuildTools/, ...NPM_BUILD]],
  ['unbuilt', 'darwin', [], {}, ['xcode-select --install', ...NPM_BUILD]],
  ['unbuilt', 'linux', [...COMPILER, '/app/pnpm-lock.yaml'], IN_PNPM, ['pnpm approve-builds gl']],
  ['unbuilt', 'linux', ['/bin/dnf'], {}, ['sudo dnf install gcc-c++ make python3', ...NPM_BUILD]],
  ['unbuilt', 'linux', COMPILER, { packageRoot: '/lib/node_modules/sunflurry-host' }, [/^npm rebuild gl --global/]],
  ['absent', 'win32', [], {}, [/^winget .*Python/, /^winget .*BuildTools/, NPM_BUILD[0], /^npm install gl@9/]],
  ['absent', 'linux', COMPILER, { packageRoot: '/clone' }, [/^npm install --include=optional/]],
  ['other-node', 'linux', COMPILER, {}, [NPM_BUILD[1]]],
  ['libraries', 'linux', ['/bin/apt-get'], {}, [/^sudo apt-get install xvfb .*libxext6/]],
  ['no-xvfb', 'linux', ['/bin/pacman'], {}, [/^sudo pacman .*xvfb/]],
  ['no-driver', 'win32', [], {}, []],
])('%s on %s with %j %j', (kind, platform, files, overrides, commands) => {
  const { message } = cannotDraw({ kind, detail: '' }, machineWith(platform, files, overrides));
  const expected = commands.map((command) => (typeof command === 'string' ? command : expect.stringMatching(command)));
  expect(message.match(/(?<=^ {4}).*/gm) ?? []).toEqual(expected);
  expect(message).toContain('--browser');
});

it('names a memory cap where it may be the cause', () => {
  const named = (kind) =>
    cannotDraw({ kind }, machineWith('linux', []), 'ulimit allows it 900 MB').message.includes('900 MB');
  expect([named('no-driver'), named('unbuilt')]).toEqual([true, false]);
});
