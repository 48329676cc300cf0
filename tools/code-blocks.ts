import { readFileSync } from 'node:fs';

export interface CodeBlock {
  language: string;
  /** From `file=NAME` after the language. */
  file: string | undefined;
  line: number;
  code: string;
}

/** The fenced blocks of a Markdown page. */
export function codeBlocksOf(path: string): CodeBlock[] {
  const text = readFileSync(path, 'utf8');
  return Array.from(text.matchAll(/^( *)```(\w*)(.*)\n([\s\S]*?)^\1```$/gm), (match) => ({
    language: match[2],
    file: /\bfile=(\S+)/.exec(match[3])?.[1],
    line: text.slice(0, match.index).split('\n').length,
    code: match[4].replace(new RegExp(`^${match[1]}`, 'gm'), ''),
  }));
}
