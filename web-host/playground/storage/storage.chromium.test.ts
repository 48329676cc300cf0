import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../../../node-host/test-support/folders.ts';
import { unzip } from '../project/archive.ts';
import {
  answer,
  colourOf,
  downloaded,
  editorText,
  fileList,
  GREEN,
  ownProjects,
  replaceText,
  run,
  secondTab,
  stored,
  textOf,
  typeAt,
  usePlayground,
} from '../test-support/playground-page.ts';
import { textsOf } from '../test-support/projects.ts';
import release from '../test-support/release-0.1.0.json' with { type: 'json' };

const site = usePlayground();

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
