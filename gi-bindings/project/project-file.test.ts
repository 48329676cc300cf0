import { expect, it } from 'vitest';
import { FileTree } from './file-tree.ts';
import { overridden, parseProjectFile } from './project-file.ts';
import { expandScripts } from './script-files.ts';

const tree = FileTree.of([
  'main.sfm',
  'shim.sf',
  'lib/b.sfm',
  'lib/A.SFM',
  'lib/old (2).sfm',
  'lib/deep/c.sfm',
  'lib/.hidden.sfm',
  'node_modules/x.sfm',
  'Модули/[й].txt'.normalize('NFD'),
]);

const scriptsOf = (scripts) => expandScripts(parseProjectFile(JSON.stringify({ scripts })).scripts, tree);

it('reads every field', () => {
  const shared = { encoding: 'windows-1251', set: { Level: 1 }, seed: 3, limit: { threads: 2 }, keys: ['Space'] };
  const page = { assets: ['levels/**'], pixelRatio: 'device', messages: false };
  const scripts = ['.\\lib\\*.sfm', { path: 'shim.sf', encoding: 'utf-8' }];
  expect(parseProjectFile(JSON.stringify({ scripts, size: '480x640', ...shared, ...page }))).toEqual({
    scripts: [{ path: 'lib/*.sfm' }, { path: 'shim.sf', encoding: 'utf-8' }],
    size: { width: 480, height: 640 },
    ...shared,
    ...page,
  });
});

it.each([
  ['{"scripts":["a"],\n}', /^sunflurry.json is not valid JSON: .* on line 2\.$/],
  ['{"scripts":["lib\\a.sf"]}', /Write paths with \//],
  ['[]', /It must be an object/],
  ['{}', /The field "scripts" is missing/],
  ['{"script":["a"]}', /There is no field "script". Did you mean scripts\?/],
  ['{"scripts":"a"}', /"scripts" must be a list of files/],
  ['{"scripts":["a",1]}', /"scripts\[1\]" must be a file name/],
  ['{"scripts":["/etc/a"]}', /"scripts\[0\]" must be relative/],
  ['{"scripts":[{"path":"a","encodng":""}]}', /"scripts\[0\]": There is no field "encodng". Did you mean encoding/],
  ['{"scripts":[{"path":"a","encoding":"ansi"}]}', /"scripts\[0\].encoding" must be the name of an encoding/],
  ['{"scripts":["a"],"size":[1,2]}', /"size" must be a width and a height/],
  ['{"scripts":["a"],"set":{"A":true}}', /"set.A" must be a number or a string/],
  ['{"scripts":["a"],"keys":["Space","Left"]}', /"keys\[1\]" must be a physical key .* "ArrowLeft"/],
  ['{"scripts":["a"],"pixelRatio":0}', /"pixelRatio" must be/],
  ['{"scripts":["a"],"limit":{"memroy":1}}', /"limit": There is no limit "memroy". Did you mean memory/],
])('refuses %s', (text, message) => {
  expect(() => parseProjectFile(text)).toThrow(message);
});

it.each([
  [['lib/*.sfm', 'main.sfm'], 'lib/A.SFM lib/b.sfm lib/old (2).sfm main.sfm'],
  [['**/*.sfm', '!lib/old*'], 'lib/A.SFM lib/b.sfm lib/deep/c.sfm main.sfm'],
  [['*.{sf,sfm}', 'MAIN.sfm'], 'shim.sf main.sfm'],
  [['lib/b.sfm', 'LIB/?.sfm', 'lib/b.sfm'], 'lib/b.sfm lib/A.SFM'],
  [['lib/* (2).sfm'], 'lib/old (2).sfm'],
  [['модули/[й].txt'], 'Модули/[й].txt'.normalize('NFD')],
])('expands %j', (scripts, expected) => {
  expect(
    scriptsOf(scripts)
      .map(({ path }) => path)
      .join(' '),
  ).toBe(expected);
});

it('gives a file its own encoding, whichever entry says it', () => {
  expect(scriptsOf([{ path: 'shim.sf', encoding: 'cp866' }, '*'])).toEqual([
    { path: 'shim.sf', encoding: 'cp866' },
    { path: 'main.sfm' },
  ]);
});

it.each([
  [['main.sfm', 'lib/*.sf'], '"scripts[1]": No file matches lib/*.sf.'],
  [['main.sf'], 'There is no file main.sf. Did you mean main.sfm?'],
  [['lib'], 'lib is a folder'],
])('says what is wrong with %j', (scripts, message) => {
  expect(() => scriptsOf(scripts)).toThrow(message);
});

it('lets flags override the file, variable by variable', () => {
  const settings = overridden(
    { seed: 1, encoding: 'cp866', set: { A: 1, B: 2 } },
    { seed: 2, encoding: undefined, set: { B: 3 } },
  );
  expect(settings).toMatchObject({ seed: 2, encoding: 'cp866', set: { A: 1, B: 3 } });
});
