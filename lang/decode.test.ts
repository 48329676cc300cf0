import { expect, it } from 'vitest';
import { DecodeError, decodeText } from './decode.ts';

const TEXT = 'a:=1;\r\nб:="Я";';
const WINDOWS_1251 = Buffer.from('a:=1;\r\n\xE1:="\xDF";', 'latin1');

function failureOf(bytes) {
  try {
    return decodeText(bytes);
  } catch (error) {
    return error instanceof DecodeError ? error.toDiagnostic('a.sf') : error;
  }
}

it.each([
  ['UTF-8', Buffer.from(TEXT), undefined],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}`), undefined],
  ['UTF-16 LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), undefined],
  ['UTF-16 BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(), undefined],
  ['Windows-1251 by name', WINDOWS_1251, 'windows-1251'],
  ['a mark, whatever is named', Buffer.from(`\uFEFF${TEXT}`), 'windows-1251'],
])('reads %s', (_name, bytes, encoding) => {
  expect(decodeText(bytes, encoding)).toBe(TEXT);
});

it('keeps a replacement character that the file really holds', () => {
  expect(decodeText(Buffer.from('\uFFFD'))).toBe('\uFFFD');
});

it('names the flag and the place for Windows-1251, and shows nothing garbled', () => {
  expect(failureOf(WINDOWS_1251)).toMatchObject({
    message: expect.stringContaining('--encoding windows-1251'),
    place: { file: 'a.sf', line: 2, column: 1, lineText: '' },
  });
});

it('refuses UTF-16 with no mark, and a file that is cut short', () => {
  expect(failureOf(Buffer.from('a:=1;', 'utf16le')).message).toContain('--encoding utf-16le');
  expect(failureOf(Buffer.from('\uFEFFaб').subarray(0, -1)).message).toContain('damaged');
});
