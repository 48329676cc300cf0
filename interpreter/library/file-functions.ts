import { type Library, method } from '../tables/member.ts';
import { filePath } from '../tables/params.ts';

export const fileFunctions: Library = {
  functions: {
    FileExists: method({
      doc: '1 when the script can load this file, whether it came with the script or was saved; else 0.',
      origin: 'ours',
      params: [filePath('probes')],
      run: (runtime, path) => runtime.fileExists(path),
    }),
  },
};
