import { expect, it } from 'vitest';
import { withFile, withoutFile } from '../project/project.ts';
import { projectWith, textsOf } from '../test-support/projects.ts';
import { mergeProjects } from './merge.ts';

const base = projectWith({ 'a.sf': 'раз\r\nдва\r\n', 'b.txt': 'b' });
const edited = (text, path = 'a.sf') => withFile(base, path, new TextEncoder().encode(text));
const merged = (ours, theirs) => textsOf(mergeProjects(base, ours, theirs));

it('joins edits of different lines and of different files', () => {
  expect(merged(edited(' раз\r\nдва\r\n'), edited('раз\r\nдва\r\nтри'))['a.sf']).toBe(' раз\r\nдва\r\nтри');
  expect(merged(edited('1'), edited('2', 'b.txt'))).toEqual({ 'a.sf': '1', 'b.txt': '2' });
  expect(merged(edited('1'), edited('1'))).toEqual({ 'a.sf': '1', 'b.txt': 'b' });
  expect(mergeProjects(base, edited('1'), { ...base, name: 'new' }).name).toBe('new');
});

it.each([
  ['one line', 'раз!\r\nдва\r\n', 'раз?\r\nдва\r\n'],
  ['the end', 'раз\r\nдва\r\n ', 'раз\r\nдва\r\nтри'],
  ['a binary file', '\0раз\r\nдва\r\n', 'раз\r\nдва\r\nтри'],
])('keeps both versions when both changed %s', (_, ours, theirs) => {
  expect(merged(edited(ours), edited(theirs))).toEqual({ 'a.sf': ours, 'a.sf.conflict': theirs, 'b.txt': 'b' });
});

it('removes a file only if the other side has not edited it', () => {
  const without = withoutFile(base, 'a.sf');
  expect(merged(without, edited('2', 'b.txt'))).toEqual({ 'b.txt': '2' });
  expect(merged(edited('2', 'b.txt'), without)).toEqual({ 'b.txt': '2' });
  expect(merged(without, edited('1'))['a.sf']).toBe('1');
  expect(merged(edited('1'), without)['a.sf']).toBe('1');
});
