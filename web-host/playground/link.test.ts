import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decodeLink, encodeLink } from './link.ts';

const WORK = {
  name: 'привет.sf',
  text: 'Message("Привет");\n',
  sample: 'gear',
  files: { 'a.txt': 'data:;base64,aGk=' },
};

function linkOf(json) {
  return `v1=${gzipSync(json).toString('base64url')}`;
}

it('opens a link of version 1, as every later release must', async () => {
  const link =
    'v1=H4sIAAAAAAAAA6tWykvMTVWyUrqw_2LDhR0XNl3YerFJrzhNSUepJLWiRMlKyTe1uDgxPVUjRunCfISSGCVN65g8JR2l4sTcghyQAempiUVKOkppmTmpxUpW1UqJeiVg_SmJJYlW1kmJxalmJjqJ7tm2SrW1AGohUDt2AAAA';
  expect(await decodeLink(link)).toEqual(WORK);
});

it('opens the links that it makes', async () => {
  const link = await encodeLink(WORK);
  expect(link).toMatch(/^v1=[\w-]+$/);
  expect(await decodeLink(link)).toEqual(WORK);
});

it('leaves other fragments alone', async () => {
  expect(await decodeLink('sample=gear')).toBeUndefined();
});

it('says why a link cannot be opened', async () => {
  await expect(decodeLink('v2=abc')).rejects.toThrow(/newer playground/);
  const huge = linkOf(JSON.stringify({ name: 'a', text: ' '.repeat(40e6) }));
  for (const link of [
    (await encodeLink(WORK)).slice(0, -8),
    'v1=',
    'v1=%%',
    linkOf('null'),
    linkOf('{"text":1}'),
    huge,
  ]) {
    await expect(decodeLink(link)).rejects.toThrow(/damaged, cut short or too large/);
  }
});

it('drops files that are not inside the link', async () => {
  const link = linkOf(JSON.stringify({ name: 'a', text: '', files: { a: '/private', b: ['data:,'] } }));
  expect(await decodeLink(link)).toEqual({ name: 'a', text: '' });
});
