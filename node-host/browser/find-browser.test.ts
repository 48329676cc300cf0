import { expect, it } from 'vitest';
import { machineWith } from '../test-support/machines.ts';
import { findBrowser } from './find-browser.ts';

const env = {
  'ProgramFiles(x86)': 'C:\\Program Files (x86)',
  LOCALAPPDATA: 'C:\\Users\\Иван\\AppData\\Local',
  HOME: '/Users/i',
};

it.each([
  ['win32', 'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe', env],
  ['win32', 'C:\\Users\\Иван\\AppData\\Local\\Google\\Chrome\\Application\\chrome.exe', env],
  ['win32', 'D:\\tools\\chrome.exe', { PATH: 'C:\\bin;D:\\tools' }],
  ['darwin', '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', env],
  ['darwin', '/Users/i/Applications/Chromium.app/Contents/MacOS/Chromium', env],
  ['linux', '/usr/bin/microsoft-edge', { PATH: '/bin:/usr/bin' }],
  ['linux', '/opt/mine', { CHROMIUM_PATH: '/opt/mine' }],
])('on %s, finds %s', (platform, path, env) => expect(findBrowser(machineWith(platform, [path], { env }))).toBe(path));

it('says what to do when there is none', () => {
  expect(() => findBrowser(machineWith('win32', []))).toThrow('Install one, or set CHROMIUM_PATH');
  expect(() => findBrowser(machineWith('linux', [], { env: { CHROMIUM_PATH: '/no' } }))).toThrow(
    '/no, which does not exist',
  );
});
