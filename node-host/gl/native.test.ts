import { realpathSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { machineWith } from '../test-support/machines.ts';
import { Sandbox } from '../test-support/sandbox.ts';
import { asciiDetour } from './ascii-path.ts';
import { loadAddon } from './native.ts';

const LINUX = machineWith('linux', []);

function windowsWith(box) {
  return machineWith('win32', [], {
    env: { TEMP: box.path('Иван'), ProgramData: box.path('no'), PUBLIC: box.path('all') },
  });
}

it('tells apart the ways in which the addon fails to load', () => {
  const box = new Sandbox({ 'junk/webgl.node': 'junk' });
  expect([undefined, box.root, box.path('junk')].map((folder) => loadAddon(folder, LINUX).kind)).toEqual([
    'absent',
    'unbuilt',
    'unloadable',
  ]);
  vi.spyOn(process, 'dlopen').mockImplementationOnce(() => {
    throw new Error('was compiled against a different Node.js version using\nNODE_MODULE_VERSION 115.');
  });
  expect(loadAddon(box.path('junk'), LINUX).kind).toBe('other-node');
});

it('on Windows, loads the addon of a Cyrillic folder by an ASCII path that goes away at exit', () => {
  const box = new Sandbox({ 'Иван/webgl.node': '', 'all/other': '' });
  const dlopen = vi.spyOn(process, 'dlopen').mockImplementationOnce(() => {});
  const once = vi.spyOn(process, 'once').mockImplementationOnce(() => process);
  loadAddon(box.path('Иван'), windowsWith(box));
  const [, path] = dlopen.mock.lastCall;
  expect([path, realpathSync(path)]).toEqual([expect.stringMatching(/^[ -~]+$/), box.path('Иван/webgl.node')]);
  once.mock.lastCall[1]();
  expect(box.list()).toEqual(['all', 'all/other', 'Иван', 'Иван/webgl.node']);
});

it('takes no detour where none is needed', () => {
  const box = new Sandbox({ 'all/other': '' });
  expect([asciiDetour('/Иван', LINUX), asciiDetour('C:\\Ivan', windowsWith(box))]).toEqual([undefined, undefined]);
});
