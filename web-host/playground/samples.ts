import packed from 'virtual:samples';
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Project } from './project/project.ts';

export const samples: readonly Project[] = packed.map(({ name, files }) => ({
  name,
  files: new Map(Object.entries(files).map(([path, base64]) => [path, fromBase64(base64)])),
}));
