import { describe, expect, it } from 'vitest';
import { centreColour } from '../test-support/screen.ts';
import { fillingScript } from '../test-support/scripts.ts';
import { eventually } from '../test-support/web-page.ts';
import { unzip } from './project/archive.ts';
import {
  answer,
  downloaded,
  editorText,
  GREEN,
  replaceText,
  showFile,
  textOf,
  typeAt,
  usePlayground,
} from './test-support/playground-page.ts';
import { windows1251 } from './test-support/projects.ts';

const site = usePlayground();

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
    const page = await site.openWith('g:=GI.Init(,,8,8);\nnear:=0;\ng.glFrustum(-1,1,-1,1,near,9);');
    await textOf(page, '#messages .warning').toMatch(/^test.sf:3:\d+: warning: glFrustum/);
    await textOf(page, '#problems').toBe('1 warning');
    await textOf(page, '.cm-line:has(.cm-lintRange-warning)').toContain('glFrustum');
    await page.locator('.cm-lintRange-warning').hover();
    await textOf(page, '.cm-diagnosticSource').toMatch(/^[a-z-]+, in the last run$/);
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
