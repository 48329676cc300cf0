import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import type { BundledFamily } from '../../gi-bindings/embedding/fonts/bundled-font.ts';
import { ScriptError } from '../../interpreter/errors.ts';
import { PAGE_DATA_ID, type PageData } from '../../web-host/page/page-data.ts';
import { pageFonts } from '../../web-host/page/page-fonts.ts';
import { escapeHtml } from '../html.ts';
import { packagePath } from '../package-root.ts';
import { needsParser } from './program-facts.ts';

/** Gives the code of a player, by the name of its source file in web-host/page/, or of a bundled font. */
export type PlayerSource = (name: 'player' | 'player-with-parser' | BundledFamily) => string;

const STYLE =
  'body{display:grid;place-items:center;height:100dvh;margin:0;background:#14161c}' +
  '.fills-page{width:100%;height:100dvh}';

export function builtPlayer(name: string): string {
  const file = packagePath('dist', 'page', `${name}.js`);
  if (!existsSync(file)) throw new ScriptError('file', 'The browser bundle is not built. Run: npm run build');
  return readFileSync(file, 'utf8');
}

function allowed(inline: string): string {
  return `'sha256-${createHash('sha256').update(inline).digest('base64')}'`;
}

/** A whole page. Its policy lets only its own code run, and lets that load only the page's assets. */
export function renderPage(data: PageData, player: PlayerSource): string {
  const code = [...pageFonts(data), needsParser(data.programs) ? ('player-with-parser' as const) : ('player' as const)]
    .map((name) => player(name))
    .join('\n')
    // In code these can stand only inside strings and patterns, where the escape means the same.
    .replace(/<(?=\/script|!--)/gi, '\\x3C');
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(code)}`,
    `style-src ${allowed(STYLE)}`,
    'img-src data:',
    `connect-src ${data.changes ? "'self'" : 'data:'}`,
  ];
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(data.programs[0].source.name.replace(/\.sf$/i, ''))}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<script type="application/json" id="${PAGE_DATA_ID}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${code}</script>
</body>
</html>
`;
}
