import { mkdtempSync, rmdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { Machine } from '../machine.ts';

export interface Detour {
  folder: string;
  remove(): void;
}

const isAscii = (path: string): boolean => /^[ -~]*$/.test(path);

/**
 * On Windows the addon opens the libraries beside it through the ANSI code page, which garbles a folder such as
 * C:\Users\Иван. Gives another way to such a folder: a junction, which needs no privilege, in a private folder.
 */
export function asciiDetour(folder: string, { platform, env }: Pick<Machine, 'platform' | 'env'>): Detour | undefined {
  if (platform !== 'win32' || isAscii(folder)) return undefined;
  for (const place of [env.TEMP, env.ProgramData, env.PUBLIC]) {
    if (!place || !isAscii(place)) continue;
    let holder: string | undefined;
    try {
      holder = mkdtempSync(join(place, 'sunflurry-gl-'));
      const link = join(holder, 'gl');
      symlinkSync(folder, link, 'junction');
      return {
        folder: link,
        remove(): void {
          unlinkSync(link);
          rmdirSync(join(link, '..'));
        },
      };
    } catch {
      if (holder !== undefined) rmdirSync(holder);
    }
  }
  return undefined;
}
