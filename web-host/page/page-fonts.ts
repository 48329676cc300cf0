import { BUNDLED_FAMILIES, type BundledFamily, STAND_INS } from '../../gi-bindings/script/fonts/bundled-font.ts';
import type { PageData } from './page-data.ts';

const DRAWS_TEXT = /(RenderText|TextWidthAndHeight)\b|\b(Eval|Exec)\s*\(/i;

/** An asset's bytes as Latin-1. Dropping the zeros lets UTF-16 be searched too. */
function searchable(dataUrl: string): string {
  return atob(dataUrl.slice(dataUrl.indexOf(',') + 1)).replaceAll('\0', '');
}

/** The bundled fonts that a page may need: those that its strings or its assets name. */
export function pageFonts({ programs, options: { assets, ...settings } }: PageData): BundledFamily[] {
  const code = programs.map(({ source }) => source.text).join('\n');
  if (!DRAWS_TEXT.test(code)) return [];
  const urls = Object.values(assets);
  // A served page fetches its assets, so they cannot be searched here.
  if (!urls.every((url) => url.startsWith('data:'))) return BUNDLED_FAMILIES;
  const [strings, files] = [code + JSON.stringify(settings), urls.map(searchable).join('\n')];
  return BUNDLED_FAMILIES.filter((family) => {
    const names = [...STAND_INS[family].twins, ...STAND_INS[family].lookAlikes].join('|');
    const inString = new RegExp(`[",;|]\\s*(${names})\\s*[",;|]`, 'i');
    return family === 'Arimo' || inString.test(strings) || new RegExp(`\\b(${names})\\b`, 'i').test(files);
  });
}
