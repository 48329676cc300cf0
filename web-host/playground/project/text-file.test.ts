import { expect, it } from 'vitest';
import { windows1251 } from '../test-support/projects.ts';
import { TextFile } from './text-file.ts';

const utf8 = (text) => new Uint8Array(Buffer.from(text));
const utf16 = (text) => new Uint8Array(Buffer.from(`\uFEFF${text}`, 'utf16le'));

it.each([
  ['UTF-8', utf8, 'utf-8'],
  ['UTF-8 with a mark', (text) => utf8(`\uFEFF${text}`), 'windows-1251'],
  ['UTF-16', utf16, 'utf-8'],
  ['Windows-1251', windows1251, 'cp1251'],
])('edits %s and keeps its encoding and every line end', (_, encode, encoding) => {
  const file = new TextFile(encode('а\r\nб\nв\rг\r\n'), encoding);
  expect(file.text).toBe('а\nб\nв\nг\n');
  file.edit([
    { from: 2, to: 3, insert: 'Б\nБ' },
    { from: 7, to: 8, insert: '!' },
  ]);
  expect(file.bytes).toEqual(encode('а\r\nБ\r\nБ\nв\rг!'));
});

it('counts line ends rightly after an edit brings a CR and an LF together', () => {
  const file = new TextFile(utf8('a\rb\nc'), 'utf-8');
  file.edit([{ from: 2, to: 3, insert: '' }]);
  expect(file.text).toBe('a\n\nc');
});

it('keeps a character that the encoding lacks, and goes back when it is removed', () => {
  const file = new TextFile(windows1251('да'), 'windows-1251');
  file.edit([{ from: 2, to: 2, insert: 'π' }]);
  expect(new TextFile(file.bytes, 'windows-1251').text).toBe('даπ');
  file.edit([{ from: 2, to: 3, insert: '' }]);
  expect(file.bytes).toEqual(windows1251('да'));
});
