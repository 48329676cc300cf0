import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, normalize } from 'node:path';
import { escapeHtml } from '../../web-host/page/escape-html.ts';
import { writeWhole } from '../write-whole.ts';
import { fileNameFor } from './file-name.ts';
import type { CaseResult } from './run-case.ts';

const LINES_SHOWN = 200;
const OUR_FILE = /^index\.html$|\.(expected|actual|difference)\.png$/;

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; --line: #8884; --bad: light-dark(#b3261e, #ff8a80); }
body { max-width: 1300px; margin: 0 auto; padding: 16px 24px 48px; }
h1 { margin-bottom: 0; font-size: 24px; }
h2 { margin: 0; font-size: 17px; color: var(--bad); overflow-wrap: anywhere; }
a { color: inherit; }
section { margin-top: 20px; padding: 16px; border: 1px solid var(--line); border-radius: 8px; }
pre { margin: 8px 0 0; font: 13px/1.5 ui-monospace, monospace; white-space: pre-wrap; overflow-wrap: anywhere; }
.row { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px; margin-top: 12px; }
.row.text { grid-template-columns: 1fr 1fr; }
figure { margin: 0; }
figcaption { font-size: 13px; opacity: .7; text-transform: capitalize; }
img { display: block; width: 100%; image-rendering: pixelated; outline: 1px solid var(--line); }
figure pre { margin: 0; padding: 8px; max-height: 320px; overflow: auto; background: #8881; }
mark { background: #f443; color: inherit; }`;

/** Each suite has a folder of its own, so that runs started together keep their reports apart. */
export function reportFolder(outDir: string, paths: readonly string[]): string {
  const suite = paths.map((path) => normalize(path).replace(/(?<=.)[\\/]$/, '')).join(' ');
  return join(outDir, 'test-report', fileNameFor(suite));
}

function figure(caption: string, content: string): string {
  return `<figure><figcaption>${caption}</figcaption>${content}</figure>`;
}

/** The lines around the first difference, with those that differ marked. */
function markedLines(text: string, other: string): string {
  const [lines, others] = [text, other].map((whole) => whole.split(/\r?\n/));
  const from = Math.max(0, lines.findIndex((line, at) => line !== others[at]) - 5);
  const shown = lines.slice(from, from + LINES_SHOWN).map((line, at) => {
    const html = escapeHtml(line.slice(0, 1000));
    return line === others[from + at] ? html : `<mark>${html}</mark>`;
  });
  return `<pre>${from > 0 ? '…\n' : '\n'}${shown.join('\n')}</pre>`;
}

function section({ name, problems, pictures = {}, output }: CaseResult, index: number): string {
  const images = Object.entries(pictures).map(([kind, path]) => {
    const url = escapeHtml(encodeURIComponent(basename(path)));
    return figure(kind, `<a href="./${url}"><img src="./${url}" alt="${kind} picture"></a>`);
  });
  const texts =
    output &&
    figure('expected output', markedLines(output.expected, output.actual)) +
      figure('actual output', markedLines(output.actual, output.expected));
  return `<section id="t${index}"><h2>${escapeHtml(name)}</h2><pre>${escapeHtml(problems.join('\n'))}</pre>
${images.length > 0 ? `<div class="row">${images.join('')}</div>` : ''}
${texts ? `<div class="row text">${texts}</div>` : ''}</section>`;
}

function page(failures: CaseResult[], summary: string): string {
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
export function writeReport(folder: string, failures: CaseResult[], summary: string): string | undefined {
  const current = new Set(failures.flatMap(({ pictures = {} }) => Object.values(pictures)));
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (OUR_FILE.test(name) && !current.has(join(folder, name))) rmSync(join(folder, name), { force: true });
  }
  if (failures.length === 0) return undefined;
  const path = join(folder, 'index.html');
  writeWhole(path, page(failures, summary));
  return path;
}
