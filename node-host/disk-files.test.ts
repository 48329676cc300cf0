import { execFileSync } from 'node:child_process';
import { symlinkSync, utimesSync } from 'node:fs';
import { expect, it } from 'vitest';
import { diskFiles } from './disk-files.ts';
import { Sandbox } from './test-support/sandbox.ts';

function setUp(contents = {}) {
  const box = new Sandbox({
    'secret.txt': 'secret',
    'game/Текстуры/Wall.TXT': 'wall',
    'out/old.txt': 'old',
    ...contents,
  });
  const files = diskFiles({ folder: box.path('game'), outDir: box.path('out') });
  return {
    box,
    read: (path, most = 100) => Buffer.from(files.read(path, most)).toString(),
    write: (path, text) => files.write(path, Buffer.from(text)),
  };
}

it('reads with backslashes and any case, from either folder', () => {
  const { read } = setUp();
  expect(read('c:\\текстуры\\wall.txt')).toBe('wall');
  expect(read('OLD.txt')).toBe('old');
  expect(() => read('old.txt\\more')).toThrow(/not found as .*game.* or .*out/);
  expect(() => read('old.txt', 2)).toThrow(/limit bufferSize/);
});

it("reads what this run wrote, or else the newer of an earlier save and the script's own file", () => {
  const { box, read, write } = setUp({ 'game/level.txt': 'own', 'out/Level.txt': 'saved' });
  utimesSync(box.path('game/level.txt'), 1000, 1000);
  expect(read('level.txt')).toBe('saved');
  utimesSync(box.path('game/level.txt'), 4e9, 4e9);
  expect(read('level.txt')).toBe('own');
  write('LEVEL.txt', 'new');
  expect(read('level.txt')).toBe('new');
  expect([box.text('game/level.txt'), box.list('out')]).toEqual(['own', ['Level.txt', 'old.txt']]);
});

it('keeps every kind of path inside the folders', () => {
  const { box, read, write } = setUp();
  expect(() => read('../secret.txt')).toThrow(/outside/);
  expect(() => read(box.path('secret.txt'))).toThrow(/not found/);
  expect(() => write('..\\secret.txt', '')).toThrow(/outside/);
  write(box.path('secret.txt'), 'inside');
  write('\\\\host\\share\\a', 'inside');
  expect([box.text('secret.txt'), box.text('out/host/share/a')]).toEqual(['secret', 'inside']);
});

it('follows only links that stay inside', () => {
  const { box, read, write } = setUp({ 'game/.env': 'key' });
  symlinkSync('Текстуры', box.path('game/near'));
  symlinkSync('.env', box.path('game/env'));
  for (const folder of ['game', 'out']) {
    symlinkSync('..', box.path(`${folder}/up`));
    symlinkSync('../secret.txt', box.path(`${folder}/file`));
    symlinkSync('../nothing', box.path(`${folder}/dangling`));
  }
  expect(read('near/wall.txt')).toBe('wall');
  for (const path of ['up/secret.txt', 'FILE', 'env']) expect(() => read(path)).toThrow(/link/);
  for (const path of ['up/new/a', 'file', 'dangling', 'dangling/a']) expect(() => write(path, '')).toThrow(/link/);
  expect([box.text('secret.txt'), box.has('new'), box.has('nothing')]).toEqual(['secret', false, false]);
});

it('refuses a folder or a pipe without waiting on it', () => {
  const { box, read } = setUp();
  execFileSync('mkfifo', [box.path('game/pipe')]);
  for (const path of ['pipe', 'Текстуры']) expect(() => read(path)).toThrow(/not an ordinary file/);
});

it('leaves nothing behind when a write fails', () => {
  const { box, write } = setUp({ 'out/folder/a': '' });
  expect(() => write('folder', 'x')).toThrow(/Cannot write .*it is a folder/);
  expect(() => write('old.txt/a', 'x')).toThrow(/a file stands where a folder should be/);
  expect(box.list('out')).toEqual(['folder', 'folder/a', 'old.txt']);
});

it('gives no access that was not asked for', () => {
  expect(diskFiles({})).toEqual({});
  expect(Object.keys(diskFiles({ folder: '.' }))).toEqual(['read']);
});
