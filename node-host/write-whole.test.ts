import * as fs from 'node:fs';
import { expect, it, vi } from 'vitest';
import { Sandbox } from './test-support/sandbox.ts';
import { writeWhole } from './write-whole.ts';

vi.mock('node:fs', { spy: true });

it('removes the draft of a killed process, and nothing else', () => {
  const box = new Sandbox({ '.sunflurry-123-k2j4h': 'half', '.sunflurry-notes': 'mine' });
  writeWhole(box.path('a.txt'), 'whole');
  expect(box.list()).toEqual(['.sunflurry-notes', 'a.txt']);
});

it('writes again when another process sweeps its draft away', () => {
  const box = new Sandbox();
  vi.mocked(fs.renameSync).mockImplementationOnce((draft, path) => {
    fs.rmSync(draft);
    fs.renameSync(draft, path);
  });
  writeWhole(box.path('a.txt'), 'whole');
  expect([box.list(), box.text('a.txt')]).toEqual([['a.txt'], 'whole']);
});
