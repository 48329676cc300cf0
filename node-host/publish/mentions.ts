import { extname } from 'node:path';
import { foldName } from '../../gi-bindings/embedding/paths.ts';

const MEDIA = /\.(png|jpe?g|bmp|glsl|vert|frag|vs|fs|vsh|fsh)$/;
const WORD = /[\p{L}\p{N}_]+/gu;

function words(text: string): string[] {
  return foldName(text).match(WORD) ?? [];
}

/** Which names a script could ask for, judged from its strings and from the text files that it reads. */
export class Mentions {
  /** All the text as words, each with a space on both sides. */
  private phrases = ' ';
  private readonly vocabulary = new Set<string>();
  /** Strings such as `.txt` or `_left.txt`, which may end a computed name. */
  private readonly endings: string[];
  private readonly patternExtensions: Set<string>;

  constructor(strings: readonly string[]) {
    const folded = [...new Set(strings.map(foldName))];
    this.endings = folded.filter((text) => /^([^\p{L}\p{N}\\/][^\\/]*)?\.\w+$/u.test(text));
    // `tile#.png` or `tile%d.png`, to be filled in.
    this.patternExtensions = new Set(folded.filter((text) => /[#%{$*?]/.test(text)).map((text) => extname(text)));
    for (const text of folded) this.add(text);
  }

  add(text: string): void {
    const found = words(text);
    for (const word of found) this.vocabulary.add(word);
    this.phrases += `${found.join(' ')} | `;
  }

  /** `level7` counts as mentioned by `"level"+n`. */
  hasFolder(name: string): boolean {
    return this.has(name) || this.has(name.replace(/\d+/g, ' '));
  }

  hasFile(name: string): boolean {
    const folded = foldName(name);
    if (this.has(name) || this.endings.some((ending) => folded.endsWith(ending))) return true;
    if (!MEDIA.test(folded)) return false;
    // A picture or shader may also be named in parts: `"wall"+"."+type`.
    const extension = extname(folded);
    const stem = folded.slice(0, -extension.length);
    return this.patternExtensions.has(extension) || (this.has(extension) && this.hasFolder(stem));
  }

  private has(name: string): boolean {
    const wanted = words(name);
    if (wanted.length === 0 || !wanted.every((word) => this.vocabulary.has(word))) return false;
    return wanted.length === 1 || this.phrases.includes(` ${wanted.join(' ')} `);
  }
}
