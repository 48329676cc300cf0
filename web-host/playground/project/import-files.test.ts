import { expect, it, vi } from 'vitest';
import { onePixelPng } from '../../test-support/scripts.ts';
import { projectWith, textsOf, windows1251 } from '../test-support/projects.ts';
import { createFile, freePath, removeFile, renameFile, setEncoding, setIsScript } from './file-changes.ts';
import { addFiles, projectOf, relationTo } from './import-files.ts';
import { readSettings } from './settings.ts';

const filesOf = (contents) => projectWith(contents).files;
const written = (project) => JSON.parse(textsOf(project)['sunflurry.json']);
const scriptsOf = (project) => readSettings(project).scripts.map(({ path }) => path);

it('tells scripts of any extension from data, and asks once for their encoding', async () => {
  const ask = vi.fn(async () => 'windows-1251');
  const files = filesOf({
    'main.txt': windows1251('Играть();'),
    'поле.inc': windows1251('Function Играть()\r\nEndFunction'),
    'shim.sf': 'Message("ё");',
    'plain.sfm': '',
    'level1.txt': '#..#\n1 2 3',
    'shader.txt': 'void main() {\n  emit(1);\n}',
    'notes.md': 'a:=1;',
    'wall.png': onePixelPng(1, 2, 3),
  });
  expect(written(await projectOf('game', files, ask))).toEqual({
    scripts: ['plain.sfm', { path: 'shim.sf', encoding: 'utf-8' }, 'поле.inc', 'main.txt'],
    encoding: 'windows-1251',
  });
  expect(ask).toHaveBeenCalledTimes(1);
});

it('runs files after those whose variables they use, and leaves out another program', async () => {
  const files = filesOf({
    'a-game.sf': 'Function OnOpen() Message(Twice(Speed)); EndFunction',
    'b-demo.sf': 'Function OnOpen() Message(0); EndFunction',
    'c-speed.sf': 'Speed:=Base+1; Function Twice(n) Exit 2*n; EndFunction',
    'd-base.sf': 'Base:=1;',
  });
  expect(scriptsOf(await projectOf('game', files, vi.fn()))).toEqual(['d-base.sf', 'c-speed.sf', 'a-game.sf']);
});

it('adds nothing to a lone script, or to a folder that has a project file', async () => {
  for (const files of [filesOf('Message(1);'), filesOf({ 'a.sf': '', 'sunflurry.json': '{' })]) {
    expect((await projectOf(undefined, files, vi.fn())).files).toBe(files);
  }
});

it('knows what loose files are to the open project', () => {
  const project = projectWith({ 'a.sf': 'x:=1;', 'Wall.png': 'old' });
  expect(relationTo(project, filesOf({ 'A.sf': 'x:=1;', 'wall.png': 'new' }))).toBe('part');
  expect(relationTo(project, filesOf({ 'a.sf': 'x:=2;' }))).toBe('version');
  expect(relationTo(project, filesOf({ 'old.txt': 'x:=2;' }))).toBe('separate');
});

it('puts an added module before the last script, in an encoding of its own', async () => {
  const project = await addFiles(
    projectWith('Да();'),
    filesOf({ 'z.sfm': windows1251('// да') }),
    async () => 'windows-1251',
  );
  expect(written(project)).toEqual({ scripts: [{ path: 'z.sfm', encoding: 'windows-1251' }, 'test.sf'] });
});

it('keeps the project file true as files change, and its globs while they hold', () => {
  const json = '{ "scripts": ["lib/*.sf", "main.sf"], "size": "32x32" }';
  const project = projectWith({ 'sunflurry.json': json, 'lib/b.sf': '', 'main.sf': '', 'c.txt': '' });
  expect(textsOf(createFile(project, 'lib/a.sf'))['sunflurry.json']).toBe(json);
  expect(written(renameFile(project, 'main.sf', 'go.txt'))).toEqual({ scripts: ['lib/b.sf', 'go.txt'], size: '32x32' });
  expect(scriptsOf(removeFile(project, 'lib/b.sf'))).toEqual(['main.sf']);
  const none = setIsScript(setIsScript(project, 'main.sf', false), 'lib/b.sf', false);
  expect(scriptsOf(setIsScript(none, 'c.txt', true))).toEqual(['c.txt']);
  expect(readSettings(setEncoding(project, 'c.txt', 'koi8-r')).scripts[0].encoding).toBe('koi8-r');
  expect(freePath(project, 'art\\Стена.PNG')).toBe('art/Стена.PNG');
  expect(() => freePath(project, 'MAIN.sf')).toThrow('already has main.sf');
});
