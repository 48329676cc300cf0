import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { packagePath } from '../../node-host/package-root.ts';
import { buildPage } from '../../node-host/publish/build-page.ts';
import { folderWith, writeFiles } from '../../node-host/test-support/folders.ts';
import { centreColour } from '../test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from '../test-support/scripts.ts';
import { eventually } from '../test-support/web-page.ts';
import { unzip } from './project/archive.ts';
import {
  answer,
  downloaded,
  editorText,
  fileList,
  ownProjects,
  replaceText,
  secondTab,
  showFile,
  stored,
  textOf,
  typeAt,
  usePlayground,
} from './test-support/playground-page.ts';
import { textsOf, windows1251 } from './test-support/projects.ts';
import release from './test-support/release-0.1.0.json' with { type: 'json' };

const site = usePlayground();

const GREEN = [0, 255, 0];
const colourOf = (page) => eventually(() => centreColour(page.locator('#script')));
const upload = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const run = (page) => page.keyboard.press('ControlOrMeta+Enter');

describe('the page', () => {
  it('says that a sample is unknown, and opens a starter that draws, passes the check and fits a phone', async () => {
    const page = await site.open('#sample=tetriss', undefined, { viewport: { width: 360, height: 700 } });
    await textOf(page, '#notice').toContain('There is no sample "tetriss"');
    await textOf(page, '#statistics').toMatch(/\d+ fps · [\d.]+ ms · \d+ draws?/);
    await textOf(page, '#problems').toBe('No problems');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it('gives the keys to the picture after choosing and after Run, and lets Tab leave the editor', async () => {
    const printKeys = `Function OnInput(g,extra,type,key) If type=12 Then Message(key); EndIf; EndFunction
      g.LinkEvent("OnNewInput","OnInput"); Message("ready");`;
    const page = await site.openWith(fillingScript('0,0,0', printKeys));
    await typeAt(page, 'End', ' ');
    await page.keyboard.press('Tab');
    expect(await page.evaluate(() => document.activeElement.id)).toBe('run');
    await page.locator('#run').click();
    await textOf(page, '#statistics').toContain('fps');
    await page.keyboard.press('ArrowUp');
    await textOf(page, '#messages').toBe('ready\n38');
    for (const label of ['triangle', 'test']) {
      await page.locator('#projects').focus();
      await page.locator('#projects').selectOption({ label });
      await textOf(page, '#name').toBe(`${label}.sf`);
    }
    await textOf(page, '#messages').toBe('ready');
    await page.keyboard.press('ArrowDown');
    await textOf(page, '#messages').toBe('ready\n40');
  });

  it('marks a run-time error in its file, until that line changes', async () => {
    const lib = 'Function Part(n)\n  Exit 1/n;\nEndFunction';
    const page = await site.openWith({ 'lib.sf': lib, 'main.sf': 'Part(0);' });
    await textOf(page, '#problems').toBe('1 error');
    await page.locator('#problems').click();
    await textOf(page, '#name').toBe('lib.sf');
    await typeAt(page, 'ControlOrMeta+Home', '\n');
    await textOf(page, '.cm-line:has(.cm-lintRange-error)').toBe('  Exit 1/n;');
    await replaceText(page, lib.replace('1/n', 'n'));
    await textOf(page, '#problems').toBe('No problems');
  });

  it('shows and marks a warning of the run', async () => {
    const page = await site.openWith('g:=GI.Init(,,8,8);\nfont:="Nonesuch";\ng.RenderText("a",font);');
    await textOf(page, '#messages .warning').toMatch(/^test.sf:3:\d+: warning: .*Nonesuch/);
    await textOf(page, '#problems').toBe('1 warning');
    await textOf(page, '.cm-line:has(.cm-lintRange-warning)').toContain('RenderText');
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

describe('typing', () => {
  it('gives exactly the keys that were pressed, while completions are on offer', async () => {
    const page = await site.openWith('');
    await page.locator('.cm-content').focus();
    const lines = ['While 1 Do', '  // Turn (a "bit. See GI.', '  Message("a""b("+Ran', 'EndDo;', ''];
    for (const line of lines.slice(0, -1)) {
      await page.keyboard.type(line);
      if (line.endsWith('Ran')) await textOf(page, '.cm-tooltip-autocomplete').toContain('Random');
      // Longer than a completion takes to open and to start taking keys.
      await page.waitForTimeout(250);
      await page.keyboard.press('Enter');
    }
    expect(`${await downloaded(page, '#save')}`).toBe(lines.join('\n'));
  });

  it('highlights, checks, and completes with Tab', async () => {
    const page = await site.openWith('Сп:=List.Create();\nIf 1 Then Сп.Fnd("a"); EndIf; // note\n');
    await textOf(page, '#problems').toMatch(/error/);
    await textOf(page, '.cm-lintRange-error').toContain('Fnd');
    const colours = (spans) => new Set(spans.map((span) => getComputedStyle(span).color)).size;
    await eventually(() => page.locator('.cm-line span').evaluateAll(colours)).toBeGreaterThan(5);
    await replaceText(page, 'g:=GI.Init(,,9,9);\n');
    await page.keyboard.type('g.WorldPer');
    await textOf(page, '.cm-tooltip-autocomplete li[aria-selected]').toMatch(/^WorldPerspective/);
    await page.waitForTimeout(100);
    await page.keyboard.press('Tab');
    await editorText(page).toMatch(/g\.WorldPerspective$/);
  });
});

describe('the language service', () => {
  const LIB = '// Doubles a number.\r\nFunction Дважды(число)\r\nExit 2*число;\r\nEndFunction\r\n';
  const project = {
    'sunflurry.json': '{ "scripts": ["lib.sfm", "main.sf"], "encoding": "windows-1251" }',
    'lib.sfm': windows1251(LIB),
    'main.sf': windows1251('Message(Дважды(1));\r\n'),
  };

  it("describes, completes, finds, renames and formats across a project's files", async () => {
    const page = await site.openWith(project);
    await page.locator('.token-function', { hasText: 'Дважды' }).hover();
    await textOf(page, '.description.hover').toMatch(/Дважды\(число\)\s+Doubles a number/);
    await page.mouse.move(0, 0);
    await typeAt(page, 'ControlOrMeta+End', 'x:=Два');
    await textOf(page, '.cm-tooltip-autocomplete li[aria-selected]').toBe('Дважды(число)');
    await page.keyboard.insertText('жды2)');
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await page.keyboard.press('(');
    await textOf(page, '.signature b').toBe('число');
    await page.keyboard.press('End');
    await page.keyboard.type('; Mesage(x);');
    await eventually(() => page.locator('.signature').count()).toBe(0);
    await page.locator('.cm-lintRange-error', { hasText: 'Mesage' }).hover();
    await page.locator('.cm-diagnosticAction').click();
    await textOf(page, '#problems').toBe('No problems');

    await page
      .locator('.token-function', { hasText: 'Дважды' })
      .first()
      .click({ modifiers: ['ControlOrMeta'] });
    await textOf(page, '#name').toBe('lib.sfm');
    page.once('dialog', (dialog) => dialog.accept('Вдвое'));
    await page.keyboard.press('F2');
    await textOf(page, '#notice').toBe('Renamed Дважды in 3 places, in 2 files.');
    await page.locator('#format').click();
    const files = unzip(await downloaded(page, '#save'));
    const read = (path) => new TextDecoder('windows-1251').decode(files.get(path));
    expect(read('main.sf')).toBe('Message(Вдвое(1));\r\nx:=Вдвое(2); Message(x);');
    expect(read('lib.sfm')).toBe(LIB.replace('Дважды', 'Вдвое').replace('Exit', '  Exit'));
  });
});

describe('the debugger', () => {
  const LIB =
    'Function Сумма(Сп)\n  // Adds up.\n  s:=0;\n  For i:=1 To Сп.Size() Do\n    s:=s+Сп[i];\n  EndDo;\n  Exit s;\nEndFunction';
  const MAIN =
    'Сп:=List.Create();\nFor n:=1 To 150 Do Сп.Add(n); EndDo;\nитог:=Сумма(Сп);\nMessage(итог);\nMessage(1/0);';
  const lineNumber = (page, line) => page.locator('.cm-lineNumbers').getByText(`${line}`, { exact: true }).last();
  const stoppedAt = (page) =>
    eventually(async () => (await page.locator('.stopped-line').allTextContents()).join().trim());

  it('stops in another file, shows and changes variables, steps through edited text, and stops at an error', async () => {
    const page = await site.openWith({ 'lib.sf': LIB, 'main.sf': MAIN });
    await showFile(page, 'lib.sf');
    await lineNumber(page, 2).click();
    page.once('dialog', (dialog) => dialog.accept('i=150'));
    await lineNumber(page, 5).click({ button: 'right' });
    await showFile(page, 'main.sf');
    await page.locator('#run').click();
    await stoppedAt(page).toBe('s:=0;');
    await textOf(page, '#calls').toMatch(/Сумма lib.sf:3\s+module body main.sf:3/);
    await page.locator('summary', { hasText: 'List(150)' }).first().click();
    await page.getByText('… 50 more').click();
    await textOf(page, '#variables').toContain('[150] 150');

    await typeAt(page, 'ControlOrMeta+Home', '// One\n// Two\n');
    await page.keyboard.press('F5');
    await stoppedAt(page).toBe('s:=s+Сп[i];');
    await page.locator('.stopped-line').getByText('i', { exact: true }).hover();
    await textOf(page, '.description.value').toBe('i = 150');
    await answer(page, '#variables button:has(span:text-is("s"))', '1000');
    await page.locator('#expression').fill('s*2');
    await page.keyboard.press('Enter');
    await textOf(page, '#messages').toContain('s*2 → 2000');
    await page.keyboard.press('Shift+F11');
    await stoppedAt(page).toBe('Message(итог);');
    await page.keyboard.press('F10');
    await textOf(page, '#messages').toMatch(/\n1150$/);
    await stoppedAt(page).toBe('Message(1/0);');
    await page.keyboard.press('F5');
    await textOf(page, '#debug-status').toBe('At an error');
    await page.locator('#debug').click();
    await textOf(page, '#problems').toBe('1 error');
  });

  it('breaks into a running script, shows a half-drawn frame, and goes on by one frame', async () => {
    const draw =
      'Function OnDraw(g)\n  g.glClearColor(0,1,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);\n  g.glClearColor(0,0,1,1);';
    const page = await site.openWith(fillingScript('0,0,1').replace('\n    Function OnDraw(g)', draw));
    await textOf(page, '#statistics').toContain('fps');
    await lineNumber(page, 3).click();
    await textOf(page, '#debug-status').toBe('At a breakpoint');
    expect(await centreColour(page.locator('#screen'))).toEqual(GREEN);
    const frame = () => page.locator('#script').evaluate((player) => player.script.frame);
    const before = await frame();
    await lineNumber(page, 3).click();
    await page.locator('#step-frame').click();
    await textOf(page, '#debug-status').toBe('After a frame');
    expect(await frame()).toBe(before + 1);
    await page.locator('#go-on').click();
    await eventually(frame).toBeGreaterThan(before + 3);
    await page.locator('#go-on').click();
    await textOf(page, '#debug-status').toBe('Stopped');
  });
});

describe('storage', () => {
  it('stays usable during an endless loop, and keeps work across a reload and a change of project', async () => {
    const page = await site.openWith('While 1 Do Message("<i>again</i>"); EndDo;');
    await textOf(page, '#messages').toContain('<i>again</i>');
    await replaceText(page, 'Message("мой");');
    await run(page);
    await textOf(page, '#messages').toBe('мой');
    await page.locator('#projects').selectOption('sample=triangle');
    await textOf(page, '#name').toBe('triangle.sf');
    await page.locator('#projects').selectOption({ label: 'test' });
    await textOf(page, '#messages').toBe('мой');
    await page.goto(site.url);
    await textOf(page, '#messages').toBe('мой');
  });

  it("follows another tab's edits and list, and keeps both sides of a conflict", async () => {
    const first = await site.openWith('a:=1;');
    await typeAt(first, 'End', '\nb:=2;');
    await stored(first);
    const second = await secondTab(first);
    await typeAt(second, 'ControlOrMeta+End', '\nc:=3;');
    await typeAt(first, 'ControlOrMeta+Home', ' ');
    for (const tab of [first, second]) await editorText(tab).toBe(' a:=1;\nb:=2;\nc:=3;');
    await answer(second, '#rename', 'ours');
    await ownProjects(first).toEqual(['ours']);

    // A transaction that stays open holds both tabs' edits back, so that neither has seen the other's.
    await first.evaluate(async () => {
      const request = indexedDB.open('sunflurry-playground');
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const store = request.result.transaction('projects', 'readwrite').objectStore('projects');
      const hold = () => window.released || store.count().addEventListener('success', hold);
      hold();
    });
    await replaceText(first, 'x:=1;');
    await replaceText(second, 'x:=2;');
    await first.evaluate(() => Object.assign(window, { released: true }));
    for (const tab of [first, second]) {
      await fileList(tab).toEqual(['test.sf', 'test.sf.conflict']);
      await textOf(tab, '#notice').toContain('Both versions are kept');
    }
    const versions = Object.values(textsOf({ files: unzip(await downloaded(first, '#save')) }));
    expect(versions.sort()).toEqual(['x:=1;', 'x:=2;']);

    await first.locator('#delete').click();
    await textOf(second, '#not-kept').toContain('another tab deleted it');
    await ownProjects(second).toEqual([]);
    await typeAt(second, 'End', ' ');
    await ownProjects(first).toEqual(['ours']);
    await second.close();
  });

  it('runs what does not fit and says that it is not kept; with room, it keeps 8 MB', async () => {
    const page = await site.openWith('');
    const devTools = await page.context().newCDPSession(page);
    const origin = new URL(site.url).origin;
    await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1e6 });
    const script = 'Message(Buffer.Load("big.bin").Size());';
    const folder = folderWith({ 'big.sf': script, 'big.bin': randomBytes(8e6) });
    await page.locator('#file').setInputFiles([join(folder, 'big.sf'), join(folder, 'big.bin')]);
    await textOf(page, '#messages').toBe('8000000');
    await textOf(page, '#not-kept').toContain('storage is full');
    await devTools.send('Storage.overrideQuotaForOrigin', { origin });
    await typeAt(page, 'End', ' ');
    await stored(page);
    await textOf(page, '#not-kept').toBe('');
    await page.reload();
    await textOf(page, '#messages').toBe('8000000');
  });

  it('holds work in the tab when storage is blocked, and says so', async () => {
    const page = await site.openWith('', () => {
      const refuse = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: refuse });
    });
    await replaceText(page, 'Message("here");');
    await textOf(page, '#not-kept').toContain('not kept');
    await page.locator('#projects').selectOption('sample=triangle');
    await textOf(page, '#name').toBe('triangle.sf');
    await page.locator('#projects').selectOption({ label: 'test' });
    await textOf(page, '#messages').toBe('here');
  });
});

describe('what release 0.1.0 stored', () => {
  it('opens a profile whole, under the addresses that it had', async () => {
    const page = await site.open('#v1=');
    await textOf(page, '#notice').toContain('damaged');
    await page.evaluate((items) => Object.assign(localStorage, items), release.localStorage);
    await page.goto(site.url);
    await textOf(page, '#messages').toBe('Да');
    await colourOf(page).toEqual(GREEN);
    await ownProjects(page).toEqual(['старый.sf', 'untitled.sf', 'textured-quad.sf']);
    const old = JSON.parse(release.localStorage['sunflurry.draft.myehtbt2']);
    const files = textsOf({ files: unzip(await downloaded(page, '#save')) });
    expect(files).toMatchObject({ 'старый.sf': old.text, 'spare.sf': 'Message("never run");' });
    expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['sunflurry.last']);
    await page.goto(`${site.url}?again#draft=myehtbe1`);
    await textOf(page, '#messages').toBe('from a sample');
  });

  it('opens its links', async () => {
    const page = await site.open(`#${release.links.plain}`);
    await textOf(page, '#messages').toBe('Привет');
    await page.goto(`${site.url}#${release.links.sample}`);
    await textOf(page, '#messages').toBe('from a sample');
    await page.goto(`${site.url}#${release.links.files}`);
    await textOf(page, '#messages').toBe('Да');
    await colourOf(page).toEqual(GREEN);
  });
});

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

  it('opens a dropped folder by its project file', async () => {
    const page = await site.openWith('');
    const json = '{ "scripts": ["*.mod"], "encoding": "cp1251", "set": { "Level": 7 }, "size": "40x30" }';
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
    await textOf(page, '#messages').toBe('Уровень 7 40');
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
