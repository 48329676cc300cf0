// Assembles the one-file page, for `serve`, `build` and the playground alike.
import type { BundledFamily } from '../../gi-bindings/script/fonts/bundled-font.ts';
import { escapeHtml } from './escape-html.ts';
import { PAGE_DATA_ID, type PageData } from './page-data.ts';
import { pageFonts } from './page-fonts.ts';

/** Gives the code of a file in `dist/page/`: a player or a bundled font. */
export type PlayerSource = (name: 'player' | 'player-with-parser' | BundledFamily) => string | Promise<string>;

export interface Page {
  title: string;
  data: PageData;
  needsParser: boolean;
  /** The host module, bundled for a page. */
  host?: string;
}

/** What a host module adds to the body takes its room from the picture. */
const STYLE =
  'body{display:grid;grid-template:minmax(0,1fr)/100%;place-items:center;height:100dvh;margin:0;' +
  'background:#14161c;color:#e8eaf0;font-family:sans-serif}' +
  '.fills-page{grid-area:1/1;width:100%;height:100%}';

/** In code these can stand only inside strings and patterns, where the escape means the same. */
function inlined(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C').replace(/\r\n?/g, '\n');
}

async function allowed(inline: string): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(inline));
  return `'sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}'`;
}

/** A whole page. Its policy lets only its own code run, and lets that load only the page's assets. */
export async function renderPage({ title, data, needsParser, host }: Page, player: PlayerSource): Promise<string> {
  const parts = [...pageFonts(data), needsParser ? ('player-with-parser' as const) : ('player' as const)];
  const code = inlined((await Promise.all(parts.map((name) => player(name)))).join('\n'));
  const modules = host === undefined ? [] : [inlined(host)];
  const policy = [
    "default-src 'none'",
    `script-src ${(await Promise.all([code, ...modules].map(allowed))).join(' ')}`,
    `style-src ${await allowed(STYLE)}`,
    'img-src data: blob:',
    'media-src data: blob:',
    `connect-src ${data.changes ? "'self' " : ''}data:`,
  ];
  const json = JSON.stringify({ ...data, hasHost: host !== undefined }).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<script type="application/json" id="${PAGE_DATA_ID}">${json}</script>
<script>${code}</script>
${modules.map((module) => `<script type="module">${module}</script>\n`).join('')}</body>
</html>
`;
}
