import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../../node-host/package-root.ts';
import { buildPage } from '../../../node-host/publish/build-page.ts';
import { folderWith, writeFiles } from '../../../node-host/test-support/folders.ts';
import { centreColour } from '../../test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from '../../test-support/scripts.ts';
import { eventually } from '../../test-support/web-page.ts';
import { unzip } from '../project/archive.ts';
import {
  answer,
  colourOf,
  downloaded,
  fileList,
  GREEN,
  ownProjects,
  replaceText,
  run,
  showFile,
  textOf,
  typeAt,
  upload,
  usePlayground,
} from '../test-support/playground-page.ts';
import { textsOf, windows1251 } from '../test-support/projects.ts';

const site = usePlayground();

describe('projects', () => {
  const MAIN = `${texturedScript('art\\Стена.PNG')}\r\nПривет();\r\n`;
  const OLD_GAME = {
    'игра/main.txt': windows1251(MAIN),
    'игра/lib/слова.sfm': windows1251('Function Привет()\r\n  Message("Да");\r\nEndFunction\r\n'),
    'игра/Art/стена.png': onePixelPng(...GREEN),
    'игра/notes.txt': 'private',
    'игра/.git/config': 'hidden',
  };

  it('opens an old folder, edits, renames and removes its files, and downloads it as it was saved', async () => {
    const page = await site.openWith('');
    await page.locator('#folder').setInputFiles(join(folderWith(OLD_GAME), 'игра'));
    await page.locator('#encoding-choice').selectOption('koi8-r');
    await textOf(page, '#encoding-preview').not.toContain('Привет');
    await page.locator('#encoding-choice').selectOption('windows-1251');
    await textOf(page, '#encoding-preview').toContain('Привет');
    await page.locator('dialog button[value=open]').click();
    await textOf(page, '#messages').toBe('Да');
    await colourOf(page).toEqual(GREEN);
    await textOf(page, '#problems').toBe('No problems');
    await fileList(page).toEqual(['lib/слова.sfm', 'main.txt', 'Art/стена.png', 'notes.txt', 'sunflurry.json']);

    await typeAt(page, 'ControlOrMeta+End', 'Message("Нет");\n');
    await answer(page, '#rename-file', 'игра.sf');
    await showFile(page, 'Art/стена.png');
    await textOf(page, '#preview').toContain('1×1');
    await showFile(page, 'notes.txt');
    await page.locator('#remove-file').click();
    const archive = await downloaded(page, '#save');
    const files = unzip(archive);
    expect([...files.keys()].sort()).toEqual(['Art/стена.png', 'lib/слова.sfm', 'sunflurry.json', 'игра.sf']);
    const edited = `${MAIN}Message("Нет");\n`;
    expect(Buffer.from(files.get('игра.sf'))).toEqual(Buffer.from(windows1251(edited)));
    await page.locator('#file').setInputFiles(upload('игра.zip', archive));
    await textOf(page, '#messages').toBe('Да\nНет');
    await ownProjects(page).toEqual(['игра-2', 'игра']);
  });

  it('opens a dropped folder by its project file, and says that it loads no host module', async () => {
    const page = await site.openWith('');
    const json =
      '{ "scripts": ["*.mod"], "encoding": "cp1251", "set": { "Level": 7 }, "size": "40x30", "needsHost": "h.js" }';
    const script = windows1251('g:=GI.Init(Form.W); Message("Уровень "+Level+" "+g.Width);');
    const files = [join(folderWith({ 'p/sunflurry.json': json, 'p/a.mod': script }), 'p')];
    const devTools = await page.context().newCDPSession(page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devTools.send('Input.dispatchDragEvent', {
        type,
        x: 300,
        y: 300,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
    await textOf(page, '#messages').toMatch(/^The project needs the host module h.js.*\nУровень 7 40$/);
    await page.locator('#export').click();
    await textOf(page, '#notice').toMatch(/^No page was made/);
    await textOf(page, '#problems').toBe('No problems');
  });

  it('keeps the texture when a script is opened again without it, and CRLF through an edit', async () => {
    const text = `${texturedScript('wall.png').replaceAll('\n', '\r\n')} Message(1);`;
    const page = await site.openWith('');
    await page.locator('#file').setInputFiles([upload('old.txt', text), upload('wall.png', onePixelPng(...GREEN))]);
    await textOf(page, '#messages').toBe('1');
    await page.locator('#file').setInputFiles(upload('old.txt', text));
    await textOf(page, '#notice').toContain('Added');
    await page.locator('#file').setInputFiles(upload('old.txt', `${text} Message(2);`));
    await textOf(page, '#messages').toBe('1\n2');
    await colourOf(page).toEqual(GREEN);
    await ownProjects(page).toEqual(['old-2.txt', 'old.txt']);
    await typeAt(page, 'ControlOrMeta+End', ' ');
    await page.keyboard.press('Enter');
    const files = unzip(await downloaded(page, '#save'));
    expect(textsOf({ files })['old.txt']).toBe(`${text} Message(2); \r\n`);
  });

  it('exports the very page that build makes', async () => {
    const contents = {
      'sunflurry.json': '{ "scripts": ["a.txt"], "encoding": "windows-1251", "size": "64x48", "set": { "N": 1 } }',
      'a.txt': windows1251(`${texturedScript('art\\Стена.PNG')}\r\ng.RenderText("Да",0,0);`),
      'art/стена.png': onePixelPng(...GREEN),
      'notes.txt': 'private',
    };
    const page = await site.openWith(contents);
    const exported = await downloaded(page, '#export');
    await textOf(page, '#notice').toMatch(/With art\/стена.png.\nWithout notes.txt/);
    const inFolder = Object.entries(contents).map(([path, content]) => [`test/${path}`, content]);
    const folder = folderWith(Object.fromEntries(inFolder));
    const built = await buildPage([join(folder, 'test')]);
    expect(`${exported}`.split('\n')).toEqual(built.html.split('\n'));
    writeFiles(folder, { 'page.html': exported });
    await page.goto(pathToFileURL(join(folder, 'page.html')).href);
    await eventually(() => centreColour(page)).toEqual(GREEN);
  });

  it('shares by a link only what the script names, and refuses one that is too long to open', async () => {
    const files = { 'a.sf': texturedScript('wall.png'), 'wall.png': onePixelPng(...GREEN), 'notes.txt': 'private' };
    const page = await site.openWith(files);
    await page.locator('#share').click();
    await textOf(page, '#notice').toMatch(/Copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.locator('#more-files').setInputFiles(upload('wall.png', randomBytes(1e6)));
    await textOf(page, '#notice').toMatch(/Added/);
    await page.locator('#share').click();
    await textOf(page, '#notice').toMatch(/No link was made/);
    await page.goto(link);
    await fileList(page).toEqual(['a.sf', 'wall.png']);
    await colourOf(page).toEqual(GREEN);
  });
});

describe('files', () => {
  it('adds a folder of data to the open project, and offers what a run saves without changing the project', async () => {
    const count = 't:=Text.Load("data\\n.txt"); Message(t.Size()); t.AddLine("x"); t.Save("data\\n.txt");';
    const page = await site.openWith(count);
    await page.locator('#folder').setInputFiles(join(folderWith({ 'data/n.txt': 'a' }), 'data'));
    await textOf(page, '#messages').toBe('1');
    expect(`${await downloaded(page, '#saved a')}`).toBe('a\r\nx\r\n');
    await replaceText(page, `Message("again"); ${count}`);
    await run(page);
    await textOf(page, '#messages').toBe('again\n1');
  });
});

describe('Record', () => {
  const PRINT_INPUT = `
    Function OnInput(g,extra,type,a1,a2,a3) Message(""+g.WorldTime+" "+Random()+" "+type+" "+a1+" "+a2+" "+a3); EndFunction
    g.LinkEvent("OnNewInput","OnInput"); g.TextureLoadFromFile(0,"art\\wall.png");`;
  const TIMER = `g:=GI.Init(Form.W,,0); ${PRINT_INPUT} Function OnTimer() g.InitiateRedraw(); EndFunction Form.SetTimer(50);`;

  /** Runs a command line in a shell, as it was printed. */
  function shell(command, cwd) {
    const alias = `sunflurry() { "${process.execPath}" "${packagePath('dist/node/cli.js')}" "$@"; }`;
    return execFileSync('/bin/sh', ['-c', `${alias}; ${command}`], { cwd, encoding: 'utf8', stdio: 'pipe' });
  }

  it.each([
    ['a loop', fillingScript('0,0,0', PRINT_INPUT), (page) => page.locator('#record').click()],
    ['a timer, ended by Ctrl+Enter', TIMER, run],
  ])('gives one download, and commands that work on it as printed: %s', async (kind, text, finish) => {
    const page = await site.openWith({ "-it's $5.sf": text, 'art/wall.png': onePixelPng(...GREEN) });
    await page.locator('#record').click();
    await eventually(() => page.locator('#script').evaluate((player) => player.script?.frame ?? 0)).toBeGreaterThan(2);
    await page.locator('#script').click();
    await page.keyboard.press('KeyW', { delay: 100 });
    await textOf(page, '#messages').toMatch(/ 12 87 /);
    const soFar = await page.locator('#messages .plain').allTextContents();
    const folder = folderWith(Object.fromEntries(unzip(await downloaded(page, () => finish(page)))));
    const [replay, test] = await page.locator('#recorded code').allTextContents();
    const printed = shell(replay, folder);
    expect(printed.split('\n').slice(0, soFar.length)).toEqual(soFar);
    expect(existsSync(join(folder, 'recording.png'))).toBe(true);
    if (kind !== 'a loop') return;
    await textOf(page, '#messages').toContain(printed.trim());
    shell(test, folder);
    expect(readFileSync(join(folder, 'recording.expected.txt'), 'utf8')).toBe(printed);
  });
});
