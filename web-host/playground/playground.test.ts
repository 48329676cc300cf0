import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { parseRecording } from '../../gi-bindings/scene/input/recording.ts';
import { runScript } from '../../node-host/index.ts';
import { folderWith } from '../../node-host/test-support/folders.ts';
import { samplesPlugin } from '../../tools/playground/samples-plugin.ts';
import config from '../../tools/playground/vite.config.ts';
import { centreColour } from '../test-support/screen.ts';
import { fillingScript, onePixelPng, texturedScript } from '../test-support/scripts.ts';
import { startSite } from '../test-support/site.ts';
import { eventually, useChromium } from '../test-support/web-page.ts';
import { encodeLink } from './link.ts';

const open = useChromium();

const DESKTOP = { viewport: { width: 1000, height: 600 }, permissions: ['clipboard-read', 'clipboard-write'] };

let url: string;

/** The static build, under a folder of a site. */
async function publish(plugins) {
  const options = { ...config.build, write: false };
  const { output } = await build({ ...config, plugins, configFile: false, logLevel: 'error', build: options });
  return startSite(Object.fromEntries(output.map((file) => [`/play/${file.fileName}`, file.code ?? file.source])));
}

beforeAll(async () => {
  const site = await publish(config.plugins);
  url = `${site.url}play/`;
  return () => site.close();
});

async function openWith(text) {
  return (await open(`${url}#${await encodeLink({ name: 'test.sf', text })}`, DESKTOP)).page;
}

async function replaceText(page, text) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator(button).click()]);
  return readFileSync(await download.path(), 'utf8');
}

const textOf = (page, selector) => eventually(() => page.locator(selector).innerText());

it('opens with a script that draws, passes the check and fits a phone', async () => {
  const { page } = await open(url, { viewport: { width: 360, height: 700 } });
  await textOf(page, '#statistics').toMatch(/\d+ fps · [\d.]+ ms · \d+ draws?/);
  await textOf(page, '#problems').toBe('No problems');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

it('highlights, checks and completes', async () => {
  const page = await openWith('Сп:=List.Create();\nIf 1 Then Сп.Fnd("a"); EndIf; // note\n');
  await textOf(page, '#problems').toBe('1 error');
  await textOf(page, '.cm-lintRange-error').toBe('Fnd');
  const colours = await page
    .locator('.cm-line span')
    .evaluateAll((all) => all.map((span) => getComputedStyle(span).color));
  expect(new Set(colours).size).toBeGreaterThan(5);
  await replaceText(page, 'g:=GI.Init(,,9,9);\n');
  await page.keyboard.type('g.WorldPer');
  await textOf(page, '.cm-tooltip-autocomplete li[aria-selected]').toMatch(/^WorldPerspective/);
});

it('stays usable during an endless loop that prints, and keeps work across a reload and a change of script', async () => {
  const page = await openWith('While 1 Do Message("<i>again</i>"); EndDo;');
  await textOf(page, '#messages').toContain('<i>again</i>');
  await replaceText(page, 'Message("мой");');
  await page.keyboard.press('ControlOrMeta+Enter');
  await textOf(page, '#messages').toBe('мой');
  await page.reload();
  await textOf(page, '#messages').toBe('мой');
  await page.locator('#documents').selectOption('start');
  await textOf(page, '#name').toBe('untitled.sf');
  await page.locator('#documents').selectOption({ label: 'test.sf' });
  await textOf(page, '#messages').toBe('мой');
  await page.goto(url);
  await textOf(page, '#messages').toBe('мой');
});

it('opens a script with its picture, saves it, and shares both by a link', async () => {
  const page = await openWith('');
  const text = `${texturedScript('WALL.png')} Message("\xc4\xe0");`.replace('Окно', 'W');
  const folder = folderWith({ 'old.sf': Buffer.from(text, 'latin1'), 'wall.png': onePixelPng(0, 255, 0) });
  page.once('dialog', (dialog) => dialog.accept('windows-1251'));
  await page.locator('#file').setInputFiles([join(folder, 'wall.png'), join(folder, 'old.sf')]);
  await textOf(page, '#messages').toBe('Да');
  expect(await downloaded(page, '#save')).toBe(text.replace('\xc4\xe0', 'Да'));
  await page.locator('#share').click();
  await textOf(page, '#notice').toMatch(/Copied/);
  const { page: other } = await open(await page.evaluate(() => navigator.clipboard.readText()), DESKTOP);
  await eventually(() => centreColour(other.locator('#script'))).toEqual([0, 255, 0]);
});

it('says so when a link is damaged', async () => {
  const { page } = await open(`${url}#v1=AAAA`, DESKTOP);
  await textOf(page, '#notice').toMatch(/damaged/);
});

const PRINT_INPUT = `
  Function OnInput(g,extra,type,a1,a2,a3) Message(""+g.WorldTime+" "+Random()+" "+type+" "+a1+" "+a2+" "+a3); EndFunction
  g.LinkEvent("OnNewInput","OnInput");`;

it.each([
  ['a loop', fillingScript('0,0,0', PRINT_INPUT)],
  [
    'a timer',
    `g:=GI.Init(Form.W,,0); ${PRINT_INPUT} Function OnTimer() g.InitiateRedraw(); EndFunction Form.SetTimer(50);`,
  ],
])('records input for %s that a headless run replays exactly', async (_, text) => {
  const page = await openWith(text);
  const frame = () => page.locator('#script').evaluate((player) => player.script?.frame ?? 0);
  await page.locator('#record').click();
  await eventually(frame).toBeGreaterThan(2);
  await page.locator('#script').click();
  await page.keyboard.press('KeyW', { delay: 100 });
  await textOf(page, '#messages').toMatch(/ 12 87 /);
  const input = parseRecording(await downloaded(page, '#record'));
  await textOf(page, '#messages').toMatch(/--frames \d+/);
  const shown = await page.locator('#messages .plain').allTextContents();
  const frames = Number(/--frames (\d+)/.exec(await page.locator('#messages').innerText())[1]);
  expect((await runScript(text, { input, frames })).messages).toEqual(shown);
});

it('offers samples with their assets and settings', async () => {
  const folder = folderWith({
    'plain.sf': 'Message(1);',
    'room/room.sf': `${texturedScript('art\\wall.png')} Message(Level);`,
    'room/room.test.json': '{ "set": { "Level": 7 } }',
    'room/art/wall.png': onePixelPng(255, 0, 255),
  });
  const site = await publish([samplesPlugin(folder)]);
  const { page } = await open(`${site.url}play/#sample=room`, DESKTOP);
  await textOf(page, '#messages').toBe('7');
  await textOf(page, '#problems').toBe('No problems');
  expect(await centreColour(page.locator('#script'))).toEqual([255, 0, 255]);
  expect(await page.locator('optgroup option').allTextContents()).toEqual(['plain', 'room']);
  site.close();
});
