import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, normalize } from 'node:path';
import { escapeHtml } from '../../web-host/page/escape-html.ts';
import { writeWhole } from '../write-whole.ts';
import type { Evidence, Mismatch } from './baselines.ts';
import { commandLabel, earlierMessages, type Failure } from './failure.ts';
import { fileNameFor } from './file-name.ts';

/** Small pictures are enlarged, by a whole factor, up to about this many pixels. */
const SHOWN_SIZE = 400;
const OUR_FILE = /^index\.html$|\.(expected|actual|difference)\.png$/;

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; --line: #8884; --bad: light-dark(#b3261e, #ff8a80); }
body { max-width: 1300px; margin: 0 auto; padding: 16px 24px 48px; }
h1 { margin-bottom: 0; font-size: 24px; }
h2 { margin: 0; font-size: 17px; color: var(--bad); overflow-wrap: anywhere; }
a { color: inherit; }
section { margin-top: 20px; padding: 16px; border: 1px solid var(--line); border-radius: 8px; }
h3 { margin: 12px 0 4px; font-size: 13px; font-weight: normal; opacity: .7; }
p { margin: 12px 0 0; overflow-wrap: anywhere; }
pre, code { font: 13px/1.5 ui-monospace, monospace; }
pre { margin: 8px 0 0; padding: 8px; max-height: 480px; overflow: auto; background: #8881; white-space: pre-wrap; overflow-wrap: anywhere; }
h3 + pre { margin: 0; }
pre > * { display: block; text-decoration: none; }
pre span { opacity: .6; }
del { background: #f443; }
ins { background: #2b43; }
.command { user-select: all; }
.row { display: grid; grid-template-columns: repeat(3, minmax(0, var(--width))); gap: 12px; margin-top: 8px; }
figure { margin: 0; }
figcaption { font-size: 13px; opacity: .7; }
img { display: block; height: auto; image-rendering: pixelated; outline: 1px solid var(--line); background: repeating-conic-gradient(#8883 0 25%, #0000 0 50%) 0 0 / 16px 16px; }`;

/** Each suite has a folder of its own, so that runs started together keep their reports apart. */
export function reportFolder(outDir: string, paths: readonly string[]): string {
  const suite = paths.map((path) => normalize(path).replace(/(?<=.)[\\/]$/, '')).join(' ');
  return join(outDir, 'test-report', fileNameFor(suite));
}

/** All at one scale, so that a difference in size shows. */
function pictureRow(pictures: Evidence[]): string {
  const widest = Math.max(...pictures.map(({ width }) => width));
  const zoom = Math.max(1, Math.floor(SHOWN_SIZE / Math.max(widest, ...pictures.map(({ height }) => height))));
  const figures = pictures.map(({ kind, path, width, height }) => {
    const url = `./${escapeHtml(encodeURIComponent(basename(path)))}`;
    const image = `<img src="${url}" alt="${kind} picture" width="${width}" height="${height}" style="width: ${(100 * width) / widest}%">`;
    return `<figure><figcaption>${kind}, ${width}×${height}</figcaption><a href="${url}">${image}</a></figure>`;
  });
  return `<div class="row" style="--width: ${zoom * widest}px">${figures.join('')}</div>`;
}

function diffLine(line: string): string {
  const tag = { '-': 'del', '+': 'ins', ' ': 'div' }[line[0]] ?? 'span';
  return `<${tag}>${escapeHtml(line)}</${tag}>`;
}

function mismatchPart({ file, problem, pictures = [], diff = [] }: Mismatch): string {
  return [
    `<p><code>${escapeHtml(file)}</code>: ${escapeHtml(problem)}</p>`,
    pictures.length > 0 ? pictureRow(pictures) : '',
    diff.length > 0 ? `<pre>${diff.map(diffLine).join('')}</pre>` : '',
  ].join('');
}

function section(failure: Failure, index: number): string {
  const { name, error, files, mismatches, command } = failure;
  const printed = earlierMessages(failure);
  return [
    `<section id="t${index}"><h2>${escapeHtml(name)}</h2>`,
    printed ? `<h3>${printed.heading}</h3><pre>\n${escapeHtml(printed.lines.join('\n'))}</pre>` : '',
    error ? `<h3>The error</h3><pre>${escapeHtml(error.text)}</pre>` : '',
    ...(error ? files.map((file) => `<p>Expected file: <code>${escapeHtml(file)}</code></p>`) : []),
    ...mismatches.map(mismatchPart),
    `<h3>${commandLabel(failure)}</h3><pre class="command">${escapeHtml(command)}</pre></section>`,
  ].join('\n');
}

function page(failures: Failure[], summary: string): string {
  const links = failures.map(({ name }, index) => `<a href="#t${index}">${escapeHtml(name)}</a>`);
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'">
<title>Failed tests</title><style>${STYLE}</style>
<h1>Failed tests</h1><p>${escapeHtml(summary)}</p><nav>${links.join(' · ')}</nav>
${failures.map(section).join('\n')}
</html>
`;
}

/** Removes what an earlier run reported, and writes a page when there are failures. Gives the page's path. */
export function writeReport(folder: string, failures: Failure[], summary: string): string | undefined {
  const current = new Set(
    failures.flatMap(({ mismatches }) => mismatches.flatMap(({ pictures = [] }) => pictures.map(({ path }) => path))),
  );
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (OUR_FILE.test(name) && !current.has(join(folder, name))) rmSync(join(folder, name), { force: true });
  }
  if (failures.length === 0) return undefined;
  const path = join(folder, 'index.html');
  writeWhole(path, page(failures, summary));
  return path;
}
