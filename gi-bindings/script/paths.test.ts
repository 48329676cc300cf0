import { describe, expect, it } from 'vitest';
import { filesFor } from './host-options.ts';
import { pathKey, pathParts } from './paths.ts';

describe('pathParts', () => {
  it.each([
    ['c:\\output.png', 'output.png'],
    ['C:pictures\\a.png', 'pictures/a.png'],
    ['/etc/passwd', 'etc/passwd'],
    ['\\\\server\\share\\a.png', 'server/share/a.png'],
    ['\\\\?\\c:\\a.png', 'a.png'],
    ['.\\a\\\\b\\..\\Файл.txt. ', 'a/Файл.txt'],
  ])('keeps %s under the folder', (path, expected) => {
    expect(pathParts(path).join('/')).toBe(expected);
  });

  it.each([
    ['..\\a', /leads outside/],
    ['c:\\a\\..\\..\\b', /leads outside/],
    ['.env', /hidden/],
    ['a/.git/config', /hidden/],
    ['a.txt:stream', /character/],
    ['a\0b', /character/],
    ['NUL.txt', /device/],
    ['', /no file name/],
    ['folder\\', /no file name/],
    ['a'.repeat(2000), /too long/],
  ])('refuses path %#', (path, reason) => {
    expect(() => pathParts(path)).toThrow(reason);
  });

  it('gives one key for any case and either Unicode form', () => {
    expect(pathKey('D:\\Мои\u0306\\A.PNG')).toBe(pathKey('мой/a.png'));
  });
});

describe('files in memory', () => {
  it('reads what was given and what was saved, and tells of each save', () => {
    const saved = [];
    const files = filesFor({ files: { 'Data/a.txt': 'Я' }, onSave: (path) => saved.push(path) });
    expect([...files.read('data\\A.TXT', 9)]).toEqual([0xd0, 0xaf]);
    const bytes = Uint8Array.of(1);
    files.write('c:\\Out\\b', bytes);
    bytes[0] = 2;
    expect([...files.read('out/B', 9)]).toEqual([1]);
    expect(saved).toEqual(['Out/b']);
    expect(() => files.read('c', 9)).toThrow(/"c" is not found/);
    expect(() => files.read('data/a.txt', 1)).toThrow(/limit bufferSize/);
  });
});
