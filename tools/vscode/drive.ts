// Uses the packed extension in real VS Code, and saves a screenshot of each part. It needs code-server, on the path or
// as CODE_SERVER, running on Node 22 or later.
// Usage: npx tsx tools/vscode/drive.ts FILE.vsix SCREENSHOT_FOLDER [PART...]
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { packagePath } from '../../node-host/package-root.ts';
import { Editor, eventually } from './editor.ts';

const [vsix, screenshots, ...chosen] = process.argv.slice(2);
const scratch = fs.mkdtempSync(join(tmpdir(), 'sunflurry-vscode-'));
const editor = await Editor.start(resolve(vsix), join(scratch, 'home'));
const { page } = editor;
const { keyboard } = page;
const shoot = (name: string): Promise<unknown> => page.screenshot({ path: join(screenshots, `${name}.png`) });
const inWindows1251 = createSinglebyteEncoder('windows-1251');

async function openWorkspace(name: string, files: Record<string, string | Uint8Array>): Promise<string> {
  const folder = join(scratch, name);
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), content);
  }
  await editor.openFolder(folder);
  return folder;
}

async function trust(): Promise<void> {
  await (await editor.shown('.statusbar-item', 'Restricted Mode')).click();
  await (await editor.shown('.workspace-trust-editor .monaco-button', /^Trust/)).click();
  await editor.shown('.workspace-trust-editor', 'You trust this folder');
  await page.locator('.monaco-modal-editor-block .codicon-close').first().click();
}

function problems(count: number): Promise<unknown> {
  return editor.shown('[id="status.problems"]', new RegExp(`^\\s*${count}\\s`));
}

async function rename(file: string, line: number, column: number, name: string): Promise<void> {
  await editor.goTo(file, line, column);
  await keyboard.press('F2');
  await (await editor.shown('input.rename-input')).fill(name);
  await keyboard.press('Enter');
  await editor.shown('.view-line', name);
  await editor.command('File: Save All');
}

/** With nothing installed but the extension. */
async function tetris(): Promise<void> {
  const read = (name: string): string => fs.readFileSync(packagePath('samples/tetris', name), 'utf8');
  const text = read('tetris.sf');
  const lineOf = (part: string): number => text.split('\n').findIndex((line) => line.includes(part)) + 1;
  const folder = await openWorkspace('tetris', { 'tetris.sf': text, 'sunflurry.json': read('sunflurry.json') });
  await trust();
  const drop = lineOf('Очки:=Очки+2*ДоДна()');
  await editor.goTo('tetris.sf', drop);
  await editor.shown('.monaco-breadcrumbs', 'ПриВводе');
  await keyboard.press('F9');
  await keyboard.press('F5');
  const game = await editor.webviewWith('canvas[width]');
  await game.waitForFunction(() => document.hasFocus());
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp', 'Space']) await keyboard.press(key, { delay: 100 });
  await editor.shown('.debug-call-stack .stack-frame', new RegExp(`ПриВводе.*${drop}:`));
  await editor.shown('.debug-variables .expression', /Клавиша.*32/);
  await keyboard.press('F10');
  await editor.shown('.debug-call-stack .stack-frame', new RegExp(`ПриВводе.*${drop + 1}:`));
  await keyboard.press('F11');
  await editor.shown('.debug-call-stack .stack-frame', 'ДоДна');
  await shoot('step');
  await page.getByRole('button', { name: 'Step One Frame' }).click();
  await editor.shown('.debug-call-stack .stack-frame.focused, .debug-call-stack [data-index="0"]', 'module body');
  await keyboard.press('F5');
  await game.waitForFunction(() => document.hasFocus() && !document.querySelector('canvas')?.inert);
  // The game has not paused itself, so it takes the next drop.
  for (const key of ['ArrowRight', 'ArrowRight', 'Space']) await keyboard.press(key, { delay: 100 });
  await editor.shown('.debug-call-stack .stack-frame', new RegExp(`ПриВводе.*${drop}:`));
  await (await editor.shown('.pane-header', /Watch/i)).click();
  await (await editor.shown('.debug-variables .scope', 'OpenGL')).click();
  await editor.shown('.debug-variables .expression', 'GL_NO_ERROR');
  await shoot('debugging');
  await keyboard.press('Shift+F5');
  await page.locator('.statusbar.debugging').waitFor({ state: 'detached' });

  await rename('tetris.sf', lineOf('Function ПриВводе'), 12, 'ПриНажатии');
  const renamed = text.replaceAll('ПриВводе', 'ПриНажатии');
  await eventually('the rename', () => fs.readFileSync(join(folder, 'tetris.sf'), 'utf8') === renamed);
  await shoot('rename');
}

/** A Windows-1251 project with a host module, first untrusted and then trusted. */
async function untrusted(): Promise<void> {
  const library = (name: string): Uint8Array =>
    inWindows1251(
      `// Заливает окно.\r\nFunction ${name}(g,R)\r\n  g.glClearColor(R,0.5,0,1); g.glClear(g.GL_COLOR_BUFFER_BIT);\r\nEndFunction\r\n`,
    );
  const marker = join(scratch, 'host-was-loaded');
  const folder = await openWorkspace('чужой проект', {
    'sunflurry.json': JSON.stringify({ scripts: ['общее.sfm', 'главный.sf'], encoding: 'windows-1251' }),
    'общее.sfm': library('Залить'),
    'главный.sf': inWindows1251(
      'Экран:=GI.Init(,,200,200);\r\nЗалить(Экран,0);\r\nMessage("было");\r\nIf 0 Then Крик(); EndIf;\r\n',
    ),
    'host.mjs': `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(marker)}, ''); export default { functions: { Крик() {} } };`,
    '.vscode/settings.json': JSON.stringify({ 'sunflurry.host': 'host.mjs' }),
    '.vscode/launch.json': JSON.stringify({
      configurations: [{ type: 'sunflurry', request: 'launch', name: 'Headless', program: '.', window: false }],
    }),
  });
  fs.mkdirSync(join(folder, 'node_modules'));
  fs.symlinkSync(packagePath(), join(folder, 'node_modules/sunflurry-host'));
  await editor.goTo('главный.sf', 3);
  await editor.shown('.view-line', 'Залить');
  await problems(1);
  await rename('главный.sf', 2, 2, 'Закрасить');
  await eventually('the rename', () => fs.readFileSync(join(folder, 'общее.sfm')).equals(library('Закрасить')));

  await editor.goTo('главный.sf', 3, 14);
  await page.getByRole('button', { name: 'Open Preview' }).click();
  await editor.webviewWith('text=было');
  await keyboard.type(' 1');
  await editor.webviewWith('text=было 1');
  await keyboard.type('2');
  await editor.webviewWith('text=было 12');
  await shoot('untrusted-preview');
  assert.ok(!fs.existsSync(marker), 'The host module ran in an untrusted workspace.');

  await editor.command('File: Save All');
  await page.locator('.tab.dirty').waitFor({ state: 'detached' });
  await editor.command('View: Close All Editors');
  await trust();
  await editor.goTo('главный.sf', 3);
  await eventually('the host module load', () => fs.existsSync(marker));
  await problems(0);
  await keyboard.press('F9');
  await keyboard.press('F5');
  await editor.webviewWith('img');
  await shoot('headless-picture');
  await keyboard.press('Shift+F5');
}

/** A first script, typed from nothing, with its mistakes. */
async function typing(): Promise<void> {
  const folder = await openWorkspace('first', { 'first.sf': '' });
  await trust();
  await editor.goTo('first.sf', 1);
  const type = (text: string): Promise<void> => keyboard.type(text, { delay: 60 });
  await type('g:=');
  await problems(1);
  await type('GI.');
  await editor.shown('.suggest-widget .monaco-list-row.focused', 'Init');
  await keyboard.press('Enter');
  await type('(,,');
  await editor.shown('.parameter-hints-widget .parameter.active', 'width');
  await type('90,60);\nFunction Fill(a,red)\nIf red>0 Then\na.glClearColor(red,0,0,1);\nElse\nExit;\nEndIf;\n');
  await type('a.glClear(a.GL_COLOR_B');
  await editor.shown('.suggest-widget .monaco-list-row.focused', 'GL_COLOR_BUFFER_BIT');
  await shoot('completion');
  await keyboard.press('Tab');
  await type(');\nEndFunction\nFil(g,1)');
  await problems(1);
  await editor.goTo('first.sf', 10, 2);
  await keyboard.press('Control+.');
  await editor.shown('.action-widget', 'Fill');
  await keyboard.press('Enter');
  await problems(0);
  await keyboard.press('End');
  await type(';\nMessage(1/0);');
  await keyboard.press('F5');
  await editor.shown('.exception-widget', 'divisor is zero');
  await editor.webviewWith('#still');
  await shoot('error');
  const lines = fs.readFileSync(join(folder, 'first.sf'), 'utf8').split('\n');
  assert.deepEqual(
    lines.map((line) => line.search(/\S/)),
    [0, 0, 2, 4, 2, 4, 2, 2, 0, 0, 0],
  );
  await editor.command('Debug: Restart');
  await page.locator('.exception-widget').waitFor({ state: 'detached' });
  await editor.shown('.exception-widget', 'divisor is zero');
  await keyboard.press('F5');
  await page.locator('.statusbar.debugging').waitFor({ state: 'detached' });
  await editor.webviewWith('#still[width="90"]');
  await editor.shown('.editor-group-container.active .tab', 'first.sf');
  await shoot('ended');
}

try {
  for (const [name, part] of Object.entries({ tetris, untrusted, typing })) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    await part();
    console.log(`${name}: passed`);
  }
} catch (error) {
  await shoot('failure');
  fs.cpSync(join(scratch, 'home/code-server/logs'), join(screenshots, 'logs'), { recursive: true });
  console.error((error as Error).stack);
  process.exitCode = 1;
}
await editor.close();
process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
process.exit();
