import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { projectWith, textsOf } from '../test-support/projects.ts';
import { decodeLink, linkTo } from './link.ts';
import { readSettings } from './settings.ts';

const PAGE = 'http://127.0.0.1/play/';
const PROJECT = { ...projectWith({ 'привет.sf': 'Message("Привет");\r\n', 'art/a.txt': 'hi' }), name: 'а & б #1' };

const fragmentOf = (project) => new URL(linkTo(project, `${PAGE}#old`)).hash.slice(1);
const version1 = (work) => `v1=${gzipSync(JSON.stringify(work)).toString('base64url')}`;

it('opens a link of version 1, with the assets of its sample', async () => {
  const link =
    'v1=H4sIAAAAAAAAA6tWykvMTVWyUrqw_2LDhR0XNl3YerFJrzhNSUepJLWiRMlKyTe1uDgxPVUjRunCfISSGCVN65g8JR2l4sTcghyQAempiUVKOkppmTmpxUpW1UqJeiVg_SmJJYlW1kmJxalmJjqJ7tm2SrW1AGohUDt2AAAA';
  const gear = { ...projectWith({ 'gear.sf': '', 'teeth.txt': '12', 'A.TXT': 'old' }), name: 'gear' };
  const project = await decodeLink(link, [gear]);
  expect(textsOf(project)).toEqual({ 'привет.sf': 'Message("Привет");\n', 'teeth.txt': '12', 'A.TXT': 'hi' });
});

it('runs the script of a version 1 link whatever its name, and fetches nothing', async () => {
  for (const [name, path] of [
    ['a', 'a'],
    ['[1] (2).sf', '[1] (2).sf'],
    ['what?.sf', 'script.sf'],
  ]) {
    const project = await decodeLink(version1({ name, text: '', files: { b: '/private', c: ['data:,'] } }), []);
    expect(readSettings(project).scripts).toEqual([{ path, encoding: 'utf-8' }]);
    expect(project.files.has('b') || project.files.has('c')).toBe(false);
  }
});

it('opens the links that it makes, and leaves other fragments alone', async () => {
  expect(await decodeLink(fragmentOf(PROJECT), [])).toEqual(PROJECT);
  expect(await decodeLink('sample=gear', [])).toBeUndefined();
});

it('makes no link that a browser would refuse', () => {
  expect(linkTo(projectWith({ 'a.png': randomBytes(740_000) }), PAGE).length).toBeLessThan(1e6);
  expect(() => linkTo(projectWith({ 'a.png': randomBytes(760_000) }), PAGE)).toThrow(/No link was made.* 1\.1 MB/);
});

it('says why a link cannot be opened', async () => {
  await expect(decodeLink('v3=abc', [])).rejects.toThrow(/newer playground/);
  const cut = fragmentOf(PROJECT).slice(0, 200);
  const huge = version1({ name: 'a', text: ' '.repeat(40e6) });
  for (const link of [cut, 'v1=', 'v2=', 'v2=%%', version1(null), version1({ text: 1 }), huge]) {
    await expect(decodeLink(link, [])).rejects.toThrow(/damaged, cut short or too large/);
  }
});
