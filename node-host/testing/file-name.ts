import { createHash } from 'node:crypto';

const LONGEST_NAME = 80;

/** A name that is safe on every file system, and differs for different texts. Stored baselines are named by it. */
export function fileNameFor(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = [...words.join('-')].slice(0, LONGEST_NAME).join('');
  if (name !== '' && name.replaceAll('-', ' ') === text) return name;
  return [name, createHash('sha256').update(text).digest('hex').slice(0, 6)].filter(Boolean).join('-');
}
