import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { projectWith } from '../test-support/projects.ts';
import { unzip, zip } from './archive.ts';

it('keeps names and bytes, and leaves out what no script may read', () => {
  const { files } = projectWith({ 'арт/«Стена».png': 'a', 'café.sf': '', '1': 'b' });
  expect(unzip(zip(files))).toEqual(files);
  const bytes = new Uint8Array(1);
  const odd = zipSync({ 'a\\b.sf': bytes, '../c': bytes, '.git/config': bytes, 'empty/': new Uint8Array() });
  expect([...unzip(odd).keys()]).toEqual(['a/b.sf']);
});

it('refuses names in a DOS encoding, as Windows writes them, rather than garble them', () => {
  const plain = Buffer.from(zipSync({ 'NAME.sf': new Uint8Array(1) })).toString('latin1');
  const dos = Buffer.from(plain.replaceAll('NAME', '\xa8\xa3\xe0\xa0'), 'latin1');
  expect(() => unzip(dos)).toThrow('old encoding');
});
