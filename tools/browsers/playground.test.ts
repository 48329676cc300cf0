// What the playground asks of each browser: storage, the editor, WebGL, and the hashes of an exported page.
import { expect, it, onTestFinished } from 'vitest';
import { startPlayground } from '../../node-host/playground-server.ts';
import { linkTo } from '../../web-host/playground/project/link.ts';
import { projectWith } from '../../web-host/playground/test-support/projects.ts';
import release from '../../web-host/playground/test-support/release-0.1.0.json' with { type: 'json' };
import { coloursAt, useTab } from '../../web-host/test-support/browsers/any-browser.ts';
import { centreOf } from '../../web-host/test-support/elements.ts';
import { onePixelPng, texturedScript } from '../../web-host/test-support/scripts.ts';
import { eventually } from '../../web-host/test-support/web-page.ts';

const tab = useTab();

const textOf = (selector) => eventually(() => tab.evaluate((s) => document.querySelector(s)?.textContent, selector));
const centre = async (selector) =>
  centreOf(
    await tab.evaluate((s) => {
      document.querySelector(s).scrollIntoView({ block: 'nearest' });
      return document.querySelector(s).getBoundingClientRect().toJSON();
    }, selector),
  );
const click = async (selector) => tab.click(...(await centre(selector)));

it('keeps an edited project, stops in it, exports it, and carries over what 0.1.0 stored', async () => {
  const { url, close } = await startPlayground(0);
  onTestFinished(close);
  const text = `// xxxxxxxxxx${texturedScript('wall.png')}`;
  await tab.goto(linkTo(projectWith({ 'a.sf': text, 'wall.png': onePixelPng(0, 255, 0) }), url));
  await textOf('#problems').toBe('No problems');
  await click('.token-comment');
  await tab.press('Space');
  await textOf('optgroup[label^=Your]').toBe('test');
  const isStored = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
  await eventually(() => tab.evaluate(isStored)).toBe(true);

  await tab.goto(`${url}?again`);
  await textOf('.cm-line').toContain('x x');
  await eventually(async () => coloursAt(tab, [await centre('#screen')])).toEqual([[0, 255, 0]]);
  await click('.cm-lineNumbers :nth-child(3)');
  await click('#run');
  await textOf('.stopped-line').toContain('GI.Init');
  await tab.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
  });
  await click('#export');
  await textOf('#notice').toContain('Exported test.html');

  await tab.evaluate((items) => void Object.assign(localStorage, items), release.localStorage);
  await tab.goto(`${url}?old`);
  await textOf('#name').toBe('старый.sf');
  await textOf('#messages').toBe('Да');
  expect(await tab.evaluate(() => Object.keys(localStorage))).toEqual(['sunflurry.last']);
});
