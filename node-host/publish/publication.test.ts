import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../test-support/folders.ts';
import { preparePublication, publicPrograms } from './publication.ts';

const BESIDE = {
  'Wall.PNG': 'x',
  'tile1.png': 'x',
  'tile2.png': 'x',
  'holiday.jpg': 'x',
  'passwords.txt': 'x',
  'index.dat': 'levels\\first.map',
  'levels/first.map': 'x',
  'levels/draft.map': 'x',
  'world2/map.bin': 'x',
  'Мои файлы/стена й.bmp': 'x',
  '.env': 'x',
  '.git/config': 'x',
  'node_modules/a/wall.png': 'x',
};

function assetsOf(expression, options = {}, project?) {
  const files = { ...BESIDE, 'game.sf': `x:=${expression};` };
  const folder = folderWith({ ...files, 'sunflurry.json': JSON.stringify({ scripts: ['game.sf'], ...project }) });
  return preparePublication([project ? folder : join(folder, 'game.sf')], options).assets.map(({ path }) => path);
}

describe('the assets of a script', () => {
  it('are found beside text that combines without end', () => {
    const step = (_, i) =>
      `Function F${i}(a,ByRef b) l:=List.Create("x${i}",a); o.N${i % 20}:="n${i}"+a[1]; b:=l[1]+o.N${(i + 1) % 20};
      Exit F${(i + 1) % 150}(l,b); EndFunction t${i}:=F${i}(l,z);`;
    const tangle = Array.from({ length: 150 }, step).join('\n');
    expect(assetsOf(`1; ${tangle} Buffer.Load("tile"+n+".png")`)).toEqual(['tile1.png', 'tile2.png']);
  });

  it("are those that it names, and its project's, but for those kept back", () => {
    const assets = ['levels', 'world*/**', '!**/draft.*', '!tile2.png'];
    expect(assetsOf('"tile"+n+".png"', {}, { assets })).toEqual(['levels/first.map', 'tile1.png', 'world2/map.bin']);
  });

  it('are the matches of globs, when there are any, but never hidden files or packages', () => {
    expect(assetsOf('"wall.png"', { assets: ['levels/*', '*.JPG'] })).toEqual([
      'holiday.jpg',
      'levels/draft.map',
      'levels/first.map',
    ]);
    expect(assetsOf('1', { assets: ['**', '.*', '.git/*', '../*'] }).join()).not.toMatch(/\.env|\.git|node_modules/);
  });

  it('include a link only when it stays among the visible files of the folder', () => {
    const root = folderWith({ 'in/game.sf': 'x:=1;', 'in/a.txt': '', 'in/.env': '', 'out/secret.txt': '' });
    const links = {
      'b.txt': 'a.txt',
      'c.txt': '../out/secret.txt',
      'd.txt': '.env',
      far: '../out',
      loop: '.',
      no: 'x',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'in', name));
    const { assets } = preparePublication([join(root, 'in/game.sf')], { assets: ['**/*.txt'] });
    expect(assets.map(({ path }) => path)).toEqual(['a.txt', 'b.txt']);
  });
});

it('keeps the path on the machine out of the programs', () => {
  const root = folderWith({ 'a/game.sf': '...\nx:=1;', 'private/more.sf': 'y:=1;' });
  const programs = publicPrograms(preparePublication([join(root, 'a/game.sf'), join(root, 'private/more.sf')], {}));
  expect(programs[0].diagnostics).toHaveLength(1);
  expect(programs.map(({ source }) => source.name)).toEqual(['game.sf', 'more.sf']);
  expect(JSON.stringify(programs)).not.toContain(root);
});

it.each([
  ['Message("Eval(1)"); Eval:=2;', false],
  ['Function F(a=1) If a Then Exit 1+eVal("2"); EndIf; EndFunction', true],
  ['EXEC("x:=1");', true],
])('knows whether %s needs the parser', (text, expected) => {
  const folder = folderWith({ 'a.sf': text });
  expect(preparePublication([join(folder, 'a.sf')], {}).names.needsParser).toBe(expected);
});
