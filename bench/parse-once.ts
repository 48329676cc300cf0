// Parses generated code once and prints the figures. Usage: parse-once.ts PACKAGE_FOLDER|whole|GRAMMAR.ohm dense|mesh LINES
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Parser } from '../lang/syntax.ts';
import { denseCode, meshCode } from './generated-code.ts';

export interface ParseRun {
  lines: number;
  time: number;
  megabytes: number;
  /** Of the tree, written out. */
  digest: string;
}

const outlines = (): Promise<typeof import('../lang/test-support/outline.ts')> =>
  import('../lang/test-support/outline.ts');

const [how, code, count] = process.argv.slice(2);
const lines = Number(count);
const text = code === 'mesh' ? meshCode(lines) : denseCode(lines);
const plain = how.endsWith('.ohm') ? (await import('ohm-js')).grammar(readFileSync(how, 'utf8')) : undefined;
const whole = plain || how === 'whole' ? (await outlines()).outlineOfWholeMatch : undefined;
const built: { parser: Parser } | undefined = whole
  ? undefined
  : await import(pathToFileURL(join(how, 'dist/node/core.js')).href);
const start = performance.now();
const parsed = whole?.(text, plain) ?? built?.parser.parse({ name: 'generated.sf', text });
const time = performance.now() - start;
const megabytes = process.resourceUsage().maxRSS / 1024;
const outline = typeof parsed === 'object' ? (await outlines()).outlineOf(parsed) : String(parsed);
const run: ParseRun = { lines, time, megabytes, digest: createHash('sha256').update(outline).digest('hex') };
console.log(JSON.stringify(run));
