import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import type { Project } from '../project/project.ts';

export type Contents = Record<string, string | Uint8Array>;

export const windows1251 = createSinglebyteEncoder('windows-1251');

/** Text stands for a lone `test.sf`. */
export function projectWith(contents: Contents | string): Project {
  const entries = Object.entries(typeof contents === 'string' ? { 'test.sf': contents } : contents);
  const bytesOf = (content: string | Uint8Array): Uint8Array =>
    typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return { name: 'test', files: new Map(entries.map(([path, content]) => [path, bytesOf(content)])) };
}

export function textsOf({ files }: Pick<Project, 'files'>): Record<string, string> {
  return Object.fromEntries([...files].map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));
}
